import Expressions
import Templates

/// One text that code may put in a view, with all that is the same for it in every locale.
struct Wording: Sendable {
    let text: AppText
    let source: CodeLine?
    let style: AttributedText.Style?
    /// `nil` if the text has words beside its data.
    let dataRole: TextTrial.DataRole?
    /// By the name of the data: the samples that the view's name suggests too, and those that the data's alone does.
    private var samples: [String: (inView: Samples, alone: Samples)] = [:]

    init(_ option: CodeText.Option, of slot: CodeText) {
        (text, source, style) = (option.text, option.source, slot.style)
        dataRole = option.text.dataName.map { Samples(for: [slot.viewName, $0]).role }
        // A format may have more placeholders than the code was seen to fill, and their data has no name.
        var names: Set<String> = [""]
        for case .data(let name) in option.text.parts { names.insert(name) }
        for name in names { samples[name] = (Samples(for: [slot.viewName, name]), Samples(for: [name])) }
    }

    /// - Parameter followsKey: Whether the data stands in a localized text, of which the view's name says nothing.
    func samples(named name: String, followsKey: Bool) -> Samples {
        samples[name].map { followsKey ? $0.alone : $0.inView } ?? Samples(for: [name])
    }
}

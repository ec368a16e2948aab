import SourceText
import Templates

/// Turns places in an app's code into positions that a template may hold, and warns of what was guessed there.
final class CodePlaces {
    private let entry: SourceFile
    private let compilation: Compilation
    /// Only a scene that is built in code has warnings. In a drawn one, a doubt says all that is needed.
    private let warns: Bool
    private var known: [SourcePosition: SourcePosition] = [:]
    private var warned: Set<SourcePosition> = []

    init(entry: SourceFile, warns: Bool, compilation: Compilation) {
        (self.entry, self.warns, self.compilation) = (entry, warns, compilation)
    }

    /// A position in another file than the request's own is in a blank copy of it. So an answer can name its line, and
    /// a mount cannot be made to quote code that it does not publish.
    func position(_ place: SourcePosition?) -> SourcePosition? {
        guard let place else { return nil }
        if place.file.isCode(of: entry) { return entry.position(place.offset) }
        if let position = known[place] { return position }
        let blank = String(repeating: "\n", count: place.line - 1) + String(repeating: " ", count: place.column - 1)
        known[place] = SourceFile(name: place.file.name, text: blank).position(blank.utf8.count)
        return known[place]
    }

    func warn(_ message: String, at place: SourcePosition?) {
        guard warns, let place, warned.insert(place).inserted else { return }
        compilation.report(.warning(.guessedLayout, message, at: position(place)))
    }
}

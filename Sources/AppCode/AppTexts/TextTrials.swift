import Expressions
import Resources
import Templates

/// Chooses what the views of a template show, where an app's code may give each of them several texts.
package struct TextTrials: Sendable {
    private struct Slot {
        let text: CodeText
        /// The key by which the layout's own table translates the text that it was drawn with.
        let drawnKey: String?
        /// Whether it is in a view that starts hidden.
        let needsRevealing: Bool

        let knownOptions: [Wording]
        let dataOption: Wording?
        /// What it shows while samples are tried.
        let sampledOption: Wording?
        /// Its known texts or else its shortest sample, if they are the same in every locale.
        let fixedTexts: [TextTrial.Text?]?

        init(text: CodeText, drawnKey: String?, needsRevealing: Bool) {
            (self.text, self.drawnKey, self.needsRevealing) = (text, drawnKey, needsRevealing)
            let options = text.options.map { Wording($0, of: text) }
            knownOptions = options.filter { $0.dataRole == nil }
            dataOption = options.first { $0.dataRole != nil }
            sampledOption = dataOption ?? options.first(where: \.text.holdsData) ?? options.first
            let shown: [Wording?] = knownOptions.isEmpty ? [dataOption] : knownOptions
            let renderer = TextRenderer(strings: nil, locale: "")
            fixedTexts =
                knownOptions.contains(where: \.text.isLocalized)
                ? nil : shown.map { $0.map { renderer.text($0, samples: .short) } }
        }
    }

    /// The most layouts that one locale's known texts get, with hidden views and again without.
    private static let mostRounds: Int = 4

    private var slots: [Slot] = []
    /// The inputs that show a view with a text in it.
    private var revealing: Set<String> = []

    package init(of template: Template) {
        guard template.codeReading != nil else { return }
        var hiders: [[String]] = []
        for node in template.nodes {
            let own = (node.parent.map { hiders[$0] } ?? []) + [node.facts.code?.revealingInput].compactMap(\.self)
            hiders.append(own)
            let texts = (node.facts.code?.texts ?? [:]).sorted { $0.value.input < $1.value.input }
            slots += texts.map {
                Slot(text: $0.value, drawnKey: node.facts.translationKeys[$0.key], needsRevealing: !own.isEmpty)
            }
            if !texts.isEmpty || !node.facts.translationKeys.isEmpty { revealing.formUnion(own) }
        }
    }

    package var isEmpty: Bool { slots.isEmpty && revealing.isEmpty }

    /// Every text that the views may show.
    package var texts: [AppText] { slots.flatMap(\.text.options).map(\.text) }

    /// What frames and pictures show: the first known text, or else the drawn one, or else a sample.
    package func asServed(by renderer: TextRenderer) -> TextTrial {
        var trial = TextTrial()
        trial.sampleLength = .typical
        for slot in slots {
            if let count = slot.text.lineCounts[0] { trial.lineCounts[slot.text.inputOfLines] = count }
            guard let option = slot.knownOptions.first ?? (slot.text.hasDrawnText ? nil : slot.dataOption) else {
                continue
            }
            trial.texts[slot.text.input] = renderer.text(option, samples: .typical)
        }
        return trial
    }

    /// The trials in which each view has once the known text that needs most room. Data is as short as it comes.
    ///
    /// Views that take their texts by one `switch` have them in the same order. So a trial takes the same place in each
    /// view's list, which keeps together the texts that the app shows together.
    /// - Parameters:
    ///   - drawn: The layout's own table.
    ///   - width: Measures a text on one line.
    package func ofKnownTexts(by renderer: TextRenderer, drawn: StringTable, width: (String) -> Double) -> [TextTrial] {
        // `nil` stands for the drawn text.
        let choices: [[TextTrial.Text?]] = slots.map { slot in
            var texts: [TextTrial.Text?] =
                slot.fixedTexts ?? slot.knownOptions.map { renderer.text($0, samples: .short) }
            if slot.text.mayShowDrawnText, slot.drawnKey.map(drawn.contains) == true { texts.append(nil) }
            return texts
        }
        let worst: [[Int]] = zip(slots, choices).map { slot, texts in
            guard texts.count > 1 else { return [0] }
            let words = texts.map { $0?.value.text ?? slot.drawnKey.flatMap(drawn.text) ?? "" }
            let widths = words.map(width)
            // A text with fewer lines than the others may be cut though it is not the widest.
            let bounded = Set(slot.text.lineCounts.values).sorted().map { count in
                widths.indices.map { slot.text.lineCounts[$0] == count ? widths[$0] : 0 }
            }
            return ([widths, words.map { Double($0.count(where: \.isNewline)) }] + bounded).compactMap { sizes in
                sizes.max().flatMap { $0 > 0 ? sizes.firstIndex(of: $0) : nil }
            }
        }
        return ([false] + (revealing.isEmpty ? [] : [true])).flatMap { isRevealed in
            var places = Set(zip(slots, worst).filter { $0.0.needsRevealing == isRevealed }.flatMap(\.1)).sorted()
            if places.isEmpty { places = [0] }
            return places.prefix(Self.mostRounds).enumerated().map { round, place in
                var trial = TextTrial()
                if isRevealed { trial.revealed = revealing }
                let left = round == Self.mostRounds - 1 ? places.dropFirst(round) : []
                for (index, slot) in slots.enumerated() {
                    // The last round takes in all that the earlier ones have not.
                    let own = worst[index].first(where: left.contains) ?? (place < choices[index].count ? place : 0)
                    trial.texts[slot.text.input] = choices[index][own]
                    if let count = slot.text.lineCounts[own] { trial.lineCounts[slot.text.inputOfLines] = count }
                }
                return trial
            }
        }
    }

    /// The trials in which run-time data is of a usual length, and long.
    package func ofSamples(by renderer: TextRenderer) -> [TextTrial] {
        let sampled = slots.filter { $0.text.options.contains(where: \.text.holdsData) }
        return Set(sampled.map(\.needsRevealing)).sorted { $1 && !$0 }.flatMap { isRevealed in
            [TextTrial.SampleLength.typical, .long].map { length in
                var trial = TextTrial()
                trial.sampleLength = length
                if isRevealed { trial.revealed = revealing }
                for slot in slots {
                    trial.texts[slot.text.input] = slot.sampledOption.map { renderer.text($0, samples: length) }
                }
                return trial
            }
        }
    }
}

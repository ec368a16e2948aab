import Documents
import SourceText

/// What a check looked at, and what it did not. A pass is worth only as much as this says.
package struct Coverage: Sendable {
    /// The locales that the project has any strings for, sorted.
    let foundLocales: [String]
    /// Those in which some text was laid out with its translation, and the source language.
    let checkedLocales: [String]
    let texts: [ListedText]
    let skipped: [SkippedFile]
    /// How many classes that build their screens in code were laid out.
    let classCount: Int

    package init(
        foundLocales: Set<String>, checkedLocales: Set<String>, texts: [ListedText], skipped: [SkippedFile],
        classCount: Int = 0
    ) {
        self.classCount = classCount
        self.foundLocales = foundLocales.sorted()
        self.checkedLocales = checkedLocales.sorted()
        self.texts = ListedText.merging(texts)
        self.skipped = Set(skipped).sorted {
            ($0.file, $0.reason.rawValue, $0.message) < ($1.file, $1.reason.rawValue, $1.message)
        }
    }

    /// The error of a check whose share of translated and literal texts is under a percentage.
    package static func shortfall(of texts: [ListedText], under least: Double) -> Diagnostic? {
        let texts = ListedText.merging(texts)
        let known = texts.count { $0.kind <= .literal }
        guard Double(known) * 100 < least * Double(texts.count) else { return nil }
        // Rounded down, so that the message never shows the very figure that was asked for.
        let share = (Double(known) * 1000 / Double(texts.count)).rounded(.down) / 10
        let message =
            "\(known) of \(counted(texts.count, "text")), or \(share.text(in: 10))%, are translated or literal; "
            + "'minCoverage' asks for \(least.text(in: 1000))%"
        return .error(.lowCoverage, message, at: nil)
    }

    func count(_ kind: ListedText.Kind) -> Int { texts.count { $0.kind == kind } }

    var json: JSONValue {
        var counts = ["total": texts.count]
        for kind in ListedText.Kind.allCases { counts[kind.rawValue] = count(kind) }
        let skipped: [JSONValue] = skipped.map {
            ["file": .string($0.file), "reason": .string($0.reason.rawValue), "message": .string($0.message)]
        }
        return [
            "locales": [
                "found": .array(foundLocales.map(JSONValue.string)),
                "checked": .array(checkedLocales.map(JSONValue.string)),
            ],
            "texts": .object(counts.mapValues { .number(Double($0)) }), "classes": .number(Double(classCount)),
            "skipped": .array(skipped),
        ]
    }

    /// Why texts and locales went unchecked, in sentences for a person.
    var explanations: [String] {
        var sentences: [String] = []
        if case let unknown = count(.unknown), unknown > 0 {
            sentences.append(
                "\(unknown) of \(counted(texts.count, "text")) went untested: they are never shown, or are set by "
                    + "code that the check does not have. The format 'texts' lists them")
        }
        if !uncheckedLocales.isEmpty {
            sentences.append(
                "the project has strings in \(counted(uncheckedLocales.count, "locale")) in which no translation was "
                    + "laid out: \(uncheckedLocales.joined(separator: ", "))")
        }
        return sentences
    }

    /// The whole of it in one line.
    var summary: String {
        let kinds = ListedText.Kind.allCases.map { "\(count($0)) \($0.rawValue)" }.joined(separator: ", ")
        let locales = checkedLocales.count + uncheckedLocales.count
        return "\(texts.count - count(.unknown)) of \(counted(texts.count, "text")) tested (\(kinds)); "
            + "\(checkedLocales.count) of \(counted(locales, "locale")) checked; "
            + (classCount == 0 ? "" : "\(counted(classCount, "screen")) built in code; ") + "\(skipped.count) skipped"
    }

    private var uncheckedLocales: [String] { Set(foundLocales).subtracting(checkedLocales).sorted() }
}

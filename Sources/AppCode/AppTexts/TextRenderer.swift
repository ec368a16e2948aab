import Expressions
import Resources
import SourceText
import Templates

/// The strings tables that an app's code can read, for one locale.
package protocol StringFinder {
    /// The table that has a key, in the locale itself or else in the source language.
    /// - Parameter name: The table that the code names. Any other serves, if that one lacks the key.
    func tables(holding key: String, named name: String?) -> (own: StringTable, source: StringTable)?

    /// The key that a tool has named an accessor after: `login.title` for `loginTitle`.
    func key(generatedAs name: String) -> String?
}

/// Turns the texts of an app's code into what a user of one locale would read.
package struct TextRenderer {
    /// Above what any label holds.
    private static let mostBytes: Int = 16 << 10

    private let strings: (any StringFinder)?
    private let locale: String

    package init(strings: (any StringFinder)?, locale: String) {
        self.strings = strings
        self.locale = locale
    }

    func text(_ wording: Wording, samples length: TextTrial.SampleLength) -> TextTrial.Text {
        var notes = Notes(length: length, wording: wording)
        var words = render(wording.text, &notes)
        if words.utf8.count > Self.mostBytes { words = String(words.prefix(Self.mostBytes)) }
        let shown = words.offsetOfTooManyMarks == nil ? words : ""
        var text = TextTrial.Text(
            wording.style.map { .attributedText(AttributedText(runs: [.init(shown, style: $0)])) } ?? .string(shown))
        (text.key, text.isTranslated, text.doubt, text.source) = (
            notes.key, notes.isTranslated, notes.doubt, wording.source
        )
        text.dataRole = wording.dataRole
        return text
    }

    /// What the rendering of one text needs, and finds out on its way.
    private struct Notes {
        let length: TextTrial.SampleLength
        let wording: Wording
        var key: String?
        var isTranslated = false
        var doubt: String?
    }

    private func render(_ text: AppText, _ notes: inout Notes) -> String {
        switch text {
        case .literal(let words): return words
        case .number(let number): return Value.number(number).text
        // Between words, data may be as short as one digit.
        case .data where notes.length == .short && notes.wording.dataRole == nil: return "2"
        case .data(let name): return notes.wording.samples(named: name, followsKey: notes.key != nil)[notes.length]
        case .joined(let pieces): return pieces.map { render($0, &notes) }.joined()
        case .cased(let letterCase, let inner): return letterCase.applied(to: render(inner, &notes))
        case .replacing(let word, let whole, let other):
            let (words, replacement) = (render(whole, &notes), render(other, &notes))
            return String(
                words.prefix(Self.mostBytes).replacing(word, with: replacement.prefix(256), maxReplacements: 32))
        case .formatted(let format, let arguments): return render(format: format, arguments, &notes)
        case .localized, .generated: return render(format: text, nil, &notes)
        }
    }

    /// - Parameter arguments: `nil` if the code was not seen to format the text.
    private func render(format: AppText, _ arguments: [AppText]?, _ notes: inout Notes) -> String {
        let (pattern, plural) = entry(for: format, &notes) ?? (render(format, &notes), nil)
        // A text with placeholders never shows as it is, so it is formatted somewhere that was not followed.
        let isFormat =
            arguments != nil || plural != nil
            || pattern.utf8.contains(UInt8(ascii: "%"))
                && ["%@", "%d", "%1$", "%ld", "%lld"].contains(where: pattern.contains)
        guard isFormat else { return pattern }
        let parsed = try? FormatString(pattern)
        let count = max(parsed?.argumentCount ?? 0, plural == nil ? 0 : max(arguments?.count ?? 0, 1))
        let values = (0..<min(count, 32)).map { index -> Value in
            let argument = arguments?.dropFirst(index).first ?? .data(name: "")
            if case .number(let number) = argument { return .number(number) }
            return parsed?.takesText(at: index) == true
                ? .string(render(argument, &notes)) : .number(Samples.number(notes.length))
        }
        if let words = (try? plural?.call(values))?.text ?? (try? parsed?.format(values, byteLimit: Self.mostBytes)) {
            return words
        }
        notes.doubt = "its format could not be filled in"
        return pattern
    }

    /// The text of a key, with its plural forms if it has any; `nil` if the text is no key.
    private func entry(for text: AppText, _ notes: inout Notes) -> (String, NativeFunction?)? {
        let (key, name, fallback): (String, String?, String?)
        switch text {
        case .localized(let own, let table, let standIn): (key, name, fallback) = (own, table, standIn)
        case .generated(let accessor, let table):
            (key, name, fallback) = (strings?.key(generatedAs: accessor) ?? accessor, table, nil)
        default: return nil
        }
        notes.key = notes.key ?? key
        let tables = strings?.tables(holding: key, named: name)
        // Where a locale lacks a key, most apps see to it that the source language shows.
        let table = tables.flatMap { $0.own.contains(key) ? $0.own : fallback == nil ? $0.source : nil }
        guard let table, let words = table.text(for: key) else {
            // A key that is no wording is surely translated by a table that the project does not have.
            if fallback == nil, !key.contains(" "),
                key.dropFirst().dropLast().contains(where: { $0 == "." || $0 == "_" || $0.isUppercase })
            {
                notes.doubt = "no strings table has its key"
            }
            return (fallback ?? key, nil)
        }
        notes.isTranslated = notes.isTranslated || tables?.own.translates(key) == true
        guard case .function(let plural)? = table.value(for: key, locale: locale, byteLimit: Self.mostBytes) else {
            return (words, nil)
        }
        return (words, plural)
    }
}

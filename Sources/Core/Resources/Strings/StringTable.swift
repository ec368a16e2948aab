import Documents
import Expressions
import SourceText

/// An app's localized strings, for one locale.
package struct StringTable: Sendable {
    enum Entry: Sendable {
        case text(String)
        case plural(PluralText)

        /// Two entries mean the same if these are the same.
        var facts: [String] {
            switch self {
            case .text(let text): ["text", text]
            case .plural(let plural): ["plural"] + plural.facts
            }
        }
    }

    private var entries: [String: Entry] = [:]
    /// The source language's texts, which show where the locale has none of its own.
    private var fallbacks: [String: Entry] = [:]
    /// Is told of all that is asked of this copy of the table.
    package var log: KeyLog?

    package init() {}

    package init(_ entries: [String: String]) {
        self.entries = entries.mapValues(Entry.text)
    }

    init(entries: [String: Entry], fallbacks: [String: Entry] = [:]) {
        self.entries = entries
        self.fallbacks = fallbacks
    }

    /// Reads an object from each key to its text, or to its plural forms: `{"one": "%d file", "other": "%d files"}`.
    package init(json: JSONValue) throws(Diagnostic) {
        guard let members = json.object else { throw .invalidStrings("strings must be an object of keys and texts") }
        for (key, member) in members.sorted(by: { $0.key < $1.key }) {
            if let text = member.string {
                entries[key] = .text(text)
                continue
            }
            guard let forms = member.object, forms.values.allSatisfy({ $0.string != nil }) else {
                throw .invalidStrings("the string \(quoted(key)) must be text, or an object of plural forms")
            }
            entries[key] = .plural(PluralText(forms: try PluralForms(forms.compactMapValues(\.string), key: key)))
        }
    }

    /// Adds another table, whose entries win. As in a bundle, though, plain text never replaces plural forms.
    package mutating func merge(_ other: StringTable) {
        entries = Self.merging(other.entries, over: entries)
        fallbacks = Self.merging(other.fallbacks, over: fallbacks)
    }

    /// Adds a table that a request gives. All its texts win, also those that are no translation into this locale.
    package mutating func override(with other: StringTable, isTranslation: Bool) {
        let upper = isTranslation ? other : other.asFallback
        if !entries.isEmpty {
            for key in upper.fallbacks.keys { entries[key] = nil }
        }
        merge(upper)
    }

    private static func merging(_ upper: [String: Entry], over lower: [String: Entry]) -> [String: Entry] {
        guard !lower.isEmpty, !upper.isEmpty else { return lower.isEmpty ? upper : lower }
        return lower.merging(upper) { own, new in
            if case .plural = own, case .text = new { own } else { new }
        }
    }

    /// This table as it stands in for a locale that has none, so that no text in it counts as a translation.
    package var asFallback: StringTable {
        StringTable(entries: [:], fallbacks: Self.merging(entries, over: fallbacks))
    }

    /// How many texts it holds, a key's own and its fallback counted apart.
    package var count: Int {
        log?.note(.allKeys)
        return entries.count + fallbacks.count
    }

    /// The keys, sorted.
    package var keys: [String] {
        log?.note(.allKeys)
        return Set(entries.keys).union(fallbacks.keys).sorted()
    }

    package func contains(_ key: String) -> Bool { entry(for: key) != nil }

    /// Whether the key has a text in the table's own locale, and not only in the source language.
    package func translates(_ key: String) -> Bool {
        log?.note(.key(key))
        return entries.index(forKey: key) != nil
    }

    func entry(for key: String) -> Entry? {
        log?.note(.key(key))
        return entries[key] ?? fallbacks[key]
    }

    /// A key's text as it was written; of plural forms, the form `other`.
    package func text(for key: String) -> String? {
        switch entry(for: key) {
        case nil: nil
        case .text(let text): text
        case .plural(let plural): plural.sample
        }
    }

    /// A key's text or, if it has plural forms, a function that picks one and formats it.
    package func value(for key: String, locale: String, byteLimit: Int) -> Value? {
        switch entry(for: key) {
        case nil: return nil
        case .text(let text): return .string(text)
        case .plural(let plural):
            // The forms are parsed for each call, which a budget watches, and nothing is held between calls.
            return .function(
                NativeFunction { (arguments) throws(ValueFault) in
                    let formatter = try PluralFormatter(plural, locale: locale, byteLimit: byteLimit)
                    return .string(try formatter.format(arguments, byteLimit: byteLimit))
                })
        }
    }
}

extension Diagnostic {
    static func invalidStrings(_ message: String, at position: SourcePosition? = nil) -> Diagnostic {
        .error(.invalidStrings, message, at: position)
    }
}

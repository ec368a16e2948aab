import Documents
import Expressions
import SourceText

/// An app's localized strings, for one locale.
package struct StringTable: Sendable {
    enum Entry: Sendable {
        case text(String)
        case plural(PluralText)
    }

    private var entries: [String: Entry] = [:]

    package init() {}

    package init(_ entries: [String: String]) {
        self.entries = entries.mapValues(Entry.text)
    }

    /// Reads a `.strings`, `.stringsdict`, `.xcstrings` or JSON file. Under any other name, its content decides.
    /// - Parameter isPad: Which of a text's device variations is taken.
    package init(file bytes: [UInt8], name: String, locale: String, isPad: Bool = false) throws(Diagnostic) {
        guard !bytes.starts(with: "bplist".utf8) else {
            throw .invalidStrings(
                "this is a compiled property list; send the file from the project, not from the built app",
                at: SourceFile(name: name, text: "").position(0))
        }
        let file = try SourceFile.decoding(bytes, name: name)
        let device = isPad ? "ipad" : "iphone"
        let first = file.bytes.first { $0 > UInt8(ascii: " ") }
        let kind = name.fileExtension
        if kind == "stringsdict" || first == UInt8(ascii: "<") && kind != "json" && kind != "xcstrings" {
            entries = try StringsDictionary.entries(in: file, device: device)
        } else if kind == "json" || kind == "xcstrings" || first == UInt8(ascii: "{") && kind != "strings" {
            let json = try JSONValue.parse(file, nesting: Limits().nesting)
            let isCatalog =
                kind == "xcstrings" || json["sourceLanguage"]?.string != nil && json["strings"]?.object != nil
            do {
                entries =
                    try isCatalog
                    ? StringCatalog(json, locale: locale, device: device).entries() : Self(json: json).entries
            } catch {
                throw error.located(at: file.position(0))
            }
        } else {
            entries = try StringsFile.texts(in: file).mapValues(Entry.text)
        }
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
        entries.merge(other.entries) { own, new in
            if case .plural = own, case .text = new { own } else { new }
        }
    }

    package var count: Int { entries.count }

    /// The keys, sorted.
    package var keys: [String] { entries.keys.sorted() }

    /// A key's text as it was written; of plural forms, the form `other`.
    package func text(for key: String) -> String? {
        switch entries[key] {
        case nil: nil
        case .text(let text): text
        case .plural(let plural): plural.sample
        }
    }

    /// A key's text or, if it has plural forms, a function that picks one and formats it.
    package func value(for key: String, locale: String, byteLimit: Int) -> Value? {
        switch entries[key] {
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
        .error("invalid-strings", message, at: position)
    }
}

import Documents
import SourceText

/// One parsed file of localized strings, from which the table of any locale and device can be taken.
package struct StringsResource: Sendable {
    private enum Content {
        case table(phone: StringTable, pad: StringTable)
        case catalog(StringCatalog, LocaleChooser)
    }

    private let content: Content

    /// Reads a `.strings`, `.stringsdict`, `.xcstrings` or JSON file. Under any other name, its content decides.
    package init(file bytes: [UInt8], name: String) throws(Diagnostic) {
        guard !bytes.starts(with: "bplist".utf8) else {
            throw .invalidStrings(
                "this is a compiled property list; send the file from the project, not from the built app",
                at: SourceFile(name: name, text: "").position(0))
        }
        let file = try SourceFile.decoding(bytes, name: name)
        let first = file.bytes.first { $0 > UInt8(ascii: " ") }
        let kind = name.fileExtension
        if kind == "stringsdict" || first == UInt8(ascii: "<") && kind != "json" && kind != "xcstrings" {
            let root = try XMLTree.parse(file, budget: Budget()).root
            content = .table(
                phone: StringTable(entries: try StringsDictionary.entries(in: root, device: "iphone")),
                pad: StringTable(entries: try StringsDictionary.entries(in: root, device: "ipad")))
        } else if kind == "json" || kind == "xcstrings" || first == UInt8(ascii: "{") && kind != "strings" {
            content = try Self.content(ofJSON: file)
        } else {
            let table = StringTable(try StringsFile.texts(in: file))
            content = .table(phone: table, pad: table)
        }
    }

    private static func content(ofJSON file: SourceFile) throws(Diagnostic) -> Content {
        let json = try JSONValue.parse(file, nesting: Limits().nesting)
        let looksLikeCatalog = json["sourceLanguage"]?.string != nil && json["strings"]?.object != nil
        if file.name.fileExtension == "xcstrings" || looksLikeCatalog {
            // A fault is placed at the file's start. An empty stand-in keeps it from holding megabytes of text.
            let catalog = try StringCatalog(json, at: SourceFile(name: file.name, text: "").position(0))
            return .catalog(catalog, LocaleChooser(catalog.locales))
        }
        do {
            let table = try StringTable(json: json)
            return .table(phone: table, pad: table)
        } catch {
            throw error.located(at: file.position(0))
        }
    }

    /// The locales of a string catalogue. Any other file is in one locale, which its folder names.
    package var locales: [String] {
        if case .catalog(let catalog, _) = content { catalog.locales } else { [] }
    }

    /// The language that a string catalogue says the app is written in.
    package var sourceLanguage: String? {
        if case .catalog(let catalog, _) = content { catalog.sourceLanguage } else { nil }
    }

    package func contains(_ key: String) -> Bool {
        switch content {
        case .table(let phone, _): phone.contains(key)
        case .catalog(let catalog, _): catalog.contains(key)
        }
    }

    /// Whether some locale of a string catalogue cannot be read.
    package var hasFaults: Bool {
        if case .catalog(let catalog, _) = content { catalog.hasFaults } else { false }
    }

    /// All that the file says about a key, by which two versions of it can be compared.
    package func facts(about key: String) -> [String] {
        switch content {
        case .table(let phone, let pad): (phone.entry(for: key)?.facts ?? [""]) + (pad.entry(for: key)?.facts ?? [""])
        case .catalog(let catalog, _): catalog.facts(about: key)
        }
    }

    /// - Parameter isPad: Which of a text's device variations is taken.
    package func table(for locale: String, isPad: Bool = false) throws(Diagnostic) -> StringTable {
        switch content {
        case .table(let phone, let pad): isPad ? pad : phone
        case .catalog(let catalog, let chooser): try catalog.table(in: chooser.locales(serving: locale), isPad: isPad)
        }
    }
}

import Documents
import SourceText

/// An `.xcstrings` file, which holds one table in all its locales.
struct StringCatalog: Sendable {
    /// One locale's texts. Most are the same on every device, so an iPad's are kept only where a text has variants.
    private struct Localization {
        var entries: [String: StringTable.Entry] = [:]
        var padEntries: [String: StringTable.Entry] = [:]
        /// A fault spoils only the locale that has it.
        var fault: Diagnostic?
    }

    let sourceLanguage: String?
    private var localizations: [String: Localization] = [:]
    /// Stands for the source language of a catalogue that names none.
    private var sourceName: String { sourceLanguage ?? "" }

    init(_ json: JSONValue, at position: SourcePosition) throws(Diagnostic) {
        guard let strings = json["strings"]?.object else {
            throw .invalidStrings("a string catalogue needs an object 'strings'", at: position)
        }
        sourceLanguage = json["sourceLanguage"]?.string
        for (key, string) in strings.sorted(by: { $0.key < $1.key }) {
            // Until the source language has a text of its own, the key is its text.
            localizations[sourceName, default: Localization()].entries[key] = .text(key)
            for (locale, body) in string["localizations"]?.object ?? [:] {
                Self.read(body, key: key, locale: locale, into: &localizations[locale, default: Localization()])
            }
        }
        for locale in localizations.keys {
            let fault = localizations[locale]?.fault?.located(at: position)
            localizations[locale]?.fault = fault
        }
    }

    private static func read(_ body: JSONValue, key: String, locale: String, into localization: inout Localization) {
        do {
            if let entry = try CatalogEntryReader(device: "iphone").entry(body, key: key, locale: locale) {
                localization.entries[key] = entry
            }
            guard body["variations"] != nil || body["substitutions"] != nil else { return }
            localization.padEntries[key] = try CatalogEntryReader(device: "ipad").entry(body, key: key, locale: locale)
        } catch {
            localization.fault = localization.fault ?? error
        }
    }

    /// The source language, and each locale that has any text.
    var locales: [String] {
        localizations.filter { !$0.key.isEmpty && (!$0.value.entries.isEmpty || $0.value.fault != nil) }.map(\.key)
    }

    func contains(_ key: String) -> Bool { localizations[sourceName]?.entries[key] != nil }

    var hasFaults: Bool { localizations.values.contains { $0.fault != nil } }

    func facts(about key: String) -> [String] {
        localizations.keys.sorted().flatMap { locale in
            [locale]
                + [\Localization.entries, \.padEntries].flatMap {
                    localizations[locale]?[keyPath: $0][key]?.facts ?? [""]
                }
        }
    }

    /// - Parameter locales: Those that serve the wanted one, the nearest first. The source language fills their gaps.
    func table(in locales: [String], isPad: Bool) throws(Diagnostic) -> StringTable {
        var own: [String: StringTable.Entry] = [:]
        for locale in locales.reversed() {
            let nearer = try entries(in: locale, isPad: isPad)
            own = own.isEmpty ? nearer : own.merging(nearer) { $1 }
        }
        return StringTable(entries: own, fallbacks: try entries(in: sourceName, isPad: isPad))
    }

    private func entries(in locale: String, isPad: Bool) throws(Diagnostic) -> [String: StringTable.Entry] {
        guard let localization = localizations[locale] else { return [:] }
        if let fault = localization.fault { throw fault }
        guard isPad, !localization.padEntries.isEmpty else { return localization.entries }
        return localization.entries.merging(localization.padEntries) { $1 }
    }
}

/// Reads one key's text in one locale of a string catalogue, as a kind of device shows it.
private struct CatalogEntryReader {
    let device: String

    /// `nil` if the text is not translated yet.
    func entry(_ localization: JSONValue, key: String, locale: String) throws(Diagnostic) -> StringTable.Entry? {
        let body = variant(of: localization)
        let substitutions = (body["substitutions"] ?? localization["substitutions"])?.object ?? [:]
        if substitutions.isEmpty, let text = text(of: body) { return .text(text) }
        guard let whole = try forms(of: body, key: key) else { return nil }
        var plural = PluralText(forms: whole, locale: locale)
        for (name, substitution) in substitutions.sorted(by: { $0.key < $1.key }) {
            guard let forms = try forms(of: variant(of: substitution), key: key) else { return nil }
            var variable = PluralText.Variable(
                forms: forms,
                conversion: substitution["formatSpecifier"]?.string.map { String($0.unicodeScalars.prefix(8)) } ?? "lld"
            )
            if case .number(let position) = substitution["argNum"], let position = UInt16(exactly: position),
                position > 0
            {
                variable.argument = Int(position) - 1
            }
            plural.variables[name] = variable
        }
        // A device's own wording may use none of the substitutions.
        if let text = text(of: body), !text.contains("#@") { return .text(text) }
        return .plural(plural)
    }

    /// `nil` if the text is not translated yet.
    private func forms(of body: JSONValue, key: String) throws(Diagnostic) -> PluralForms? {
        if let text = text(of: body) { return PluralForms(always: text) }
        let texts = body["variations"]?["plural"]?.object?.compactMapValues { text(of: variant(of: $0)) }
        guard let texts, texts["other"] != nil else { return nil }
        return try PluralForms(texts, key: key)
    }

    private func text(of body: JSONValue) -> String? {
        guard let unit = body["stringUnit"], let text = unit["value"]?.string else { return nil }
        return text.isEmpty && unit["state"]?.string == "new" ? nil : text
    }

    /// Follows variations by device and by width.
    private func variant(of body: JSONValue) -> JSONValue {
        var body = body
        while let variations = body["variations"],
            let chosen = (variations["device"] ?? variations["width"])?.object?.variant(for: device)
        {
            body = chosen
        }
        return body
    }
}

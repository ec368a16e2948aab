import Documents
import SourceText

/// Reads one locale out of an `.xcstrings` file.
struct StringCatalog {
    private let strings: [String: JSONValue]
    private let device: String
    /// The localizations that can serve, each with its place in the order of preference.
    private let ranks: [String: Int]

    init(_ json: JSONValue, locale: String, device: String) throws(Diagnostic) {
        guard let strings = json["strings"]?.object else {
            throw .invalidStrings("a string catalogue needs an object 'strings'")
        }
        let wanted = LocaleName(locale)
        var ranks: [String: Int] = [:]
        for name in Set(strings.values.flatMap { ($0["localizations"]?.object ?? [:]).keys }) {
            ranks[name] = wanted.distance(to: LocaleName(name)) ?? (name == json["sourceLanguage"]?.string ? .max : nil)
        }
        self.strings = strings
        self.device = device
        self.ranks = ranks
    }

    /// A key without a translation has the source language's text, and without that it is its own text.
    func entries() throws(Diagnostic) -> [String: StringTable.Entry] {
        var entries: [String: StringTable.Entry] = [:]
        for (key, string) in strings.sorted(by: { $0.key < $1.key }) {
            let candidates = (string["localizations"]?.object ?? [:])
                .compactMap { name, body in ranks[name].map { (rank: $0, name: name, body: body) } }
                .sorted { ($0.rank, $0.name) < ($1.rank, $1.name) }
            for candidate in candidates where entries[key] == nil {
                entries[key] = try entry(candidate.body, key: key, locale: candidate.name)
            }
            entries[key] = entries[key] ?? .text(key)
        }
        return entries
    }

    private func entry(_ localization: JSONValue, key: String, locale: String) throws(Diagnostic) -> StringTable.Entry?
    {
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

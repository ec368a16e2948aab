import SourceText

/// A localized string whose wording depends on numbers.
struct PluralText: Sendable {
    /// What a `%#@name@` stands for.
    struct Variable: Sendable {
        let forms: PluralForms
        /// The index of the argument that it counts, if its place in the format does not say.
        var argument: Int?
        /// The conversion that `%arg` stands for in a string catalogue: `lld`.
        var conversion: String?
    }

    /// The forms of the whole text, of which its first number picks one.
    let forms: PluralForms
    var variables: [String: Variable] = [:]
    /// The text's own language, where the file names it.
    var locale: String?

    /// All that it holds, in an order of its own.
    var facts: [String] {
        variables.sorted { $0.key < $1.key }.reduce(into: forms.facts + [locale ?? "", "\(variables.count)"]) {
            $0 += [$1.key, "\($1.value.argument ?? -1)", $1.value.conversion ?? "none"] + $1.value.forms.facts
        }
    }

    /// The text with each variable in its form `other`, or as it was written if that would be long.
    var sample: String {
        guard variables.count <= 8, forms.other.utf8.count <= 256 else { return forms.other }
        return forms.other.split(separator: "%", omittingEmptySubsequences: false).enumerated().map { index, part in
            guard index > 0 else { return String(part) }
            let pieces = part.drop { $0.isNumber || $0 == "$" }.split(
                separator: "@", maxSplits: 2, omittingEmptySubsequences: false)
            guard pieces.count == 3, pieces[0] == "#", let variable = variables[String(pieces[1])] else {
                return "%" + part
            }
            return variable.spelling(variable.forms.other, position: "") + pieces[2]
        }.joined()
    }
}

extension PluralText.Variable {
    /// One of the forms, with a real placeholder for `%arg`.
    /// - Parameter position: `2$`, or nothing.
    func spelling(_ form: String, position: String) -> String {
        conversion.map { form.replacing("%arg", with: "%\(position)\($0)") } ?? form
    }
}

/// Texts by CLDR plural category. There is always one for `other`.
struct PluralForms: Sendable {
    private static let categories = ["zero", "one", "two", "few", "many", "other"]

    let texts: [String: String]

    var other: String { texts["other"] ?? "" }

    fileprivate var facts: [String] { Self.categories.map { texts[$0].map { "=" + $0 } ?? "" } }

    init(always text: String) {
        texts = ["other": text]
    }

    init(_ texts: [String: String], key: String) throws(Diagnostic) {
        if let unknown = texts.keys.filter({ !Self.categories.contains($0) }).min() {
            throw .invalidStrings(
                "the string \(quoted(key)) has the form \(quoted(unknown)); plural forms are "
                    + Self.categories.joined(separator: ", "))
        }
        guard texts["other"] != nil else { throw .invalidStrings("the string \(quoted(key)) needs the form 'other'") }
        self.texts = texts
    }
}

import Checks
import Documents
import SourceText

extension Fields {
    /// The entries of `ignore`, each `rule` or `rule:id`.
    func ignoredRules() throws(Problem) -> Set<String> {
        let (entries, rules) = (self[.ignore]?.array?.compactMap(\.string) ?? [], Rules.all.map(\.name))
        for rule in entries.map({ String($0.prefix { $0 != ":" }) }) where !rules.contains(rule) {
            throw Field.ignore.invalid(
                "names \(quoted(rule)), which is no rule", suggestion: nearestName(to: rule, among: rules))
        }
        return Set(entries)
    }

    /// The request with a locale's own strings, which stand in place of `strings`. A made-up locale, or one that
    /// `localizations` lacks, has `strings`, or else the English ones.
    func localized(_ locale: String) throws(Problem) -> Fields {
        var own = self
        let tables = try object(.localizations).members()
        let language = locale.languagePart
        let isMadeUp = locale.hasSuffix("-XA") || locale.hasSuffix("-XB")
        var table = tables.first { $0.name == locale } ?? tables.first { $0.name == language && !isMadeUp }
        if self[.strings] == nil, stringFiles.isEmpty {
            table = table ?? tables.first { $0.name == "en" } ?? (isMadeUp ? tables.first : nil)
        }
        guard let table else {
            own.keepStringFiles(for: isMadeUp ? "en" : locale)
            return own
        }
        guard table.value.json.object != nil else { throw table.value.mismatch("an object of keys and texts") }
        try own.set(.strings, to: table.value.json)
        return own
    }
}

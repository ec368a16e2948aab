/// Picks, among the locales that an app has, those whose texts a user of some locale sees.
package struct LocaleChooser: Sendable {
    private var byName: [LocaleName: String] = [:]
    private var byLikelyParts: [[Substring]: String] = [:]
    private var byLanguageAndScript: [ArraySlice<Substring>: String] = [:]

    package init(_ available: some Sequence<String>) {
        // Where several fit equally, the plainest name is taken: `es` before `es-ES`.
        for locale in available.sorted(by: { ($0.utf8.count, $0) > ($1.utf8.count, $1) }) {
            let name = LocaleName(locale)
            byName[name] = locale
            byLikelyParts[name.likelyParts] = locale
            for relative in name.lineage { byLanguageAndScript[relative.likelyParts.prefix(2)] = locale }
        }
    }

    /// The locale itself and its parents in CLDR, the nearest first. With none of those, one other region of its
    /// language and script: an app that has only `pt-BR` shows that in Portugal.
    package func locales(serving wanted: String) -> [String] {
        guard !byName.isEmpty else { return [] }
        let name = LocaleName(wanted)
        var serving: [String] = []
        for relative in name.lineage {
            guard let found = byName[relative] ?? byLikelyParts[relative.likelyParts], !serving.contains(found)
            else { continue }
            serving.append(found)
        }
        return serving.isEmpty ? byLanguageAndScript[name.likelyParts.prefix(2)].map { [$0] } ?? [] : serving
    }
}

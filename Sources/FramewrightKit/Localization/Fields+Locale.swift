import Documents
import Resources

extension Fields {
    /// Whether the request leaves its locale to be chosen from the languages that its client accepts.
    package var hasAutomaticLocale: Bool { self[.locale]?.string == "auto" }

    /// The same request, with the best of its strings' locales in place of `auto`.
    package func choosingLocale() throws(Problem) -> Fields {
        guard hasAutomaticLocale else { return self }
        var chosen = self
        try chosen.set(.locale, to: .null)
        let strings = try AppStrings(chosen)
        let chooser = LocaleChooser(strings.locales.union([strings.sourceLanguage]))
        let best = acceptedLanguages.lazy.compactMap { chooser.locales(serving: $0).first }.first
        try chosen.set(.locale, to: .string(best ?? strings.sourceLanguage))
        chosen.followsAcceptedLanguages = true
        return chosen
    }
}

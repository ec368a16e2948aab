extension StringProtocol {
    /// The language of a locale, as it is spelt there: `de` of `de-CH`.
    var languagePart: String { String(prefix { $0 != "-" && $0 != "_" }) }

    /// The locale of a folder with a name such as `de.lproj`.
    var folderLocale: String? { hasSuffix(".lproj") ? String(dropLast(".lproj".count)) : nil }
}

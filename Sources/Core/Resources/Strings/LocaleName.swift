import CUnicode

/// A locale, compared by its likely language, script and region: `zh-TW` is written as `zh-Hant` is.
package struct LocaleName {
    /// The name in a form that is safe to hand to ICU.
    let identifier: String
    private let parts: [Substring]

    package init(_ name: String) {
        let tag = name.prefix(35).prefix { $0.isASCII && ($0.isLetter || $0.isNumber) || $0 == "-" || $0 == "_" }
        // An empty name would mean the machine's own locale.
        let identifier = tag.isEmpty ? "und" : String(tag.lowercased().map { $0 == "-" ? "_" : $0 })
        self.identifier = identifier
        parts = String(unsafeUninitializedCapacity: 128) {
            Int(fw_likely_locale(identifier, $0.baseAddress, Int32(clamping: $0.count)))
        }.split(separator: "_")
    }

    package var isRightToLeft: Bool { fw_is_right_to_left(identifier) }

    /// How well a localization serves this locale, 0 being best; `nil` if it is in another language or script.
    package func distance(to other: LocaleName) -> Int? {
        if identifier == other.identifier { return 0 }
        guard parts.count >= 2, parts.prefix(2) == other.parts.prefix(2) else { return nil }
        if parts == other.parts { return 1 }
        return identifier.hasPrefix(other.identifier + "_") ? 2 : 3
    }
}

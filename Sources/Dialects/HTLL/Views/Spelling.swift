import SourceText

/// How HTLL's names map to UIKit's.
enum Spelling {
    private static let properties = [
        "direction-lock-enabled": "isDirectionalLockEnabled", "scroll-to-top": "scrollsToTop",
        "always-bounces-vertical": "alwaysBounceVertical", "always-bounces-horizontal": "alwaysBounceHorizontal",
    ]
    private static let flags: Set = [
        "hidden", "opaque", "enabled", "selected", "highlighted", "continuous", "momentary", "editable",
        "exclusive-touch",
    ]
    private static let cases = [
        "byWordWrapping": "word-wrap", "byCharWrapping": "character-wrap", "byClipping": "clip",
        "byTruncatingHead": "head-truncation", "byTruncatingTail": "tail-truncation",
        "byTruncatingMiddle": "middle-truncation",
    ]

    static func property(_ attribute: String) -> String {
        properties[attribute]
            ?? camelCase(flags.contains(attribute) || attribute.hasSuffix("-enabled") ? "is-" + attribute : attribute)
    }

    static func camelCase(_ name: some StringProtocol) -> String {
        name.split(separator: "-").enumerated()
            .map { $0 == 0 ? String($1) : String($1).capitalizingFirst }.joined()
    }

    /// How HTLL writes an enum's case.
    static func symbol(ofCase name: String) -> String {
        cases[name] ?? name.dashed
    }
}

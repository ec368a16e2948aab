import Documents
import Expressions

/// A Dynamic Type category, from the smallest to the largest. The system's default is `large`.
public enum TextSize: String, Sendable, CaseIterable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    package var isForAccessibility: Bool { rawValue.hasPrefix("accessibility") }
}

/// The text styles and colours that follow the user's settings.
struct SystemStyles: Sendable {
    static let standard = SystemStyles(CatalogFile.styles.json)

    let textStyleNames: [String]
    /// By the style's name in lower case.
    private(set) var fonts: [String: [TextSize: Font]] = [:]
    let colors: [String: AdaptiveColor]

    private init(_ json: JSONValue) {
        let styles = json[path: "dynamicType", "styles"].members
        let categories = json[path: "dynamicType", "categories"].strings.compactMap(TextSize.init)
        textStyleNames = styles.keys.sorted()
        for (name, style) in styles {
            for (category, (size, leading)) in zip(
                categories, zip(style["size"]?.array ?? [], style["leading"]?.array ?? []))
            {
                var font = Font(size: size.number ?? 0, weight: style["weight"]?.asCase() ?? .regular)
                font.leading = leading.number
                fonts[name.lowercased(), default: [:]][category] = font
            }
        }
        colors = json[path: "colors", "names"].members.compactMapValues { entry in
            let (light, dark) = (entry["light"]?.string ?? "", entry["dark"]?.string ?? "")
            return Color(hex: light).map { AdaptiveColor(light: $0, dark: Color(hex: dark)) }
        }
    }
}

extension Catalog {
    /// The font of a text style such as `headline`, in any letter case.
    package func textStyle(named name: String, at size: TextSize) -> Font? {
        SystemStyles.standard.fonts[name.lowercased()]?[size]
    }

    package var textStyleNames: [String] { SystemStyles.standard.textStyleNames }

    /// A colour such as `label`, with or without `Color` after its name.
    package func systemColor(named name: String) -> AdaptiveColor? {
        let colors = SystemStyles.standard.colors
        return colors[name] ?? (name.hasSuffix("Color") ? colors[String(name.dropLast("Color".count))] : nil)
    }

    package var systemColorNames: [String] { SystemStyles.standard.colors.keys.sorted() }
}

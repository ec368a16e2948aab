/// A font as a source describes it. Which file or table measures it is the typesetter's business.
package struct Font: Sendable, Hashable {
    package enum Weight: String, Sendable, CaseIterable {
        case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    package enum Width: String, Sendable, CaseIterable {
        case standard, condensed, expanded
    }

    package static let systemFamily = "System"
    /// What a label has when nothing sets its font.
    package static let standard = Font()

    package var family: String
    package var size: Double
    package var weight: Weight
    package var isItalic: Bool
    package var width: Width = .standard
    /// The distance from one baseline to the next, where a text style sets it.
    package var leading: Double?

    package init(family: String = systemFamily, size: Double = 17, weight: Weight = .regular, isItalic: Bool = false) {
        self.family = family
        self.size = size
        self.weight = weight
        self.isItalic = isItalic
    }
}

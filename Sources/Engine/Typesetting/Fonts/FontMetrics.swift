import Expressions

/// A font's vertical measures, as `UIFont` gives them.
package struct FontMetrics: Sendable, Hashable {
    package let ascender: Double
    /// Negative: it lies below the baseline.
    package let descender: Double
    package let capHeight: Double

    package var lineHeight: Double { ascender - descender }

    func scaled(by factor: Double) -> FontMetrics {
        FontMetrics(ascender: ascender * factor, descender: descender * factor, capHeight: capHeight * factor)
    }
}

extension Font {
    /// The size that is measured: finite, and not negative.
    var usableSize: Double { max(0, size.usableLength) }
}

extension Double {
    /// This length within bounds that keep every sum of lengths finite. What is not a number is 0.
    var usableLength: Double { isNaN ? 0 : Swift.max(-1e6, Swift.min(self, 1e6)) }
}

extension Font.Weight {
    /// The weight's place in the system font's tables. Its OpenType class is a hundred times one more.
    var rank: Int {
        switch self {
        case .ultraLight: 0
        case .thin: 1
        case .light: 2
        case .regular: 3
        case .medium: 4
        case .semibold: 5
        case .bold: 6
        case .heavy: 7
        case .black: 8
        }
    }
}

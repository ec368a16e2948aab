/// An sRGB colour. Each channel runs from 0 to 1.
package struct Color: Sendable, Hashable {
    package let red: Float
    package let green: Float
    package let blue: Float
    package let alpha: Float

    package static let clear = Color(red: 0, green: 0, blue: 0, alpha: 0)
    package static let black = Color(red: 0, green: 0, blue: 0)

    /// Channels are clamped; one that is not a number becomes 0.
    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        func clamped(_ channel: Double) -> Float { channel > 0 ? Float(min(channel, 1)) : 0 }
        (self.red, self.green, self.blue, self.alpha) = (clamped(red), clamped(green), clamped(blue), clamped(alpha))
    }

    /// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
    package init?(hex: some StringProtocol) {
        guard hex.utf8.first == UInt8(ascii: "#"), [4, 5, 7, 9].contains(hex.utf8.count) else { return nil }
        let digits = hex.utf8.dropFirst().compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
        guard digits.count == hex.utf8.count - 1 else { return nil }
        let pairs: [Int] = digits.count <= 4 ? digits.flatMap { [$0, $0] } : digits
        let bytes = stride(from: 0, to: pairs.count, by: 2).map { (index: Int) -> Int in
            let high: Int = pairs[index] * 16
            return high + pairs[index + 1]
        }
        let channels = (bytes + [255]).map { Double($0) / 255 }
        self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
    }

    /// One of UIKit's fixed colours, with or without `Color` after its name.
    package init?(name: String) {
        guard let color = Self.fixed[name.hasSuffix("Color") ? String(name.dropLast(5)) : name] else { return nil }
        self = color
    }

    /// The colour as `#rrggbbaa`.
    package var hex: String {
        let packed = [red, green, blue, alpha].reduce(UInt64(1)) { $0 << 8 | UInt64(($1 * 255).rounded()) }
        return "#" + String(packed, radix: 16).dropFirst()
    }

    /// UIKit's colours that are the same in both appearances.
    package static let fixed: [String: Color] = [
        "black": black,
        "darkGray": Color(red: 1 / 3, green: 1 / 3, blue: 1 / 3),
        "lightGray": Color(red: 2 / 3, green: 2 / 3, blue: 2 / 3),
        "white": Color(red: 1, green: 1, blue: 1),
        "gray": Color(red: 0.5, green: 0.5, blue: 0.5),
        "red": Color(red: 1, green: 0, blue: 0),
        "green": Color(red: 0, green: 1, blue: 0),
        "blue": Color(red: 0, green: 0, blue: 1),
        "cyan": Color(red: 0, green: 1, blue: 1),
        "yellow": Color(red: 1, green: 1, blue: 0),
        "magenta": Color(red: 1, green: 0, blue: 1),
        "orange": Color(red: 1, green: 0.5, blue: 0),
        "purple": Color(red: 0.5, green: 0, blue: 0.5),
        "brown": Color(red: 0.6, green: 0.4, blue: 0.2),
        "clear": clear,
    ]
}

/// A colour that may differ between the light and the dark appearance.
package struct AdaptiveColor: Sendable, Hashable {
    package let light: Color
    package let dark: Color

    package init(light: Color, dark: Color? = nil) {
        self.light = light
        self.dark = dark ?? light
    }

    package func color(in appearance: Appearance) -> Color {
        appearance == .dark ? dark : light
    }
}

public enum Appearance: String, Sendable, CaseIterable {
    case light
    case dark
}

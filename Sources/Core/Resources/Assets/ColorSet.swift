import Documents
import Expressions
import Glibc
import SourceText

/// The Contents.json of a `.colorset`.
struct ColorSet {
    let json: JSONValue
    let systemColors: [String: AdaptiveColor]

    func color(idioms: [String]) throws(Diagnostic) -> AdaptiveColor? {
        let variants = (json["colors"]?.array ?? []).filter { $0["color"] != nil }
            .ofFirstIdiom(among: idioms)
        func variant(_ appearances: [String]) -> JSONValue? {
            variants.first { ($0["appearances"]?.array ?? []).compactMap { $0["value"]?.string } == appearances }
        }
        let any = variant([])
        guard let light = (variant(["light"]) ?? any)?["color"] else { return nil }
        let dark = (variant(["dark"]) ?? any)?["color"] ?? light
        return AdaptiveColor(light: try color(light, in: .light), dark: try color(dark, in: .dark))
    }

    private func color(_ color: JSONValue, in appearance: Appearance) throws(Diagnostic) -> Color {
        if let reference = color["reference"]?.string {
            let name = reference.hasSuffix("Color") ? String(reference.dropLast(5)) : reference
            guard let known = systemColors[name]?.color(in: appearance) ?? Color(name: name) else {
                throw fault("it refers to the unknown colour \(quoted(reference))")
            }
            return known
        }
        let components = color["components"]
        let space = color["color-space"]?.string ?? "srgb"
        var channels: [Double] = []
        for name in components?["white"] == nil ? ["red", "green", "blue"] : ["white", "white", "white"] {
            guard let channel = Self.channel(components?[name], integerRange: 255) else {
                throw fault("its '\(name)' is not a number")
            }
            channels.append(channel)
        }
        switch space {
        // Apple's grey spaces have the curve of sRGB.
        case "srgb", "extended-srgb", "gray-gamma-22", "extended-gray": break
        case "extended-linear-srgb": channels = channels.map(Self.encoded)
        case "display-p3":
            let linear = channels.map(Self.linear)
            channels = Self.sRGBFromDisplayP3.map { row in Self.encoded(zip(row, linear).map(*).reduce(0, +)) }
        default: throw fault("its colour space \(quoted(space)) is unknown")
        }
        let alpha = Self.channel(components?["alpha"], integerRange: 1) ?? 1
        return Color(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
    }

    /// Xcode writes a channel as `"0.500"`, `"128"` or `"0x80"`; its early versions wrote a number.
    private static func channel(_ value: JSONValue?, integerRange: Double) -> Double? {
        if case .number(let number) = value { return number }
        guard let text = value?.string, let number = Double(text) else { return nil }
        return text.lowercased().hasPrefix("0x") ? number / 255 : text.contains(".") ? number : number / integerRange
    }

    private static let sRGBFromDisplayP3: [[Double]] = [
        [1.224940, -0.224940, 0], [-0.042057, 1.042057, 0], [-0.019638, -0.078636, 1.098274],
    ]

    private static func linear(_ channel: Double) -> Double {
        channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
    }

    private static func encoded(_ channel: Double) -> Double {
        channel <= 0.0031308 ? channel * 12.92 : 1.055 * pow(channel, 1 / 2.4) - 0.055
    }

    private func fault(_ message: String) -> Diagnostic { .error("unreadable-asset", message, at: nil) }
}

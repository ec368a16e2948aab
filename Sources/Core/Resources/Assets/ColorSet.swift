import Documents
import Expressions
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
        let alpha = Self.channel(components?["alpha"], integerRange: 1) ?? 1
        switch space {
        // Apple's grey spaces have the curve of sRGB.
        case "srgb", "extended-srgb", "gray-gamma-22", "extended-gray":
            return Color(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
        case "extended-linear-srgb": return Color(linearSRGB: channels, alpha: alpha)
        case "display-p3": return Color(displayP3: channels, alpha: alpha)
        default: throw fault("its colour space \(quoted(space)) is unknown")
        }
    }

    /// Xcode writes a channel as `"0.500"`, `"128"` or `"0x80"`; its early versions wrote a number.
    private static func channel(_ value: JSONValue?, integerRange: Double) -> Double? {
        if case .number(let number) = value { return number }
        guard let text = value?.string, let number = Double(text) else { return nil }
        return text.lowercased().hasPrefix("0x") ? number / 255 : text.contains(".") ? number : number / integerRange
    }

    private func fault(_ message: String) -> Diagnostic { .error(.unreadableAsset, message, at: nil) }
}

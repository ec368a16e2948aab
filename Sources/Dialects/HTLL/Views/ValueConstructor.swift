import Expressions
import SourceText
import Templates

/// A list that stands for a value, such as `(size 40 30)`.
enum ValueConstructor: String, CaseIterable {
    case size, rect, range, offset, localized, font
    case edgeInsets = "edge-insets"
    case imageNamed = "image-named"
    case rgbaColor = "rgba-color"
    case hsbaColor = "hsba-color"
    case systemFont = "system-font-of-size"
    case systemFontWithSize = "system-font-with-size"
    case boldSystemFont = "bold-system-font-of-size"
    case italicSystemFont = "italic-system-font-of-size"

    static let fonts: [Self] = [.font, .systemFont, .systemFontWithSize, .boldSystemFont, .italicSystemFont]

    var parameters: [String] {
        switch self {
        case .size: ["width", "height"]
        case .rect: ["x", "y", "width", "height"]
        case .range: ["location", "length"]
        case .offset: ["x", "y"]
        case .edgeInsets: ["top", "left", "bottom", "right"]
        case .localized: ["key", "comment"]
        case .imageNamed: ["name"]
        case .rgbaColor: ["red", "green", "blue", "alpha"]
        case .hsbaColor: ["hue", "saturation", "brightness", "alpha"]
        case .font: ["name", "size"]
        case .systemFont, .systemFontWithSize, .boldSystemFont, .italicSystemFont: ["size"]
        }
    }

    var usage: String { "(\(([rawValue] + parameters).joined(separator: " ")))" }
}

extension ValueReader {
    /// What a constructor makes of its arguments. For `localized` that is the key.
    func make(_ constructor: ValueConstructor, of arguments: [Located], at offset: Int) throws(Diagnostic) -> Value {
        let parameters = constructor.parameters
        try heap.checkCount(
            arguments.count, in: parameters.count...parameters.count, of: constructor.rawValue, at: offset)
        switch constructor {
        case .size, .rect, .range, .offset, .edgeInsets:
            return .object(Dictionary(zip(parameters, try arguments.map(number).map(Value.number))) { $1 })
        case .localized, .imageNamed: return .string(try arguments.map(heap.text)[0])
        case .rgbaColor, .hsbaColor:
            let parts = try arguments.map { argument throws(Diagnostic) in
                try number(argument, in: 0...1, called: "a number from 0 to 1")
            }
            let channels = constructor == .rgbaColor ? parts : Self.rgb(hue: parts[0], parts[1], parts[2])
            return .color(Color(red: channels[0], green: channels[1], blue: channels[2], alpha: parts[3]))
        case .font:
            return .object(["family": .string(try heap.text(arguments[0])), "size": .number(try length(arguments[1]))])
        case .systemFont, .systemFontWithSize: return .font(Font(size: try length(arguments[0])))
        case .boldSystemFont: return .font(Font(size: try length(arguments[0]), weight: .bold))
        case .italicSystemFont: return .font(Font(size: try length(arguments[0]), isItalic: true))
        }
    }

    /// Each channel is at full brightness for a third of the colour wheel, and fades over a sixth at either side.
    private static func rgb(hue: Double, _ saturation: Double, _ brightness: Double) -> [Double] {
        [0.0, 2, 4].map { peak in
            let distance = abs((hue * 6 - peak).remainder(dividingBy: 6))
            return brightness * (1 - saturation * min(max(distance - 1, 0), 1))
        }
    }
}

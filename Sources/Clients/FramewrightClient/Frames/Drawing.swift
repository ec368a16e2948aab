/// What one view draws, in its own coordinates.
public struct Drawing: Decodable, Sendable, Equatable {
    /// The marks under its children, and over them.
    public let below: [Mark]
    public let above: [Mark]?
    /// Whether it cuts off its children at its bounds, whose corners have this radius.
    public let clips: Bool?
    public let radius: Double?
    public let alpha: Double?
    /// Whether it is a bar, which lies over its siblings and does not scroll with them.
    public let floats: Bool?
}

/// One thing to draw.
public enum Mark: Decodable, Sendable, Equatable {
    private enum CodingKeys: String, CodingKey {
        case kind, radius, color, gradient, lineWidth, text, font, url, name, contentMode, standIn
    }

    /// It has one colour, or several that run from its top to its bottom.
    case box(Rect, radius: Double, colors: [Color])
    /// The line is centred on the rectangle's edge.
    case outline(Rect, radius: Double, color: Color, lineWidth: Double)
    /// From the rectangle's origin to its opposite corner.
    case line(Rect, color: Color, lineWidth: Double)
    /// One run of one line. The rectangle lies on its baseline, and has no height.
    case text(Rect, String, font: Font, color: Color)
    case image(Rect, ImageSource, contentMode: String, standIn: [Mark])
    /// A kind that a later server has added.
    case unknown

    public init(from decoder: any Decoder) throws {
        let members: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
        func member<Value: Decodable>(_ key: CodingKeys) throws -> Value { try members.decode(Value.self, forKey: key) }
        var rect: Rect { get throws { try Rect(from: decoder) } }
        let radius: Double = try members.decodeIfPresent(Double.self, forKey: .radius) ?? 0
        switch try member(.kind) as String {
        case "box":
            self = try .box(
                rect, radius: radius, colors: members.contains(.gradient) ? member(.gradient) : [member(.color)])
        case "outline": self = try .outline(rect, radius: radius, color: member(.color), lineWidth: member(.lineWidth))
        case "line": self = try .line(rect, color: member(.color), lineWidth: member(.lineWidth))
        case "text": self = try .text(rect, member(.text), font: member(.font), color: member(.color))
        case "image":
            let source: ImageSource = try members.contains(.url) ? .url(member(.url)) : .named(member(.name))
            self = try .image(rect, source, contentMode: member(.contentMode), standIn: member(.standIn))
        default: self = .unknown
        }
    }
}

public enum ImageSource: Sendable, Hashable {
    case named(String)
    case url(String)
}

public struct Font: Decodable, Sendable, Equatable {
    /// `System`, or a family's name.
    public let family: String
    public let size: Double
    /// A case of `UIFont.Weight`.
    public let weight: String
    public let italic: Bool
}

/// A colour in sRGB. Each channel is from 0 to 1.
public struct Color: Decodable, Sendable, Equatable {
    public let red: Double
    public let green: Double
    public let blue: Double
    public let alpha: Double

    public init(from decoder: any Decoder) throws {
        let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
        let text: String = try container.decode(String.self)
        guard text.utf8.count == 9, text.hasPrefix("#"), let bits = UInt32(text.dropFirst(), radix: 16) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "a colour is written as #rrggbbaa")
        }
        func channel(_ shift: UInt32) -> Double { Double(bits >> shift & 0xFF) / 255 }
        (red, green, blue, alpha) = (channel(24), channel(16), channel(8), channel(0))
    }
}

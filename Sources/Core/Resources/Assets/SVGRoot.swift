import Expressions

/// The attributes of an SVG file's root element.
///
/// Only the start tag is read. Drawing programs declare entities in their files, which our XML parser refuses.
struct SVGRoot {
    private var attributes: [String: String] = [:]

    /// The points in each of CSS's absolute units, where a point on iOS is a pixel in CSS.
    private static let units: [Substring: Double] = [
        "": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4,
    ]

    /// `nil` unless the whole start tag is among the bytes.
    init?(_ bytes: [UInt8]) {
        var rest = bytes[...]
        while !rest.starts(with: "<svg".utf8) {
            let end = rest.starts(with: "<!--".utf8) ? rest.firstRange(of: "-->".utf8)?.upperBound : rest.startIndex + 1
            guard !rest.isEmpty, let end else { return nil }
            rest = rest[end...].drop { $0 != UInt8(ascii: "<") }
        }
        while let open = rest.firstIndex(where: { "\"'>".utf8.contains($0) }), rest[open] != UInt8(ascii: ">"),
            let close = rest[(open + 1)...].firstIndex(of: rest[open])
        {
            let name = rest[..<open].split { $0 <= 0x20 || $0 == UInt8(ascii: "=") }.last ?? []
            // Those that give the size are short.
            if name.count + close - open <= 256 {
                attributes[String(decoding: name, as: UTF8.self)] = String(
                    decoding: rest[(open + 1)..<close], as: UTF8.self)
            }
            rest = rest[(close + 1)...]
        }
        guard rest.first(where: { "\"'>".utf8.contains($0) }) == UInt8(ascii: ">") else { return nil }
    }

    /// The stated size. The view box gives whatever is missing or relative.
    var size: Size? {
        let (width, height) = (length("width"), length("height"))
        if let width, let height { return Size(width: width, height: height) }
        let box = (attributes["viewBox"] ?? "").split { $0.isWhitespace || $0 == "," }.compactMap { Double($0) }
        guard box.count == 4 else { return nil }
        let factor = width.map { $0 / box[2] } ?? height.map { $0 / box[3] } ?? 1
        return Size(width: box[2] * factor, height: box[3] * factor)
    }

    private func length(_ name: String) -> Double? {
        guard let text = attributes[name]?.filter({ !$0.isWhitespace }) else { return nil }
        let unit = text.last?.isLetter == true ? text.suffix(2) : ""
        guard let number = Double(text.dropLast(unit.count)), let points = Self.units[unit] else { return nil }
        return number * points
    }
}

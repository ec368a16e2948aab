import Glibc
import SourceText

extension Value {
    /// The value as interpolation prints it.
    package var text: String {
        switch self {
        case .null: "nil"
        case .number(let number): number.text
        case .boolean(let flag): flag ? "true" : "false"
        case .string(let string), .assumed(let string), .enumCase(let string, _): string
        case .array(let elements): "[\(elements.map(\.text).joined(separator: ", "))]"
        case .object(let members):
            "[\(members.sorted { $0.key < $1.key }.map { "\($0.key): \($0.value.text)" }.joined(separator: ", "))]"
        case .color(let color): color.hex
        case .font(let font):
            "\(font.family) \(font.weight.rawValue)\(font.isItalic ? " italic" : "") \(font.size.text)"
        case .image(let image): image.name
        case .attributedText(let text): text.string
        case .range(let range):
            (range.lower.map(String.init) ?? "") + (range.includesUpper ? "..." : "..<")
                + (range.upper.map(String.init) ?? "")
        case .function: "function"
        }
    }

    /// The value as a message names it: "the string 'wide'".
    package var summary: String {
        switch self {
        case .null: "nil"
        case .number, .boolean: text
        case .string, .assumed: "the string \(quoted(text))"
        case .array: "an array"
        case .object: "an object"
        case .color: "the colour \(text)"
        case .font: "a font"
        case .image: "the image \(quoted(text))"
        case .attributedText: "attributed text"
        case .enumCase(let name, let type): "\(type.name).\(name)"
        case .range: "the range \(text)"
        case .function: "a function"
        }
    }

    /// About how many bytes the value holds. Counting stops soon after `limit`, since shared parts count each time.
    package func byteCount(upTo limit: Int) -> Int {
        func total(_ values: some Sequence<Value>) -> Int {
            var count = 0
            for value in values where count <= limit { count += 8 + value.byteCount(upTo: limit - count - 8) }
            return count
        }
        return switch self {
        case .string(let string), .assumed(let string), .enumCase(let string, _): string.utf8.count
        case .font(let font): font.family.utf8.count
        case .image(let image): image.name.utf8.count
        case .array(let elements): total(elements)
        case .object(let members): total(members.values) + members.keys.reduce(0) { $0 + $1.utf8.count }
        case .attributedText(let text): text.runs.reduce(0) { $0 + $1.byteCount }
        default: 0
        }
    }
}

extension AttributedText.Run {
    /// Runs may share the names in their styles, but each is written out with them.
    fileprivate var byteCount: Int {
        text.utf8.count + style.font.family.utf8.count + style.alignment.utf8.count + (style.link?.utf8.count ?? 0)
    }
}

extension Double {
    /// A whole number without a point, and any other as `%.16g`.
    package var text: String {
        if let whole = Int(exactly: self) { return String(whole) }
        // The sign of a NaN depends on the processor.
        if isNaN { return "nan" }
        return String(unsafeUninitializedCapacity: 32) { buffer in
            buffer.withMemoryRebound(to: CChar.self) { characters in
                withVaList([self]) { Int(vsnprintf(characters.baseAddress, 32, "%.16g", $0)) }
            }
        }
    }

    /// The number as an integer, truncated; one out of range or not a number gives the nearest or 0.
    @inlinable @inline(__always) package var clampedInteger: Int {
        isNaN ? 0 : Int(Swift.max(-0x1p53, Swift.min(self, 0x1p53)))
    }
}

import SourceText

/// A place in UTF-8 text that never moves past the end.
struct ByteCursor {
    let bytes: [UInt8]
    private(set) var offset: Int

    init(_ bytes: [UInt8], at offset: Int = 0) {
        self.bytes = bytes
        self.offset = max(0, min(offset, bytes.count))
    }

    var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

    /// The character here, for a message. One that may not show is given by its code point.
    var characterName: String {
        let text = String(decoding: bytes[offset...].prefix(4), as: UTF8.self)
        guard let scalar = text.unicodeScalars.first else { return "the end of the text" }
        let digits = String(scalar.value, radix: 16, uppercase: true)
        let code = "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
        switch scalar.properties.generalCategory {
        case .control, .format, .spaceSeparator, .lineSeparator, .paragraphSeparator, .unassigned: return code
        default: return scalar.isASCII ? "'\(scalar)'" : "'\(scalar)' (\(code))"
        }
    }

    func isAt(_ text: StaticString) -> Bool {
        bytes[offset...].starts(with: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    mutating func advance(_ count: Int = 1) {
        offset = min(offset + count, bytes.count)
    }

    /// Steps over `text`, if it stands here.
    mutating func take(_ text: StaticString) -> Bool {
        guard isAt(text) else { return false }
        offset += text.utf8CodeUnitCount
        return true
    }

    /// - Returns: How many bytes were skipped.
    @discardableResult
    mutating func skip(while matches: (UInt8) -> Bool) -> Int {
        let start = offset
        while offset < bytes.count, matches(bytes[offset]) { offset += 1 }
        return offset - start
    }

    mutating func skipSpace() {
        skip(while: \.isSpace)
    }

    mutating func skip(past text: StaticString) {
        while current != nil, !take(text) { offset += 1 }
    }

    mutating func text(while matches: (UInt8) -> Bool) -> String {
        let count = skip(while: matches)
        return String(decoding: bytes[offset - count..<offset], as: UTF8.self)
    }
}

extension UInt8 {
    /// White space is the same four characters in XML and in JSON.
    var isSpace: Bool { self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0D }
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
    var isInXMLName: Bool { isLetter || isDigit || self >= 0x80 || "_-.:".utf8.contains(self) }
}

extension [UInt8] {
    /// The bytes of the white space at an offset of UTF-8 text, or 0. Beside ASCII's and its controls, that is what
    /// web pages and input methods leave, such as a no-break space, and the byte order mark of a file that was appended.
    @inlinable
    package func spaceLength(at offset: Int) -> Int {
        guard offset < count else { return 0 }
        return self[offset] < 0xC2
            ? (self[offset] <= 0x20 && self[offset] != 0x1B ? 1 : 0) : wideSpaceLength(at: offset)
    }

    @usableFromInline
    func wideSpaceLength(at offset: Int) -> Int {
        guard let scalar = String(decoding: self[offset...].prefix(3), as: UTF8.self).unicodeScalars.first,
            scalar.properties.isWhitespace || scalar == "\u{FEFF}"
        else { return 0 }
        return UTF8.width(scalar)
    }
}

/// What a reader says of the escape character, which is the one control that is no space.
package let colorCodeAdvice = "this is a terminal's colour code; copy the text without them"

extension String {
    package var trimmed: String {
        guard let first = utf8.firstIndex(where: { !$0.isBlank }), let last = utf8.lastIndex(where: { !$0.isBlank })
        else { return "" }
        return String(decoding: utf8[first...last], as: UTF8.self)
    }
}

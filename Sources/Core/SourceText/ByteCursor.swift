/// A place in UTF-8 text that never moves past the end. Every lexer reads through one, and a copy looks ahead.
///
/// What a lexer calls for each byte is inlinable, since lexers are in other modules.
@usableFromInline
package struct ByteCursor: Sendable {
    @usableFromInline package let bytes: [UInt8]
    @usableFromInline package internal(set) var offset: Int

    package init(_ bytes: [UInt8], at offset: Int = 0) {
        self.bytes = bytes
        self.offset = max(0, min(offset, bytes.count))
    }

    @inlinable package var isAtEnd: Bool { offset >= bytes.count }

    @inlinable package var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

    /// Whether a line break or the end of the text is here.
    @inlinable package var isAtEndOfLine: Bool { current?.endsLine ?? true }

    /// The bytes of the white space that is here, by the measure of `spaceLength(at:)`; 0 if there is none.
    @inlinable package var spaceLength: Int { bytes.spaceLength(at: offset) }

    /// A byte ahead as a scalar, so that it can be compared with a literal in ASCII; NUL outside the text.
    @inlinable package func peek(_ distance: Int = 0) -> Unicode.Scalar {
        Unicode.Scalar(bytes.indices.contains(offset + distance) ? bytes[offset + distance] : 0)
    }

    @inlinable package func isDigit(at distance: Int = 0) -> Bool {
        bytes.indices.contains(offset + distance) && bytes[offset + distance].isDigit
    }

    /// The whole character that starts so many bytes ahead; NUL past the end.
    @inlinable package func scalar(at distance: Int = 0) -> Unicode.Scalar {
        let first = peek(distance)
        return first.isASCII ? first : decodedScalar(at: offset + distance)
    }

    @usableFromInline func decodedScalar(at index: Int) -> Unicode.Scalar {
        String(decoding: bytes[index...].prefix(4), as: UTF8.self).unicodeScalars.first ?? "\0"
    }

    /// The character here, for a message. One that may not show is given by its code point.
    package var characterName: String {
        guard !isAtEnd else { return "the end of the text" }
        let scalar = scalar()
        let digits = String(scalar.value, radix: 16, uppercase: true)
        let code = "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
        switch scalar.properties.generalCategory {
        case .control, .format, .spaceSeparator, .lineSeparator, .paragraphSeparator, .unassigned: return code
        default: return scalar.isASCII ? "'\(scalar)'" : "'\(scalar)' (\(code))"
        }
    }

    @inlinable package func isAt(_ text: StaticString) -> Bool {
        let count = text.utf8CodeUnitCount
        guard count <= bytes.count - offset else { return false }
        for index in 0..<count where bytes[offset + index] != text.utf8Start[index] { return false }
        return true
    }

    package func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    /// The text from an earlier offset up to here.
    @usableFromInline package func text(from start: Int) -> String { text(in: start..<offset) }

    @inlinable package mutating func advance(_ count: Int = 1) {
        offset = min(offset + count, bytes.count)
    }

    package mutating func move(to offset: Int) {
        self.offset = max(0, min(offset, bytes.count))
    }

    /// Steps over `text`, if it stands here.
    @inlinable package mutating func take(_ text: StaticString) -> Bool {
        guard isAt(text) else { return false }
        offset += text.utf8CodeUnitCount
        return true
    }

    /// - Returns: How many bytes were skipped.
    @discardableResult
    @inlinable package mutating func skip(while matches: (UInt8) -> Bool) -> Int {
        let start = offset
        while offset < bytes.count, matches(bytes[offset]) { offset += 1 }
        return offset - start
    }

    /// Steps over the bytes that match, and gives their text.
    @inlinable package mutating func text(while matches: (UInt8) -> Bool) -> String {
        let start = offset
        skip(while: matches)
        return text(from: start)
    }

    /// Steps over the bytes that match, up to any white space. A lexer can so accept all that is not ASCII in a name,
    /// and still end it at a no-break space.
    @inlinable package mutating func skipWord(while matches: (UInt8) -> Bool) {
        while let byte = current, matches(byte), spaceLength == 0 { offset += 1 }
    }

    /// Steps over white space, by the measure of `spaceLength`.
    @inlinable package mutating func skipWhiteSpace() {
        while case let length = spaceLength, length > 0 { offset += length }
    }

    package mutating func skipToEndOfLine() { skip { !$0.endsLine } }

    /// Steps over the next `text` and all before it, or else to the end.
    /// - Returns: Whether there was one.
    @discardableResult
    package mutating func skip(past text: StaticString) -> Bool {
        while !take(text) {
            guard !isAtEnd else { return false }
            offset += 1
        }
        return true
    }

    /// Steps over the comment that opens here, which may hold others.
    /// - Returns: Whether it is closed.
    @discardableResult
    package mutating func skipNestedComment(from opening: StaticString, to closing: StaticString) -> Bool {
        var depth = 0
        repeat {
            guard !isAtEnd else { return false }
            if take(opening) { depth += 1 } else if take(closing) { depth -= 1 } else { offset += 1 }
        } while depth > 0
        return true
    }
}

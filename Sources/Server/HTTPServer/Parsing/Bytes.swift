import CLinux
import Glibc

// The character classes and small scans that HTTP's grammar is made of (RFC 9110, section 5.6).

extension UInt8 {
    static var tab: Self { 9 }
    static var lineFeed: Self { 10 }
    static var carriageReturn: Self { 13 }
    static var space: Self { 32 }
    static var quote: Self { Self(ascii: "\"") }
    static var comma: Self { Self(ascii: ",") }
    static var colon: Self { Self(ascii: ":") }
    static var semicolon: Self { Self(ascii: ";") }
    static var equalsSign: Self { Self(ascii: "=") }
    static var slash: Self { Self(ascii: "/") }
    static var backslash: Self { Self(ascii: "\\") }

    var isBlank: Bool { self == .space || self == .tab }
    var isFieldText: Bool { (self >= .space && self != 127) || self == .tab }
    var lowercased: Self { self &- 65 < 26 ? self | 32 : self }
    var decimalValue: Int? { self &- 48 < 10 ? Int(self &- 48) : nil }
    var hexValue: Int? { decimalValue ?? (lowercased &- 97 < 6 ? Int(lowercased &- 87) : nil) }

    /// Whether this is a letter, a digit, or one of ``!#$%&'*+-.^_`|~``. The masks have a bit for each ASCII code.
    var isToken: Bool {
        let mask: UInt64 = self < 64 ? 0x03FF_6CFA_0000_0000 : 0x57FF_FFFF_C7FF_FFFE
        return self < 128 && (mask &>> UInt64(self & 63)) & 1 == 1
    }
}

extension RandomAccessCollection<UInt8> {
    /// The bytes as UTF-8, with U+FFFD for any that are not.
    @inlinable package var text: String { String(decoding: self, as: UTF8.self) }

    var isToken: Bool { !isEmpty && allSatisfy(\.isToken) }
    var lowercasedText: String { map(\.lowercased).text }

    /// The start of a client's text, in quotes and on one line, for a message.
    var quoted: String {
        "'" + prefix(60).map { $0.isFieldText ? $0 : UInt8(ascii: "?") }.text + (count > 60 ? "…'" : "'")
    }
}

extension ArraySlice<UInt8> {
    /// Whether these are exactly the bytes of a literal.
    package func equals(_ literal: StaticString) -> Bool { withUnsafeBytes { $0.equals(literal) } }

    func equalsIgnoringCase(_ literal: StaticString) -> Bool { withUnsafeBytes { $0.equalsIgnoringCase(literal) } }

    var trimmed: Self {
        var rest = drop(while: \.isBlank)
        while rest.last?.isBlank == true { rest = rest.dropLast() }
        return rest
    }

    /// The members of a comma-separated list, without the empty ones. A comma between quotes separates nothing.
    var listItems: [Self] {
        var isQuoted = false
        return split { byte in
            if byte == .quote { isQuoted.toggle() }
            return byte == .comma && !isQuoted
        }.map(\.trimmed).filter { !$0.isEmpty }
    }

    /// Removes and returns the leading bytes that pass a test.
    mutating func take(while passes: (UInt8) -> Bool) -> Self {
        let taken = prefix(while: passes)
        self = self[taken.endIndex...]
        return taken
    }

    /// Removes a prefix, and says whether it was there.
    mutating func skip(_ prefix: StaticString) -> Bool {
        guard self.prefix(prefix.utf8CodeUnitCount).equalsIgnoringCase(prefix) else { return false }
        self = dropFirst(prefix.utf8CodeUnitCount)
        return true
    }

    /// Where `needle` first starts, in linear time.
    func firstIndex(ofBytes needle: [UInt8]) -> Int? {
        let offset = withUnsafeBytes { fw_find($0.baseAddress, $0.count, needle, needle.count) }
        return offset < 0 ? nil : startIndex + offset
    }
}

extension [UInt8] {
    mutating func append(_ literal: StaticString) {
        append(contentsOf: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
    }
}

extension UnsafeRawBufferPointer {
    @inline(__always)
    func equals(_ literal: StaticString) -> Bool {
        count == literal.utf8CodeUnitCount && baseAddress.map { memcmp($0, literal.utf8Start, count) == 0 } ?? true
    }

    @inline(__always)
    func equalsIgnoringCase(_ literal: StaticString) -> Bool {
        guard count == literal.utf8CodeUnitCount else { return false }
        for index in 0..<count where self[index].lowercased != literal.utf8Start[index].lowercased { return false }
        return true
    }

    /// Removes and returns up to `limit` leading bytes.
    mutating func take(_ limit: Int) -> Self {
        let end = Swift.min(limit, count)
        defer { self = Self(rebasing: self[end...]) }
        return Self(rebasing: self[..<end])
    }
}

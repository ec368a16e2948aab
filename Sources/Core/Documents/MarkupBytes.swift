import SourceText

extension ByteCursor {
    /// Steps over what XML and JSON count as white space.
    mutating func skipSpace() { skip(while: \.isSpace) }
}

extension UInt8 {
    /// White space is the same four characters in XML and in JSON.
    var isSpace: Bool { self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0D }
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
    var isInXMLName: Bool { isLetter || isDigit || self >= 0x80 || "_-.:".utf8.contains(self) }
}

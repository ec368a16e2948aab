extension Diagnostic: CustomStringConvertible {
    /// The diagnostic as a compiler prints it: the position and the message, then the source line and a caret.
    public var description: String {
        let heading = "\(severity.rawValue): \(message.printable) [\(code)]"
        guard let position else { return heading }
        let (before, after) = position.surroundings
        let start = Self.excerpt(before.suffix(Self.reach * 4)).unicodeScalars
        let end = Self.excerpt(after.prefix(Self.reach * 4)).unicodeScalars
        let shownStart = (start.count > Self.reach ? "…" : "") + String(start.suffix(Self.reach))
        let shownEnd = String(end.prefix(Self.reach)) + (end.count > Self.reach ? "…" : "")
        let indent = shownStart.map { $0 == "\t" ? "\t" : Self.isWide($0) ? "  " : " " }.joined()
        return """
            \(position.file.name.printable):\(position.line):\(position.column): \(heading)
            \(shownStart)\(shownEnd)
            \(indent)^
            """
    }

    /// How many scalars of a long line are shown on each side of the caret.
    private static let reach = 100

    private static func excerpt(_ bytes: ArraySlice<UInt8>) -> String {
        String(decoding: bytes, as: UTF8.self).printable
    }

    /// Whether a terminal gives the character two cells.
    private static func isWide(_ character: Character) -> Bool {
        guard let scalar = character.unicodeScalars.first else { return false }
        return scalar.properties.isEmojiPresentation || (0x2E80...0xD7A3).contains(scalar.value)
            || (0xFF01...0xFF60).contains(scalar.value)
    }
}

extension String {
    /// Without control characters, which would let a source drive the terminal that shows its faults.
    package var printable: String {
        let scalars = unicodeScalars.map { scalar in
            scalar != "\t" && scalar.properties.generalCategory == .control ? "\u{FFFD}" : scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }
}

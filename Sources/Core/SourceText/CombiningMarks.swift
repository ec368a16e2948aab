// To hash or compare a string, Swift sorts the marks on each character, in quadratic time and with no budget watching.
// So wherever text is decoded or joined, a character with more marks than any script needs is refused.

extension String {
    fileprivate static let markLimit = 128

    /// The UTF-8 offset of a mark among too many in a row.
    package var offsetOfTooManyMarks: Int? {
        // A mark takes at least two bytes, so no such row fits between two of these probes.
        stride(from: 2 * Self.markLimit, to: utf8.count, by: 2 * Self.markLimit).first { offset in
            let index = utf8.index(startIndex, offsetBy: offset)
            guard utf8[index] >= 0x80 else { return false }
            let after = unicodeScalars[index...].prefix(Self.markLimit + 1).prefix(while: \.isMark)
            let before = unicodeScalars[..<index].reversed().prefix(Self.markLimit + 1).prefix(while: \.isMark)
            return before.count + after.count > Self.markLimit
        }
    }

    package func checkMarks(at position: @autoclosure () -> SourcePosition?) throws(Diagnostic) {
        if offsetOfTooManyMarks != nil { throw .tooManyMarks(at: position()) }
    }
}

extension Unicode.Scalar {
    package var isMark: Bool {
        !isASCII
            && (properties.canonicalCombiningClass != .notReordered || properties.generalCategory == .nonspacingMark)
    }
}

extension Diagnostic {
    package static func tooManyMarks(at position: SourcePosition?) -> Diagnostic {
        .limitExceeded("a character has too many combining marks", limit: "\(String.markLimit)", at: position)
    }
}

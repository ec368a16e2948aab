import SourceText

extension HTMLText {
    enum Token {
        /// Text with its entities decoded, and no white space but what they stand for.
        case word(String)
        case space(String)
        case start(name: String, attributes: [String: String])
        case end(name: String)
    }

    /// Splits markup into tokens. Comments and declarations are dropped.
    struct Scanner {
        private var cursor: ByteCursor
        /// Set once a tag has run to the end, so that no later `<` searches the same bytes again.
        private var isPastLastTag = false

        init(_ markup: [UInt8]) {
            cursor = ByteCursor(markup)
        }

        mutating func next() -> Token? {
            while skipComment() {}
            guard let first = cursor.current else { return nil }
            if isSpace(first) { return .space(cursor.text(while: isSpace)) }
            guard first == UInt8(ascii: "<") else {
                return .word(decodingEntities(in: take { !isSpace($0) && $0 != UInt8(ascii: "<") }))
            }
            let start = cursor.offset
            if !isPastLastTag, let tag = tag() { return tag }
            cursor.move(to: start + 1)
            return .word("<")
        }

        private mutating func skipComment() -> Bool {
            guard cursor.isAt("<") else { return false }
            if cursor.isAt("<!--") {
                cursor.skip(past: "-->")
                return true
            }
            let isDeclaration = cursor.bytes[cursor.offset...].prefix(9).map { $0 | 0x20 }.elementsEqual(
                "<!doctype".utf8)
            guard isDeclaration || cursor.isAt("<?xml") else { return false }
            cursor.skip(past: ">")
            return true
        }

        private mutating func tag() -> Token? {
            cursor.advance()
            let isEnd = cursor.take("/")
            guard cursor.current?.isLetter == true else { return nil }
            let name = name()
            var attributes: [String: String] = [:]
            while !cursor.take(">") {
                guard !cursor.isAtEnd else {
                    isPastLastTag = true
                    return nil
                }
                if cursor.take("/") || cursor.skip(while: isSpace) > 0 { continue }
                let key = self.name()
                cursor.skip(while: isSpace)
                if cursor.take("=") { attributes[key] = decodingEntities(in: attributeValue()) }
            }
            return isEnd ? .end(name: name) : .start(name: name, attributes: attributes)
        }

        private mutating func name() -> String {
            cursor.text { !isSpace($0) && !"/>=".utf8.contains($0) }.lowercased()
        }

        private mutating func attributeValue() -> ArraySlice<UInt8> {
            cursor.skip(while: isSpace)
            guard let quote = cursor.current, cursor.take("\"") || cursor.take("'") else {
                return take { !isSpace($0) && $0 != UInt8(ascii: ">") }
            }
            defer { cursor.advance() }
            return take { $0 != quote }
        }

        private mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
            let start = cursor.offset
            cursor.skip(while: belongs)
            return cursor.bytes[start..<cursor.offset]
        }
    }
}

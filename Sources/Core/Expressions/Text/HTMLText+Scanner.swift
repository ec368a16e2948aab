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
        private var rest: ArraySlice<UInt8>
        /// Set once a tag has run to the end, so that no later `<` searches the same bytes again.
        private var isPastLastTag = false

        init(_ markup: [UInt8]) {
            rest = markup[...]
        }

        mutating func next() -> Token? {
            while skipComment() {}
            guard let first = rest.first else { return nil }
            if isSpace(first) { return .space(String(decoding: take(while: isSpace), as: UTF8.self)) }
            guard first == UInt8(ascii: "<") else {
                return .word(decodingEntities(in: take { !isSpace($0) && $0 != UInt8(ascii: "<") }))
            }
            let start = rest
            if !isPastLastTag, let tag = tag() { return tag }
            rest = start.dropFirst()
            return .word("<")
        }

        private mutating func skipComment() -> Bool {
            guard rest.first == UInt8(ascii: "<") else { return false }
            let isDeclaration = rest.prefix(9).map { $0 | 0x20 }.elementsEqual("<!doctype".utf8)
            guard isDeclaration || rest.starts(with: "<!--".utf8) || rest.starts(with: "<?xml".utf8) else {
                return false
            }
            let end = (rest.starts(with: "<!--".utf8) ? "-->" : ">").utf8
            while !rest.isEmpty, !rest.starts(with: end) { rest.removeFirst() }
            rest = rest.dropFirst(end.count)
            return true
        }

        private mutating func tag() -> Token? {
            rest.removeFirst()
            let isEnd = skip("/")
            guard rest.first?.isLetter == true else { return nil }
            let name = name()
            var attributes: [String: String] = [:]
            while !skip(">") {
                guard !rest.isEmpty else {
                    isPastLastTag = true
                    return nil
                }
                if skip("/") || !take(while: isSpace).isEmpty { continue }
                let key = self.name()
                _ = take(while: isSpace)
                if skip("=") { attributes[key] = decodingEntities(in: attributeValue()) }
            }
            return isEnd ? .end(name: name) : .start(name: name, attributes: attributes)
        }

        private mutating func name() -> String {
            String(decoding: take { !isSpace($0) && !"/>=".utf8.contains($0) }, as: UTF8.self).lowercased()
        }

        private mutating func attributeValue() -> ArraySlice<UInt8> {
            _ = take(while: isSpace)
            for quote: Unicode.Scalar in ["\"", "'"] where skip(quote) {
                defer { _ = skip(quote) }
                return take { $0 != UInt8(ascii: quote) }
            }
            return take { !isSpace($0) && $0 != UInt8(ascii: ">") }
        }

        private mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
            let end = rest.firstIndex { !belongs($0) } ?? rest.endIndex
            defer { rest = rest[end...] }
            return rest[..<end]
        }

        private mutating func skip(_ character: Unicode.Scalar) -> Bool {
            rest.first == UInt8(ascii: character) && rest.popFirst() != nil
        }
    }
}

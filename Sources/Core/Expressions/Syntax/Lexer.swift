import SourceText

enum Token: Equatable {
    case number(Double)
    case string(String)
    case name(String)
    case infix(InfixOperator)
    case range(includesUpper: Bool)
    /// One of `( ) [ ] { } , ? : ! .`
    case mark(Unicode.Scalar)
    case end
}

/// Cuts an expression into tokens, one at a time.
struct Lexer {
    let bytes: [UInt8]
    var offset: Int
    /// Between braces, a comment ends at the closing one.
    var isInBraces = false
    /// Where the token last read starts.
    private(set) var tokenStart = 0
    /// The comments passed so far, without their slashes.
    var comments: [Range<Int>] = []

    init(_ bytes: [UInt8], from offset: Int = 0) {
        self.bytes = bytes
        self.offset = offset
    }

    func text(in range: Range<Int>) -> String {
        String(decoding: bytes[range], as: UTF8.self)
    }

    mutating func next() throws(SyntaxFault) -> Token {
        skipSpaceAndComments()
        tokenStart = offset
        guard offset < bytes.count else { return .end }
        switch peek() {
        case "0"..."9": return .number(try number())
        case "." where isDigit(peek(1)): return .number(try number())
        case "'", "\"": return .string(try quotedText())
        case "`": return .name(try quotedText())
        case "#", "$", "@", "_": return .name(name())
        default: return nameCharacterLength(at: offset) > 0 ? .name(name()) : try punctuation()
        }
    }

    /// The byte ahead as a scalar, which is right for ASCII; NUL past the end.
    private func peek(_ distance: Int = 0) -> Unicode.Scalar {
        offset + distance < bytes.count ? Unicode.Scalar(bytes[offset + distance]) : "\0"
    }

    private func isDigit(_ scalar: Unicode.Scalar) -> Bool { scalar >= "0" && scalar <= "9" }

    private func scalar(at index: Int) -> Unicode.Scalar {
        text(in: index..<min(index + 4, bytes.count)).unicodeScalars.first ?? "\0"
    }

    private mutating func skipSpaceAndComments() {
        while offset < bytes.count {
            if peek() == " " || ("\t"..."\r").contains(peek()) {
                offset += 1
            } else if bytes[offset] >= 0x80, scalar(at: offset).properties.isWhitespace {
                offset += UTF8.width(scalar(at: offset))
            } else if peek() == "/", peek(1) == "/" {
                let start = offset + 2
                while offset < bytes.count, isInBraces ? peek() != "}" : peek() != "\n" { offset += 1 }
                comments.append(start..<offset)
            } else {
                return
            }
        }
    }

    private mutating func number() throws(SyntaxFault) -> Double {
        let start = offset
        if peek() == "0", peek(1) == "x", peek(2).properties.isASCIIHexDigit {
            offset += 2
            while peek().properties.isASCIIHexDigit { offset += 1 }
        } else {
            while isDigit(peek()) { offset += 1 }
            if peek() == ".", peek(1) != "." { offset += 1 }
            while isDigit(peek()) { offset += 1 }
            let signLength = peek(1) == "-" || peek(1) == "+" ? 1 : 0
            if peek() == "e" || peek() == "E", isDigit(peek(1 + signLength)) { offset += 1 + signLength }
            while isDigit(peek()) { offset += 1 }
        }
        guard let number = Double(text(in: start..<offset)), number.isFinite else {
            throw SyntaxFault("the number \(quoted(text(in: start..<offset))) is too large", at: start)
        }
        return number
    }

    /// The bytes of the character at an index if a name may hold it, else 0.
    private func nameCharacterLength(at index: Int) -> Int {
        guard index < bytes.count else { return 0 }
        switch Unicode.Scalar(bytes[index]) {
        case "a"..."z", "A"..."Z", "0"..."9", "_": return 1
        case "\0"..."\u{7F}": return 0
        default:
            let scalar = scalar(at: index)
            return scalar.properties.isXIDContinue || scalar.properties.isEmojiPresentation ? UTF8.width(scalar) : 0
        }
    }

    private mutating func name() -> String {
        let start = offset
        offset += max(1, nameCharacterLength(at: offset))
        while true {
            let dot = peek() == "." ? 1 : 0
            let length = nameCharacterLength(at: offset + dot)
            guard length > 0 else { return text(in: start..<offset) }
            offset += dot + length
        }
    }

    private mutating func quotedText() throws(SyntaxFault) -> String {
        let (start, quote) = (offset, peek())
        var content: [UInt8] = []
        offset += 1
        while offset < bytes.count, peek() != quote {
            if peek() == "\\", offset + 1 < bytes.count {
                try appendEscape(to: &content)
            } else {
                content.append(bytes[offset])
                offset += 1
            }
        }
        guard offset < bytes.count else { throw SyntaxFault("this \(quote) is never closed", at: start) }
        offset += 1
        let text = String(decoding: content, as: UTF8.self)
        guard text.offsetOfTooManyMarks == nil else {
            throw SyntaxFault(ValueFault.tooManyMarks.message, code: ValueFault.tooManyMarks.code, at: start)
        }
        return text
    }

    private mutating func appendEscape(to content: inout [UInt8]) throws(SyntaxFault) {
        let (start, letter) = (offset, peek(1))
        offset += 2
        switch letter {
        case "0": content.append(0)
        case "t": content.append(0x09)
        case "n": content.append(0x0A)
        case "r": content.append(0x0D)
        case "u" where peek() == "{":
            offset += 1
            while peek().properties.isASCIIHexDigit { offset += 1 }
            let scalar = UInt32(text(in: start + 3..<offset), radix: 16).flatMap { Unicode.Scalar($0) }
            guard let scalar, peek() == "}" else {
                throw SyntaxFault("'\\u{…}' needs the hexadecimal code of a character", at: start)
            }
            content.append(contentsOf: scalar.utf8)
            offset += 1
        default: content.append(bytes[offset - 1])
        }
    }

    private mutating func punctuation() throws(SyntaxFault) -> Token {
        let (token, length): (Token, Int) =
            switch (peek(), peek(1), peek(2)) {
            case (".", ".", "."): (.range(includesUpper: true), 3)
            case (".", ".", "<"): (.range(includesUpper: false), 3)
            case ("?", "?", _): (.infix(.coalesce), 2)
            case ("<", "=", _): (.infix(.lessOrEqual), 2)
            case (">", "=", _): (.infix(.greaterOrEqual), 2)
            case ("=", "=", _): (.infix(.equal), 2)
            case ("!", "=", _): (.infix(.notEqual), 2)
            case ("&", "&", _): (.infix(.and), 2)
            case ("|", "|", _): (.infix(.or), 2)
            case ("*", _, _): (.infix(.multiply), 1)
            case ("/", _, _): (.infix(.divide), 1)
            case ("%", _, _): (.infix(.remainder), 1)
            case ("+", _, _): (.infix(.add), 1)
            case ("-", _, _): (.infix(.subtract), 1)
            case ("<", _, _): (.infix(.less), 1)
            case (">", _, _): (.infix(.greater), 1)
            case (let mark, _, _) where "()[]{},?:!.".unicodeScalars.contains(mark): (.mark(mark), 1)
            default: throw unknownOperator()
            }
        offset += length
        return token
    }

    private func unknownOperator() -> SyntaxFault {
        let advice: [Unicode.Scalar: String] = [
            "=": "'==' compares", "&": "'&&' is and", "|": "'||' is or", "^": "'pow(a, b)' is a power",
            "\u{2018}": "strings take straight quotes", "\u{201C}": "strings take straight quotes",
        ]
        let found = scalar(at: offset)
        let hint = advice[found].map { " (\($0))" } ?? ""
        return SyntaxFault("unknown operator \(quoted(String(found)))\(hint)", code: "unknown-operator", at: offset)
    }
}

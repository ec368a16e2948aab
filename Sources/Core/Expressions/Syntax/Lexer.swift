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
    var cursor: ByteCursor
    /// Between braces, a comment ends at the closing one.
    var isInBraces: Bool = false
    /// Where the token last read starts.
    private(set) var tokenStart: Int = 0
    /// The comments passed so far, without their slashes.
    var comments: [Range<Int>] = []

    init(_ cursor: ByteCursor) {
        self.cursor = cursor
    }

    init(_ text: String) {
        cursor = ByteCursor(Array(text.utf8))
    }

    mutating func next() throws(SyntaxFault) -> Token {
        skipSpaceAndComments()
        tokenStart = cursor.offset
        guard !cursor.isAtEnd else { return .end }
        switch cursor.peek() {
        case "0"..."9": return .number(try number())
        case "." where cursor.isDigit(at: 1): return .number(try number())
        case "'", "\"": return .string(try quotedText())
        case "`": return .name(try quotedText())
        case "#", "$", "@", "_": return .name(name())
        default: return nameCharacterLength() > 0 ? .name(name()) : try punctuation()
        }
    }

    private mutating func skipSpaceAndComments() {
        while !cursor.isAtEnd {
            if cursor.peek() == " " || ("\t"..."\r").contains(cursor.peek()) {
                cursor.advance()
            } else if !cursor.peek().isASCII, cursor.scalar().properties.isWhitespace {
                cursor.advance(UTF8.width(cursor.scalar()))
            } else if cursor.peek() == "/", cursor.peek(1) == "/" {
                let start = cursor.offset + 2
                while !cursor.isAtEnd, isInBraces ? cursor.peek() != "}" : cursor.peek() != "\n" { cursor.advance() }
                comments.append(start..<cursor.offset)
            } else {
                return
            }
        }
    }

    private mutating func number() throws(SyntaxFault) -> Double {
        let start = cursor.offset
        if cursor.peek() == "0", cursor.peek(1) == "x", cursor.peek(2).properties.isASCIIHexDigit {
            cursor.advance(2)
            while cursor.peek().properties.isASCIIHexDigit { cursor.advance() }
        } else {
            cursor.skip(while: \.isDigit)
            if cursor.peek() == ".", cursor.peek(1) != "." { cursor.advance() }
            cursor.skip(while: \.isDigit)
            let signLength = cursor.peek(1) == "-" || cursor.peek(1) == "+" ? 1 : 0
            if cursor.peek() == "e" || cursor.peek() == "E", cursor.isDigit(at: 1 + signLength) {
                cursor.advance(1 + signLength)
            }
            cursor.skip(while: \.isDigit)
        }
        guard let number = Double(cursor.text(from: start)), number.isFinite else {
            throw SyntaxFault("the number \(quoted(cursor.text(from: start))) is too large", at: start)
        }
        return number
    }

    /// The bytes of the character so far ahead if a name may hold it, else 0.
    private func nameCharacterLength(at distance: Int = 0) -> Int {
        switch cursor.peek(distance) {
        case "a"..."z", "A"..."Z", "0"..."9", "_": return 1
        case "\0"..."\u{7F}": return 0
        default:
            let scalar = cursor.scalar(at: distance)
            return scalar.properties.isXIDContinue || scalar.properties.isEmojiPresentation ? UTF8.width(scalar) : 0
        }
    }

    private mutating func name() -> String {
        let start = cursor.offset
        cursor.advance(max(1, nameCharacterLength()))
        while true {
            let dot = cursor.peek() == "." ? 1 : 0
            let length = nameCharacterLength(at: dot)
            guard length > 0 else { return cursor.text(from: start) }
            cursor.advance(dot + length)
        }
    }

    private mutating func quotedText() throws(SyntaxFault) -> String {
        let (start, quote) = (cursor.offset, cursor.peek())
        var content: [UInt8] = []
        cursor.advance()
        while let byte = cursor.current, cursor.peek() != quote {
            if cursor.peek() == "\\", cursor.offset + 1 < cursor.bytes.count {
                try appendEscape(to: &content)
            } else {
                content.append(byte)
                cursor.advance()
            }
        }
        guard !cursor.isAtEnd else { throw SyntaxFault("this \(quote) is never closed", at: start) }
        cursor.advance()
        let text = String(decoding: content, as: UTF8.self)
        guard text.offsetOfTooManyMarks == nil else {
            throw SyntaxFault(ValueFault.tooManyMarks.message, kind: ValueFault.tooManyMarks.kind, at: start)
        }
        return text
    }

    private mutating func appendEscape(to content: inout [UInt8]) throws(SyntaxFault) {
        let (start, letter) = (cursor.offset, cursor.peek(1))
        cursor.advance(2)
        switch letter {
        case "0": content.append(0)
        case "t": content.append(0x09)
        case "n": content.append(0x0A)
        case "r": content.append(0x0D)
        case "u" where cursor.peek() == "{":
            cursor.advance()
            while cursor.peek().properties.isASCIIHexDigit { cursor.advance() }
            let scalar = UInt32(cursor.text(from: start + 3), radix: 16).flatMap { Unicode.Scalar($0) }
            guard let scalar, cursor.peek() == "}" else {
                throw SyntaxFault("'\\u{…}' needs the hexadecimal code of a character", at: start)
            }
            content.append(contentsOf: scalar.utf8)
            cursor.advance()
        default: content.append(cursor.bytes[cursor.offset - 1])
        }
    }

    private mutating func punctuation() throws(SyntaxFault) -> Token {
        let (token, length): (Token, Int) =
            switch (cursor.peek(), cursor.peek(1), cursor.peek(2)) {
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
        cursor.advance(length)
        return token
    }

    private func unknownOperator() -> SyntaxFault {
        let advice: [Unicode.Scalar: String] = [
            "=": "'==' compares", "&": "'&&' is and", "|": "'||' is or", "^": "'pow(a, b)' is a power",
            "\u{2018}": "strings take straight quotes", "\u{201C}": "strings take straight quotes",
        ]
        let found = cursor.scalar()
        let hint = advice[found].map { " (\($0))" } ?? ""
        return SyntaxFault(
            "unknown operator \(quoted(String(found)))\(hint)", kind: .unknownOperator, at: cursor.offset)
    }
}

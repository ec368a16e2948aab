import SourceText

enum Token: Equatable {
    case word(String)
    /// A name after `@`.
    case variable(String)
    case number(Double, unit: String)
    case string(String)
    /// A word that starts with `#`.
    case hash(String)
    /// One of `{ } ( ) : ; , = !`
    case mark(Unicode.Scalar)
    case end
}

/// Cuts a stylesheet into tokens, one at a time.
struct Lexer {
    let file: SourceFile
    private var cursor: ByteCursor
    private var tokenStart: Int = 0

    init(_ file: SourceFile) {
        self.file = file
        cursor = ByteCursor(file.bytes)
    }

    /// Where the token last read starts, and how it is written.
    var position: SourcePosition { file.position(tokenStart) }
    var spelling: String { cursor.text(from: tokenStart) }

    mutating func next() throws(Diagnostic) -> Token {
        try skipSpaceAndComments()
        tokenStart = cursor.offset
        guard !cursor.isAtEnd else { return .end }
        let sign = cursor.peek() == "-" || cursor.peek() == "+" ? 1 : 0
        if cursor.isDigit(at: sign) || cursor.peek(sign) == "." && cursor.isDigit(at: sign + 1) {
            return try number(signLength: sign)
        }
        let first = cursor.scalar()
        if Self.isInWord(first) { return .word(word()) }
        cursor.advance(UTF8.width(first))
        switch first {
        case "'", "\"": return .string(try string(until: first))
        case "#": return .hash("#" + word())
        case "@" where Self.isInWord(cursor.scalar()): return .variable(word())
        case "{", "}", "(", ")", ":", ";", ",", "=", "!": return .mark(first)
        default:
            if first == "\u{1B}" { throw fault(colorCodeAdvice) }
            let advice = ("\u{2018}"..."\u{201F}").contains(first) ? " (strings take straight quotes)" : ""
            throw fault("unexpected character \(quoted(first.escaped(asASCII: advice.isEmpty)))\(advice)")
        }
    }

    func fault(_ message: String) -> Diagnostic { .error(.syntaxError, message, at: position) }

    private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "-", ".": true
        default: !scalar.isASCII && scalar.properties.isXIDContinue
        }
    }

    private mutating func word() -> String {
        let start = cursor.offset
        while Self.isInWord(cursor.scalar()) { cursor.advance(UTF8.width(cursor.scalar())) }
        return cursor.text(from: start)
    }

    private mutating func skipSpaceAndComments() throws(Diagnostic) {
        while !cursor.isAtEnd {
            tokenStart = cursor.offset
            if cursor.take("//") {
                cursor.skipToEndOfLine()
            } else if cursor.take("/*") {
                guard cursor.skip(past: "*/") else { throw fault("this comment has no '*/'") }
            } else if cursor.scalar().properties.isWhitespace || cursor.scalar() == "\u{FEFF}" {
                cursor.advance(UTF8.width(cursor.scalar()))
            } else {
                return
            }
        }
    }

    private mutating func number(signLength: Int) throws(Diagnostic) -> Token {
        cursor.advance(signLength)
        while cursor.isDigit() || cursor.peek() == "." { cursor.advance() }
        guard let number = Double(spelling), number.isFinite else { throw fault("\(quoted(spelling)) is no number") }
        // The manual writes a space before some units.
        let end = cursor.offset
        while cursor.peek() == " " { cursor.advance() }
        let isAttached = cursor.offset == end
        if cursor.peek() == "%" {
            cursor.advance()
            return .number(number, unit: "%")
        }
        let unit = word()
        if ["px", "pt", "rad", "deg"].contains(unit.lowercased()) { return .number(number, unit: unit.lowercased()) }
        guard unit.isEmpty || !isAttached else {
            throw fault("unknown unit \(quoted(unit)) (there are px, pt, %, rad and deg)")
        }
        cursor.move(to: end)
        return .number(number, unit: "")
    }

    private mutating func string(until quote: Unicode.Scalar) throws(Diagnostic) -> String {
        var content: [UInt8] = []
        while !cursor.isAtEndOfLine, cursor.peek() != quote {
            let isEscaped = cursor.peek() == "\\" && cursor.offset + 1 < file.bytes.count
            if isEscaped { cursor.advance() }
            content.append(
                isEscaped && cursor.peek() == "n"
                    ? 0x0A : isEscaped && cursor.peek() == "t" ? 0x09 : file.bytes[cursor.offset])
            cursor.advance()
        }
        guard cursor.peek() == quote else { throw fault("this \(quote) is not closed on its line") }
        cursor.advance()
        let text = String(decoding: content, as: UTF8.self)
        try text.checkMarks(at: position)
        return text
    }
}

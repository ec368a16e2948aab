import SourceText

/// A word or a sign of constraint text.
struct Token {
    enum Kind: Equatable {
        case name(String)
        case number(Double)
        case string(String)
        case sign(String)
        /// Text that is no token, and why.
        case fault(String)
        case end
    }

    let kind: Kind
    let range: Range<Int>

    var name: String? { if case .name(let name) = kind { name } else { nil } }
}

/// Splits constraint text into tokens, one at a time. A copy looks ahead.
struct Lexer {
    private var cursor: ByteCursor

    init(_ text: String) {
        cursor = ByteCursor(Array(text.utf8))
    }

    /// What stands in a range, on one line.
    func text(in range: Range<Int>) -> String {
        String(decoding: Array(cursor.bytes[range].split { $0 <= 0x20 }.joined(separator: [0x20])), as: UTF8.self)
    }

    mutating func next() -> Token {
        while true {
            cursor.skipWhiteSpace()
            let start = cursor.offset
            if cursor.take("//") {
                cursor.skipToEndOfLine()
            } else if !cursor.take("/*") {
                return Token(kind: scan(), range: start..<cursor.offset)
            } else if !cursor.skip(past: "*/") {
                return Token(kind: .fault("the comment is not closed"), range: start..<cursor.offset)
            }
        }
    }

    private mutating func scan() -> Token.Kind {
        guard let first = cursor.current else { return .end }
        let start = cursor.offset
        if cursor.take("@\"") || cursor.take("\"") { return string() }
        if first.isDigit || cursor.isAt(".") && cursor.isDigit(at: 1) { return number() }
        if Self.continuesName(first) {
            cursor.skipWord(while: Self.continuesName)
            let name = cursor.text(from: start)
            guard let stray = name.unicodeScalars.first(where: { !$0.properties.isXIDContinue }) else {
                return .name(name)
            }
            return .fault("unexpected character U+\(String(stray.value, radix: 16, uppercase: true))")
        }
        if cursor.take("\u{1B}") { return .fault(colorCodeAdvice) }
        if !(cursor.take("==") || cursor.take("<=") || cursor.take(">=") || cursor.take("@[")) { cursor.advance() }
        return .sign(cursor.text(from: start))
    }

    /// A number as C writes it, perhaps with a signed exponent and a final `f`.
    private mutating func number() -> Token.Kind {
        let start = cursor.offset
        repeat {
            cursor.skipWord { Self.continuesName($0) || $0 == UInt8(ascii: ".") }
        } while (cursor.peek(-1) == "e" || cursor.peek(-1) == "E") && (cursor.take("-") || cursor.take("+"))
        let text = cursor.text(from: start)
        let number = Double(text) ?? (text.last?.lowercased() == "f" ? Double(text.dropLast()) : nil)
        return number.map(Token.Kind.number) ?? .fault("this is not a number")
    }

    private mutating func string() -> Token.Kind {
        var content: [UInt8] = []
        while !cursor.take("\"") {
            _ = cursor.take("\\")
            guard let byte = cursor.current, !byte.endsLine else { return .fault("the string is not closed") }
            content.append(byte)
            cursor.advance()
        }
        let text = String(decoding: content, as: UTF8.self)
        return text.offsetOfTooManyMarks == nil ? .string(text) : .fault(Diagnostic.tooManyMarks(at: nil).message)
    }

    private static func continuesName(_ byte: UInt8) -> Bool {
        byte >= 0x80 || byte == 0x5F || byte.isDigit || byte.isLetter
    }
}

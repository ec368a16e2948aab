import SourceText

/// A word or a sign of Swift. A string with interpolations is a bracket round its pieces.
struct Token {
    enum Kind {
        case name, number, text, sign, end
    }

    let kind: Kind
    let text: String
    let offset: Int
    let startsLine: Bool
    /// For an opening bracket, the index of the one that closes it.
    var partner: Int?

    func isSign(_ sign: String) -> Bool { kind == .sign && text == sign }
    func isWord(_ word: String) -> Bool { kind == .name && text == word }
}

/// Splits Swift into tokens and pairs its brackets, so that anything unwanted can be stepped over.
struct Lexer {
    private static let closers = ["(": ")", "[": "]", "{": "}", "\\(": ")", "\"": "\""]
    private static let pairs: [StaticString] = ["==", "!=", "<=", ">=", "&&", "||", "??", "->", "+=", "-=", "*=", "/="]
    private static let longQuote: StaticString = "\"\"\""

    private let file: SourceFile
    private let budget: Budget
    private var cursor: ByteCursor
    private var startsLine = true
    private var tokens: [Token] = []
    private var open: [Int] = []
    /// For each open string that has three quotes, the indentation of its last line, which every line loses.
    private var margins: [Int?] = []

    static func tokens(of file: SourceFile, budget: Budget) throws(Diagnostic) -> [Token] {
        var lexer = Lexer(file: file, budget: budget, cursor: ByteCursor(file.bytes))
        while !lexer.cursor.isAtEnd {
            if lexer.open.last.map({ lexer.tokens[$0].text }) == "\"" {
                try lexer.scanString()
            } else {
                try lexer.scan()
            }
        }
        if let last = lexer.open.last { throw lexer.unclosed(last) }
        try lexer.add(.end, "", at: lexer.cursor.offset)
        return lexer.tokens
    }

    private mutating func scan() throws(Diagnostic) {
        let (start, byte) = (cursor.offset, file.bytes[cursor.offset])
        var text: String { cursor.text(from: start) }
        if cursor.spaceLength > 0 {
            startsLine = startsLine || byte.endsLine
            cursor.advance(cursor.spaceLength)
        } else if cursor.take("//") {
            cursor.skipToEndOfLine()
        } else if cursor.isAt("/*") {
            guard cursor.skipNestedComment(from: "/*", to: "*/") else {
                throw fault("this comment is never closed", at: start)
            }
        } else if byte.isDigit {
            repeat { cursor.skipWord(while: Self.continuesName) } while takesNumberSign(after: start)
            try add(.number, text, at: start)
        } else if Self.continuesName(byte) {
            cursor.skipWord(while: Self.continuesName)
            try add(.name, text, at: start)
        } else if byte == UInt8(ascii: "\"") {
            try openString()
        } else if byte == 0x1B {
            throw fault(colorCodeAdvice, at: start)
        } else {
            if !Self.pairs.contains(where: { cursor.take($0) }) { cursor.advance() }
            switch text {
            case "(", "[", "{": try push(text, at: start)
            case ")", "]", "}": try pop(text, at: start)
            default: try add(.sign, text, at: start)
            }
        }
    }

    /// Takes a point, or an exponent's sign, that a digit follows.
    private mutating func takesNumberSign(after start: Int) -> Bool {
        guard cursor.isDigit(at: 1) else { return false }
        let isExponent =
            file.bytes[cursor.offset - 1] | 0x20 == UInt8(ascii: "e") && file.bytes[start + 1] != UInt8(ascii: "x")
        return cursor.take(".") || isExponent && (cursor.take("-") || cursor.take("+"))
    }

    private mutating func openString() throws(Diagnostic) {
        try push("\"", at: cursor.offset)
        guard cursor.take(Self.longQuote) else {
            cursor.advance()
            return margins.append(nil)
        }
        let (start, margin) = (cursor.offset, closingMargin())
        try budget.spend(steps: margin.searched / 16)
        margins.append(margin.width)
        cursor.skip(while: Self.isBlank)
        if !takeLineBreak(margin: margin.width) { cursor.move(to: start) }
    }

    /// The indentation of the next line that starts with three quotes, and how far away that is.
    private func closingMargin() -> (width: Int, searched: Int) {
        var ahead = cursor
        while true {
            ahead.skipToEndOfLine()
            let searched = ahead.offset - cursor.offset
            guard !ahead.isAtEnd else { return (0, searched) }
            ahead.advance()
            let width = ahead.skip(while: Self.isBlank)
            if ahead.isAt(Self.longQuote) { return (width, searched) }
        }
    }

    private mutating func takeLineBreak(margin: Int) -> Bool {
        guard cursor.take("\r\n") || cursor.take("\n") || cursor.take("\r") else { return false }
        cursor.advance(file.bytes[cursor.offset...].prefix(margin).prefix(while: Self.isBlank).count)
        return true
    }

    /// Reads a string up to its end or its next interpolation.
    private mutating func scanString() throws(Diagnostic) {
        let (start, margin) = (cursor.offset, margins[margins.count - 1])
        let escapes: [UInt8: UInt8] = [0x6E: 0x0A, 0x72: 0x0D, 0x74: 0x09, 0x30: 0]
        var content: [UInt8] = []
        while !cursor.isAtEnd, margin != nil || !cursor.isAtEndOfLine {
            let (end, isInterpolation) = (cursor.offset, cursor.take("\\("))
            if isInterpolation || cursor.take(margin == nil ? "\"" : Self.longQuote) {
                let text = String(decoding: content, as: UTF8.self)
                try text.checkMarks(at: file.position(start))
                try add(.text, text, at: start)
                if isInterpolation { return try push("\\(", at: end) }
                margins.removeLast()
                return try pop("\"", at: end)
            }
            if cursor.take("\\u{") {
                cursor.skipWord(while: Self.continuesName)
                let code = UInt32(cursor.text(from: end + 3), radix: 16)
                guard let scalar = code.flatMap({ Unicode.Scalar($0) }), cursor.take("}") else {
                    throw fault("'\\u{…}' needs the hexadecimal code of a character", at: end)
                }
                content += scalar.utf8
            } else if case let isEscape = cursor.take("\\"), let byte = cursor.current {
                if let margin, takeLineBreak(margin: margin) {
                    // A backslash joins two lines, and the last line is no part of the text.
                    if !isEscape, !cursor.isAt(Self.longQuote) { content.append(0x0A) }
                } else {
                    content.append(isEscape ? escapes[byte] ?? byte : byte)
                    cursor.advance()
                }
            }
        }
        throw unclosed(open[open.count - 1])
    }

    private mutating func add(_ kind: Token.Kind, _ text: String, at start: Int) throws(Diagnostic) {
        try budget.allocate(bytes: MemoryLayout<Token>.stride)
        tokens.append(Token(kind: kind, text: text, offset: start, startsLine: startsLine))
        startsLine = false
    }

    private mutating func push(_ bracket: String, at start: Int) throws(Diagnostic) {
        open.append(tokens.count)
        try add(.sign, bracket, at: start)
    }

    private mutating func pop(_ bracket: String, at start: Int) throws(Diagnostic) {
        guard let opening = open.popLast() else { throw fault("this '\(bracket)' closes nothing", at: start) }
        guard Self.closers[tokens[opening].text] == bracket else { throw unclosed(opening) }
        tokens[opening].partner = tokens.count
        try add(.sign, bracket, at: start)
    }

    private func unclosed(_ index: Int) -> Diagnostic {
        fault("this '\(tokens[index].text)' is never closed", at: tokens[index].offset)
    }

    private func fault(_ message: String, at offset: Int) -> Diagnostic {
        .error(.malformedSwift, message, at: file.position(offset))
    }

    private static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 }

    private static func continuesName(_ byte: UInt8) -> Bool {
        byte.isDigit || byte.isLetter || byte >= 0x80 || "_$".utf8.contains(byte)
    }
}

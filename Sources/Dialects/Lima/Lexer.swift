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
    private static let pairs = ["==", "!=", "<=", ">=", "&&", "||", "??", "->", "+=", "-=", "*=", "/="].map {
        Array($0.utf8)
    }

    private static let longQuote = "\"\"\"".utf8

    private let file: SourceFile
    private let budget: Budget
    private var offset = 0
    private var startsLine = true
    private var tokens: [Token] = []
    private var open: [Int] = []
    /// For each open string that has three quotes, the indentation of its last line, which every line loses.
    private var margins: [Int?] = []

    static func tokens(of file: SourceFile, budget: Budget) throws(Diagnostic) -> [Token] {
        var lexer = Lexer(file: file, budget: budget)
        while lexer.offset < file.bytes.count {
            if lexer.open.last.map({ lexer.tokens[$0].text }) == "\"" {
                try lexer.scanString()
            } else {
                try lexer.scan()
            }
        }
        if let last = lexer.open.last { throw lexer.unclosed(last) }
        try lexer.add(.end, "", at: lexer.offset)
        return lexer.tokens
    }

    private mutating func scan() throws(Diagnostic) {
        let (start, byte) = (offset, file.bytes[offset])
        var text: String { String(decoding: file.bytes[start..<offset], as: UTF8.self) }
        if case let length = file.bytes.spaceLength(at: offset), length > 0 {
            (startsLine, offset) = (startsLine || Self.endsLine(byte), offset + length)
        } else if take("//".utf8) {
            skip { !Self.endsLine($0) }
        } else if take("/*".utf8) {
            var depth = 1
            while depth > 0 {
                guard offset < file.bytes.count else { throw fault("this comment is never closed", at: start) }
                if take("/*".utf8) { depth += 1 } else if take("*/".utf8) { depth -= 1 } else { offset += 1 }
            }
        } else if byte.isDigit {
            repeat { skipWord() } while takesNumberSign(after: start)
            try add(.number, text, at: start)
        } else if Self.continuesName(byte) {
            skipWord()
            try add(.name, text, at: start)
        } else if byte == UInt8(ascii: "\"") {
            try openString()
        } else if byte == 0x1B {
            throw fault(colorCodeAdvice, at: start)
        } else {
            if !Self.pairs.contains(where: { take($0) }) { offset += 1 }
            switch text {
            case "(", "[", "{": try push(text, at: start)
            case ")", "]", "}": try pop(text, at: start)
            default: try add(.sign, text, at: start)
            }
        }
    }

    /// Takes a point, or an exponent's sign, that a digit follows.
    private mutating func takesNumberSign(after start: Int) -> Bool {
        guard offset + 1 < file.bytes.count, file.bytes[offset + 1].isDigit else { return false }
        let isExponent =
            file.bytes[offset - 1] | 0x20 == UInt8(ascii: "e") && file.bytes[start + 1] != UInt8(ascii: "x")
        return take(".".utf8) || isExponent && (take("-".utf8) || take("+".utf8))
    }

    private mutating func openString() throws(Diagnostic) {
        try push("\"", at: offset)
        guard take(Self.longQuote) else {
            offset += 1
            return margins.append(nil)
        }
        let (start, margin) = (offset, closingMargin())
        try budget.spend(steps: margin.searched / 16)
        margins.append(margin.width)
        skip(while: Self.isBlank)
        if !takeLineBreak(margin: margin.width) { offset = start }
    }

    /// The indentation of the next line that starts with three quotes, and how far away that is.
    private func closingMargin() -> (width: Int, searched: Int) {
        var rest = file.bytes[offset...]
        while let end = rest.firstIndex(where: Self.endsLine) {
            rest = rest[(end + 1)...].drop(while: Self.isBlank)
            if rest.starts(with: Self.longQuote) { return (rest.startIndex - end - 1, end - offset) }
        }
        return (0, file.bytes.count - offset)
    }

    private mutating func takeLineBreak(margin: Int) -> Bool {
        guard take("\r\n".utf8) || take("\n".utf8) || take("\r".utf8) else { return false }
        offset += file.bytes[offset...].prefix(margin).prefix(while: Self.isBlank).count
        return true
    }

    /// Reads a string up to its end or its next interpolation.
    private mutating func scanString() throws(Diagnostic) {
        let (start, margin) = (offset, margins[margins.count - 1])
        let escapes: [UInt8: UInt8] = [0x6E: 0x0A, 0x72: 0x0D, 0x74: 0x09, 0x30: 0]
        var content: [UInt8] = []
        while offset < file.bytes.count, margin != nil || !Self.endsLine(file.bytes[offset]) {
            let (end, isInterpolation) = (offset, take("\\(".utf8))
            if isInterpolation || take(margin == nil ? "\"".utf8 : Self.longQuote) {
                let text = String(decoding: content, as: UTF8.self)
                try text.checkMarks(at: file.position(start))
                try add(.text, text, at: start)
                if isInterpolation { return try push("\\(", at: end) }
                margins.removeLast()
                return try pop("\"", at: end)
            }
            if take("\\u{".utf8) {
                skipWord()
                let code = UInt32(String(decoding: file.bytes[end + 3..<offset], as: UTF8.self), radix: 16)
                guard let scalar = code.flatMap({ Unicode.Scalar($0) }), take("}".utf8) else {
                    throw fault("'\\u{…}' needs the hexadecimal code of a character", at: end)
                }
                content += scalar.utf8
            } else if case let isEscape = take("\\".utf8), offset < file.bytes.count {
                let byte = file.bytes[offset]
                if let margin, takeLineBreak(margin: margin) {
                    // A backslash joins two lines, and the last line is no part of the text.
                    if !isEscape, !file.bytes[offset...].starts(with: Self.longQuote) { content.append(0x0A) }
                } else {
                    content.append(isEscape ? escapes[byte] ?? byte : byte)
                    offset += 1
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
        .error("malformed-swift", message, at: file.position(offset))
    }

    private static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 }

    private static func endsLine(_ byte: UInt8) -> Bool { byte == 0x0A || byte == 0x0D }

    private static func continuesName(_ byte: UInt8) -> Bool {
        byte.isDigit || byte.isLetter || byte >= 0x80 || "_$".utf8.contains(byte)
    }

    private mutating func skipWord() {
        while offset < file.bytes.count, Self.continuesName(file.bytes[offset]), file.bytes.spaceLength(at: offset) == 0
        {
            offset += 1
        }
    }

    private mutating func skip(while matches: (UInt8) -> Bool) {
        offset = file.bytes[offset...].firstIndex { !matches($0) } ?? file.bytes.count
    }

    private mutating func take(_ text: some Collection<UInt8>) -> Bool {
        guard file.bytes[offset...].starts(with: text) else { return false }
        offset += text.count
        return true
    }
}

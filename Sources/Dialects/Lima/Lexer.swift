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

    private let file: SourceFile
    private let budget: Budget
    private var offset = 0
    private var startsLine = true
    private var tokens: [Token] = []
    private var open: [Int] = []
    /// For each open string, whether it has three quotes.
    private var isMultiline: [Bool] = []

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
        if byte <= 0x20 {
            (startsLine, offset) = (startsLine || byte == 0x0A || byte == 0x0D, offset + 1)
        } else if take("//".utf8) {
            skip { $0 != 0x0A && $0 != 0x0D }
        } else if take("/*".utf8) {
            var depth = 1
            while depth > 0 {
                guard offset < file.bytes.count else { throw fault("this comment is never closed", at: start) }
                if take("/*".utf8) { depth += 1 } else if take("*/".utf8) { depth -= 1 } else { offset += 1 }
            }
        } else if Self.isDigit(byte) {
            repeat { skip(while: Self.continuesName) } while takesNumberSign(after: start)
            try add(.number, text, at: start)
        } else if Self.continuesName(byte) {
            skip(while: Self.continuesName)
            try add(.name, text, at: start)
        } else if byte == UInt8(ascii: "\"") {
            isMultiline.append(take("\"\"\"".utf8) || !take("\"".utf8))
            try push("\"", at: start)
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
        guard offset + 1 < file.bytes.count, Self.isDigit(file.bytes[offset + 1]) else { return false }
        let isExponent =
            file.bytes[offset - 1] | 0x20 == UInt8(ascii: "e") && file.bytes[start + 1] != UInt8(ascii: "x")
        return take(".".utf8) || isExponent && (take("-".utf8) || take("+".utf8))
    }

    /// Reads a string up to its end or its next interpolation.
    private mutating func scanString() throws(Diagnostic) {
        let (start, isLong) = (offset, isMultiline.last == true)
        let escapes: [UInt8: UInt8] = [0x6E: 0x0A, 0x72: 0x0D, 0x74: 0x09, 0x30: 0]
        var content: [UInt8] = []
        while offset < file.bytes.count, isLong || file.bytes[offset] != 0x0A {
            let (end, isInterpolation) = (offset, take("\\(".utf8))
            if isInterpolation || take((isLong ? "\"\"\"" : "\"").utf8) {
                try add(.text, String(decoding: content, as: UTF8.self), at: start)
                if isInterpolation { return try push("\\(", at: end) }
                isMultiline.removeLast()
                return try pop("\"", at: end)
            }
            if take("\\u{".utf8) {
                skip(while: Self.continuesName)
                let code = UInt32(String(decoding: file.bytes[end + 3..<offset], as: UTF8.self), radix: 16)
                guard let scalar = code.flatMap({ Unicode.Scalar($0) }), take("}".utf8) else {
                    throw fault("'\\u{…}' needs the hexadecimal code of a character", at: end)
                }
                content += scalar.utf8
            } else if case let isEscape = take("\\".utf8), offset < file.bytes.count {
                let byte = file.bytes[offset]
                if isEscape || byte != 0x0D { content.append(isEscape ? escapes[byte] ?? byte : byte) }
                offset += 1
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

    private static func isDigit(_ byte: UInt8) -> Bool { (0x30...0x39).contains(byte) }

    private static func continuesName(_ byte: UInt8) -> Bool {
        isDigit(byte) || (0x61...0x7A).contains(byte | 0x20) || byte >= 0x80 || "_$".utf8.contains(byte)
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

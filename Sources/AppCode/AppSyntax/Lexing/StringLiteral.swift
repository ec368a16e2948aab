/// Reads the current token, a string literal, into its text and what is interpolated in it.
struct StringLiteral {
    private let tokens: TokenStream
    private let code: CodeBytes
    private var pieces: [Expression] = []
    private var text: [UInt8] = []

    static func read(from tokens: TokenStream) throws(SyntaxFault) -> Expression {
        let token = tokens.current
        guard let quoting = tokens.code.quoting(at: token.start) else { throw tokens.unexpected() }
        let fence = quoting.hashes + quoting.quotes
        guard token.end - token.start >= fence * 2, tokens.code[token.end - quoting.hashes - 1] == quoting.mark else {
            throw SyntaxFault(offset: token.start, reason: "this string is never closed")
        }
        defer { tokens.advance() }
        guard quoting.mark == "\"" else { return Expression(.opaque, at: token.start) }
        let inside = token.start + fence..<token.end - fence
        if quoting.quotes == 1, !tokens.code.slice(inside).contains(UInt8(ascii: "\\")) {
            return Expression(.text(tokens.code.text(inside)), at: token.start)
        }
        var literal = StringLiteral(tokens: tokens, code: tokens.code)
        try literal.read(inside, quoting)
        let last = Expression(.text(String(decoding: literal.text, as: UTF8.self)), at: token.start)
        return literal.pieces.isEmpty ? last : Expression(.interpolation(literal.pieces + [last]), at: token.start)
    }

    private mutating func read(_ range: Range<Int>, _ quoting: CodeBytes.Quoting) throws(SyntaxFault) {
        var (offset, end, indent) = (range.lowerBound, range.upperBound, 0)
        if quoting.quotes == 3 {
            // The closing quotes say how far every line is indented, and the first and last line breaks are no text.
            while end > offset, code[end - 1] == " " || code[end - 1] == "\t" { (end, indent) = (end - 1, indent + 1) }
            for lineEnd: Unicode.Scalar in ["\n", "\r"] where code[end - 1] == lineEnd { end -= 1 }
            offset = startOfText(afterLineAt: code.endOfLine(offset), indent: indent)
        }
        while offset < end {
            if code[offset] == "\n" || code[offset] == "\r" {
                text.append(UInt8(ascii: "\n"))
                offset = startOfText(afterLineAt: offset, indent: indent)
            } else if code[offset] == "\\", code.repeats("#", quoting.hashes, at: offset + 1) {
                offset = try readEscape(at: offset + 1 + quoting.hashes, indent: indent)
            } else {
                text.append(UInt8(code[offset].value))
                offset += 1
            }
        }
    }

    private func startOfText(afterLineAt lineEnd: Int, indent: Int) -> Int {
        let start = lineEnd + (code[lineEnd] == "\r" && code[lineEnd + 1] == "\n" ? 2 : 1)
        return (start..<start + indent).first { code[$0] != " " && code[$0] != "\t" } ?? start + indent
    }

    private mutating func readEscape(at offset: Int, indent: Int) throws(SyntaxFault) -> Int {
        switch code[offset] {
        case "(" where code.language == .swift:
            guard let end = code.endOfGroup(offset) else { throw tokens.unexpected() }
            let tokens = tokens
            let arguments = try tokens.inside(offset..<end) { () throws(SyntaxFault) in
                try SwiftExpressionParser(tokens).arguments(closedBy: ")")
            }
            pieces.append(Expression(.text(String(decoding: text, as: UTF8.self)), at: offset))
            pieces += arguments.prefix(1).map(\.value)
            text = []
            return end
        case "\n", "\r": return startOfText(afterLineAt: offset, indent: indent)
        case "u", "U":
            let isBraced = code[offset + 1] == "{"
            let start = offset + (isBraced ? 2 : 1)
            let end = isBraced ? code.endOfWord(start) : start + (code[offset] == "u" ? 4 : 8)
            let scalar = UInt32(code.text(start..<end), radix: 16).flatMap(Unicode.Scalar.init)
            text += String(scalar ?? "\u{FFFD}").utf8
            return end + (isBraced ? 1 : 0)
        case "n": text.append(UInt8(ascii: "\n"))
        case "r": text.append(UInt8(ascii: "\r"))
        case "t": text.append(UInt8(ascii: "\t"))
        case "0": break
        case let other: text.append(UInt8(other.value))
        }
        return offset + 1
    }
}

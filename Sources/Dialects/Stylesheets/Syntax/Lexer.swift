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
    private var offset = 0
    private var tokenStart = 0

    init(_ file: SourceFile) {
        self.file = file
    }

    /// Where the token last read starts, and how it is written.
    var position: SourcePosition { file.position(tokenStart) }
    var spelling: String { text(from: tokenStart) }

    mutating func next() throws(Diagnostic) -> Token {
        try skipSpaceAndComments()
        tokenStart = offset
        guard offset < file.bytes.count else { return .end }
        let sign = peek() == "-" || peek() == "+" ? 1 : 0
        if isDigit(at: sign) || peek(sign) == "." && isDigit(at: sign + 1) { return try number(signLength: sign) }
        let first = scalar
        if Self.isInWord(first) { return .word(word()) }
        offset += UTF8.width(first)
        switch first {
        case "'", "\"": return .string(try string(until: first))
        case "#": return .hash("#" + word())
        case "@" where Self.isInWord(scalar): return .variable(word())
        case "{", "}", "(", ")", ":", ";", ",", "=", "!": return .mark(first)
        default:
            if first == "\u{1B}" { throw fault(colorCodeAdvice) }
            let advice = ("\u{2018}"..."\u{201F}").contains(first) ? " (strings take straight quotes)" : ""
            throw fault("unexpected character \(quoted(first.escaped(asASCII: advice.isEmpty)))\(advice)")
        }
    }

    func fault(_ message: String) -> Diagnostic { .error("syntax-error", message, at: position) }

    /// The byte ahead as a scalar, which is right for ASCII; NUL past the end.
    private func peek(_ distance: Int = 0) -> Unicode.Scalar {
        Unicode.Scalar(offset + distance < file.bytes.count ? file.bytes[offset + distance] : 0)
    }

    private var scalar: Unicode.Scalar {
        if peek().isASCII { return peek() }
        return String(decoding: file.bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first ?? "\0"
    }

    private func isDigit(at distance: Int) -> Bool { ("0"..."9").contains(peek(distance)) }

    private func text(from start: Int) -> String { String(decoding: file.bytes[start..<offset], as: UTF8.self) }

    private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "-", ".": true
        default: !scalar.isASCII && scalar.properties.isXIDContinue
        }
    }

    private mutating func word() -> String {
        let start = offset
        while Self.isInWord(scalar) { offset += UTF8.width(scalar) }
        return text(from: start)
    }

    private mutating func skipSpaceAndComments() throws(Diagnostic) {
        while offset < file.bytes.count {
            tokenStart = offset
            if peek() == "/", peek(1) == "/" {
                while offset < file.bytes.count, peek() != "\n", peek() != "\r" { offset += 1 }
            } else if peek() == "/", peek(1) == "*" {
                offset += 2
                while offset < file.bytes.count, peek() != "*" || peek(1) != "/" { offset += 1 }
                guard offset < file.bytes.count else { throw fault("this comment has no '*/'") }
                offset += 2
            } else if scalar.properties.isWhitespace || scalar == "\u{FEFF}" {
                offset += UTF8.width(scalar)
            } else {
                return
            }
        }
    }

    private mutating func number(signLength: Int) throws(Diagnostic) -> Token {
        offset += signLength
        while isDigit(at: 0) || peek() == "." { offset += 1 }
        guard let number = Double(spelling), number.isFinite else { throw fault("\(quoted(spelling)) is no number") }
        // The manual writes a space before some units.
        let end = offset
        while peek() == " " { offset += 1 }
        let isAttached = offset == end
        if peek() == "%" {
            offset += 1
            return .number(number, unit: "%")
        }
        let unit = word()
        if ["px", "pt", "rad", "deg"].contains(unit.lowercased()) { return .number(number, unit: unit.lowercased()) }
        guard unit.isEmpty || !isAttached else {
            throw fault("unknown unit \(quoted(unit)) (there are px, pt, %, rad and deg)")
        }
        offset = end
        return .number(number, unit: "")
    }

    private mutating func string(until quote: Unicode.Scalar) throws(Diagnostic) -> String {
        var content: [UInt8] = []
        while offset < file.bytes.count, peek() != quote, peek() != "\n", peek() != "\r" {
            let isEscaped = peek() == "\\" && offset + 1 < file.bytes.count
            if isEscaped { offset += 1 }
            content.append(isEscaped && peek() == "n" ? 0x0A : isEscaped && peek() == "t" ? 0x09 : file.bytes[offset])
            offset += 1
        }
        guard peek() == quote else { throw fault("this \(quote) is not closed on its line") }
        offset += 1
        let text = String(decoding: content, as: UTF8.self)
        try text.checkMarks(at: position)
        return text
    }
}

extension StringProtocol {
    /// `avatar-view--corner-radius` as `avatarView.cornerRadius`.
    var camelCased: String {
        guard utf8.contains(UInt8(ascii: "-")) else { return String(self) }
        var (result, dashes) = ("", 0)
        for scalar in unicodeScalars {
            if scalar == "-" {
                dashes += 1
                continue
            }
            // A mark stays on its dash, rather than join those of the letter before.
            if dashes > 0, scalar.isMark { result += "-" } else if dashes > 1 { result += "." }
            result += dashes == 1 && !result.isEmpty ? scalar.properties.uppercaseMapping : String(scalar)
            dashes = 0
        }
        return result
    }
}

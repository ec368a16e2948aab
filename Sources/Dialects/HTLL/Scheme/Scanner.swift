import SourceText

/// Cuts Scheme text into tokens.
struct Scanner {
    enum Token {
        case open(closer: Unicode.Scalar)
        case close(Unicode.Scalar)
        case quotation(Keyword)
        case dot
        case atom(Datum)
    }

    /// Names are hashed wherever they are used, so their length bounds the cost of a step.
    private static let longestWord = 1024
    private static let escapes: [Unicode.Scalar: UInt8] = ["n": 10, "t": 9, "r": 13, "\"": 34, "\\": 92]

    private let heap: Heap
    private var cursor: ByteCursor

    init(heap: Heap) {
        self.heap = heap
        cursor = ByteCursor(heap.file.bytes)
    }

    mutating func next() throws(Diagnostic) -> (token: Token, offset: Int)? {
        try skipSpaceAndComments()
        guard !cursor.isAtEnd else { return nil }
        let (start, first) = (cursor.offset, cursor.peek())
        cursor.advance()
        let token: Token =
            switch first {
            case "(": .open(closer: ")")
            case "[": .open(closer: "]")
            case ")", "]": .close(first)
            case "'": .quotation(.quote)
            case "`": .quotation(.quasiquote)
            case ",": .quotation(cursor.take("@") ? .unquoteSplicing : .unquote)
            case "\"": .atom(try string(from: start))
            case "\u{1B}": throw heap.error(.syntaxError, colorCodeAdvice, at: start)
            default: try word(from: start)
            }
        return (token, start)
    }

    private mutating func skipSpaceAndComments() throws(Diagnostic) {
        while true {
            cursor.skipWhiteSpace()
            let start = cursor.offset
            if cursor.take(";") {
                cursor.skipToEndOfLine()
            } else if !cursor.isAt("#|") {
                return
            } else if !cursor.skipNestedComment(from: "#|", to: "|#") {
                throw heap.error(.syntaxError, "this comment has no '|#'", at: start)
            }
        }
    }

    private mutating func string(from start: Int) throws(Diagnostic) -> Datum {
        var text: [UInt8] = []
        while !cursor.take("\"") {
            guard let next = cursor.current else {
                throw heap.error(.syntaxError, "this string is never closed: a '\"' is missing", at: start)
            }
            if cursor.take("\r\n") || cursor.take("\r") {
                text.append(10)
                continue
            }
            guard let byte = cursor.take("\\") ? Self.escapes[cursor.peek()] : next else {
                let message = #"unknown escape: a string has \n, \t, \r, \" and \\"#
                throw heap.error(.syntaxError, message, at: cursor.offset - 1)
            }
            text.append(byte)
            cursor.advance()
        }
        return heap.string(String(decoding: text, as: UTF8.self))
    }

    private static func continuesWord(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "(", ")", "[", "]", "\"", ";", "'", "`", ",", "\u{1B}": false
        default: true
        }
    }

    private mutating func word(from start: Int) throws(Diagnostic) -> Token {
        cursor.skipWord(while: Self.continuesWord)
        guard cursor.offset - start <= Self.longestWord else {
            throw heap.error(.syntaxError, "a name or a number has at most \(Self.longestWord) bytes", at: start)
        }
        let word = cursor.text(from: start)
        switch word {
        case ".": return .dot
        case "#t", "#true": return .atom(.boolean(true))
        case "#f", "#false": return .atom(.boolean(false))
        case _ where word.hasPrefix("#"):
            throw heap.error(
                .syntaxError, "\(quoted(word)) is not supported: '#' starts only #t, #f and #|", at: start)
        case _ where word.unicodeScalars.first?.properties.isQuotationMark == true:
            throw heap.error(.syntaxError, "this is a typographic quotation mark; write a straight one", at: start)
        default:
            guard let number = Self.number(word) else { return .atom(.symbol(heap.symbol(word))) }
            guard number.isFinite else {
                throw heap.error(.invalidValue, "\(quoted(word)) is not a finite number", at: start)
            }
            return .atom(.number(number))
        }
    }

    private static func number(_ word: String) -> Double? {
        // `Double` would also read "nan", "inf" and hexadecimal digits.
        guard word.utf8.allSatisfy("0123456789+-./eE".utf8.contains) else { return nil }
        let parts = word.split(separator: "/", omittingEmptySubsequences: false)
        guard parts.count == 2 else { return Double(word) }
        guard let numerator = Double(parts[0]), let denominator = Double(parts[1]) else { return nil }
        return numerator / denominator
    }
}

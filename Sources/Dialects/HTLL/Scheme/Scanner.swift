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
    private let bytes: [UInt8]
    private var offset = 0

    init(heap: Heap) {
        self.heap = heap
        bytes = heap.file.bytes
    }

    private var current: Unicode.Scalar? { offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil }

    private var spaceLength: Int { bytes.spaceLength(at: offset) }

    mutating func next() throws(Diagnostic) -> (token: Token, offset: Int)? {
        try skipSpaceAndComments()
        guard let first = current else { return nil }
        let start = offset
        offset += 1
        let token: Token =
            switch first {
            case "(": .open(closer: ")")
            case "[": .open(closer: "]")
            case ")", "]": .close(first)
            case "'": .quotation(.quote)
            case "`": .quotation(.quasiquote)
            case ",": .quotation(skip("@") ? .unquoteSplicing : .unquote)
            case "\"": .atom(try string(from: start))
            case "\u{1B}": throw heap.error("syntax-error", colorCodeAdvice, at: start)
            default: try word(from: start)
            }
        return (token, start)
    }

    private mutating func skip(_ wanted: Unicode.Scalar) -> Bool {
        guard current == wanted else { return false }
        offset += 1
        return true
    }

    private mutating func skipSpaceAndComments() throws(Diagnostic) {
        while true {
            if skip(";") { offset = bytes[offset...].firstIndex { $0 == 10 || $0 == 13 } ?? bytes.count }
            if isAt("#", "|") {
                try skipBlockComment()
            } else {
                guard spaceLength > 0 else { return }
                offset += spaceLength
            }
        }
    }

    private func isAt(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
        current == first && bytes.dropFirst(offset + 1).first == UInt8(ascii: second)
    }

    /// `#| … |#`, which may hold others.
    private mutating func skipBlockComment() throws(Diagnostic) {
        let start = offset
        var depth = 0
        repeat {
            guard offset < bytes.count else { throw heap.error("syntax-error", "this comment has no '|#'", at: start) }
            let change = isAt("#", "|") ? 1 : isAt("|", "#") ? -1 : 0
            depth += change
            offset += change == 0 ? 1 : 2
        } while depth > 0
    }

    private mutating func string(from start: Int) throws(Diagnostic) -> Datum {
        var text: [UInt8] = []
        while !skip("\"") {
            guard offset < bytes.count else {
                throw heap.error("syntax-error", "this string is never closed: a '\"' is missing", at: start)
            }
            if skip("\r") {
                _ = skip("\n")
                text.append(10)
                continue
            }
            guard let byte = skip("\\") ? current.flatMap({ Self.escapes[$0] }) : bytes[offset] else {
                throw heap.error("syntax-error", #"unknown escape: a string has \n, \t, \r, \" and \\"#, at: offset - 1)
            }
            text.append(byte)
            offset += 1
        }
        return heap.string(String(decoding: text, as: UTF8.self))
    }

    private var isAtEndOfWord: Bool {
        switch current {
        case nil, "(", ")", "[", "]", "\"", ";", "'", "`", ",", "\u{1B}": true
        default: spaceLength > 0
        }
    }

    private mutating func word(from start: Int) throws(Diagnostic) -> Token {
        while !isAtEndOfWord { offset += 1 }
        guard offset - start <= Self.longestWord else {
            throw heap.error("syntax-error", "a name or a number has at most \(Self.longestWord) bytes", at: start)
        }
        let word = String(decoding: bytes[start..<offset], as: UTF8.self)
        switch word {
        case ".": return .dot
        case "#t", "#true": return .atom(.boolean(true))
        case "#f", "#false": return .atom(.boolean(false))
        case _ where word.hasPrefix("#"):
            throw heap.error(
                "syntax-error", "\(quoted(word)) is not supported: '#' starts only #t, #f and #|", at: start)
        case _ where word.unicodeScalars.first?.properties.isQuotationMark == true:
            throw heap.error("syntax-error", "this is a typographic quotation mark; write a straight one", at: start)
        default:
            guard let number = Self.number(word) else { return .atom(.symbol(heap.symbol(word))) }
            guard number.isFinite else {
                throw heap.error("invalid-value", "\(quoted(word)) is not a finite number", at: start)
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

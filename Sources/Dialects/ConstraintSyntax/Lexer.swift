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
    private let bytes: [UInt8]
    private var offset = 0

    init(_ text: String) {
        bytes = Array(text.utf8)
    }

    /// What stands in a range, on one line.
    func text(in range: Range<Int>) -> String {
        String(decoding: Array(bytes[range].split { $0 <= 0x20 }.joined(separator: [0x20])), as: UTF8.self)
    }

    mutating func next() -> Token {
        while true {
            while case let length = bytes.spaceLength(at: offset), length > 0 { offset += length }
            let start = offset
            if take("//") {
                skip { $0 != 0x0A && $0 != 0x0D }
            } else if take("/*") {
                while !take("*/") {
                    guard offset < bytes.count else {
                        return Token(kind: .fault("the comment is not closed"), range: start..<offset)
                    }
                    offset += 1
                }
            } else {
                return Token(kind: scan(), range: start..<offset)
            }
        }
    }

    private mutating func scan() -> Token.Kind {
        guard offset < bytes.count else { return .end }
        let start = offset
        var text: String { String(decoding: bytes[start..<offset], as: UTF8.self) }
        if take("@\"") || take("\"") { return string() }
        if isDigit(at: offset) || bytes[offset] == UInt8(ascii: ".") && isDigit(at: offset + 1) {
            repeat {
                skipWord { $0 == UInt8(ascii: ".") }
            } while bytes[offset - 1] | 0x20 == UInt8(ascii: "e") && (take("-") || take("+"))
            let number = Double(text) ?? (text.last?.lowercased() == "f" ? Double(text.dropLast()) : nil)
            return number.map(Token.Kind.number) ?? .fault("this is not a number")
        }
        if Self.continuesName(bytes[offset]) {
            skipWord()
            guard let stray = text.unicodeScalars.first(where: { !$0.properties.isXIDContinue }) else {
                return .name(text)
            }
            return .fault("unexpected character U+\(String(stray.value, radix: 16, uppercase: true))")
        }
        if take("\u{1B}") { return .fault(colorCodeAdvice) }
        if !(take("==") || take("<=") || take(">=") || take("@[")) { offset += 1 }
        return .sign(text)
    }

    private mutating func string() -> Token.Kind {
        var content: [UInt8] = []
        while !take("\"") {
            _ = take("\\")
            guard offset < bytes.count, bytes[offset] != 0x0A, bytes[offset] != 0x0D else {
                return .fault("the string is not closed")
            }
            content.append(bytes[offset])
            offset += 1
        }
        let text = String(decoding: content, as: UTF8.self)
        return text.offsetOfTooManyMarks == nil ? .string(text) : .fault(Diagnostic.tooManyMarks(at: nil).message)
    }

    private func isDigit(at index: Int) -> Bool { index < bytes.count && bytes[index].isDigit }

    private static func continuesName(_ byte: UInt8) -> Bool {
        byte >= 0x80 || byte == 0x5F || byte.isDigit || byte.isLetter
    }

    private mutating func skip(while matches: (UInt8) -> Bool) {
        while offset < bytes.count, matches(bytes[offset]) { offset += 1 }
    }

    private mutating func skipWord(or matches: (UInt8) -> Bool = { _ in false }) {
        while offset < bytes.count, Self.continuesName(bytes[offset]) || matches(bytes[offset]),
            bytes.spaceLength(at: offset) == 0
        {
            offset += 1
        }
    }

    private mutating func take(_ text: StaticString) -> Bool {
        let count = text.utf8CodeUnitCount
        guard offset + count <= bytes.count else { return false }
        for index in 0..<count where bytes[offset + index] != text.utf8Start[index] { return false }
        offset += count
        return true
    }
}

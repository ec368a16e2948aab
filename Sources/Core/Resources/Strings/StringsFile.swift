import SourceText

/// Reads a `.strings` file: `"key" = "text";` lines, and comments.
///
/// `PropertyListDecoder` is no use here: it traps on an escaped surrogate, which is how these files spell an emoji.
struct StringsFile {
    private let file: SourceFile
    private var rest: ArraySlice<UInt8>

    /// Of two lines with one key, the later is kept.
    static func texts(in file: SourceFile) throws(Diagnostic) -> [String: String] {
        var reader = StringsFile(file: file, rest: file.bytes[...])
        var texts: [String: String] = [:]
        let isBraced = try reader.take("{")
        while try reader.skipToToken() {
            if isBraced, reader.skip("}") { break }
            let key = try reader.string("a key in quotes")
            var end = reader.position
            let hasText = try reader.take("=")
            texts[key] = hasText ? try reader.string("the text of \(quoted(key)), in quotes") : key
            if hasText { end = reader.position }
            guard try reader.take(";") else {
                throw .invalidStrings(
                    "expected \(hasText ? "';' after the text of" : "'=' after") \(quoted(key))", at: end)
            }
        }
        guard try !reader.skipToToken() else {
            throw .invalidStrings("expected nothing after '}'", at: reader.position)
        }
        return texts
    }

    private var position: SourcePosition { file.position(rest.startIndex) }

    private mutating func take(_ mark: StaticString) throws(Diagnostic) -> Bool {
        try skipToToken() && skip(mark)
    }

    private mutating func skip(_ text: StaticString) -> Bool {
        guard text.withUTF8Buffer({ rest.starts(with: $0) }) else { return false }
        rest.removeFirst(text.utf8CodeUnitCount)
        return true
    }

    /// Skips white space and comments, and says whether anything is left.
    private mutating func skipToToken() throws(Diagnostic) -> Bool {
        while true {
            while case let length = file.bytes.spaceLength(at: rest.startIndex), length > 0 { rest.removeFirst(length) }
            guard rest.first == UInt8(ascii: "/") else { return !rest.isEmpty }
            let start = position
            if skip("//") {
                rest = rest.drop { $0 != 0x0A && $0 != 0x0D }
            } else if skip("/*") {
                while !skip("*/") {
                    guard !rest.isEmpty else { throw .invalidStrings("this comment has no '*/'", at: start) }
                    rest = rest.dropFirst().drop { $0 != UInt8(ascii: "*") }
                }
            } else {
                return !rest.isEmpty
            }
        }
    }

    private mutating func string(_ expected: @autoclosure () -> String) throws(Diagnostic) -> String {
        _ = try skipToToken()
        let start = position
        if let quote = rest.first, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") {
            rest.removeFirst()
            guard let text = text(upTo: quote) else {
                throw .invalidStrings("this string has no closing quote", at: start)
            }
            try text.checkMarks(at: start)
            return text
        }
        let word = rest.prefix { $0.isLetter || $0.isDigit || "_$/:.-".utf8.contains($0) }
        guard !word.isEmpty else { throw .invalidStrings("expected \(expected())", at: start) }
        rest.removeFirst(word.count)
        return String(decoding: word, as: UTF8.self)
    }

    private mutating func text(upTo quote: UInt8) -> String? {
        // Escapes stand for UTF-16 units, and two of them may make one character.
        var units: [UInt16] = []
        while let end = rest.firstIndex(where: { $0 == quote || $0 == UInt8(ascii: "\\") }) {
            var run = String(decoding: rest[..<end], as: UTF8.self)
            // A line break inside a string is the same whichever way the file was saved.
            if rest[..<end].contains(0x0D) { run = String(run.map { ["\r\n", "\r"].contains($0) ? "\n" : $0 }) }
            let isEnd = rest[end] == quote
            rest = rest[(end + 1)...]
            if isEnd, units.isEmpty { return run }
            units += run.utf16
            if isEnd { return String(decoding: units, as: UTF16.self) }
            if let unit = escapedUnit() { units.append(unit) }
        }
        return nil
    }

    /// Reads what follows a backslash. A character with no meaning there is left to stand for itself.
    private mutating func escapedUnit() -> UInt16? {
        if skip("U") || skip("u") { return number(radix: 16, digits: 4) }
        if let octal = number(radix: 8, digits: 3) { return octal }
        guard let byte = rest.first, byte < 0x80, byte != 0x0D else { return nil }
        rest.removeFirst()
        // These letters are the controls 7 to 13, in order.
        return Array("abtnvfr".utf8).firstIndex(of: byte).map { UInt16(7 + $0) } ?? UInt16(byte)
    }

    private mutating func number(radix: Int, digits limit: Int) -> UInt16? {
        let digits = rest.prefix(limit).prefix { Character(Unicode.Scalar($0)).hexDigitValue ?? radix < radix }
        rest.removeFirst(digits.count)
        return UInt16(String(decoding: digits, as: UTF8.self), radix: radix)
    }
}

import SourceText

/// Finds out why simdjson refused a text, since simdjson says neither where nor what it expected.
struct JSONExaminer {
    private let file: SourceFile
    private let nesting: Int
    private var cursor: ByteCursor
    private var longIntegerEnds: [Int] = []

    init(file: SourceFile, nesting: Int) {
        self.file = file
        self.nesting = nesting
        cursor = ByteCursor(file.bytes)
    }

    /// Throws the first fault. A text with none was refused for an integer past 64 bits, and is returned with `.0`
    /// after each long integer.
    mutating func textWithLongIntegersAsDoubles() throws(Diagnostic) -> [UInt8] {
        try value(depth: 1)
        guard cursor.current == nil else { throw expected("nothing after the JSON value") }
        let bounds = [0] + longIntegerEnds + [file.bytes.count]
        return Array(zip(bounds, bounds.dropFirst()).map { file.bytes[$0..<$1] }.joined(separator: ".0".utf8))
    }

    private mutating func value(depth: Int) throws(Diagnostic) {
        cursor.skipSpace()
        if cursor.isAt("[") || cursor.isAt("{") {
            try container(depth: depth)
        } else if cursor.isAt("\"") {
            try string()
        } else if cursor.isAt("-") || cursor.current?.isDigit == true {
            try number()
        } else if !(cursor.take("true") || cursor.take("false") || cursor.take("null")) {
            throw expected("a JSON value")
        }
        cursor.skipSpace()
    }

    private mutating func container(depth: Int) throws(Diagnostic) {
        guard depth <= nesting else {
            throw .limitExceeded(
                "the JSON nests too deeply", limit: "\(nesting) levels", at: file.position(cursor.offset))
        }
        let isObject = cursor.isAt("{")
        let closer: StaticString = isObject ? "}" : "]"
        cursor.advance()
        cursor.skipSpace()
        while !cursor.take(closer) {
            if isObject { try key() }
            try value(depth: depth + 1)
            if cursor.take(closer) { return }
            let comma = cursor.offset
            guard cursor.take(",") else { throw expected("',' or '\(closer)'") }
            cursor.skipSpace()
            if cursor.isAt(closer) { throw fault("JSON allows no comma before '\(closer)'", at: comma) }
        }
    }

    private mutating func key() throws(Diagnostic) {
        guard cursor.isAt("\"") else { throw expected("a key in double quotes") }
        try string()
        cursor.skipSpace()
        guard cursor.take(":") else { throw expected("':' after the key") }
    }

    private mutating func string() throws(Diagnostic) {
        let start = cursor.offset
        cursor.advance()
        while !cursor.take("\"") {
            switch cursor.current {
            case nil: throw fault("this string has no closing quote", at: start)
            case 0x0A, 0x0D:
                throw fault(#"this string has no closing quote on its line; write a line break as \n"#, at: start)
            case .some(..<0x20):
                throw fault("\(cursor.characterName) must be escaped in a string", at: cursor.offset)
            case UInt8(ascii: "\\"): try escape()
            default: cursor.advance()
            }
        }
    }

    private mutating func escape() throws(Diagnostic) {
        let start = cursor.offset
        if let unit = escapedCodeUnit() {
            if UTF16.isLeadSurrogate(unit)
                ? escapedCodeUnit().map(UTF16.isTrailSurrogate) == true : !UTF16.isSurrogate(unit)
            {
                return
            }
            throw fault("this escape is half of a surrogate pair", at: start)
        }
        cursor.advance()
        guard let letter = cursor.current, #""\/bfnrt"#.utf8.contains(letter) else {
            throw fault(#"this is not an escape of JSON's; write a backslash as \\"#, at: start)
        }
        cursor.advance()
    }

    private mutating func escapedCodeUnit() -> UInt16? {
        guard cursor.isAt("\\u") else { return nil }
        let digits = String(decoding: file.bytes[(cursor.offset + 2)...].prefix(4), as: UTF8.self)
        guard digits.count(where: \.isHexDigit) == 4, let unit = UInt16(digits, radix: 16) else { return nil }
        cursor.advance(6)
        return unit
    }

    private mutating func number() throws(Diagnostic) {
        let start = cursor.offset
        _ = cursor.take("-")
        let startsWithZero = cursor.isAt("0")
        let wholeDigits = try digits()
        if startsWithZero, wholeDigits > 1 { throw fault("a JSON number has no leading zero", at: start) }
        let wholeEnd = cursor.offset
        if cursor.take(".") { try digits() }
        if cursor.take("e") || cursor.take("E") {
            _ = cursor.take("+") || cursor.take("-")
            try digits()
        }
        guard Double(String(decoding: file.bytes[start..<cursor.offset], as: UTF8.self))?.isInfinite != true else {
            throw fault("this number is too large", at: start)
        }
        if cursor.offset == wholeEnd, wholeDigits > 18 { longIntegerEnds.append(wholeEnd) }
    }

    @discardableResult
    private mutating func digits() throws(Diagnostic) -> Int {
        let count = cursor.skip(while: \.isDigit)
        guard count > 0 else { throw expected("a digit") }
        return count
    }

    private func expected(_ what: String) -> Diagnostic {
        var ahead = cursor
        let word = ahead.text(while: \.isLetter)
        let found =
            if cursor.isAt("//") || cursor.isAt("/*") {
                "a comment, which JSON does not allow"
            } else if cursor.isAt("'") {
                "a single quote"
            } else {
                word.isEmpty ? cursor.characterName : quoted(word)
            }
        return fault("expected \(what), but found \(found)", at: cursor.offset)
    }

    private func fault(_ message: String, at offset: Int) -> Diagnostic {
        .error(.malformedJSON, message, at: file.position(offset))
    }
}

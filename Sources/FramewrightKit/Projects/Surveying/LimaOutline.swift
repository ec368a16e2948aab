import SourceText
import Templates

/// How much of a Swift file is a Lima layout, as its outermost words and brackets tell.
enum LimaOutline {
    /// One view with its children, and beside it only imports and comments.
    case layout
    /// A view, and then more statements.
    case layoutAndCode
    /// Anything that does not start with a view, as an app's own Swift never does.
    case code
    /// Only imports and comments. In the start of a longer file, that settles nothing.
    case blank

    init(of file: SourceFile) {
        var scanner = SwiftScanner(rest: file.bytes[...])
        var word = scanner.word()
        while word == "import" {
            scanner.skipStatement()
            word = scanner.word()
        }
        scanner.skipBlanks()
        guard let next = scanner.rest.first else {
            self = .blank
            return
        }
        let isView = word.hasPrefix("LM") || Catalog.standard.viewClass(named: word) != nil
        guard isView, "({".utf8.contains(next) else {
            self = .code
            return
        }
        scanner.skipCalls()
        self = scanner.rest.isEmpty ? .layout : .layoutAndCode
    }
}

/// Steps over Swift without reading it. It stops at the end of the text, however broken that is.
private struct SwiftScanner {
    var rest: ArraySlice<UInt8>

    /// The name that comes next; empty if something else does.
    mutating func word() -> String {
        skipBlanks()
        let name = rest.prefix { Unicode.Scalar($0).properties.isXIDContinue }
        rest.removeFirst(name.count)
        return String(decoding: name, as: UTF8.self)
    }

    mutating func skipStatement() { rest = rest.drop { !";\r\n".utf8.contains($0) } }

    /// Skips white space, semicolons and comments.
    mutating func skipBlanks() {
        while let byte = rest.first {
            if byte <= UInt8(ascii: " ") || byte == UInt8(ascii: ";") {
                rest.removeFirst()
            } else if rest.starts(with: "//".utf8) {
                rest = rest.drop { $0 != 0x0A && $0 != 0x0D }
            } else if rest.starts(with: "/*".utf8) {
                skipBlockComment()
            } else {
                // A lone slash at the very end may be half of a comment's opening.
                if rest.count == 1, byte == UInt8(ascii: "/") { rest.removeFirst() }
                return
            }
        }
    }

    /// Skips arguments, trailing closures and members, as in `(…) {…}.with {…}`.
    mutating func skipCalls() {
        var depth = 0
        while let byte = rest.first, depth > 0 || "({.".utf8.contains(byte) {
            rest.removeFirst()
            if "({[".utf8.contains(byte) { depth += 1 }
            if ")}]".utf8.contains(byte) { depth -= 1 }
            if byte == UInt8(ascii: "\"") { skipString() }
            if byte == UInt8(ascii: "."), depth == 0 { _ = word() }
            skipBlanks()
        }
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let step = rest.starts(with: "/*".utf8) ? 1 : rest.starts(with: "*/".utf8) ? -1 : 0
            depth += step
            rest = rest.dropFirst(step == 0 ? 1 : 2)
        } while depth > 0 && !rest.isEmpty
    }

    private mutating func skipString() {
        while let byte = rest.popFirst(), byte != UInt8(ascii: "\"") {
            if byte == UInt8(ascii: "\\") { rest = rest.dropFirst() }
        }
    }
}

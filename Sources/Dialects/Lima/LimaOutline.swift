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
        var scanner = SwiftScanner(cursor: ByteCursor(file.bytes))
        var word = scanner.word()
        while word == "import" {
            scanner.skipStatement()
            word = scanner.word()
        }
        scanner.skipBlanks()
        guard let next = scanner.cursor.current else {
            self = .blank
            return
        }
        let isView = word.hasPrefix("LM") || Catalog.standard.viewClass(named: word) != nil
        guard isView, "({".utf8.contains(next) else {
            self = .code
            return
        }
        scanner.skipCalls()
        self = scanner.cursor.isAtEnd ? .layout : .layoutAndCode
    }
}

/// Steps over Swift without reading it. It stops at the end of the text, however broken that is.
private struct SwiftScanner {
    private(set) var cursor: ByteCursor

    /// The name that comes next; empty if something else does.
    mutating func word() -> String {
        skipBlanks()
        return cursor.text { Unicode.Scalar($0).properties.isXIDContinue }
    }

    mutating func skipStatement() { cursor.skip { !$0.endsLine && $0 != UInt8(ascii: ";") } }

    /// Skips white space, semicolons and comments.
    mutating func skipBlanks() {
        while true {
            cursor.skip { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ";") }
            if cursor.take("//") {
                cursor.skipToEndOfLine()
            } else if cursor.isAt("/*") {
                cursor.skipNestedComment(from: "/*", to: "*/")
            } else {
                // A lone slash at the very end may be half of a comment's opening.
                if cursor.offset == cursor.bytes.count - 1 { _ = cursor.take("/") }
                return
            }
        }
    }

    /// Skips arguments, trailing closures and members, as in `(…) {…}.with {…}`.
    mutating func skipCalls() {
        var depth = 0
        while let byte = cursor.current, depth > 0 || "({.".utf8.contains(byte) {
            cursor.advance()
            if "({[".utf8.contains(byte) { depth += 1 }
            if ")}]".utf8.contains(byte) { depth -= 1 }
            if byte == UInt8(ascii: "\"") { skipString() }
            if byte == UInt8(ascii: "."), depth == 0 { _ = word() }
            skipBlanks()
        }
    }

    private mutating func skipString() {
        while !cursor.isAtEnd, !cursor.take("\"") { cursor.advance(cursor.isAt("\\") ? 2 : 1) }
    }
}

import SourceText

/// An expression as an attribute or a pair of braces holds it: perhaps empty, perhaps with a comment.
package struct ParsedExpression: Sendable {
    /// `nil` where there is only white space or a comment.
    package let syntax: Syntax?
    /// What follows `//`.
    package let comment: String?

    /// Parses the whole of an attribute that is not text. One pair of braces round it is optional.
    package static func parse(_ text: String, nestingLimit: Int) throws(SyntaxFault) -> ParsedExpression {
        var lexer = Lexer(text)
        guard try lexer.next() == .mark("{") else {
            var parser = try Parser(Lexer(ByteCursor(lexer.cursor.bytes)), nestingLimit: nestingLimit)
            let syntax = parser.token == .end ? nil : try parser.expression()
            guard parser.token == .end else { throw parser.unexpectedToken() }
            return ParsedExpression(syntax, commentsOf: parser.lexer)
        }
        let syntax = try braced(&lexer, nestingLimit: nestingLimit)
        let rest = try Parser(lexer, nestingLimit: nestingLimit)
        guard rest.token == .end else { throw rest.unexpectedToken() }
        return ParsedExpression(syntax, commentsOf: rest.lexer)
    }

    /// Whether an attribute of any type is absent: blank, or commented out from its start.
    package static func isAbsent(_ text: String) -> Bool {
        let start = text.utf8.drop(while: { $0 == 0x20 || (0x09...0x0D).contains($0) })
        return start.isEmpty || start.starts(with: "//".utf8)
    }

    /// Parses from just after an opening brace to just after its partner.
    static func braced(_ lexer: inout Lexer, nestingLimit: Int) throws(SyntaxFault) -> Syntax? {
        let opening = lexer.cursor.offset - 1
        lexer.isInBraces = true
        var parser = try Parser(lexer, nestingLimit: nestingLimit)
        let syntax = parser.token == .mark("}") || parser.token == .end ? nil : try parser.expression()
        guard parser.token == .mark("}") else {
            throw parser.token == .end ? SyntaxFault("this '{' has no '}'", at: opening) : parser.unexpectedToken()
        }
        lexer = parser.lexer
        lexer.isInBraces = false
        return syntax
    }

    init(_ syntax: Syntax?, commentsOf lexer: Lexer) {
        self.syntax = syntax
        comment = lexer.comments.isEmpty ? nil : lexer.comments.map(lexer.cursor.text(in:)).joined(separator: " ")
    }
}

/// A piece of an attribute that is text: literal, or an expression between braces.
package enum TextPart: Sendable {
    case literal(String)
    /// The range covers the braces, in UTF-8 bytes.
    case expression(ParsedExpression, range: Range<Int>)

    package static func parse(_ text: String, nestingLimit: Int) throws(SyntaxFault) -> [TextPart] {
        func isBrace(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "{") || byte == UInt8(ascii: "}") }
        guard text.utf8.contains(where: isBrace) else { return [.literal(text)] }

        var lexer = Lexer(text)
        var parts: [TextPart] = []
        while !lexer.cursor.isAtEnd {
            let literal = lexer.cursor.text { !isBrace($0) }
            if !literal.isEmpty { parts.append(.literal(literal)) }
            guard !lexer.cursor.isAtEnd else { break }
            let brace = lexer.cursor.offset
            guard lexer.cursor.take("{") else {
                throw SyntaxFault("this '}' has no '{' (write {'}'} for a literal brace)", at: brace)
            }
            lexer.comments = []
            let syntax = try ParsedExpression.braced(&lexer, nestingLimit: nestingLimit)
            parts.append(.expression(ParsedExpression(syntax, commentsOf: lexer), range: brace..<lexer.cursor.offset))
        }
        return parts
    }
}

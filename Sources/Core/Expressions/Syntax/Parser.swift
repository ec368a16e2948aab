import SourceText

/// Parses one expression by precedence climbing.
struct Parser {
    var lexer: Lexer
    private(set) var token = Token.end
    private var previousEnd = 0
    private var depth = 0
    private let nestingLimit: Int

    init(_ lexer: Lexer, nestingLimit: Int) throws(SyntaxFault) {
        self.lexer = lexer
        self.nestingLimit = nestingLimit
        try advance()
    }

    mutating func advance() throws(SyntaxFault) {
        previousEnd = lexer.cursor.offset
        token = try lexer.next()
    }

    mutating func expression() throws(SyntaxFault) -> Syntax {
        let start = lexer.tokenStart
        let items = try commaSeparated()
        return items.count == 1 ? items[0] : syntax(.list(items), from: start)
    }

    /// The fault for a token that cannot stand where it does.
    func unexpectedToken() -> SyntaxFault {
        guard token != .end else { return SyntaxFault("the expression ends where a value is due", at: previousEnd) }
        let found = quoted(lexer.cursor.text(in: lexer.tokenStart..<lexer.cursor.offset))
        let hint = token == .mark(".") ? " (an enum case takes no leading dot)" : ""
        return SyntaxFault("unexpected \(found)\(hint)", at: lexer.tokenStart)
    }

    private func syntax(_ kind: Syntax.Kind, from start: Int) -> Syntax {
        Syntax(kind, at: start..<max(start, previousEnd))
    }

    private mutating func accept(_ mark: Unicode.Scalar) throws(SyntaxFault) -> Bool {
        guard token == .mark(mark) else { return false }
        try advance()
        return true
    }

    private mutating func close(_ mark: Unicode.Scalar, openedAt start: Int) throws(SyntaxFault) {
        if try accept(mark) { return }
        guard token == .end || token == .mark("}") else { throw unexpectedToken() }
        throw SyntaxFault("this \(quoted(lexer.cursor.text(in: start..<start + 1))) has no '\(mark)'", at: start)
    }

    private mutating func descend() throws(SyntaxFault) {
        depth += 1
        guard depth > nestingLimit else { return }
        throw SyntaxFault(
            "expressions nest too deeply: the limit is \(nestingLimit) levels", kind: .limitExceeded,
            at: lexer.tokenStart)
    }

    private mutating func commaSeparated() throws(SyntaxFault) -> [Syntax] {
        var items = [try conditional()]
        while try accept(",") { items.append(try conditional()) }
        return items
    }

    /// The items between the bracket at hand and its partner.
    private mutating func bracketed(until mark: Unicode.Scalar) throws(SyntaxFault) -> [Syntax] {
        let start = lexer.tokenStart
        try descend()
        try advance()
        let items = token == .mark(mark) ? [] : try commaSeparated()
        try close(mark, openedAt: start)
        depth -= 1
        return items
    }

    private mutating func conditional() throws(SyntaxFault) -> Syntax {
        let start = lexer.tokenStart
        let condition = try operations(from: .disjunction)
        let questionMark = lexer.tokenStart
        guard try accept("?") else { return condition }
        try descend()
        let consequent = try conditional()
        try close(":", openedAt: questionMark)
        let alternative = try conditional()
        depth -= 1
        return syntax(.conditional(condition, then: consequent, else: alternative), from: start)
    }

    private mutating func operations(from loosest: Precedence) throws(SyntaxFault) -> Syntax {
        let start = lexer.tokenStart
        var left: Syntax
        if case .range = token, loosest <= .range {
            left = try range(from: nil, start: start)
        } else {
            left = try prefixed()
        }
        while true {
            if case .infix(let first) = token, first.precedence >= loosest {
                var rest: [(infix: InfixOperator, operand: Syntax)] = []
                while case .infix(let next) = token, next.precedence == first.precedence {
                    try advance()
                    rest.append((next, try operations(from: first.precedence.tighter)))
                }
                left = syntax(.chain(left, rest), from: start)
            } else if case .range = token, loosest <= .range {
                left = try range(from: left, start: start)
            } else {
                return left
            }
        }
    }

    private mutating func range(from lower: Syntax?, start: Int) throws(SyntaxFault) -> Syntax {
        let includesUpper = token == .range(includesUpper: true)
        try advance()
        let isOpen = includesUpper && lower != nil && !startsOperand(token) && token != .infix(.subtract)
        let upper = isOpen ? nil : try operations(from: .sum)
        // One operator after an open range could start a chain of ranges without end.
        if case .range = token { throw unexpectedToken() }
        if case .infix(let next) = token, next.precedence > .range { throw unexpectedToken() }
        return syntax(.range(lower, upper, includesUpper: includesUpper), from: start)
    }

    private func startsOperand(_ token: Token) -> Bool {
        switch token {
        case .number, .name, .mark("("): true
        default: false
        }
    }

    private mutating func prefixed() throws(SyntaxFault) -> Syntax {
        let (start, prefix) = (lexer.tokenStart, token)
        guard prefix == .infix(.subtract) || prefix == .mark("!") else { return try postfixed() }
        try descend()
        try advance()
        let operand = try prefixed()
        depth -= 1
        return syntax(prefix == .mark("!") ? .not(operand) : .negation(operand), from: start)
    }

    private mutating func postfixed() throws(SyntaxFault) -> Syntax {
        let (start, outerDepth) = (lexer.tokenStart, depth)
        defer { depth = outerDepth }
        var operand = try primary()
        while let kind = try postfix(on: operand) {
            operand = syntax(kind, from: start)
            try descend()
        }
        return operand
    }

    private mutating func postfix(on operand: Syntax) throws(SyntaxFault) -> Syntax.Kind? {
        switch token {
        case .mark("("):
            return .call(operand, arguments: try bracketed(until: ")"))
        case .mark("["):
            let start = lexer.tokenStart
            let indexes = try bracketed(until: "]")
            guard indexes.count == 1 else { throw SyntaxFault("a subscript takes one index", at: start) }
            return .element(of: operand, at: indexes[0])
        case .mark("."):
            try advance()
            guard case .name(let member) = token else { throw unexpectedToken() }
            try advance()
            return .member(member, of: operand)
        case .infix(.remainder):
            var ahead = Lexer(lexer.cursor)
            ahead.isInBraces = lexer.isInBraces
            if startsOperand(try ahead.next()) { return nil }
            try advance()
            return .percentage(operand)
        default:
            return nil
        }
    }

    private mutating func primary() throws(SyntaxFault) -> Syntax {
        let start = lexer.tokenStart
        let kind: Syntax.Kind
        switch token {
        case .number(let number): kind = .number(number)
        case .string(let string): kind = .string(string)
        case .name(let name): kind = .name(name)
        case .mark("["): return syntax(.array(try bracketed(until: "]")), from: start)
        case .mark("("):
            let items = try bracketed(until: ")")
            guard !items.isEmpty else { throw SyntaxFault("'()' holds no value", at: start) }
            return items.count == 1 ? items[0] : syntax(.list(items), from: start)
        default: throw unexpectedToken()
        }
        try advance()
        return syntax(kind, from: start)
    }
}

import SourceText

/// Reads one file of a stylesheet, up to its first fault of form.
struct Parser {
    private var lexer: Lexer
    private var token = Token.end
    private let budget: Budget
    private var sheet = SheetSyntax()
    /// The brace of the block being read.
    private var opening: SourcePosition?

    static func sheet(in file: SourceFile, budget: Budget) throws(Diagnostic) -> SheetSyntax {
        var parser = Parser(lexer: Lexer(file), budget: budget)
        try parser.advance()
        while parser.token != .end { try parser.statement() }
        return parser.sheet
    }

    private mutating func statement() throws(Diagnostic) {
        if try take(";") { return }
        if token == .mark("}") { throw lexer.fault("this '}' has no '{'") }
        guard case .variable(let name) = token else { return try block() }
        try advance()
        if name == "import", token != .mark("{") { return try importStatement() }
        // Editors of CSS add this line. The file has been decoded already.
        if name == "charset", case .string = token { return try advance() }
        if token == .mark(":") || token == .mark("=") {
            throw lexer.fault("a variable is defined inside a namespace: @global { @\(name.prefix(80)): … }")
        }
        try braces { parser throws(Diagnostic) in try parser.definition() }
    }

    private mutating func importStatement() throws(Diagnostic) {
        let isURL = token == .word("url")
        if isURL {
            try advance()
            try expect("(")
        }
        guard case .string(let path) = token else { throw unexpected(for: "a file's name in quotes") }
        sheet.imports.append((path, lexer.position))
        try advance()
        if isURL { try expect(")") }
        if token != .end { try expect(";") }
    }

    private mutating func definition() throws(Diagnostic) {
        guard case .variable(let name) = token else { throw unexpected(for: "a variable, such as '@name'") }
        try advance()
        if try !take("=") { try expect(":") }
        let value = try values()
        sheet.variables[name.camelCased] = value
    }

    private mutating func block() throws(Diagnostic) {
        var block = BlockSyntax(selector: try selector())
        if token == .mark(",") { throw lexer.fault("a block takes one selector; share declarations with '__include'") }
        try braces { parser throws(Diagnostic) in try parser.declaration(in: &block) }
        sheet.blocks.append(block)
    }

    private mutating func selector() throws(Diagnostic) -> SelectorSyntax {
        let position = lexer.position
        var names: [String] = []
        repeat { names.append(try word(for: "a class or a trait")) } while try take(":")
        let hasWhere = names.count > 1 && names.last == "__where"
        if hasWhere { names.removeLast() }
        guard names.count <= 2, !names.contains("__where") else {
            throw .error(.syntaxError, "a selector is a class, one trait or both, and then ':__where'", at: position)
        }
        guard !names.contains(where: { $0.hasPrefix(".") }) else {
            throw .error(.syntaxError, "a trait is written with no dot before it", at: position)
        }
        return SelectorSyntax(names: names, hasWhere: hasWhere, position: position)
    }

    private mutating func braces(_ item: (inout Parser) throws(Diagnostic) -> Void) throws(Diagnostic) {
        let brace = lexer.position
        try expect("{")
        opening = brace
        while try !take("}") {
            if try take(";") { continue }
            try item(&self)
            if token != .mark("}") { try expect(";") }
        }
        opening = nil
    }

    private mutating func declaration(in block: inout BlockSyntax) throws(Diagnostic) {
        let position = lexer.position
        let name = try word(for: "a property's name").camelCased
        try expect(":")
        if name == "__include" {
            repeat { block.includes.append(try selector()) } while try take(",")
            return
        }
        let value = try values()
        let isImportant = try take("!")
        if isImportant {
            guard token == .word("important") else { throw unexpected(for: "'important'") }
            try advance()
        }
        block.declarations.append((name, value, isImportant, position))
    }

    private mutating func values() throws(Diagnostic) -> ValueSyntax {
        let items = try list(depth: 1)
        return items.count == 1 ? items[0] : ValueSyntax(kind: .list(items), position: items[0].position)
    }

    private mutating func list(depth: Int) throws(Diagnostic) -> [ValueSyntax] {
        try budget.checkNesting(depth, of: "values", at: lexer.position)
        var items: [ValueSyntax] = []
        repeat { items.append(try value(depth: depth)) } while try take(",")
        return items
    }

    private mutating func value(depth: Int) throws(Diagnostic) -> ValueSyntax {
        let position = lexer.position
        var kind: ValueSyntax.Kind =
            switch token {
            case .number(let number, let unit): .number(number, unit: unit)
            case .string(let text): .string(text)
            case .hash(let text): .hash(text)
            case .word(let name): .word(name)
            case .variable(let name): .variable(name)
            case .mark, .end: throw unexpected(for: "a value")
            }
        try advance()
        if case .word(let name) = kind, try take("(") {
            kind = .call(name, token == .mark(")") ? [] : try list(depth: depth + 1))
            try expect(")")
        }
        return ValueSyntax(kind: kind, position: position)
    }

    private mutating func advance() throws(Diagnostic) {
        token = try lexer.next()
        try budget.allocate(bytes: 64, at: lexer.position)
    }

    private mutating func take(_ mark: Unicode.Scalar) throws(Diagnostic) -> Bool {
        guard token == .mark(mark) else { return false }
        try advance()
        return true
    }

    private mutating func expect(_ mark: Unicode.Scalar) throws(Diagnostic) {
        guard try take(mark) else { throw unexpected(for: "'\(mark)'") }
    }

    private mutating func word(for wanted: String) throws(Diagnostic) -> String {
        guard case .word(let word) = token else { throw unexpected(for: wanted) }
        try advance()
        return word
    }

    private func unexpected(for wanted: String) -> Diagnostic {
        if let opening, token == .end || token == .mark("{") {
            let rest = token == .end ? "" : " before the next block, and blocks do not nest"
            return .error(.syntaxError, "this '{' has no '}'\(rest)", at: opening)
        }
        return lexer.fault("expected \(wanted) but found \(token == .end ? "the end" : quoted(lexer.spelling))")
    }
}

extension Budget {
    func allocate(bytes count: Int, at position: SourcePosition?) throws(Diagnostic) {
        do { try allocate(bytes: count) } catch { throw error.located(at: position) }
    }
}

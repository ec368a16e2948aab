import SourceText
import Templates

/// Reads one block of constraint text, and carries out each statement as it goes.
struct BlockParser {
    var reader: ConstraintReader
    let host: Int
    private let block: ConstraintText
    private(set) var lexer: Lexer
    private(set) var token: Token
    /// Where the token before this one ended.
    private(set) var lastEnd = 0
    /// The open groups, each by its whole name.
    private(set) var groups: [(name: String, offset: Int)] = []
    /// A name in this statement that was taken for a number, and may be a misspelled view or attribute.
    var doubt: Doubt?
    private var depth = 0

    var budget: Budget { reader.compilation.budget }

    static func run(_ block: ConstraintText, host: Int, in reader: consuming ConstraintReader) throws(Diagnostic)
        -> ConstraintReader
    {
        try reader.compilation.budget.allocate(bytes: block.text.utf8.count)
        var lexer = Lexer(block.text)
        let first = lexer.next()
        var parser = BlockParser(reader: reader, host: host, block: block, lexer: lexer, token: first)
        try parser.statements()
        return parser.reader
    }

    private mutating func statements() throws(Diagnostic) {
        while token.kind != .end {
            do {
                try budget.spend(steps: 16)
                try statement()
            } catch {
                if error.isForLimit { throw error }
                reader.compilation.report(error)
                while token.kind != .end, !take(";") { advance() }
            }
        }
        for group in groups {
            let message = "the group \(quoted(group.name)) has no EndConstraintGroup"
            reader.compilation.report(fault(.malformedConstraint, message, at: group.offset))
        }
    }

    private mutating func statement() throws(Diagnostic) {
        (doubt, depth) = (nil, 0)
        if take(";") { return }
        if try macro() { return }
        if token.name == "NSLayoutConstraint" || token.name == "NSArray" {
            advance()
            try expect("*")
            let name = try expectName("a variable's name")
            // After a fault in its value the variable still exists, so that its uses are not faults too.
            reader.variables[name] = reader.variables[name] ?? []
            try expect("=")
            reader.variables[name] = try constraints(allowsCommaTags: true)
        } else if token.kind == .sign("[") {
            _ = try constraints(allowsCommaTags: false)
        } else {
            reader.store.install([try relation(allowsCommaTags: true)])
        }
        if token.kind != .end, token.name != "EndConstraints", token.name != "EndConstraintGroup" { try expect(";") }
    }

    /// Reads one of the macros, which need no semicolon.
    private mutating func macro() throws(Diagnostic) -> Bool {
        let start = token.range.lowerBound
        switch token.name {
        case "BeginConstraints", "EndConstraints": advance()
        case "_Pragma": _ = try macroArgument()
        case "BeginConstraintGroup":
            let name = try macroArgument()
            try budget.checkNesting(groups.count + 1, of: "constraint groups", at: block.position(start))
            groups.append((groups.last.map { "\($0.name).\(name)" } ?? name, start))
            try budget.allocate(bytes: groups[groups.count - 1].name.utf8.count)
        case "EndConstraintGroup":
            advance()
            if groups.popLast() == nil {
                reader.compilation.report(fault(.malformedConstraint, "there is no group to end", at: start))
            }
        default: return false
        }
        return true
    }

    private mutating func macroArgument() throws(Diagnostic) -> String {
        advance()
        try expect("(")
        let text = try expectString()
        try expect(")")
        return text
    }

    mutating func advance() {
        lastEnd = token.range.upperBound
        token = lexer.next()
    }

    mutating func take(_ sign: String) -> Bool {
        guard token.kind == .sign(sign) else { return false }
        advance()
        return true
    }

    mutating func expect(_ sign: String) throws(Diagnostic) {
        guard take(sign) else { throw unexpected(for: "'\(sign)'") }
    }

    mutating func expectName(_ what: String) throws(Diagnostic) -> String {
        guard let name = token.name else { throw unexpected(for: what) }
        advance()
        return name
    }

    mutating func expectString() throws(Diagnostic) -> String {
        guard case .string(let text) = token.kind else { throw unexpected(for: "a string") }
        advance()
        return text
    }

    /// Reads something that may hold more of its own kind.
    mutating func nested<Result>(_ read: (inout Self) throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
        depth += 1
        defer { depth -= 1 }
        try checkNesting(depth)
        return try read(&self)
    }

    func checkNesting(_ depth: Int) throws(Diagnostic) {
        guard depth > budget.limits.nesting else { return }
        try budget.checkNesting(depth, of: "a constraint's expressions", at: position(token.range.lowerBound))
    }

    func position(_ offset: Int) -> SourcePosition? { block.position(offset) }

    func unexpected(for expected: String) -> Diagnostic {
        let message =
            switch token.kind {
            case .fault(let reason): reason
            case .end: "expected \(expected), but the text ends"
            default: "expected \(expected), not \(quoted(lexer.text(in: token.range)))"
            }
        return fault(.malformedConstraint, message, at: token.range.lowerBound)
    }

    func fault(_ kind: DiagnosticCode, _ message: String, suggestion: String? = nil, at offset: Int) -> Diagnostic {
        .error(kind, "in a constraint: \(message)", suggestion: suggestion, at: position(offset))
    }

    /// The nearest name, while there is room to report it.
    func nearest(to name: String, among names: some Sequence<String>) -> String? {
        reader.compilation.diagnostics.hasRoom(for: .error) ? nearestName(to: name, among: names) : nil
    }
}

import SourceText

/// What a parser did not expect. It is cheap, since parsers also throw it to give up a guess.
struct SyntaxFault: Error {
    let offset: Int
    var reason = "this cannot be read"
    var isTooDeep = false
}

/// The tokens that the parsers of one file share, with the limits that bound them and the first fault that they met.
final class TokenStream {
    /// How long a chain of operators or members may be.
    private static let longestChain: Int = 400

    let file: SourceFile
    let grammar: Grammar
    /// Whether closures are skipped for now, as they are outside bodies.
    let defersClosures: Bool
    private(set) var current: Token
    private(set) var firstFault: Diagnostic?
    /// Whether the closure that is being read has used `$0`, outside the closures within it.
    var hasReadShorthand = false
    private var lexer: Lexer
    private var depth = 0
    /// How many bytes may still be read a second time. Guesses nest, so without it they could take exponential time.
    private var rereadable: Int

    static func reading<Output>(
        _ file: SourceFile, in range: Range<Int>, as grammar: Grammar, defersClosures: Bool,
        _ read: (TokenStream) -> Output
    ) -> Output {
        file.bytes.withUnsafeBufferPointer { bytes in
            let language = grammar.isScript ? .swift : CodeLanguage(fileName: file.name) ?? .swift
            let code = CodeBytes(UnsafeBufferPointer(rebasing: bytes[..<range.upperBound]), language: language)
            return read(
                TokenStream(file, as: grammar, code: code, start: range.lowerBound, defersClosures: defersClosures))
        }
    }

    private init(_ file: SourceFile, as grammar: Grammar, code: CodeBytes, start: Int, defersClosures: Bool) {
        self.file = file
        self.grammar = grammar
        self.defersClosures = defersClosures
        lexer = Lexer(code: code)
        current = lexer.token(after: start)
        rereadable = 4096 + (code.count - start) * 8
    }

    var code: CodeBytes { lexer.code }
    var language: CodeLanguage { lexer.code.language }
    var isAtEnd: Bool { current.kind == .end }
    var next: Token { lexer.token(after: current.end) }
    var offset: Int { current.start }

    func isAt(_ text: String) -> Bool { current.text == text }

    func advance() { current = lexer.token(after: current.end) }

    /// Goes on from a byte, which may be inside the current token.
    func resume(at offset: Int) { current = lexer.token(after: offset) }

    func take(_ text: String) -> Bool {
        guard current.text == text else { return false }
        advance()
        return true
    }

    /// Takes the first byte of an operator, as the first `>` of `>>` closes a list of generic arguments.
    func take(firstByte byte: Unicode.Scalar) -> Bool {
        guard current.kind == .symbol, code[current.start] == byte else { return false }
        resume(at: current.start + 1)
        return true
    }

    func expect(_ text: String) throws(SyntaxFault) {
        guard take(text) else { throw SyntaxFault(offset: offset, reason: "'\(text)' is missing here") }
    }

    func name() throws(SyntaxFault) -> String {
        guard current.kind == .word else { throw SyntaxFault(offset: offset, reason: "a name is missing here") }
        let name = code[offset] == "`" ? code.text(offset + 1..<current.end - 1) : current.text
        advance()
        return name
    }

    /// Passes what the current bracket opens, and gives the bytes inside.
    @discardableResult
    func skipGroup() throws(SyntaxFault) -> Range<Int> {
        let start = offset
        guard rereadable > 0, let end = code.endOfGroup(start) else {
            rereadable -= code.count - start
            throw SyntaxFault(offset: start, reason: "this is never closed")
        }
        resume(at: end)
        return start + 1..<end - 1
    }

    func deferredBody(isClosure: Bool = false) throws(SyntaxFault) -> Body {
        guard isAt("{") else { throw SyntaxFault(offset: offset, reason: "'{' is missing here") }
        return Body(in: file, range: try skipGroup(), kind: isClosure ? .closure : .function, grammar: grammar)
    }

    /// Tries one reading, and goes back if it throws or gives `nil`.
    func guess<Output>(_ read: () throws(SyntaxFault) -> Output?) -> Output? {
        guard rereadable > 0 else { return nil }
        let (start, fault) = (current, firstFault)
        if let output = try? read() { return output }
        rereadable -= offset - start.start
        (current, firstFault) = (start, fault)
        return nil
    }

    func nested<Output>(_ read: () throws(SyntaxFault) -> Output) throws(SyntaxFault) -> Output {
        // A script's limit is on its views, and the arguments of the innermost need a few more levels.
        guard depth < grammar.nestingLimit + (grammar.isScript ? 4 : 0) else { throw tooDeep() }
        depth += 1
        defer { depth -= 1 }
        return try read()
    }

    private func tooDeep() -> SyntaxFault {
        SyntaxFault(
            offset: offset, reason: "this nests too deeply: the limit is \(grammar.nestingLimit) levels",
            isTooDeep: true)
    }

    /// An expression that continues another, as `a.b` and `a + b` continue `a`.
    func chain(_ kind: Expression.Kind, after first: Expression) throws(SyntaxFault) -> Expression {
        guard first.height < Self.longestChain >> (depth / 8) + 16 else {
            throw SyntaxFault(offset: offset, reason: "this expression is too long")
        }
        return Expression(kind, at: first.offset, above: first)
    }

    /// Reads what is interpolated in a string.
    func inside<Output>(_ range: Range<Int>, _ read: () throws(SyntaxFault) -> Output) throws(SyntaxFault) -> Output {
        let (outer, token) = (lexer, current)
        defer { (lexer, current) = (outer, token) }
        lexer = Lexer(code: CodeBytes(code.slice(0..<range.upperBound), language: language))
        resume(at: range.lowerBound)
        return try nested(read)
    }

    func unexpected() -> SyntaxFault { SyntaxFault(offset: offset) }

    func record(_ fault: SyntaxFault) {
        guard firstFault == nil else { return }
        let position = file.position(fault.offset)
        let reason = code[fault.offset] == "\u{1B}" ? colorCodeAdvice : fault.reason
        firstFault =
            grammar.isScript
            ? .error(fault.isTooDeep ? .limitExceeded : .malformedSwift, reason, at: position)
            : .warning(.unreadableCode, reason, at: position)
    }

    /// Records the fault, if the tokens have ended only because a comment has not.
    func checkLastComment() {
        guard isAtEnd, offset < code.count else { return }
        record(SyntaxFault(offset: offset, reason: "this comment is never closed"))
    }

    /// Reads one statement or declaration. If it has a fault, goes on after it, at the next line or semicolon.
    func recovering(_ read: () throws(SyntaxFault) -> Void) {
        let first = current
        do {
            try read()
            if offset > first.start { return }
        } catch {
            record(error)
        }
        let faultOffset = offset
        rereadable -= faultOffset - first.start
        if rereadable > 0 { current = first }
        repeat {
            let opens = isAt("{") || isAt("(") || isAt("[")
            if !opens || (try? skipGroup()) == nil { advance() }
        } while !isAtEnd && !isAt("}") && !isAt(";") && !(current.startsLine && offset >= faultOffset)
    }
}

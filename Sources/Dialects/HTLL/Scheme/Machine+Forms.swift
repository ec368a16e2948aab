import SourceText

/// The special forms.
extension Machine {
    mutating func evaluate(_ keyword: Keyword, _ rest: Datum, at offset: Int) throws(Diagnostic) -> State {
        let (parts, tail) = try heap.split(Located(datum: rest, offset: offset))
        guard tail.isEmpty, keyword.partCounts?.contains(parts.count) == true else {
            throw malformed(keyword, at: offset)
        }
        let body = heap.pair(rest)?.rest ?? .empty
        switch keyword {
        case .quote: return .give(parts[0].datum)
        case .quasiquote: return .expand(parts[0], level: 1)
        case .if: return wait(continuation(.test, rest: body, at: offset), for: parts[0])
        case .cond: return try evaluate(clauses: rest)
        case .begin: return evaluate(body: rest)
        case .lambda: return .give(try closure(named: nil, parameters: parts[0], body: body))
        case .set: return wait(continuation(.assign(try variable(parts[0])), at: parts[0].offset), for: parts[1])
        case .define:
            guard let header = heap.pair(parts[0].datum) else {
                guard parts.count == 2 else { throw malformed(keyword, at: offset) }
                return wait(continuation(.define(try variable(parts[0])), at: offset), for: parts[1])
            }
            let (name, parameters) = (try variable(header.first), Located(datum: header.rest, offset: parts[0].offset))
            variables.define(name, as: try closure(named: name, parameters: parameters, body: body), in: scope)
            return .give(.unspecified)
        case .let:
            guard case .symbol = parts[0].datum else { return try startLet(parts[0], body: body, loop: nil) }
            guard let inner = heap.pair(body)?.rest, !inner.isEmpty else { throw malformed(keyword, at: offset) }
            return try startLet(parts[1], body: inner, loop: try variable(parts[0]))
        case .sequentialLet:
            _ = try heap.elements(of: parts[0])
            scope = variables.open(in: scope, live: scope)
            let waiting = continuation(.sequentialInitializer(body: body), rest: parts[0].datum, at: offset)
            return try initializeInSequence(waiting, body: body)
        case .else, .unquote, .unquoteSplicing: throw malformed(keyword, at: offset)
        }
    }

    func malformed(_ keyword: Keyword, at offset: Int) -> Diagnostic {
        heap.error(.syntaxError, "\(quoted(keyword.rawValue)) is written \(keyword.usage)", at: offset)
    }

    private func variable(_ name: Located) throws(Diagnostic) -> Symbol {
        guard case .symbol(let symbol) = name.datum, symbol.keyword == nil else {
            throw heap.mismatch(name, expected: "a variable's name")
        }
        return symbol
    }

    mutating func evaluate(clauses: Datum) throws(Diagnostic) -> State {
        guard let next = heap.pair(clauses) else { return .give(.unspecified) }
        let offset = next.first.offset
        guard let clause = heap.pair(next.first.datum), try heap.split(next.first).tail.isEmpty else {
            throw malformed(.cond, at: offset)
        }
        guard clause.first.datum.keyword == .else else {
            return wait(continuation(.clause(body: clause.rest), rest: next.rest, at: offset), for: clause.first)
        }
        guard next.rest.isEmpty else { throw malformed(.else, at: offset) }
        return evaluate(body: clause.rest)
    }

    private mutating func closure(named name: Symbol?, parameters: Located, body: Datum) throws(Diagnostic) -> Datum {
        let (names, tail) = try heap.split(parameters)
        let rest = tail.isEmpty ? nil : try variable(Located(datum: tail, offset: parameters.offset))
        return try add(Closure(name: name, parameters: try names.map(variable), rest: rest, body: body, scope: scope))
    }

    private mutating func add(_ closure: Closure) throws(Diagnostic) -> Datum {
        try heap.budget.allocate(bytes: MemoryLayout<Closure>.stride + 32 + closure.parameters.count * 8)
        variables.capture(closure.scope)
        closures.append(closure)
        return .closure(closures.count - 1)
    }

    private func binding(_ written: Located) throws(Diagnostic) -> (name: Symbol, value: Located) {
        guard let name = heap.pair(written.datum), let value = heap.pair(name.rest), value.rest.isEmpty else {
            throw malformed(.let, at: written.offset)
        }
        return (try variable(name.first), value.first)
    }

    private mutating func startLet(_ bindings: Located, body: Datum, loop: Symbol?) throws(Diagnostic) -> State {
        _ = try heap.elements(of: bindings)
        let waiting = continuation(.initializer(body: body, loop: loop), rest: bindings.datum, at: bindings.offset)
        operands.append(bindings)
        return try initialize(waiting, body: body, loop: loop)
    }

    /// Goes on with a `let`, whose operands are its list of bindings and then their values so far.
    mutating func initialize(_ continuation: Continuation, body: Datum, loop: Symbol?) throws(Diagnostic) -> State {
        var waiting = continuation
        if let next = heap.pair(waiting.rest) {
            waiting.rest = next.rest
            return wait(waiting, for: try binding(next.first).value)
        }
        let names = try heap.elements(of: operands[waiting.base]).map(binding).map(\.name)
        scope = variables.open(in: scope, live: scope)
        if let loop {
            let procedure = try add(Closure(name: loop, parameters: names, rest: nil, body: body, scope: scope))
            variables.define(loop, as: procedure, in: scope)
            operands[waiting.base].datum = procedure
            return try call(from: waiting.base, at: waiting.offset)
        }
        for (name, value) in zip(names, operands[(waiting.base + 1)...]) {
            variables.define(name, as: value.datum, in: scope)
        }
        operands.removeSubrange(waiting.base...)
        return evaluate(body: body)
    }

    private mutating func initializeInSequence(_ waiting: Continuation, body: Datum) throws(Diagnostic) -> State {
        guard let next = heap.pair(waiting.rest) else { return evaluate(body: body) }
        return wait(waiting, for: try binding(next.first).value)
    }

    mutating func bindInSequence(_ value: Datum, for continuation: Continuation, body: Datum) throws(Diagnostic)
        -> State
    {
        guard let done = heap.pair(continuation.rest) else { return evaluate(body: body) }
        // Only a closure could tell one scope from a scope for each name, and one is quicker to search.
        if variables.mayBeCaptured(scope) { scope = variables.open(in: scope, live: scope) }
        variables.define(try binding(done.first).name, as: value, in: scope)
        var waiting = continuation
        (waiting.rest, waiting.scope) = (done.rest, scope)
        return try initializeInSequence(waiting, body: body)
    }
}

extension Keyword {
    /// How many parts may follow it; `nil` if it cannot start an expression.
    fileprivate var partCounts: ClosedRange<Int>? {
        switch self {
        case .quote, .quasiquote: 1...1
        case .set: 2...2
        case .if: 2...3
        case .cond, .begin: 0...Int.max
        case .define, .lambda, .let, .sequentialLet: 2...Int.max
        case .else, .unquote, .unquoteSplicing: nil
        }
    }

    fileprivate var usage: String {
        switch self {
        case .quote, .quasiquote: "(\(rawValue) datum)"
        case .set: "(set! name value)"
        case .if: "(if test then else)"
        case .cond: "(cond (test body…)… (else body…))"
        case .begin: "(begin body…)"
        case .define: "(define name value) or (define (name parameter…) body…)"
        case .lambda: "(lambda (parameter…) body…)"
        case .let, .sequentialLet: "(\(rawValue) ((name value)…) body…)"
        case .else: "only in the last clause of a 'cond'"
        case .unquote: "as ',', and only under a backquote"
        case .unquoteSplicing: "as ',@', and only in a list under a backquote"
        }
    }
}

import SourceText
import Templates

/// Evaluates Scheme. What is left to do lies in `pending`, never on the processor's stack, and a call in tail
/// position adds nothing to it.
struct Machine {
    enum State {
        case evaluate(Located)
        /// A part of a backquoted template, inside so many backquotes.
        case expand(Located, level: Int)
        case give(Datum)
    }

    /// Work that waits for a value.
    struct Continuation {
        enum Kind {
            case call, operand, body, test
            case clause(body: Datum)
            case define(Symbol)
            case assign(Symbol)
            case initializer(body: Datum, loop: Symbol?)
            case sequentialInitializer(body: Datum)
            case element(level: Int)
            case splice(level: Int)
            case tail
            case mapping(listCount: Int)
        }

        var kind: Kind
        /// The expressions still to come.
        var rest: Datum
        var scope: Int
        /// Where its results start in `operands`.
        let base: Int
        /// Where its form is, and where the expression that it waits for is.
        let offset: Int
        var awaited = 0
    }

    struct Closure {
        let name: Symbol?
        let parameters: [Symbol]
        /// The parameter that takes a list of any further arguments.
        let rest: Symbol?
        let body: Datum
        let scope: Int
    }

    let heap: Heap
    var scene: Scene
    var variables = Variables()
    var closures: [Closure] = []
    var pending: [Continuation] = []
    var operands: [Located] = []
    var scope = Variables.global
    var callDepth = 0
    /// The most that variables and stacks have held, which the budget has been charged.
    private var peakBytes = 0

    init(heap: Heap, compilation: Compilation) {
        self.heap = heap
        scene = Scene(heap: heap, compilation: compilation)
        let constants: [(String, Datum)] = [
            ("true", .boolean(true)), ("yes", .boolean(true)), ("false", .boolean(false)), ("no", .boolean(false)),
            ("blank", .layout(Scene.blank)),
        ]
        for (name, value) in constants + Primitive.all.enumerated().map({ ($1.name, .primitive($0)) }) {
            variables.define(heap.symbol(name), as: value, in: scope)
        }
    }

    /// The value of a top-level form.
    mutating func run(_ form: Located) throws(Diagnostic) -> Datum {
        var (state, offset, untilCharge) = (State.evaluate(form), form.offset, 0)
        scope = Variables.global
        do {
            while true {
                try heap.step(at: offset)
                if untilCharge == 0 { try charge() }
                untilCharge = (untilCharge + 1) & 0x3F
                switch state {
                case .evaluate(let expression): state = try evaluate(expression)
                case .expand(let template, let level): state = try expand(template, level: level)
                case .give(let value):
                    guard let waiting = pending.popLast() else { return value }
                    (scope, offset) = (waiting.scope, waiting.offset)
                    state = try resume(waiting, with: value)
                }
            }
        } catch {
            throw error.located(at: heap.file.position(offset))
        }
    }

    mutating func charge() throws(Diagnostic) {
        let held =
            variables.byteCount + pending.count * MemoryLayout<Continuation>.stride
            + operands.count * MemoryLayout<Located>.stride
        try heap.budget.allocate(bytes: max(0, held - peakBytes))
        try heap.budget.spend(steps: variables.work)
        (peakBytes, variables.work) = (max(peakBytes, held), 0)
    }

    private mutating func evaluate(_ expression: Located) throws(Diagnostic) -> State {
        switch expression.datum {
        case .symbol(let name):
            guard let value = variables.value(of: name, in: scope) else { throw unknown(name, at: expression.offset) }
            return .give(value)
        case .pair(let index):
            let form = heap.pairs[index]
            if let keyword = form.first.datum.keyword { return try evaluate(keyword, form.rest, at: expression.offset) }
            return wait(continuation(.operand, rest: form.rest, at: expression.offset), for: form.first)
        case .empty: throw heap.error(.syntaxError, "() calls nothing; the empty list is '()", at: expression.offset)
        default: return .give(expression.datum)
        }
    }

    func continuation(_ kind: Continuation.Kind, rest: Datum = .empty, at offset: Int) -> Continuation {
        Continuation(kind: kind, rest: rest, scope: scope, base: operands.count, offset: offset)
    }

    mutating func wait(_ continuation: Continuation, for expression: Located) -> State {
        var continuation = continuation
        continuation.awaited = expression.offset
        pending.append(continuation)
        return .evaluate(expression)
    }

    private mutating func resume(_ continuation: Continuation, with value: Datum) throws(Diagnostic) -> State {
        var waiting = continuation
        let result = Located(datum: value, offset: waiting.awaited)
        switch waiting.kind {
        case .call:
            callDepth -= 1
            return .give(value)
        case .operand:
            operands.append(result)
            guard let next = heap.pair(waiting.rest) else {
                guard waiting.rest.isEmpty else {
                    throw heap.error(
                        .syntaxError, "a call cannot have a '.'; is a quote missing?", at: waiting.offset)
                }
                return try call(from: waiting.base, at: waiting.offset)
            }
            waiting.rest = next.rest
            return wait(waiting, for: next.first)
        case .body: return evaluate(body: waiting.rest)
        case .test:
            let branch = heap.pair(value.isTrue ? waiting.rest : heap.pair(waiting.rest)?.rest ?? .empty)
            return branch.map { .evaluate($0.first) } ?? .give(.unspecified)
        case .clause(let body):
            guard value.isTrue else { return try evaluate(clauses: waiting.rest) }
            return body.isEmpty ? .give(value) : evaluate(body: body)
        case .define(let name):
            variables.define(name, as: value, in: scope)
            return .give(.unspecified)
        case .assign(let name):
            guard variables.assign(value, to: name, in: scope) else { throw unknown(name, at: waiting.offset) }
            return .give(.unspecified)
        case .initializer(let body, let loop):
            operands.append(result)
            return try initialize(waiting, body: body, loop: loop)
        case .sequentialInitializer(let body): return try bindInSequence(value, for: waiting, body: body)
        case .element(let level):
            operands.append(result)
            return try expandRest(of: waiting, level: level)
        case .splice(let level):
            operands += try heap.elements(of: result)
            try heap.checkLength(operands.count - waiting.base, at: waiting.offset)
            return try expandRest(of: waiting, level: level)
        case .tail: return .give(try popList(from: waiting.base, tail: value))
        case .mapping(let listCount):
            operands.append(Located(datum: value, offset: waiting.offset))
            return try mapNext(waiting, listCount: listCount)
        }
    }

    mutating func evaluate(body: Datum) -> State {
        guard let next = heap.pair(body) else { return .give(.unspecified) }
        if next.rest.isEmpty { return .evaluate(next.first) }
        return wait(continuation(.body, rest: next.rest, at: next.first.offset), for: next.first)
    }

    mutating func popList(from base: Int, tail: Datum = .empty) throws(Diagnostic) -> Datum {
        defer { operands.removeSubrange(base...) }
        return try heap.list(operands[base...], tail: tail)
    }

    private func unknown(_ name: Symbol, at offset: Int) -> Diagnostic {
        let text = heap.names[name.index]
        guard name.keyword == nil else {
            return heap.error(.syntaxError, "\(quoted(text)) is a keyword, not a variable", at: offset)
        }
        let known = variables.names(in: scope).map { heap.names[$0.index] } + Keyword.allCases.map(\.rawValue)
        let nearest = nearestName(to: text, among: known)
        let advice = text.hasPrefix("self.") || text.hasSuffix("-color") ? " (a symbol needs a ' before it)" : ""
        return heap.error(.unknownName, "unknown variable \(quoted(text))\(advice)", suggestion: nearest, at: offset)
    }
}

import Expressions
import SourceText
import Templates

/// Turns written values into `StyleValue`s. Each variable is worked out once.
struct ValueResolver {
    let compilation: Compilation
    private let definitions: [String: ValueSyntax]
    /// `nil` for one whose fault has been reported.
    private var resolved: [String: StyleValue?] = [:]
    private var activeVariables: [String] = []

    init(variables: [String: ValueSyntax], compilation: Compilation) {
        definitions = variables
        self.compilation = compilation
    }

    var limits: Limits { compilation.budget.limits }

    /// Every variable that has no fault, by name.
    mutating func variables() throws(Diagnostic) -> [(name: String, value: StyleValue, position: SourcePosition)] {
        try definitions.sorted { $0.key < $1.key }.map { name, syntax throws(Diagnostic) in
            try variable(name, at: syntax.position, depth: 0).map { (name, $0, syntax.position) }
        }.compactMap { $0 }
    }

    /// - Returns: `nil` after a fault, which is reported.
    mutating func value(_ syntax: ValueSyntax, depth: Int = 1) throws(Diagnostic) -> StyleValue? {
        try compilation.budget.checkNesting(depth, of: "values and variables", at: syntax.position)
        let items: [ValueSyntax]
        switch syntax.kind {
        case .number(let number, let unit):
            return StyleValue(
                unit == "%" ? .percent(number) : unit == "deg" ? .degrees(number) : .constant(.number(number)))
        case .string(let text): return StyleValue(.constant(.string(text)))
        case .hash(let text):
            guard let color = Color(hex: text) else { return report(.malformedColor(text), at: syntax.position) }
            return StyleValue(.constant(.color(color)))
        case .word(let word):
            return StyleValue(
                Bool(word).map { .constant(.boolean($0)) } ?? .word(word.trimmingPrefix("mode-").camelCased))
        case .variable(let name): return try variable(name, at: syntax.position, depth: depth)
        case .call(_, let arguments), .list(let arguments): items = arguments
        }
        let operands = try items.map { item throws(Diagnostic) in try value(item, depth: depth + 1) }.compactMap { $0 }
        return operands.count == items.count ? try combine(operands, as: syntax) : nil
    }

    private func combine(_ operands: [StyleValue], as syntax: ValueSyntax) throws(Diagnostic) -> StyleValue? {
        let bytes = operands.reduce(0) { $0 + $1.byteCount }
        guard bytes <= limits.valueBytes else {
            throw .limitExceeded(
                "a value grows too large", limit: byteCountText(limits.valueBytes), at: syntax.position)
        }
        try compilation.budget.allocate(bytes: bytes, at: syntax.position)
        let result: StyleValue
        do throws(ValueFault) {
            guard !operands.contains(where: { if case .constraint = $0.kind { true } else { false } }) else {
                throw ValueFault(.invalidValue, "a constraint is a declaration's whole value")
            }
            if case .call(let name, _) = syntax.kind {
                result = try call(name, with: operands, at: syntax.position)
            } else {
                result = try list(operands)
            }
        } catch {
            return report(error, at: syntax.position)
        }
        try compilation.budget.checkNesting(result.depth, of: "values", at: syntax.position)
        return result
    }

    /// Words between commas are a set of options.
    private func list(_ items: [StyleValue]) throws(ValueFault) -> StyleValue {
        var options: Set<String> = []
        for item in items {
            if let word = item.text {
                if word != "none" { options.insert(word) }
            } else if case .array(let words)? = item.constant {
                options.formUnion(words.map(\.text))
            } else {
                throw ValueFault(.invalidValue, "commas join options; write vector(…) for a list of other values")
            }
        }
        return StyleValue(.constant(.array(options.sorted().map(Value.string))))
    }

    private mutating func variable(_ written: String, at position: SourcePosition, depth: Int) throws(Diagnostic)
        -> StyleValue?
    {
        let name = written.camelCased
        if let known = resolved[name] { return known }
        guard let definition = definitions[name] else {
            guard compilation.diagnostics.hasRoom(for: .error) else { return nil }
            let nearest = nearestName(to: name, among: definitions.keys).map { "@" + $0 }
            let fault = ValueFault(.unknownVariable, "unknown variable \(quoted("@" + written))", suggestion: nearest)
            return report(fault, at: position)
        }
        if let start = activeVariables.firstIndex(of: name) {
            let path = (activeVariables[start...] + [name]).map { "@" + $0 }.joined(separator: " → ")
            return report(ValueFault(.cycle, "variables read each other: \(path)"), at: position)
        }
        activeVariables.append(name)
        let value = try value(definition, depth: depth + 1)
        resolved[activeVariables.removeLast()] = .some(value)
        return value
    }

    /// Reads a condition, and notes the names that each request will have to supply.
    func condition(_ value: StyleValue, at position: SourcePosition) throws(ValueFault) -> Condition {
        guard let text = value.text else { throw ValueFault(.typeMismatch, "a condition is text in quotes") }
        let condition = try Condition(text, termLimit: limits.nesting)
        for flag in condition.flags where compilation.flags[flag] == nil { compilation.flags[flag] = position }
        return condition
    }

    @discardableResult
    func report(_ fault: ValueFault, at position: SourcePosition) -> StyleValue? {
        compilation.report(.error(fault.kind, fault.message, suggestion: fault.suggestion, at: position))
        return nil
    }
}

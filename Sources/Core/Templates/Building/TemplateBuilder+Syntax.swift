import Expressions
import SourceText

struct InlinedCall: Hashable {
    let name: String
    let arguments: [TermID]
}

/// Lowering syntax to terms.
extension TemplateBuilder {
    /// - Parameter type: What the value will be used as. It is a hint: the caller converts.
    mutating func lower(_ syntax: Syntax, expecting type: ValueType, at site: inout AttributeSite) throws(Diagnostic)
        -> TermID
    {
        let offset = syntax.range.lowerBound
        // The parser has bounded each text, so only macros and functions can reach this depth.
        if site.depth > budget.limits.nesting * 3 {
            try budget.checkNesting(site.depth, of: "expressions", at: site.origin.position)
        }
        try allocate(bytes: 96)
        site.depth += 1
        defer { site.depth -= 1 }

        let (operation, operands): (Operation, [(Syntax, ValueType)])
        switch syntax.kind {
        case .number(let number): return graph.number(number)
        case .string(let string): return graph.constant(.string(string))
        case .name(let name): return try resolve(Name(text: name, offset: offset, expected: type), at: &site)
        case .percentage(let share): return try lowerPercentage(share, offset: syntax.range.upperBound - 1, at: &site)
        case .chain(let first, let rest): return try lowerChain(first, rest, expecting: type, at: &site)
        case .call(let callee, let arguments): return try lowerCall(callee, arguments, expecting: type, at: &site)
        case .negation(let operand): (operation, operands) = (.negate, [(operand, .points)])
        case .not(let operand): (operation, operands) = (.not, [(operand, .boolean)])
        case .range(let lower, let upper, let includesUpper):
            operation = .range(hasLower: lower != nil, hasUpper: upper != nil, includesUpper: includesUpper)
            operands = [lower, upper].compactMap { $0.map { ($0, .points) } }
        case .conditional(let condition, let first, let second):
            (operation, operands) = (.conditional, [(condition, .boolean), (first, type), (second, type)])
        case .element(let base, let index):
            (operation, operands) = (.element, [(base, .array(of: type)), (index, .any)])
        case .member(let path, let base): (operation, operands) = (.member(path), [(base, .any)])
        case .array(let items): (operation, operands) = (.array, items.map { ($0, type.element) })
        case .list(let items): (operation, operands) = (.list, items.map { ($0, type.element) })
        }
        var terms: [TermID] = []
        for (operand, expected) in operands { terms.append(try lower(operand, expecting: expected, at: &site)) }
        return apply(operation, terms, at: offset, in: &site)
    }

    private mutating func lowerChain(
        _ first: Syntax, _ rest: [(infix: InfixOperator, operand: Syntax)], expecting type: ValueType,
        at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        func operandType(of infix: InfixOperator, beside other: Syntax?) -> ValueType {
            switch (infix, other?.kind) {
            case (.and, _), (.or, _): .boolean
            case (.coalesce, _): type
            case (.add, _) where type.isNumeric: .points
            case (.add, .string?), (.equal, .string?), (.notEqual, .string?): .string
            case (.add, .number?), (.equal, .number?), (.notEqual, .number?): .number(.double)
            case (.add, _), (.equal, _), (.notEqual, _): .any
            default: .points
            }
        }
        var result = try lower(first, expecting: operandType(of: rest[0].infix, beside: rest[0].operand), at: &site)
        for (infix, operand) in rest {
            var operands = [result, try lower(operand, expecting: operandType(of: infix, beside: first), at: &site)]
            // Where only a number will do, `+` cannot be joining text, and the engine can add without looking.
            if infix == .add, type == .points || type == site.target.type && type.isNumeric {
                operands = operands.map { apply(.convert(.points), [$0], at: operand.range.lowerBound, in: &site) }
            }
            result = apply(.infix(infix), operands, at: operand.range.lowerBound, in: &site)
        }
        return result
    }

    private mutating func lowerPercentage(_ share: Syntax, offset: Int, at site: inout AttributeSite) throws(Diagnostic)
        -> TermID
    {
        guard let axis = site.target.percentageAxis, site.activeCalls.isEmpty else {
            let message =
                "'%' needs an axis: it works in layout attributes, and in lengths named for an edge, x, y, width or height"
            return report(ValueFault("no-axis", message), at: offset, in: &site)
        }
        let whole = graph.metric(.container(axis), of: site.target.isContentSize ? [] : [.parent])
        let percent = try lower(share, expecting: .points, at: &site)
        if graph.constantValue(of: percent) == .number(100) { return whole }
        return apply(
            .infix(.divide), [apply(.infix(.multiply), [whole, percent], at: offset, in: &site), graph.number(100)])
    }

    private mutating func lowerCall(
        _ callee: Syntax, _ arguments: [Syntax], expecting type: ValueType, at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        let offset = callee.range.lowerBound
        let name: String? = if case .name(let name) = callee.kind { name } else { nil }
        let declared = name.flatMap { compilation.options.functions[$0] }
        let builtin = declared == nil ? name.flatMap(Builtin.init) : nil
        var terms: [TermID] = []
        for argument in arguments {
            terms.append(try lower(argument, expecting: builtin == nil ? .any : .points, at: &site))
        }

        if let builtin {
            if let fault = builtin.arityFault(count: terms.count) { return report(fault, at: offset, in: &site) }
            return apply(.builtin(builtin), terms, at: offset, in: &site)
        }
        guard let name else {
            let format = try lower(callee, expecting: .string, at: &site)
            return apply(
                .call(name: graph.constantValue(of: format)?.text ?? "the format"), [format] + terms, at: offset,
                in: &site)
        }
        if let declared {
            return try inline(declared, as: InlinedCall(name: name, arguments: terms), offset: offset, at: &site)
        }
        if isInSwift(site), let value = lowerSwiftCall(name, terms) { return value }
        if name == "UIBlurEffect" || name == "UIVibrancyEffect" {
            guard terms.count == 1 else {
                return report(.argumentCount(of: name, expected: 1...1, found: terms.count), at: offset, in: &site)
            }
            return apply(.object(["effect", "style"]), [graph.constant(.string(name)), terms[0]])
        }
        let function = try resolve(
            Name(text: name, offset: offset, expected: type, argumentCount: terms.count), at: &site)
        return apply(.call(name: name), [function] + terms, at: offset, in: &site)
    }

    /// Lowers a function's body with its arguments in place of its parameters.
    mutating func inline(
        _ function: FunctionDeclaration, as call: InlinedCall, offset: Int, at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        let count = function.parameters.count
        guard call.arguments.count == count else {
            return report(
                .argumentCount(of: call.name, expected: count...count, found: call.arguments.count), at: offset,
                in: &site)
        }
        guard !site.activeCalls.contains(where: { $0.name == call.name }) else {
            let path = (site.activeCalls.map(\.name) + [call.name]).joined(separator: " → ")
            return report(ValueFault("cycle", "a function cannot call itself: \(path)"), at: offset, in: &site)
        }
        if let term = inlinedCalls[call] { return term }
        try budget.checkNesting(site.activeCalls.count + 1, of: "functions", at: site.origin.position(at: offset))
        site.activeCalls.append((call.name, Dictionary(zip(function.parameters, call.arguments)) { $1 }, offset))
        defer { site.activeCalls.removeLast() }
        let term = try lowerExpression(function.body, expecting: .any, at: &site)
        // A body that calls the next one twice would otherwise take exponential time to refuse.
        if !site.isTentative { inlinedCalls[call] = term }
        return term
    }
}

extension ValueType {
    /// The type of an array's elements, or of an option set's options.
    fileprivate var element: ValueType {
        switch self {
        case .array(let element): element
        case .options(let type): .enumeration(type)
        default: .any
        }
    }
}

extension Shape.Target {
    /// The axis that `%` measures along, if it works here.
    var percentageAxis: Axis? {
        if case .frame(let attribute) = role { return attribute.axis }
        guard type == .points else { return nil }
        switch name.split(separator: ".").last {
        case "left", "right", "leading", "trailing", "x", "width": return .horizontal
        case "top", "bottom", "y", "height": return .vertical
        default: return nil
        }
    }

    var isContentSize: Bool {
        ["width", "height"].contains { name == "contentSize.\($0)" || name.hasSuffix("View.contentSize.\($0)") }
    }
}

import Expressions
import SourceText

/// Lowers expressions in Layout's syntax to terms, with macros and the request's functions expanded in place.
final class ExpressionLowering {
    struct InlinedCall: Hashable {
        let name: String
        let arguments: [TermID]
    }

    private let nodes: NodeTable
    private let names: NameResolver
    private let terms: TermBuilder
    private let compilation: Compilation
    private let budget: Budget
    private var parsedTexts: [ExactText: Result<ParsedExpression, SyntaxFault>] = [:]
    private var inlinedCalls: [InlinedCall: TermID] = [:]

    init(nodes: NodeTable, names: NameResolver, terms: TermBuilder, compilation: Compilation) {
        self.nodes = nodes
        self.names = names
        self.terms = terms
        self.compilation = compilation
        budget = compilation.budget
    }

    func parse(_ text: String) -> Result<ParsedExpression, SyntaxFault> {
        if let parsed = parsedTexts[ExactText(text: text)] { return parsed }
        let limit = budget.limits.nesting
        let parsed = Result { () throws(SyntaxFault) in try ParsedExpression.parse(text, nestingLimit: limit) }
        parsedTexts[ExactText(text: text)] = parsed
        return parsed
    }

    func lower(text: String, expecting type: ValueType, at site: inout AttributeSite)
        throws(Diagnostic) -> TermID
    {
        switch parse(text) {
        case .success(let parsed):
            guard let syntax = parsed.syntax else { return terms.constant(.null) }
            return try lower(syntax, expecting: type, at: &site)
        case .failure(let fault):
            return site.report(ValueFault(fault.kind, fault.message), at: fault.offset)
        }
    }

    /// - Parameter type: What the value will be used as. It is a hint: the caller converts.
    func lower(_ syntax: Syntax, expecting type: ValueType, at site: inout AttributeSite) throws(Diagnostic)
        -> TermID
    {
        let offset = syntax.range.lowerBound
        // The parser has bounded each text, so only macros and functions can reach this depth.
        if site.depth > budget.limits.nesting * 3 {
            try budget.checkNesting(site.depth, of: "expressions", at: site.origin.position)
        }
        try terms.charge(bytes: 96)
        site.depth += 1
        defer { site.depth -= 1 }

        let (operation, operands): (Operation, [Syntax])
        switch syntax.kind {
        case .number(let number): return terms.number(number)
        case .string(let string): return terms.constant(.string(string))
        case .name(let name): return try resolve(NameUse(text: name, offset: offset, expected: type), at: &site)
        case .percentage(let share): return try lowerPercentage(share, offset: syntax.range.upperBound - 1, at: &site)
        case .chain(let first, let rest): return try lowerChain(first, rest, expecting: type, at: &site)
        case .call(let callee, let arguments): return try lowerCall(callee, arguments, expecting: type, at: &site)
        case .negation(let operand): (operation, operands) = (.negate, [operand])
        case .not(let operand): (operation, operands) = (.not, [operand])
        case .range(let lower, let upper, let includesUpper):
            operation = .range(hasLower: lower != nil, hasUpper: upper != nil, includesUpper: includesUpper)
            operands = [lower, upper].compactMap(\.self)
        case .conditional(let condition, let first, let second):
            (operation, operands) = (.conditional, [condition, first, second])
        case .element(let base, let index): (operation, operands) = (.element, [base, index])
        case .member(let path, let base): (operation, operands) = (.member(path), [base])
        case .array(let items): (operation, operands) = (.array, items)
        case .list(let items): (operation, operands) = (.list, items)
        }
        var lowered: [TermID] = []
        for (index, operand) in operands.enumerated() {
            lowered.append(try lower(operand, expecting: operation.operandType(at: index, forResult: type), at: &site))
        }
        return site.apply(operation, lowered, at: offset)
    }

    private func lowerChain(
        _ first: Syntax, _ rest: [(infix: InfixOperator, operand: Syntax)], expecting type: ValueType,
        at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        func operandType(of infix: InfixOperator, beside other: Syntax) -> ValueType {
            switch other.kind {
            case .string: infix.operandType(forResult: type, besideLiteral: .string)
            case .number: infix.operandType(forResult: type, besideLiteral: .number(.double))
            default: infix.operandType(forResult: type, besideLiteral: nil)
            }
        }
        var result = try lower(first, expecting: operandType(of: rest[0].infix, beside: rest[0].operand), at: &site)
        for (place, (infix, operand)) in rest.enumerated() {
            var operands = [result, try lower(operand, expecting: operandType(of: infix, beside: first), at: &site)]
            let isNilTest =
                (infix == .equal || infix == .notEqual) && operands.contains { terms.constantValue(of: $0) == .null }
            // In `a.b ?? c.d ?? 1`, all but the last may be absent.
            let isFollowed = infix == .coalesce && place + 1 < rest.count
            if isNilTest || infix == .coalesce { operands[0] = terms.allowingAbsence(operands[0]) }
            if isNilTest || isFollowed { operands[1] = terms.allowingAbsence(operands[1]) }
            if infix.addsNumbers(forResult: type, inAttributeOf: site.target.type) {
                operands = operands.map { site.apply(.convert(.points), [$0], at: operand.range.lowerBound) }
            }
            result = site.apply(.infix(infix), operands, at: operand.range.lowerBound)
        }
        return result
    }

    private func lowerPercentage(_ share: Syntax, offset: Int, at site: inout AttributeSite) throws(Diagnostic)
        -> TermID
    {
        guard let axis = site.target.percentageAxis, site.activeCalls.isEmpty else {
            let message =
                "'%' needs an axis: it works in layout attributes, and in lengths named for an edge, x, y, width or height"
            return site.report(ValueFault(.noAxis, message), at: offset)
        }
        let whole = terms.metric(.container(axis), of: site.target.isContentSize ? [] : [.parent])
        let percent = try lower(share, expecting: .points, at: &site)
        if terms.constantValue(of: percent) == .number(100) { return whole }
        let product = site.apply(.infix(.multiply), [whole, percent], at: offset)
        return terms.apply(.infix(.divide), [product, terms.number(100)])
    }

    private func lowerCall(
        _ callee: Syntax, _ arguments: [Syntax], expecting type: ValueType, at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        let offset = callee.range.lowerBound
        let name: String? = if case .name(let name) = callee.kind { name } else { nil }
        let declared = name.flatMap { compilation.options.functions[$0] }
        let builtin = declared == nil ? name.flatMap(Builtin.init) : nil
        var lowered: [TermID] = []
        for argument in arguments {
            let isAmount = lowered.isEmpty && declared == nil && (name == "formatNumber" || name == "formatCurrency")
            lowered.append(try lower(argument, expecting: builtin != nil || isAmount ? .points : .any, at: &site))
        }

        if let builtin { return site.call(builtin, with: lowered, at: offset) }
        guard let name else {
            let format = try lower(callee, expecting: .string, at: &site)
            let spelling = terms.constantValue(of: format)?.text ?? "the format"
            return site.apply(.call(name: spelling), [format] + lowered, at: offset)
        }
        if let declared {
            return try inline(declared, as: InlinedCall(name: name, arguments: lowered), offset: offset, at: &site)
        }
        if name == "UIBlurEffect" || name == "UIVibrancyEffect" {
            guard lowered.count == 1 else {
                return site.report(.argumentCount(of: name, expected: 1...1, found: lowered.count), at: offset)
            }
            return terms.apply(.object(["effect", "style"]), [terms.constant(.string(name)), lowered[0]])
        }
        let use = NameUse(text: name, offset: offset, expected: type, argumentCount: lowered.count)
        if let format = LocalFormat(rawValue: name), !isDeclared(name, at: site) {
            let standard = site.apply(.format(format), lowered, at: offset)
            guard site.activeCalls.isEmpty else { return standard }
            // The request may have a closure or a format string of this name.
            let isSupplied = terms.isBound(input: terms.inputIndex(of: use, in: .values))
            let supplied = site.apply(
                .call(name: name), [terms.input(use, in: .values, else: nil)] + lowered, at: offset)
            return terms.choose(isSupplied, then: supplied, else: standard)
        }
        return site.apply(.call(name: name), [try resolve(use, at: &site)] + lowered, at: offset)
    }

    /// Whether a name is that of a macro or a parameter.
    private func isDeclared(_ name: String, at site: AttributeSite) -> Bool {
        if let call = site.activeCalls.last { return call.arguments[name] != nil }
        return nodes.declarations(seenFrom: site.node).contains {
            $0.macros[name] != nil || $0.parameters.contains(name)
        }
    }

    /// Lowers a function's body with its arguments in place of its parameters.
    func inline(
        _ function: FunctionDeclaration, as call: InlinedCall, offset: Int, at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        let count = function.parameters.count
        guard call.arguments.count == count else {
            return site.report(
                .argumentCount(of: call.name, expected: count...count, found: call.arguments.count), at: offset)
        }
        guard !site.activeCalls.contains(where: { $0.name == call.name }) else {
            let path = (site.activeCalls.map(\.name) + [call.name]).joined(separator: " → ")
            return site.report(ValueFault(.cycle, "a function cannot call itself: \(path)"), at: offset)
        }
        if let term = inlinedCalls[call] { return term }
        try budget.checkNesting(site.activeCalls.count + 1, of: "functions", at: site.origin.position(at: offset))
        let arguments = Dictionary(zip(function.parameters, call.arguments)) { $1 }
        site.activeCalls.append(AttributeSite.ActiveCall(name: call.name, arguments: arguments, offset: offset))
        defer { site.activeCalls.removeLast() }
        let term = try lower(text: function.body, expecting: .any, at: &site)
        // A body that calls the next one twice would otherwise take exponential time to refuse.
        if !site.isTentative { inlinedCalls[call] = term }
        return term
    }

    private func expandMacro(_ name: NameUse, at site: inout AttributeSite) throws(Diagnostic) -> TermID? {
        let loop = names.loopVariable(name, at: site)
        for declared in nodes.declarations(seenFrom: site.node) where declared.node > loop?.parent ?? -1 {
            guard let macro = declared.macros[name.text] ?? declared.macros[name.head] else { continue }
            if site.activeMacros.contains(where: { $0 == (macro.name, declared.node) }) {
                // A macro that uses its own name means the one further out.
                if site.activeMacros.last?.name == macro.name { continue }
                let path = (site.activeMacros.map(\.name) + [macro.name]).joined(separator: " → ")
                return site.report(ValueFault(.cycle, "macros read each other: \(path)"), at: name.offset)
            }
            let term = try expand(macro, of: declared.node, expecting: name.expected, at: &site)
            return macro.name == name.text ? term : site.apply(.member(name.tail), [term], at: name.offset)
        }
        return nil
    }

    private func expand(
        _ macro: ViewDraft.Attribute, of declarer: Int, expecting type: ValueType, at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        let key = "\(declarer) \(type.name) \(macro.name)"
        if let term = site.expandedMacros[key] { return term }
        try budget.checkNesting(site.activeMacros.count + 1, of: "macros", at: macro.origin.position)
        let outer = site.origin
        site.activeMacros.append((macro.name, declarer))
        site.origin = macro.origin
        let term = try lower(text: macro.text, expecting: type, at: &site)
        site.activeMacros.removeLast()
        site.origin = outer
        site.expandedMacros[key] = term
        return term
    }

    private func resolve(_ name: NameUse, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        if let arguments = site.activeCalls.last?.arguments {
            return names.resolve(name, inFunctionWith: arguments, at: &site)
        }
        if let macro = try expandMacro(name, at: &site) { return macro }
        return names.resolve(name, at: &site)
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

import Expressions
import SourceText

/// A name as an expression uses it.
struct Name {
    let text: String
    let offset: Int
    let expected: ValueType
    var argumentCount: Int?

    /// What stands before the first dot, and after it.
    var head: String { String(text.prefix(while: { $0 != "." })) }
    var tail: String { String(text.drop(while: { $0 != "." }).dropFirst()) }
}

/// Resolving names, in the order that Layout gives them.
extension TemplateBuilder {
    mutating func resolve(_ name: Name, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        if let arguments = site.activeCalls.last?.arguments {
            return resolve(name, inFunctionWith: arguments, at: &site)
        }
        if let macro = try expandMacro(name, at: &site) { return macro }
        if let literal = Self.literal(name.text) ?? Self.member(name.text, of: site.target.type) {
            return graph.constant(literal)
        }
        if isInSwift(site) {
            return compilation.catalog.member(named: name.text).map { graph.constant($0) }
                ?? input(name, in: .values, else: nil)
        }
        if let other = resolveOtherNode(name, at: &site) { return other }
        if name.text == "auto", let auto = auto(for: site.target) { return auto }
        let own = ownAttribute(name, at: site) ?? resolveSupplied(name, at: &site)
        guard site.target.type == .color, name.expected == .color else { return own }
        return input(name, in: .appColors, else: own)
    }

    private static func literal(_ name: String) -> Value? {
        switch name {
        case "true": .boolean(true)
        case "false": .boolean(false)
        case "nil": .null
        case "pi": .number(.pi)
        default:
            (name.hasPrefix("UIColor.") ? Color(name: String(name.dropFirst(8))) : Color(hex: name)).map(Value.color)
        }
    }

    /// A name that the attribute's own type gives: a case, a fixed colour or a named number.
    private static func member(_ name: String, of type: ValueType) -> Value? {
        switch type {
        case .enumeration(let cases), .options(let cases), .visualEffect(let cases):
            cases.cases.contains(name) ? .enumCase(name, of: cases) : nil
        case .color: Color(name: name).map(Value.color)
        case .number(let number): number.constants[name].map(Value.number)
        case .array(let element): member(name, of: element)
        default: nil
        }
    }

    private mutating func resolve(
        _ name: Name, inFunctionWith arguments: [String: TermID], at site: inout AttributeSite
    ) -> TermID {
        if let argument = arguments[name.text] { return argument }
        if let argument = arguments[name.head] {
            return apply(.member(name.tail), [argument], at: name.offset, in: &site)
        }
        if let value = Self.literal(name.text) ?? compilation.catalog.member(named: name.text) {
            return graph.constant(value)
        }
        let isCall = name.argumentCount != nil
        let known =
            isCall ? Builtin.allCases.map(\.rawValue) + compilation.options.functions.keys : Array(arguments.keys)
        let fault = ValueFault(
            isCall ? "unknown-function" : "unknown-name",
            "unknown \(isCall ? "function" : "name") \(quoted(name.text))",
            suggestion: nearestName(to: name.text, among: known))
        return report(fault, at: name.offset, in: &site)
    }

    /// The nodes that declare macros or parameters, from this one outward.
    private func scopeChain(from node: Int) -> [Int] {
        var chain: [Int] = []
        var scope = nodes[node].scope
        while let index = scope {
            chain.append(index)
            scope = nodes[index].node.parent.flatMap { nodes[$0].scope }
        }
        return chain
    }

    private mutating func expandMacro(_ name: Name, at site: inout AttributeSite) throws(Diagnostic) -> TermID? {
        for scope in scopeChain(from: site.node) {
            guard let macro = scopes[scope]?.macros[name.text] ?? scopes[scope]?.macros[name.head] else { continue }
            if site.activeMacros.contains(where: { $0 == (macro.name, scope) }) {
                if site.activeMacros.last?.name == macro.name { continue }
                let path = (site.activeMacros.map(\.name) + [macro.name]).joined(separator: " → ")
                return report(ValueFault("cycle", "macros read each other: \(path)"), at: name.offset, in: &site)
            }
            let term = try expand(macro, of: scope, expecting: name.expected, at: &site)
            return macro.name == name.text ? term : apply(.member(name.tail), [term], at: name.offset, in: &site)
        }
        return nil
    }

    private mutating func expand(
        _ macro: ViewDraft.Attribute, of scope: Int, expecting type: ValueType, at site: inout AttributeSite
    ) throws(Diagnostic) -> TermID {
        let key = "\(scope) \(type.name) \(macro.name)"
        if let term = site.expandedMacros[key] { return term }
        try budget.checkNesting(site.activeMacros.count + 1, of: "macros", at: macro.origin.position)
        let user = site.origin
        site.activeMacros.append((macro.name, scope))
        site.origin = macro.origin
        let term = try lowerExpression(macro.text, expecting: type, at: &site)
        site.activeMacros.removeLast()
        site.origin = user
        site.expandedMacros[key] = term
        return term
    }

    private mutating func auto(for target: Shape.Target) -> TermID? {
        guard let axis = target.percentageAxis else { return nil }
        if target.role == .frame(.size(on: axis)) { return graph.metric(.auto(axis)) }
        return target.isContentSize ? graph.metric(.contentExtent(axis)) : nil
    }

    /// A layout name, or an attribute of this view other than the one being lowered.
    private mutating func ownAttribute(_ name: Name, at site: AttributeSite) -> TermID? {
        if let attribute = FrameAttribute(name: name.text) {
            let kind = shapes[site.shape].viewClass.kind
            guard site.target.role != .frame(attribute), !attribute.isBaseline || kind == .label || kind == .textView
            else { return nil }
            return graph.frame(attribute)
        }
        if ["safeAreaInsets", "topLayoutGuide", "bottomLayoutGuide"].contains(name.head) {
            return computedProperty(name.text, at: [])
        }
        guard name.text != site.target.name else { return nil }
        return statedProperty(name.text, ofShape: site.shape, at: [], except: site.ordinal)
    }

    /// The nearest parameter or row state, then what the request supplies, then a type's member or a default.
    private mutating func resolveSupplied(_ name: Name, at site: inout AttributeSite) -> TermID {
        if let parameter = parameter(name, at: &site) { return parameter }
        if let member = compilation.catalog.member(named: name.text) { return graph.constant(member) }
        var fallback: TermID?
        if !site.isTentative, name.argumentCount == nil {
            if name.text != site.target.name {
                fallback = defaultProperty(name.text, ofShape: site.shape, at: []) ?? computedContainer(name)
            } else if shapes[site.shape].viewClass.property(name.text)?.member != nil {
                fallback = statedProperty(name.text, ofShape: site.shape, at: [], except: site.ordinal)
            }
        }
        if fallback == nil, site.target.type == .color, compilation.catalog.systemColor(named: name.text) != nil {
            fallback = input(name, in: .systemColors, else: nil)
        }
        if fallback == nil { site.requiredInputs.append(inputIndex(name, in: .values)) }
        return input(name, in: .values, else: fallback)
    }

    private mutating func computedContainer(_ name: Name) -> TermID? {
        name.head == "containerSize" ? computedProperty(name.text, at: []) : nil
    }

    private mutating func parameter(_ name: Name, at site: inout AttributeSite) -> TermID? {
        for scope in scopeChain(from: site.node) {
            guard
                let declared = [name.text, name.head].first(where: { scopes[scope]?.parameters.contains($0) == true }),
                scope != site.node || declared != site.target.name
            else { continue }
            site.isParticular = true
            let path = path(from: site.node, to: scope)
            guard let value = statedProperty(name.text, ofShape: nodes[scope].node.shape, at: path) else {
                // A template laid out on its own has no importer, and its parameters are then as unknown as any name.
                if compilation.options.assumesUnknown { return nil }
                let fault = ValueFault("missing-parameter", "the parameter \(quoted(declared)) has no value")
                return report(fault, at: name.offset, in: &site)
            }
            return nodes[scope].unit == nodes[site.node].unit ? value : input(name, in: .rowState, else: value)
        }
        return nil
    }

    mutating func input(_ name: Name, in namespace: Input.Namespace, else fallback: TermID?) -> TermID {
        let index = inputIndex(name, in: namespace)
        let value = graph.add(.input(index), type: .any)
        return fallback.map { graph.choose(graph.add(.isBound(index), type: .boolean), then: value, else: $0) } ?? value
    }

    private mutating func inputIndex(_ name: Name, in namespace: Input.Namespace) -> Int {
        let input = Input(
            name: name.text, namespace: namespace, expected: name.expected, argumentCount: name.argumentCount)
        if let index = inputIndexes[input] { return index }
        inputIndexes[input] = inputs.count
        inputs.append(input)
        return inputs.count - 1
    }
}

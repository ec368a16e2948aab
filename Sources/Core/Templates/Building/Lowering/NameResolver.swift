import Expressions
import SourceText

/// A name as an expression uses it.
struct NameUse {
    let text: String
    /// Where it stands in its text.
    var offset: Int = 0
    let expected: ValueType
    /// How many arguments it is called with, if it is called.
    var argumentCount: Int?

    /// What stands before the first dot, and after it.
    var head: String { String(text.prefix(while: { $0 != "." })) }
    var tail: String { String(text.drop(while: { $0 != "." }).dropFirst()) }
}

/// Finds what a name in an attribute stands for, where it is no macro.
struct NameResolver {
    private let nodes: NodeTable
    private let shapes: ShapeTable
    private let terms: TermBuilder
    private let compilation: Compilation
    private let otherViews: ViewNameResolver

    init(nodes: NodeTable, shapes: ShapeTable, terms: TermBuilder, compilation: Compilation) {
        self.nodes = nodes
        self.shapes = shapes
        self.terms = terms
        self.compilation = compilation
        otherViews = ViewNameResolver(nodes: nodes, shapes: shapes, terms: terms, compilation: compilation)
    }

    /// Looks a name up in the order that Layout gives.
    func resolve(_ name: NameUse, at site: inout AttributeSite) -> TermID {
        if let literal = Self.literal(name.text) ?? Self.member(name.text, of: site.target.type) {
            return terms.constant(literal)
        }
        if let other = otherViews.resolve(name, at: &site) { return other }
        if let loop = loopVariable(name, at: site) {
            if let nearer = parameter(name, declaredAfter: loop.parent, at: &site) { return nearer }
            let value = loop.isIndex ? terms.itemIndex(of: loop.unit) : terms.item(of: loop.unit)
            return name.tail.isEmpty ? value : site.apply(.member(name.tail), [value], at: name.offset)
        }
        if name.text == "auto", let auto = auto(for: site.target) { return auto }
        let own = ownAttribute(name, at: site) ?? resolveSupplied(name, at: &site)
        guard site.target.type == .color, name.expected == .color else { return own }
        return terms.input(name, in: .appColors, else: own)
    }

    /// The loop whose item or index a name starts with, if any is round the attribute.
    func loopVariable(_ name: NameUse, at site: borrowing AttributeSite) -> BlockTable.Variable? {
        guard !nodes.blocks.isEmpty else { return nil }
        return nodes.blocks.variable(named: name.head, seenFrom: site.blockScope ?? nodes.unit(of: site.node))
    }

    /// A name in a formula, which is a constant or one of the request's values, and never an attribute of a view.
    func resolveValue(_ name: NameUse, at site: AttributeSite) -> TermID {
        let constant =
            Self.literal(name.text) ?? Self.member(name.text, of: site.target.type)
            ?? compilation.catalog.member(named: name.text)
        return constant.map(terms.constant) ?? terms.input(name, in: .values, else: nil)
    }

    /// A parameter that a formula names, of the view itself or of its parent.
    func resolveParameter(_ name: String, ofParent: Bool, at site: AttributeSite) -> TermID {
        let owner = (ofParent ? nodes.parent(of: site.node) : nil) ?? site.node
        return shapes[nodes.shape(of: owner)].properties.stated(name, at: ofParent ? [.parent] : []) ?? terms.invalid()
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

    /// A name in the body of a function, which sees its arguments and constants, and no view.
    func resolve(
        _ name: NameUse, inFunctionWith arguments: [String: TermID], at site: inout AttributeSite
    ) -> TermID {
        if let argument = arguments[name.text] { return argument }
        if let argument = arguments[name.head] {
            return site.apply(.member(name.tail), [argument], at: name.offset)
        }
        if let value = Self.literal(name.text) ?? compilation.catalog.member(named: name.text) {
            return terms.constant(value)
        }
        let isCall = name.argumentCount != nil
        let known =
            isCall ? Builtin.allCases.map(\.rawValue) + compilation.options.functions.keys : Array(arguments.keys)
        let fault = ValueFault(
            isCall ? .unknownFunction : .unknownName,
            "unknown \(isCall ? "function" : "name") \(quoted(name.text))",
            suggestion: nearestName(to: name.text, among: known))
        return site.report(fault, at: name.offset)
    }

    private func auto(for target: Shape.Target) -> TermID? {
        guard let axis = target.percentageAxis else { return nil }
        if target.role == .frame(.size(on: axis)) { return terms.metric(.auto(axis)) }
        return target.isContentSize ? terms.metric(.contentExtent(axis)) : nil
    }

    /// A layout name, or an attribute of this view other than the one being lowered.
    private func ownAttribute(_ name: NameUse, at site: AttributeSite) -> TermID? {
        if let attribute = FrameAttribute(name: name.text) {
            let kind = site.shape.shape.viewClass.kind
            guard site.target.role != .frame(attribute), !attribute.isBaseline || kind == .label || kind == .textView
            else { return nil }
            return terms.frame(attribute)
        }
        if ["safeAreaInsets", "topLayoutGuide", "bottomLayoutGuide"].contains(name.head) {
            return terms.computedProperty(name.text, at: [])
        }
        guard name.text != site.target.name, !site.isInBlockTag else { return nil }
        return site.shape.properties.stated(name.text, except: site.ordinal)
    }

    /// The nearest parameter or row state, then what the request supplies, then a type's member or a default.
    private func resolveSupplied(_ name: NameUse, at site: inout AttributeSite) -> TermID {
        if let parameter = parameter(name, at: &site) { return parameter }
        if let member = compilation.catalog.member(named: name.text) { return terms.constant(member) }
        var fallback: TermID?
        if !site.isTentative, !site.isInBlockTag, name.argumentCount == nil {
            if name.text != site.target.name {
                fallback = site.shape.properties.unstated(name.text) ?? computedContainer(name)
            } else if site.shape.shape.viewClass.property(name.text)?.member != nil {
                fallback = site.shape.properties.stated(name.text, except: site.ordinal)
            }
        }
        if fallback == nil, site.target.type == .color, compilation.catalog.systemColor(named: name.text) != nil {
            fallback = terms.input(name, in: .systemColors, else: nil)
        }
        if fallback == nil { site.requiredInputs.append(terms.inputIndex(of: name, in: .values)) }
        return terms.input(name, in: .values, else: fallback)
    }

    private func computedContainer(_ name: NameUse) -> TermID? {
        name.head == "containerSize" ? terms.computedProperty(name.text, at: []) : nil
    }

    /// - Parameter outer: A node whose parameters, and those of the nodes round it, do not count.
    private func parameter(_ name: NameUse, declaredAfter outer: Int = -1, at site: inout AttributeSite) -> TermID? {
        for declarations in nodes.declarations(seenFrom: site.node) where declarations.node > outer {
            let declarer = declarations.node
            guard let declared = [name.text, name.head].first(where: declarations.parameters.contains),
                declarer != site.node || declared != site.target.name || site.isInBlockTag
            else { continue }
            site.isParticular = true
            let path = nodes.path(from: site.node, to: declarer)
            guard let value = shapes[nodes.shape(of: declarer)].properties.stated(name.text, at: path) else {
                // A template laid out on its own has no importer, and its parameters are then as unknown as any name.
                if compilation.options.assumesUnknown { return nil }
                let fault = ValueFault(.missingParameter, "the parameter \(quoted(declared)) has no value")
                return site.report(fault, at: name.offset)
            }
            let (own, declaring) = (nodes.unit(of: site.node), nodes.unit(of: declarer))
            return own == declaring || nodes.blocks.inputUnit(of: own) == nodes.blocks.inputUnit(of: declaring)
                ? value : terms.input(name, in: .rowState, else: value)
        }
        return nil
    }
}

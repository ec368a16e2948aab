import Expressions
import SourceText

/// Turns each attribute of a node into a term, whatever form its language has given it.
struct AttributeLowering {
    /// Equal keys lower to the same term, unless the text names a particular view.
    private struct TextKey: Hashable {
        let shape: Int
        let declarer: Int?
        let ordinal: Int
        let text: ExactText

        func hash(into hasher: inout Hasher) {
            hasher.combine(shape &+ ordinal &<< 20 &+ (declarer ?? -1) &<< 40)
            hasher.combine(text)
        }
    }

    /// Whether any attribute is absent on some screens.
    private(set) var hasOptionalBindings: Bool = false
    private let nodes: NodeTable
    private let shapes: ShapeTable
    private let terms: TermBuilder
    private let compilation: Compilation
    private let texts: TextLowering
    private let formulas: FormulaLowering
    private let blocks: BlockLowering
    private var loweredTexts: [TextKey: TermID] = [:]

    init(nodes: NodeTable, shapes: ShapeTable, terms: TermBuilder, compilation: Compilation) {
        self.nodes = nodes
        self.shapes = shapes
        self.terms = terms
        self.compilation = compilation
        let names = NameResolver(nodes: nodes, shapes: shapes, terms: terms, compilation: compilation)
        let expressions = ExpressionLowering(nodes: nodes, names: names, terms: terms, compilation: compilation)
        texts = TextLowering(expressions: expressions, terms: terms, budget: compilation.budget)
        formulas = FormulaLowering(names: names, expressions: expressions, terms: terms, compilation: compilation)
        blocks = BlockLowering(
            nodes: nodes, shapes: shapes, expressions: expressions, terms: terms, compilation: compilation)
    }

    /// Gives a term to each binding of one node.
    mutating func lower(_ bindings: inout [Template.Binding], of node: Int) throws(Diagnostic) {
        let (shape, first) = (shapes[nodes.shape(of: node)], nodes.entries[node].node.firstBinding)
        for ordinal in shape.shape.targets.indices {
            let origin = bindings[first + ordinal].origin
            do {
                bindings[first + ordinal].term = try term(for: origin, as: ordinal, of: node)
            } catch {
                throw error.located(at: origin.position ?? nodes.entries[node].node.position)
            }
        }
        try terms.charge()
        shape.frame.reportRedundantAttributes(in: bindings, from: first, to: compilation)
    }

    /// `nil` for a unit that is no block. The units round it have been lowered.
    func block(ofUnit unit: Int, bindings: [Template.Binding]) throws(Diagnostic) -> Block? {
        try blocks.block(ofUnit: unit, bindings: bindings)
    }

    /// Forgets the terms of a unit, since the next one cannot read its inputs.
    mutating func endUnit() { loweredTexts = [:] }

    private mutating func term(for origin: AttributeOrigin, as ordinal: Int, of node: Int) throws(Diagnostic) -> TermID
    {
        let shape = nodes.shape(of: node)
        var key: TextKey?
        if origin.isLayoutText {
            let own = TextKey(
                shape: shape, declarer: nodes.declarer(for: node), ordinal: ordinal, text: ExactText(text: origin.text))
            // Most attributes of a large layout end here.
            if let term = loweredTexts[own] { return term }
            key = own
        }
        var site = AttributeSite(
            node: node, shape: shapes[shape], ordinal: ordinal, origin: origin, terms: terms, compilation: compilation)
        if site.target.role == .ignored { return terms.invalid() }
        switch origin {
        case .attribute, .derived:
            let text = origin.text
            if site.target.type == .string, !text.hasBraces { return terms.constant(.string(text)) }
            let term = try texts.lower(text, at: &site)
            if let key, !site.isParticular { loweredTexts[key] = term }
            return term
        case .value(let value, _): return site.converting(terms.constant(value))
        case .localized(let key, let text, _): return site.converting(terms.localized(key, else: text))
        case .formula(let formula, _), .expression(let formula, _, _), .styled(let formula, _, _):
            return try formulas.lower(formula, at: &site)
        case .guarded(let choices, let fallback): return try term(choosing: choices, else: fallback, at: site)
        }
    }

    private mutating func term(
        choosing choices: [(condition: Guard, origin: AttributeOrigin)], else fallback: AttributeOrigin?,
        at site: AttributeSite
    ) throws(Diagnostic) -> TermID {
        var result: TermID
        if let fallback {
            result = try term(for: fallback, as: site.ordinal, of: site.node)
        } else {
            result = unstatedValue(at: site)
            hasOptionalBindings = true
        }
        for (condition, origin) in choices.reversed() {
            try compilation.budget.allocate(bytes: 256)
            let chosen = try term(for: origin, as: site.ordinal, of: site.node)
            result = terms.choose(terms.condition(condition), then: chosen, else: result)
        }
        return result
    }

    /// What a view has where an attribute's guards all fail.
    private func unstatedValue(at site: AttributeSite) -> TermID {
        switch site.target.role {
        case .frame(let attribute): site.shape.frame.unstated(attribute)
        case .finalFrame(let attribute): terms.frame(attribute)
        case .property, .parameter, .ignored: site.shape.properties.unstated(site.target.name) ?? terms.constant(.null)
        }
    }
}

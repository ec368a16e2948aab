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

    /// A text that one attribute of a shape had, and its term.
    private struct Precedent {
        let text: String
        let declarer: Int?
        let unit: Int
        let term: TermID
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
    /// For each attribute of each shape, the last text that it had. Rows repeat, and this finds them with no hashing.
    private var precedents: [Precedent?] = []
    /// Where each shape's precedents start, and where the last one's end.
    private var precedentStarts: [Int] = [0]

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
        for shape in shapes.shapes {
            precedents += repeatElement(nil, count: shape.targets.count)
            precedentStarts.append(precedents.count)
        }
    }

    /// Gives a term to each binding of one node.
    mutating func lower(_ bindings: inout [Template.Binding], of node: Int) throws(Diagnostic) {
        let (shape, first) = (nodes.shape(of: node), nodes.firstBinding(of: node))
        let (declarer, unit) = (nodes.declarer(for: node), nodes.unit(of: node))
        for ordinal in 0..<precedentStarts[shape + 1] - precedentStarts[shape] {
            let origin = bindings[first + ordinal].origin
            if case .attribute(let attribute) = origin, let last = precedents[precedentStarts[shape] + ordinal],
                last.declarer == declarer, last.unit == unit, last.text.hasSameBytes(as: attribute.value)
            {
                bindings[first + ordinal].term = last.term
                continue
            }
            do {
                bindings[first + ordinal].term = try term(for: origin, as: ordinal, of: node)
            } catch {
                throw error.located(at: origin.position ?? nodes.entries[node].node.position)
            }
        }
        try terms.charge()
        if shapes[shape].mayHaveRedundantAttributes {
            shapes[shape].frame.reportRedundantAttributes(in: bindings, from: first, to: compilation)
        }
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
        if origin.isLayoutText, let term = knownTerm(for: origin.text, as: ordinal, of: node) { return term }
        var site = AttributeSite(
            node: node, shape: shapes[shape], ordinal: ordinal, origin: origin, terms: terms, compilation: compilation)
        if site.target.role == .ignored { return terms.invalid() }
        switch origin {
        case .attribute, .derived:
            let text = origin.text
            let term = try texts.lower(text, at: &site)
            if !site.isParticular {
                loweredTexts[key(of: text, as: ordinal, of: node)] = term
                remember(text, lowersTo: term, as: ordinal, of: node)
            }
            return term
        case .value(let value, _): return site.converting(terms.constant(value))
        case .localized(let key, let text, _): return site.converting(terms.localized(key, else: text))
        case .formula(let formula, _), .expression(let formula, _, _), .styled(let formula, _, _):
            return try formulas.lower(formula, at: &site)
        case .guarded(let choices, let fallback): return try term(choosing: choices, else: fallback, at: site)
        }
    }

    /// The term for a text that needs no parsing, since it is plain words or has been met before.
    private mutating func knownTerm(for text: String, as ordinal: Int, of node: Int) -> TermID? {
        if shapes[nodes.shape(of: node)].takesPlainText[ordinal], !text.hasBraces {
            return terms.constant(.string(text))
        }
        guard let term = loweredTexts[key(of: text, as: ordinal, of: node)] else { return nil }
        remember(text, lowersTo: term, as: ordinal, of: node)
        return term
    }

    private func key(of text: String, as ordinal: Int, of node: Int) -> TextKey {
        TextKey(
            shape: nodes.shape(of: node), declarer: nodes.declarer(for: node), ordinal: ordinal,
            text: ExactText(text: text))
    }

    private mutating func remember(_ text: String, lowersTo term: TermID, as ordinal: Int, of node: Int) {
        precedents[precedentStarts[nodes.shape(of: node)] + ordinal] = Precedent(
            text: text, declarer: nodes.declarer(for: node), unit: nodes.unit(of: node), term: term)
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

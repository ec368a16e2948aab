import Expressions
import SourceText

/// Finds the views that constraints name, and decides which views are solved.
struct ConstraintResolver {
    /// In the order of their installation.
    private(set) var installed: [InstalledConstraint] = []
    /// For each node, whether constraints decide its frame.
    private(set) var isSolved: [Bool]
    private let nodes: NodeTable
    private let shapes: ShapeTable
    /// For each shape, who places it, and whether it is a stack whose margins may follow the readable width.
    private let placements: [Placement]
    private let isReadableStack: [Bool]
    private let terms: TermBuilder
    private let compilation: Compilation

    init(nodes: NodeTable, shapes: ShapeTable, terms: TermBuilder, compilation: Compilation) {
        self.nodes = nodes
        self.shapes = shapes
        self.terms = terms
        self.compilation = compilation
        isSolved = nodes.entries.indices.map { nodes.entries[$0].node.isSolved }
        placements = shapes.shapes.map(\.placement)
        isReadableStack = shapes.shapes.map { shape in
            shape.laidOutClass.kind == .stackView
                && shape.targets.contains { $0.name == "layoutMarginsFollowReadableWidth" }
        }
    }

    /// Installs the constraints of one unit.
    mutating func install(in unit: Range<Int>) throws(Diagnostic) {
        let start = nodes.constraintDrafts.partitionPoint { $0.host >= unit.lowerBound }
        let own = nodes.constraintDrafts[start...].prefix { unit.contains($0.host) }
        let first: Int = installed.count
        var orders: [Int] = []
        installed.reserveCapacity(first == 0 ? own.reduce(0) { $0 + $1.drafts.count } : 0)
        for (host, drafts) in own {
            for draft in drafts {
                try compilation.budget.allocate(bytes: 512)
                guard let constraint = try resolve(draft, hostedBy: host) else { continue }
                installed.append(constraint)
                orders.append(draft.order)
            }
        }
        if zip(orders, orders.dropFirst()).contains(where: >) {
            let places: [Int] = orders.indices.sorted { orders[$0] < orders[$1] }
            installed.replaceSubrange(first..., with: places.map { installed[first + $0] })
        }
        markStacksSolved(in: unit)
    }

    private mutating func resolve(_ draft: ConstraintDraft, hostedBy host: Int) throws(Diagnostic)
        -> InstalledConstraint?
    {
        let secondItem = draft.second ?? draft.first
        guard let first = node(draft.first.view, beside: secondItem.view, at: draft.position, host: host),
            let second = node(secondItem.view, beside: draft.first.view, at: draft.position, host: host)
        else { return nil }
        let holder = nodes.commonAncestor(of: first, and: second)
        guard nodes.unit(of: holder) == nodes.unit(of: host) else {
            let message = "in a constraint: the views in a <for> or an <if> need a view round them, inside it"
            compilation.report(.error(.invalidConstraint, message, at: draft.position))
            return nil
        }
        if draft.first.view.isNamed, first != host { isSolved[first] = true }
        if secondItem.view.isNamed, second != host { isSolved[second] = true }

        var constraint = Constraint<Int, TermID>(
            .init(first, draft.first.attribute, of: draft.first.guide), draft.relation,
            draft.second.map { .init(second, $0.attribute, of: $0.guide) },
            multiplier: try lower(draft.multiplier, on: host),
            constant: try lower(draft.constant, on: host), priority: try lower(draft.priority, on: host),
            at: draft.position)
        (constraint.identifier, constraint.condition) = (draft.identifier, draft.condition)
        (constraint.text, constraint.isImplicit) = (draft.text, draft.isImplicit)
        return InstalledConstraint(constraint: constraint, holder: holder)
    }

    private func node(_ view: ViewReference, beside other: ViewReference, at position: SourcePosition?, host: Int)
        -> Int?
    {
        func refuse(_ kind: DiagnosticCode, _ message: String, suggestion: String? = nil) -> Int? {
            compilation.report(.error(kind, "in a constraint: \(message)", suggestion: suggestion, at: position))
            return nil
        }
        let found: Int?
        switch view {
        case .host: return host
        case .id(let id):
            guard let node = nodes.node(withID: id, near: host) else {
                if !nodes.blocks.isEmpty, nodes.hasNode(withID: id) {
                    return refuse(
                        .unknownID, "the view \(quoted(id)) is in a <for>, an <if> or a row, and out of reach here")
                }
                let nearest =
                    compilation.diagnostics.hasRoom(for: .error) ? nearestName(to: id, among: nodes.ids) : nil
                return refuse(.unknownID, "no view has the id \(quoted(id))", suggestion: nearest)
            }
            found = node
        case .superviewOfHost: found = nodes.parent(of: host)
        case .superview:
            guard other != .superview else { return refuse(.invalidConstraint, "View() stands on both sides") }
            guard let inner = node(other, beside: view, at: position, host: host) else { return nil }
            found = nodes.parent(of: inner)
        }
        guard let found else { return refuse(.invalidConstraint, "the root has no superview") }
        guard nodes.unit(of: found) != nodes.unit(of: host) else { return found }
        let isRow = nodes.blocks[nodes.unit(of: host)] == nil
        return refuse(
            .invalidConstraint,
            "\(isRow ? "a row" : "a view in a <for> or an <if>") can only be constrained to the views inside it")
    }

    private func lower(_ number: ConstraintNumber, on host: Int) throws(Diagnostic) -> TermID {
        switch number {
        case .literal(let value): return terms.number(value)
        case .name(let name, let fallback):
            let use = NameUse(text: name, expected: .points)
            if let loop = nodes.blocks.variable(named: use.head, seenFrom: nodes.unit(of: host)) {
                let value = loop.isIndex ? terms.itemIndex(of: loop.unit) : terms.item(of: loop.unit)
                return terms.apply(.convert(.points), [terms.apply(.member(use.tail), [value])])
            }
            let value = terms.input(use, in: .values, else: fallback.map { terms.number($0) })
            return terms.apply(.convert(.points), [value])
        case .infix(let left, let infix, let right):
            try compilation.budget.allocate(bytes: 128)
            return terms.arithmetic(try lower(left, on: host), infix, try lower(right, on: host))
        }
    }

    /// A stack's constraints join the system that reaches it or one of its children. A view that any other container
    /// arranges is only read.
    private mutating func markStacksSolved(in unit: Range<Int>) {
        // Readable margins depend on the stack's own width, which only the solver's repeated passes can settle.
        var joined: Set<Int> = Set(unit.filter { isReadableStack[nodes.shape(of: $0)] })
        guard !joined.isEmpty || unit.contains(where: { isSolved[$0] }) else { return }
        func placement(_ index: Int) -> Placement { placements[nodes.shape(of: index)] }
        for index in unit.reversed() {
            if nodes.startsUnit(index) || placement(index) != .free && placement(index) != .stacked {
                isSolved[index] = false
            }
            if placement(index) == .stacked, !nodes.startsUnit(index), isSolved[index] || joined.contains(index),
                let stack = nodes.parent(of: index)
            {
                joined.insert(stack)
            }
        }
        for index in unit where placement(index) == .stacked && !nodes.startsUnit(index) {
            guard let stack = nodes.parent(of: index) else { continue }
            isSolved[index] = isSolved[stack] || joined.contains(stack)
        }
        // A system has a fixed list of views, so it cannot take in those that a block adds to a stack.
        for stack in unit where nodes.blocks.hasBlocks(in: stack) && (isSolved[stack] || joined.contains(stack)) {
            guard shapes[nodes.shape(of: stack)].shape.laidOutClass.kind == .stackView else { continue }
            let message = "constraints cannot place a stack that holds a <for> or an <if>, or its views; use attributes"
            compilation.report(.error(.invalidConstraint, message, at: nodes.entries[stack].node.position))
        }
    }
}

extension ViewReference {
    /// Whether a constraint that refers to a view in this way makes it a solved one.
    fileprivate var isNamed: Bool {
        if case .id = self { true } else { false }
    }
}

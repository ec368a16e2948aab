import Expressions
import SourceText

/// Resolving the views that constraints name, and deciding which views are solved.
extension TemplateBuilder {
    mutating func installConstraints(in unit: Range<Int>) throws(Diagnostic) {
        // Hosts were listed in the order of their units, which is the order of lowering.
        let count = constraintDrafts.prefix { unit.contains($0.host) }.count
        let first = constraints.count
        var orders: [Int] = []
        for (host, drafts) in constraintDrafts.prefix(count) {
            for draft in drafts {
                try budget.allocate(bytes: 512)
                guard let constraint = try resolve(draft, hostedBy: host) else { continue }
                constraints.append(constraint)
                orders.append(draft.order)
            }
        }
        constraintDrafts = constraintDrafts.dropFirst(count)
        constraints[first...] = zip(constraints[first...], orders).sorted { $0.1 < $1.1 }.map(\.0)[...]
        markStacksSolved(in: unit)
    }

    private mutating func resolve(_ draft: ConstraintDraft, hostedBy host: Int) throws(Diagnostic)
        -> InstalledConstraint?
    {
        let secondItem = draft.second ?? draft.first
        guard let first = node(draft.first.view, beside: secondItem.view, in: draft, host: host),
            let second = node(secondItem.view, beside: draft.first.view, in: draft, host: host)
        else { return nil }
        for (item, node) in [(draft.first, first), (secondItem, second)] where item.view.isNamed && node != host {
            nodes[node].node.isSolved = true
        }

        var constraint = Constraint<Int, TermID>(
            .init(first, draft.first.attribute, of: draft.first.guide), draft.relation,
            draft.second.map { .init(second, $0.attribute, of: $0.guide) }, multiplier: try lower(draft.multiplier),
            constant: try lower(draft.constant), priority: try lower(draft.priority), at: draft.position)
        (constraint.identifier, constraint.condition) = (draft.identifier, draft.condition)
        (constraint.text, constraint.isImplicit) = (draft.text, draft.isImplicit)
        var holder = min(first, second)
        while nodes[holder].end <= max(first, second), let parent = nodes[holder].node.parent { holder = parent }
        return InstalledConstraint(constraint: constraint, holder: holder)
    }

    private func node(_ view: ViewReference, beside other: ViewReference, in draft: ConstraintDraft, host: Int) -> Int?
    {
        func refuse(_ code: String, _ message: String, suggestion: String? = nil) -> Int? {
            compilation.report(.error(code, "in a constraint: \(message)", suggestion: suggestion, at: draft.position))
            return nil
        }
        let found: Int?
        switch view {
        case .host: return host
        case .id(let id):
            guard let node = node(withID: id, near: host) else {
                let nearest =
                    compilation.diagnostics.hasRoom(for: .error) ? nearestName(to: id, among: nodesByID.keys) : nil
                return refuse("unknown-id", "no view has the id \(quoted(id))", suggestion: nearest)
            }
            found = node
        case .superviewOfHost: found = nodes[host].node.parent
        case .superview:
            guard other != .superview else { return refuse("invalid-constraint", "View() stands on both sides") }
            guard let inner = node(other, beside: view, in: draft, host: host) else { return nil }
            found = nodes[inner].node.parent
        }
        guard let found else { return refuse("invalid-constraint", "the root has no superview") }
        return nodes[found].unit == nodes[host].unit
            ? found : refuse("invalid-constraint", "a row can only be constrained to the views inside it")
    }

    private mutating func lower(_ number: ConstraintNumber) throws(Diagnostic) -> TermID {
        switch number {
        case .literal(let value): return graph.number(value)
        case .name(let name, let fallback):
            let value = input(
                Name(text: name, offset: 0, expected: .points), in: .values, else: fallback.map { graph.number($0) })
            return apply(.convert(.points), [value])
        case .infix(let left, let infix, let right):
            try budget.allocate(bytes: 128)
            return graph.arithmetic(try lower(left), infix, try lower(right))
        }
    }

    /// A stack's constraints join the system that reaches it or one of its children. A view that any other container
    /// arranges is only read.
    private mutating func markStacksSolved(in unit: Range<Int>) {
        guard unit.contains(where: { nodes[$0].node.isSolved }) else { return }
        func placement(_ index: Int) -> Placement { shapes[nodes[index].node.shape].placement }
        var joined: Set<Int> = []
        for index in unit.reversed() {
            if index == unit.lowerBound || placement(index) != .free && placement(index) != .stacked {
                nodes[index].node.isSolved = false
            }
            if placement(index) == .stacked, nodes[index].node.isSolved || joined.contains(index),
                let stack = nodes[index].node.parent
            {
                joined.insert(stack)
            }
        }
        for index in unit where placement(index) == .stacked {
            guard let stack = nodes[index].node.parent else { continue }
            nodes[index].node.isSolved = nodes[stack].node.isSolved || joined.contains(stack)
        }
    }
}

extension ViewReference {
    /// Whether a constraint that refers to a view in this way makes it a solved one.
    fileprivate var isNamed: Bool {
        if case .id = self { true } else { false }
    }
}

import Expressions
import SourceText
import Templates

/// Runs the loops and conditions among one view's children, and stamps the views that they ask for.
struct BlockExpander {
    /// A stamp in which blocks are written, and the key that their views have unless a loop of their own gives one.
    private struct Scope {
        let stamp: StampID
        let mapping: NodeMapping
        let key: String?
    }

    private let parent: ViewID
    /// The child that the next view comes after; `nil` to make it the first.
    private var cursor: ViewID?

    static func expand(_ plans: [BlockPlans.Plan], in parent: ViewID, in context: inout LayoutContext) throws {
        var expander = BlockExpander(parent: parent)
        let scope = Scope(stamp: context.tree[parent].stamp, mapping: context.tree.mapping(of: parent), key: nil)
        try expander.run(plans, in: scope, in: &context)
    }

    /// The nesting limit bounds this recursion.
    private mutating func run(_ plans: [BlockPlans.Plan], in scope: Scope, in context: inout LayoutContext) throws {
        var anchor: NodeID?
        for plan in plans {
            // Blocks with no view between them follow the same sibling, and each goes on where the last one ended.
            if let previous = plan.previous, previous != anchor {
                (anchor, cursor) = (previous, scope.mapping.view(of: previous))
            }
            let site = BlockSite(name: plan.draft.subjectName, origin: plan.draft.subject, stamp: scope.stamp)
            let subject = try context.evaluate(plan.subject, at: site, in: parent)
            switch (plan.draft.kind, subject) {
            case (_, nil): break
            case (.condition(let wanted), let result?):
                if (result.numberValue != 0) == wanted { try stamp(plan, item: nil, in: scope, in: &context) }
            case (.loop, .array(let items)?):
                for index in items.indices { try stamp(plan, item: (items[index], index), in: scope, in: &context) }
            // A list that is nil, or only guessed at, has no items.
            case (.loop, .null?), (.loop, .assumed?): break
            case (.loop, let other?):
                let message = "<for> needs an array, but \(quoted(plan.draft.subject.text)) is \(other.summary)"
                context.report(ValueFault(.typeMismatch, message), at: site)
            }
        }
    }

    private mutating func stamp(
        _ plan: BlockPlans.Plan, item: (value: Value, index: Int)?, in outer: Scope, in context: inout LayoutContext
    ) throws {
        let (stamp, mapping) = try context.stamp(block: plan, in: parent, after: cursor, inside: outer.stamp)
        var key = outer.key
        if let item {
            context.items.add(LoopItems.Item(unit: plan.unit, value: item.value, index: item.index), as: stamp)
        }
        if let code = plan.key, let origin = plan.draft.keyOrigin {
            key = try self.key(from: code, at: BlockSite(name: "key", origin: origin, stamp: stamp), in: &context)
        }
        if let key { context.items.set(key: key, of: stamp) }
        if !plan.inner.isEmpty {
            try run(plan.inner, in: Scope(stamp: stamp, mapping: mapping, key: key), in: &context)
        }
        if let last = plan.roots.last, plan.inner.last?.previous != last { cursor = mapping.view(of: last) }
    }

    private func key(from code: Int32, at site: BlockSite, in context: inout LayoutContext) throws -> String? {
        guard let value = try context.evaluate(code, at: site, in: parent) else { return nil }
        if let fault = value.inexactIdentifier { context.report(fault, at: site) }
        switch value {
        case .string, .number, .assumed: return value.text
        default:
            context.report(.mismatch(expected: "a string or a number", found: value), at: site)
            return nil
        }
    }
}

/// An attribute of a block, as it is evaluated for one stamp. It is in no slot, since a block is no view.
struct BlockSite {
    let name: String
    let origin: AttributeOrigin
    /// The stamp from which it sees the items of loops.
    let stamp: StampID
}

import SourceText
import Templates

/// A template's loops and conditions, made ready to run.
struct BlockPlans {
    final class Plan: Sendable {
        let unit: Int
        let draft: BlockDraft
        /// The sibling that its views come after, in the unit that it is written in.
        let previous: NodeID?
        /// Where the code starts that gives its list or its test, and its key.
        let subject: Int32
        let key: Int32?
        /// The nodes that become children of its parent.
        let roots: [NodeID]
        /// The blocks that stand directly in it, and so have the same parent.
        let inner: [Plan]

        fileprivate init(_ block: Block, unit: Int, subject: Int32, key: Int32?, roots: [NodeID], inner: [Plan]) {
            self.unit = unit
            draft = block.draft
            previous = block.place.previous.map(NodeID.init)
            self.subject = subject
            self.key = key
            self.roots = roots
            self.inner = inner
        }
    }

    /// The outermost blocks among each node's children, in source order.
    private(set) var byParent: [NodeID: [Plan]] = [:]

    init() {}

    init(_ template: Template, assembler: inout Assembler) throws(Diagnostic) {
        func code(for term: TermID) throws(Diagnostic) -> Int32 {
            guard case .value(let start, _) = try assembler.recipe(for: term, asNumber: false) else { return 0 }
            return start
        }
        // A block's unit comes after that of any block round it, so this order meets the inner ones first.
        var inner: [Int: [Plan]] = [:]
        for (unit, block) in template.blocks.sorted(by: { $0.key > $1.key }) {
            let parent = block.place.parent
            let plan = Plan(
                block, unit: unit, subject: try code(for: block.subject), key: try block.key.map(code),
                roots: template.units[unit].nodes.filter { template.nodes[$0].parent == parent }.map(NodeID.init),
                inner: inner[unit]?.reversed() ?? [])
            if template.units[block.place.outerUnit].nodes.contains(parent) {
                byParent[NodeID(parent), default: []].append(plan)
            } else {
                inner[block.place.outerUnit, default: []].append(plan)
            }
        }
        byParent = byParent.mapValues { $0.reversed() }
    }
}

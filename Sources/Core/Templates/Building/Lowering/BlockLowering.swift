import Expressions
import SourceText

/// Lowers the expressions of loops and conditions. They decide which views there are, so they cannot read a frame.
struct BlockLowering {
    /// A term, and the node whose attribute it is.
    private struct Reading: Hashable {
        let term: TermID
        let node: Int
    }

    let nodes: NodeTable
    let shapes: ShapeTable
    let expressions: ExpressionLowering
    let terms: TermBuilder
    let compilation: Compilation

    func block(ofUnit unit: Int, bindings: [Template.Binding]) throws(Diagnostic) -> Block? {
        guard let entry = nodes.blocks[unit] else { return nil }
        let (draft, place) = (entry.draft, entry.place)
        func lower(_ origin: AttributeOrigin, named name: String, as type: ValueType, in scope: Int) throws(Diagnostic)
            -> TermID
        {
            var site = AttributeSite(
                node: place.parent, shape: shapes[nodes.shape(of: place.parent)], ordinal: -1, origin: origin,
                terms: terms,
                compilation: compilation, ofBlock: (Shape.Target(name: name, type: type, role: .parameter), scope))
            try compilation.budget.allocate(bytes: 256 + origin.text.utf8.count * 16)
            let term = try expressions.lower(text: origin.text, expecting: type, at: &site)
            guard try !readsFrame(Reading(term: term, node: place.parent), bindings: bindings) else {
                let message = "\(quoted(origin.text)) reads a frame, but <for> and <if> are decided before layout"
                return site.report(ValueFault(.readsFrame, message), at: 0)
            }
            return type == .boolean ? site.converting(term) : term
        }
        let type: ValueType = draft.itemName == nil ? .boolean : .array(of: .any)
        return Block(
            draft: draft, place: place,
            subject: try lower(draft.subject, named: draft.subjectName, as: type, in: place.outerUnit),
            key: try draft.keyOrigin.map { key throws(Diagnostic) in try lower(key, named: "key", as: .any, in: unit) })
    }

    /// Whether a term reads anything that layout works out, itself or through parameters and properties.
    private func readsFrame(_ start: Reading, bindings: [Template.Binding]) throws(Diagnostic) -> Bool {
        var pending: [Reading] = [start]
        var seen: Set<Reading> = [start]
        while let reading = pending.popLast() {
            try compilation.budget.spend()
            var next: [Reading] = []
            switch terms[reading.term].term {
            case .frame, .metric: return true
            case .apply(_, let operands): next = operands.map { Reading(term: $0, node: reading.node) }
            case .choose(let test, let first, let second):
                next = [test, first, second].map { Reading(term: $0, node: reading.node) }
            case .binding(let ordinal, let path):
                guard let owner = path.node(from: reading.node, parent: nodes.parent) else { return true }
                next = [Reading(term: bindings[nodes.entries[owner].node.firstBinding + ordinal].term, node: owner)]
            case .constant, .input, .isBound, .item, .itemIndex, .condition, .invalid: break
            }
            pending += next.filter { seen.insert($0).inserted }
        }
        return false
    }
}

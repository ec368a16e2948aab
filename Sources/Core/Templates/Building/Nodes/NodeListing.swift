import Expressions
import SourceText

/// Walks the trees of drafts once, and enters each view in the node table and the shape table.
struct NodeListing: ~Copyable {
    /// The root of the layout or of a row template. A row is listed after the unit that holds its table.
    private struct PendingUnit {
        let root: ViewDraft
        var parent: Int?
        var depth: Int = 1
    }

    private let compilation: Compilation
    private var nodes: NodeTable = NodeTable()
    private var shapes: ShapeTable
    private var units: [PendingUnit] = []

    /// - Parameter bindings: Gains each attribute of each node, with no term yet.
    static func tables(
        of root: ViewDraft, rowFiles: [String: ViewDraft], bindings: inout [Template.Binding], terms: TermBuilder,
        compilation: Compilation
    ) throws(Diagnostic) -> (NodeTable, ShapeTable) {
        var listing = NodeListing(terms: terms, compilation: compilation)
        listing.units = [PendingUnit(root: root)]
        for (path, row) in rowFiles.sorted(by: { $0.key < $1.key }) {
            listing.nodes.name(unit: listing.units.count, asFile: path)
            listing.units.append(PendingUnit(root: row))
        }
        while case let next = listing.nodes.units.count, next < listing.units.count {
            let unit = listing.units[next]
            try listing.list(
                unit.root, as: next == 0 ? .free : .row, parent: unit.parent, previous: nil, depth: unit.depth,
                bindings: &bindings)
            listing.nodes.endUnit()
        }
        return (listing.nodes, listing.shapes)
    }

    private init(terms: TermBuilder, compilation: Compilation) {
        self.compilation = compilation
        shapes = ShapeTable(terms: terms, compilation: compilation)
    }

    private mutating func list(
        _ draft: ViewDraft, as placement: Placement, parent: Int?, previous: Int?, depth: Int,
        bindings: inout [Template.Binding]
    ) throws(Diagnostic) {
        let (index, budget) = (nodes.count, compilation.budget)
        try budget.checkNesting(depth, of: "views", at: draft.position)
        try budget.checkViewCount(index + 1, at: draft.position)

        let attributes = draft.effectiveAttributes(as: placement)
        try budget.allocate(bytes: 256 + attributes.count * 128)
        let shape = try shapes.index(for: draft, attributes: attributes, placement: placement)
        nodes.startNode(draft, shape: shape, firstBinding: bindings.count, parent: parent, previous: previous)
        let unlowered = TermID(index: 0)
        for attribute in attributes { bindings.append(Template.Binding(term: unlowered, origin: attribute.origin)) }
        shapes[shape].targets.reportFaults(in: attributes, ofClassNamed: draft.className, to: compilation)

        var lastChild: Int?
        var plainChildren = 0
        for child in draft.children {
            guard let placement = self.placement(of: child, in: draft, plainChildren: &plainChildren) else { continue }
            if placement == .row {
                register(row: child, in: index, depth: depth + 1)
            } else {
                let childIndex = nodes.count
                try list(
                    child, as: placement, parent: index, previous: lastChild, depth: depth + 1, bindings: &bindings)
                lastChild = childIndex
            }
        }
        nodes.endNode(index)
    }

    /// Who places a child; `nil`, with a diagnostic, if its parent has no place for it.
    private func placement(of child: ViewDraft, in parent: ViewDraft, plainChildren: inout Int) -> Placement? {
        if let placement = child.part?.placement { return placement }
        let (parentKind, kind) = ((parent.viewClass.viewClass ?? parent.viewClass).kind, child.viewClass.kind)
        switch (parent.viewClass.kind, kind) {
        case (.tabBarController, .tabBar), (.navigationController, .navigationBar), (.navigationController, .toolbar):
            return .bar
        case (.tabBarController, _), (.navigationController, _):
            return child.viewClass.isController ? .filling : .free
        default: break
        }
        if parent.viewClass.arrangesChildren { return .arranged }
        guard parentKind.holdsRows else { return parentKind == .stackView ? .stacked : .free }
        if kind.isRow || child.attributes.contains(where: { $0.name == "reuseIdentifier" }) { return .row }
        plainChildren += 1
        if parentKind == .collectionView { return plainChildren == 1 ? .filling : .free }
        guard plainChildren > 2 else { return .tableAccessory }
        compilation.report(
            .error(
                .misplacedView,
                "a table takes two plain views, its header and footer; this \(child.className) is a third",
                at: child.position))
        return nil
    }

    private mutating func register(row: ViewDraft, in table: Int, depth: Int) {
        let identifier = row.attributes.first { $0.name == "reuseIdentifier" && !ParsedExpression.isAbsent($0.text) }
        guard let identifier, !identifier.origin.isLayoutText || !identifier.text.contains("{") else {
            compilation.report(
                .error(
                    .missingReuseIdentifier, "a \(row.className) template needs a literal 'reuseIdentifier'",
                    at: identifier?.origin.position ?? row.position))
            return
        }
        guard nodes.rowUnits[table]?[identifier.text] == nil else {
            compilation.report(
                .error(
                    .duplicateReuseIdentifier, "two templates have the reuseIdentifier \(quoted(identifier.text))",
                    at: identifier.origin.position))
            return
        }
        nodes.name(unit: units.count, asRow: identifier.text, of: table)
        units.append(PendingUnit(root: row, parent: table, depth: depth))
    }
}

import Expressions
import SourceText

/// Turns a tree of drafts into a template, in two passes: the first lists the views and what each states, so that
/// the second can resolve any name in any expression.
package struct TemplateBuilder: ~Copyable {
    /// A node, with what only building needs.
    struct Entry {
        var node: Template.Node
        let unit: Int
        /// The nearest node, from this one up, that declares macros or parameters.
        let scope: Int?
        let previous: Int?
        var next: Int?
        /// One past the last descendant.
        var end = 0
    }

    /// What a node declares for itself and its descendants.
    struct Scope {
        let macros: [String: ViewDraft.Attribute]
        let parameters: Set<String>
    }

    let compilation: Compilation
    var nodes: [Entry] = []
    var scopes: [Int: Scope] = [:]
    var nodesByID: [String: [Int]] = [:]
    var shapes: [Shape] = []
    var outlines: [ShapeOutline] = []
    var shapeIndexes: [ShapeKey: Int] = [:]
    var bindings: [Template.Binding] = []
    var graph = TermGraph()
    var inputs: [Input] = []
    var inputIndexes: [Input: Int] = [:]
    var units: [Template.Unit] = []
    var rowUnits: [Int: [String: Int]] = [:]
    var fileUnits: [String: Int] = [:]
    var constraintDrafts: ArraySlice<(host: Int, drafts: [ConstraintDraft])> = []
    var constraints: [InstalledConstraint] = []
    var conditions: [Int: Guard] = [:]
    var labels: [Int: String] = [:]
    var codeNotes: [Int: [CodeNote]] = [:]
    var hasOptionalBindings = false
    var declaredNames: Set<String>
    var loweredTexts: [LoweredText: TermID] = [:]
    var parsedTexts: [ExactText: Result<ParsedExpression, SyntaxFault>] = [:]
    var inlinedCalls: [InlinedCall: TermID] = [:]

    private var chargedFoldedBytes = 0
    private var pendingUnits: [(root: ViewDraft, parent: Int?, depth: Int)] = []

    var budget: Budget { compilation.budget }

    /// - Parameter rowFiles: Row templates that are files of their own, by file name.
    /// - Throws: Only for a limit. Other faults are in the template's diagnostics.
    package static func template(
        root: ViewDraft, rowFiles: [String: ViewDraft] = [:], compilation: Compilation
    ) throws(Diagnostic) -> Template {
        var builder = TemplateBuilder(compilation: compilation, declaredNames: Set(compilation.options.functions.keys))
        builder.pendingUnits = [(root, nil, 1)]
        for (name, draft) in rowFiles.sorted(by: { $0.key < $1.key }) {
            builder.fileUnits[name] = builder.pendingUnits.count
            builder.pendingUnits.append((draft, nil, 1))
        }
        for range in try builder.listUnits() { try builder.lowerUnit(range) }
        builder.graph.seal()
        return Template(builder)
    }

    /// Charges the budget with some bytes, and with the constants that have been folded since the last time.
    mutating func allocate(bytes: Int) throws(Diagnostic) {
        try budget.allocate(bytes: bytes + graph.foldedBytes - chargedFoldedBytes)
        chargedFoldedBytes = graph.foldedBytes
    }

    private mutating func listUnits() throws(Diagnostic) -> [Range<Int>] {
        var ranges: [Range<Int>] = []
        while ranges.count < pendingUnits.count {
            let (unit, start) = (pendingUnits[ranges.count], nodes.count)
            let placement: Placement = ranges.isEmpty ? .free : .row
            try list(unit.root, as: placement, in: ranges.count, parent: unit.parent, previous: nil, depth: unit.depth)
            ranges.append(start..<nodes.count)
        }
        return ranges
    }

    private mutating func list(
        _ draft: ViewDraft, as placement: Placement, in unit: Int, parent: Int?, previous: Int?, depth: Int
    ) throws(Diagnostic) {
        let index = nodes.count
        try budget.checkNesting(depth, of: "views", at: draft.position)
        try budget.checkViewCount(index + 1, at: draft.position)

        let attributes = statedAttributes(of: draft, placement: placement)
        try budget.allocate(bytes: 256 + attributes.count * 128)
        let shape = try shapeIndex(for: draft, attributes: attributes, placement: placement)
        let node = Template.Node(
            className: draft.className, id: draft.id, position: draft.position, shape: shape, parent: parent,
            firstBinding: bindings.count, facts: draft.facts, isSolved: draft.isSolved)
        let unlowered = TermID(index: 0)
        for attribute in attributes { bindings.append(Template.Binding(term: unlowered, origin: attribute.origin)) }
        nodes.append(Entry(node: node, unit: unit, scope: scope(of: draft, at: index, in: parent), previous: previous))
        if let previous { nodes[previous].next = index }
        if let id = draft.id { nodesByID[id, default: []].append(index) }
        if let condition = draft.condition { conditions[index] = condition }
        if let label = draft.label { labels[index] = label }
        if !draft.codeNotes.isEmpty { codeNotes[index] = draft.codeNotes }
        if !draft.constraints.isEmpty { constraintDrafts.append((index, draft.constraints)) }
        reportFaults(ofShape: shape, at: index)

        var lastChild: Int?
        var plainChildren = 0
        for child in draft.children {
            guard let placement = self.placement(of: child, in: draft, plainChildren: &plainChildren) else { continue }
            if placement == .row {
                register(row: child, in: index, depth: depth + 1)
            } else {
                let childIndex = nodes.count
                try list(child, as: placement, in: unit, parent: index, previous: lastChild, depth: depth + 1)
                lastChild = childIndex
            }
        }
        nodes[index].end = nodes.count
    }

    private mutating func scope(of draft: ViewDraft, at index: Int, in parent: Int?) -> Int? {
        guard !draft.macros.isEmpty || !draft.parameters.isEmpty else { return parent.flatMap { nodes[$0].scope } }
        let scope = Scope(
            macros: Dictionary(draft.macros.map { ($0.name, $0) }) { $1 }, parameters: Set(draft.parameters.map(\.name))
        )
        scopes[index] = scope
        declaredNames.formUnion(scope.macros.keys)
        declaredNames.formUnion(scope.parameters)
        return index
    }

    /// Who places a child; `nil`, with a diagnostic, if its parent has no place for it.
    private func placement(of child: ViewDraft, in parent: ViewDraft, plainChildren: inout Int) -> Placement? {
        let (parentKind, kind) = ((parent.viewClass.viewClass ?? parent.viewClass).kind, child.viewClass.kind)
        switch (parent.viewClass.kind, kind) {
        case (.tabBarController, .tabBar), (.navigationController, .navigationBar), (.navigationController, .toolbar):
            return .bar
        case (.tabBarController, _), (.navigationController, _):
            return child.viewClass.isController ? .filling : .free
        default: break
        }
        if parent.viewClass.limaRole?.isContainer == true { return .lima }
        guard parentKind.holdsRows else { return parentKind == .stackView ? .stacked : .free }
        if kind.isRow || child.attributes.contains(where: { $0.name == "reuseIdentifier" }) { return .row }
        plainChildren += 1
        if parentKind == .collectionView { return plainChildren == 1 ? .filling : .free }
        guard plainChildren > 2 else { return .tableAccessory }
        compilation.report(
            .error(
                "misplaced-view",
                "a table takes two plain views, its header and footer; this \(child.className) is a third",
                at: child.position))
        return nil
    }

    private mutating func register(row: ViewDraft, in table: Int, depth: Int) {
        let identifier = row.attributes.first { $0.name == "reuseIdentifier" && !ParsedExpression.isAbsent($0.text) }
        guard let identifier, !identifier.origin.isLayoutText || !identifier.text.contains("{") else {
            compilation.report(
                .error(
                    "missing-reuse-identifier", "a \(row.className) template needs a literal 'reuseIdentifier'",
                    at: identifier?.origin.position ?? row.position))
            return
        }
        guard rowUnits[table]?[identifier.text] == nil else {
            compilation.report(
                .error(
                    "duplicate-reuse-identifier", "two templates have the reuseIdentifier \(quoted(identifier.text))",
                    at: identifier.origin.position))
            return
        }
        rowUnits[table, default: [:]][identifier.text] = pendingUnits.count
        pendingUnits.append((row, table, depth))
    }

    private mutating func lowerUnit(_ range: Range<Int>) throws(Diagnostic) {
        // A unit has inputs of its own, since each row binds them afresh.
        let firstInput = inputs.count
        (inputIndexes, loweredTexts) = ([:], [:])
        for index in range {
            let (shape, first) = (nodes[index].node.shape, nodes[index].node.firstBinding)
            for ordinal in shapes[shape].targets.indices {
                let origin = bindings[first + ordinal].origin
                do {
                    bindings[first + ordinal].term = try lowerBinding(ordinal, of: index, origin: origin)
                } catch {
                    throw error.located(at: origin.position ?? nodes[index].node.position)
                }
            }
            try allocate(bytes: 0)
            reportRedundantAttributes(of: index)
        }
        try installConstraints(in: range)
        units.append(Template.Unit(nodes: range, inputs: firstInput..<inputs.count))
    }
}

/// Text that compares by its bytes, which `String` does not.
struct ExactText: Hashable {
    let text: String

    static func == (left: Self, right: Self) -> Bool { left.text.hasSameBytes(as: right.text) }

    func hash(into hasher: inout Hasher) {
        var text = text
        text.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
    }
}

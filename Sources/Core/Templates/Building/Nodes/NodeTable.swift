import SourceText

/// The views of a template, numbered with parents first, and the ways from one to another.
struct NodeTable {
    /// A node, with what only building needs.
    struct Entry {
        let node: Template.Node
        let unit: Int
        /// The nearest node, from this one up, that declares macros or parameters.
        fileprivate let declarer: Int?
        let previous: Int?
        fileprivate(set) var next: Int?
        /// One past the last descendant.
        fileprivate(set) var end: Int = 0
    }

    /// The macros and parameters that a node declares for itself and its descendants.
    struct Declarations {
        let node: Int
        let macros: [String: ViewDraft.Attribute]
        let parameters: Set<String>
    }

    private(set) var entries: [Entry] = []
    /// The nodes of each unit. The layout itself comes first.
    private(set) var units: [Range<Int>] = []
    /// For each table or collection, its row templates' units by reuse identifier.
    private(set) var rowUnits: [Int: [String: Int]] = [:]
    private(set) var fileUnits: [String: Int] = [:]
    /// In the order of their hosts.
    private(set) var constraintDrafts: [(host: Int, drafts: [ConstraintDraft])] = []
    private(set) var conditions: [Int: Guard] = [:]
    private(set) var labels: [Int: String] = [:]
    private(set) var codeNotes: [Int: [CodeNote]] = [:]
    var blocks: BlockTable = BlockTable()
    private var declarations: [Int: Declarations] = [:]
    private var nodesByID: [String: [Int]] = [:]

    var count: Int { entries.count }

    var ids: some Collection<String> { nodesByID.keys }

    /// The names of all macros and parameters.
    var declaredNames: [String] { declarations.values.flatMap { Array($0.macros.keys) + $0.parameters } }

    func shape(of node: Int) -> Int { entries[node].node.shape }

    func firstBinding(of node: Int) -> Int { entries[node].node.firstBinding }

    func parent(of node: Int) -> Int? { entries[node].node.parent }

    func unit(of node: Int) -> Int { entries[node].unit }

    /// The units that share their inputs: the layout or a row, and then the blocks in it.
    var unitsByInputs: [[Int]] {
        Dictionary(grouping: units.indices, by: blocks.inputUnit).sorted { $0.key < $1.key }.map(\.value)
    }

    /// Whether a node's parent is in another unit, or it has none.
    func startsUnit(_ node: Int) -> Bool { parent(of: node).map { unit(of: $0) != unit(of: node) } ?? true }

    func hasNode(withID id: String) -> Bool { nodesByID[id] != nil }

    /// The first view with an id among a node and its descendants, else among its parent's, and so on outward.
    func node(withID id: String, near origin: Int) -> Int? {
        guard let candidates = nodesByID[id] else { return nil }
        func first(in range: Range<Int>) -> Int? {
            let place = candidates.partitionPoint { $0 >= range.lowerBound }
            return place < candidates.count && candidates[place] < range.upperBound ? candidates[place] : nil
        }
        var ancestor: Int? = origin
        while let index = ancestor {
            if let found = first(in: index..<entries[index].end) { return found }
            // The views of one item find each other, though no view holds them alone.
            var unit = unit(of: index)
            while let block = blocks[unit], block.place.parent == parent(of: index) {
                if let found = first(in: units[unit]) { return found }
                unit = block.place.outerUnit
            }
            ancestor = parent(of: index)
        }
        return nil
    }

    func path(from origin: Int, to node: Int) -> NodePath {
        origin == node ? [] : unit(of: origin) == unit(of: node) ? [.offset(node - origin)] : [.outer(node)]
    }

    func commonAncestor(of first: Int, and second: Int) -> Int {
        var ancestor = min(first, second)
        while entries[ancestor].end <= max(first, second), let parent = parent(of: ancestor) { ancestor = parent }
        return ancestor
    }

    /// The nearest node, from this one up, that declares macros or parameters. Nodes that share it see the same ones.
    func declarer(for node: Int) -> Int? { entries[node].declarer }

    /// The declarations that a node sees, the nearest first.
    func declarations(seenFrom node: Int) -> [Declarations] {
        var chain: [Declarations] = []
        var next = declarer(for: node)
        while let index = next, let own = declarations[index] {
            chain.append(own)
            next = parent(of: index).flatMap(declarer(for:))
        }
        return chain
    }

    /// Adds a view to the current unit. Its descendants follow, and then `endNode`.
    mutating func startNode(_ draft: borrowing ViewDraft, shape: Int, firstBinding: Int, parent: Int?, previous: Int?) {
        let index = count
        let node = Template.Node(
            className: draft.className, id: draft.id, position: draft.position, shape: shape, parent: parent,
            firstBinding: firstBinding, facts: draft.facts, isSolved: draft.isSolved)
        let declares: Bool = draft.macros.count + draft.parameters.count > 0
        if declares {
            declarations[index] = Declarations(
                node: index, macros: Dictionary(draft.macros.map { ($0.name, $0) }) { $1 },
                parameters: Set(draft.parameters.map(\.name)))
        }
        let declarer = declares ? index : parent.flatMap { entries[$0].declarer }
        entries.append(Entry(node: node, unit: units.count, declarer: declarer, previous: previous))
        if let previous { entries[previous].next = index }
        if let id = draft.id { nodesByID[id, default: []].append(index) }
        if let condition = draft.condition { conditions[index] = condition }
        if let label = draft.label { labels[index] = label }
        if !draft.codeNotes.isEmpty { codeNotes[index] = draft.codeNotes }
        if !draft.constraints.isEmpty { constraintDrafts.append((index, draft.constraints)) }
    }

    mutating func endNode(_ node: Int) { entries[node].end = count }

    /// Makes a unit of the nodes that have been added since the last one.
    mutating func endUnit() { units.append((units.last?.upperBound ?? 0)..<count) }

    mutating func name(unit: Int, asRow identifier: String, of table: Int) {
        rowUnits[table, default: [:]][identifier] = unit
    }

    mutating func name(unit: Int, asFile path: String) { fileUnits[path] = unit }
}

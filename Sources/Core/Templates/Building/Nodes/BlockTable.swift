/// The loops and conditions of a template that is being built, and the names that they declare.
struct BlockTable {
    struct Entry {
        let draft: BlockDraft
        let place: Block.Place
    }

    /// A name that a loop declares.
    struct Variable {
        let unit: Int
        let isIndex: Bool
        /// The loop's parent. A macro or a parameter of a later node is declared inside the loop, and hides the name.
        let parent: Int
    }

    private var entries: [Int: Entry] = [:]
    /// For each row template that is written in its table, the unit of that table.
    private var unitsAroundRows: [Int: Int] = [:]
    private var parents: Set<Int> = []
    /// The nodes whose sibling on that side depends on the state.
    private var afterBlocks: Set<Int> = []
    private var beforeBlocks: Set<Int> = []

    var isEmpty: Bool { entries.isEmpty }

    subscript(unit: Int) -> Entry? { entries[unit] }

    func hasBlocks(in node: Int) -> Bool { parents.contains(node) }

    /// Whether only a layout can tell what stands next to a node.
    func hidesSibling(of node: Int, isNext: Bool) -> Bool { (isNext ? beforeBlocks : afterBlocks).contains(node) }

    /// The layout or the row whose inputs a unit reads.
    func inputUnit(of unit: Int) -> Int {
        var unit = unit
        while let block = entries[unit] { unit = block.place.outerUnit }
        return unit
    }

    /// The item or the index that has a name, of the nearest loop round a unit.
    func variable(named name: String, seenFrom unit: Int) -> Variable? {
        for unit in sequence(first: unit, next: { entries[$0]?.place.outerUnit ?? unitsAroundRows[$0] }) {
            guard let block = entries[unit], case .loop(let item, let index, _) = block.draft.kind else { continue }
            if name == item || name == index {
                return Variable(unit: unit, isIndex: name != item, parent: block.place.parent)
            }
        }
        return nil
    }

    mutating func add(_ draft: BlockDraft, at place: Block.Place, asUnit unit: Int) {
        entries[unit] = Entry(draft: draft, place: place)
        parents.insert(place.parent)
    }

    mutating func noteRow(unit: Int, writtenIn outer: Int) { unitsAroundRows[unit] = outer }

    mutating func noteBlock(before node: Int) { afterBlocks.insert(node) }

    mutating func noteBlock(after node: Int) { beforeBlocks.insert(node) }
}

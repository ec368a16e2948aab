import Buffers
import SourceText
import Templates

/// The views of one layout: how they are linked, and what the template says of each. Nothing here evaluates a slot, so
/// asking is cheap and cannot fail.
struct ViewTree: ~Copyable {
    /// One copy of a unit: the layout itself, one row, or one item of a block.
    struct Stamp {
        let firstNode: NodeID
        let nodeCount: Int
        let mapping: NodeMapping
        /// The stamp that it is inside and, for a row of `data`, its place in its table.
        let outer: StampID?
        let position: RowPosition?
    }

    /// A view and the siblings after it. It does not hold the tree, so a loop over it is free to evaluate slots. That is
    /// sound because views are only added while no slot is being evaluated.
    struct Siblings: Sequence, IteratorProtocol {
        fileprivate let records: UnsafeMutableBufferPointer<ViewRecord>
        fileprivate var upcoming: ViewID?

        @inline(__always)
        mutating func next() -> ViewID? {
            guard let view = upcoming else { return nil }
            upcoming = records[view.index].next
            return view
        }
    }

    let template: Template
    let traits: Traits

    private let plans: [ViewPlan]
    private let sizes: [SizePlan]
    private let settings: [SettingSource]
    private let sourcesPerPlan: Int = Setting.sourceCount
    private let statedSlots: [SlotKey?]
    /// Whether any binding may be absent on some screens.
    let hasOptionalBindings: Bool
    private var records: FlatBuffer<ViewRecord> = FlatBuffer()
    private var stamps: FlatBuffer<Stamp> = FlatBuffer()
    /// The places of the rows that blocks have made, by their views.
    private var blockRows: FlatBuffer<RowPosition?> = FlatBuffer()

    /// A tree with nothing in it but the viewport.
    init(program: Program, traits: Traits, system: SystemVersion) {
        template = program.template
        self.traits = traits
        plans = program.plans
        sizes = system == .iOS26 ? program.ios26Sizes : program.ios18Sizes
        settings = program.settings
        statedSlots = program.statedSlots
        hasOptionalBindings = template.hasOptionalBindings
        // A message about the viewport points at the root.
        records.append(
            ViewRecord(
                node: NodeID(0), shape: plans.count - 1, plan: .viewport, statedSettings: SettingSet(), isSolved: false)
        )
    }

    // MARK: Links

    /// How many views there are, with the viewport.
    @inline(__always) var count: Int { records.count }

    subscript(view: ViewID) -> ViewRecord {
        @inline(__always) get { records[view.index] }
    }

    @inline(__always)
    func parent(of view: ViewID) -> ViewID { records[view.index].parent }

    @inline(__always)
    func children(of view: ViewID) -> Siblings {
        Siblings(records: records.elements, upcoming: records[view.index].firstChild)
    }

    /// A loop counts even if it is empty, so that its parent's `auto` is then 0, and not all the room there is.
    @inline(__always)
    func hasChildren(_ view: ViewID) -> Bool {
        records[view.index].firstChild != nil || records[view.index].holdsBlocks
    }

    func stamp(around stamp: StampID) -> StampID? { stamps[stamp.index].outer }

    /// Finds the views that were stamped along with this one.
    @inline(__always)
    func mapping(of view: ViewID) -> NodeMapping { NodeMapping(self[view].node, to: view) }

    /// The view of a node in the same stamp as `view`, or in the nearest stamp round it that has that node.
    func view(of node: NodeID, around view: ViewID) -> ViewID {
        var stamp = stamps[self[view].stamp.index]
        while !(0..<stamp.nodeCount).contains(node.index - stamp.firstNode.index), let outer = stamp.outer {
            stamp = stamps[outer.index]
        }
        return stamp.mapping.view(of: node)
    }

    /// Where a view stands among the request's rows; `nil` if it is no row.
    @inline(__always)
    func rowPosition(of view: ViewID) -> RowPosition? {
        guard self[view].placement == .row else { return nil }
        return self[view].isMadeByBlock ? blockRows[view.index] : stamps[self[view].stamp.index].position
    }

    // MARK: What the template says

    @inline(__always)
    func plan(of view: ViewID) -> ViewPlan { plans[Int(records[view.index].shape)] }

    @inline(__always)
    func sizePlan(_ axis: Axis, of view: ViewID) -> SizePlan {
        sizes[Int(records[view.index].shape) &* 2 &+ axis.index]
    }

    func node(of view: ViewID) -> Template.Node { template.nodes[self[view].node.index] }
    func shape(of view: ViewID) -> Shape { template.shapes[Int(self[view].shape)] }
    func name(of view: ViewID) -> String { template.name(of: self[view].node.index) }
    func position(of view: ViewID) -> SourcePosition? { node(of: view).position }

    /// The binding that one of a view's slots holds.
    func binding(_ key: SlotKey, of view: ViewID) -> Template.Binding {
        template.bindings[node(of: view).firstBinding + plan(of: view).ordinal(ofBinding: key)]
    }

    /// Whether a binding applies on this screen. A stylesheet's rule may not.
    @inline(never)
    func isPresent(_ key: SlotKey, of view: ViewID) -> Bool { binding(key, of: view).origin.chosen(for: traits) != nil }

    /// The slot of the binding that states a frame attribute, on any screen.
    @inline(__always)
    func slot(stating attribute: FrameAttribute, of view: ViewID) -> SlotKey? {
        guard records[view.index].statedFrame &>> UInt16(attribute.rawValue) & 1 != 0 else { return nil }
        return statedSlots[Int(records[view.index].shape) &* ViewPlan.statedSlotCount &+ Int(attribute.rawValue)]
    }

    /// - Parameter member: Which number of a structure, such as an edge of insets.
    @inline(__always)
    func source(of setting: Setting, _ member: Int = 0, on view: ViewID) -> SettingSource {
        guard records[view.index].statedSettings.contains(setting) else { return .absent }
        return settings[Int(records[view.index].shape) &* sourcesPerPlan &+ setting.sourceIndex(member: member)]
    }

    @inline(__always)
    func states(_ setting: Setting, _ member: Int = 0, on view: ViewID) -> Bool {
        if case .absent = source(of: setting, member, on: view) { false } else { true }
    }

    // MARK: Growing

    /// Copies the prototypes of a unit's nodes into `parent`, and gives the copy's root.
    /// - Parameters:
    ///   - previous: The child that the copy comes after; `nil` to make it the first.
    ///   - position: `nil` for the layout itself.
    mutating func stamp(
        _ prototypes: ArraySlice<ViewRecord>, in parent: ViewID, after previous: ViewID?, at position: RowPosition?
    ) -> ViewID {
        let (root, stamp, firstNode) = (ViewID(count), StampID(stamps.count), NodeID(prototypes.startIndex))
        append(prototypes, as: stamp, readingInputsOf: stamp)
        insert(root, in: parent, after: previous)
        if !template.conditions.isEmpty { removeAbsentViews(after: root) }
        stamps.append(
            Stamp(
                firstNode: firstNode, nodeCount: prototypes.count, mapping: NodeMapping(firstNode, to: root),
                outer: position == nil ? nil : self[parent].stamp, position: position))
        return root
    }

    /// Copies the prototypes of a block's nodes, and puts the copies of its `roots` into `parent`.
    mutating func stamp(
        block prototypes: ArraySlice<ViewRecord>, roots: [NodeID], in parent: ViewID, after previous: ViewID?,
        inside outer: StampID
    ) -> (stamp: StampID, mapping: NodeMapping) {
        let (first, stamp, firstNode) = (ViewID(count), StampID(stamps.count), NodeID(prototypes.startIndex))
        let (mapping, inputStamp) = (NodeMapping(firstNode, to: first), self[parent].inputStamp)
        append(prototypes, as: stamp, readingInputsOf: inputStamp)
        var previous = previous
        for node in roots {
            let root = mapping.view(of: node)
            records[root.index].isMadeByBlock = true
            insert(root, in: parent, after: previous)
            previous = root
        }
        stamps.append(
            Stamp(firstNode: firstNode, nodeCount: prototypes.count, mapping: mapping, outer: outer, position: nil))
        return (stamp, mapping)
    }

    /// Numbers the rows that blocks have put in a table or a collection. A header view starts a section.
    /// - Returns: The last of them, and how many sections they make.
    mutating func numberRows(of list: ViewID) -> (last: ViewID?, sectionCount: Int) {
        blockRows.pad(to: count, with: nil)
        var (last, section, row): (ViewID?, Int, Int) = (nil, 0, 0)
        for child in children(of: list) where self[child].placement == .row {
            let isHeader = self[child].kind == .tableViewHeaderFooter
            if isHeader, last != nil { (section, row) = (section + 1, 0) }
            blockRows[child.index] = RowPosition(section: section, row: row, kind: isHeader ? .header : .row)
            if !isHeader { row += 1 }
            last = child
        }
        return (last, last == nil ? 0 : section + 1)
    }

    private mutating func append(
        _ prototypes: ArraySlice<ViewRecord>, as stamp: StampID, readingInputsOf inputStamp: StampID
    ) {
        let first: Int = count
        prototypes.withUnsafeBufferPointer { records.append(contentsOf: $0) }
        guard stamp != .first else { return }
        let shift: Int = first - ViewID(prototypeOf: prototypes.startIndex).index
        for index in first..<count { records[index].move(by: shift, to: stamp, readingInputsOf: inputStamp) }
    }

    private mutating func insert(_ view: ViewID, in parent: ViewID, after previous: ViewID?) {
        let next = if let previous { self[previous].next } else { self[parent].firstChild }
        records[view.index].parent = parent
        link(previous, to: view, in: parent)
        link(view, to: next, in: parent)
    }

    private mutating func link(_ previous: ViewID?, to next: ViewID?, in parent: ViewID) {
        if let previous { records[previous.index].next = next } else { records[parent.index].firstChild = next }
        if let next { records[next.index].previous = previous }
    }

    /// Unlinks the newest views whose guards fail. They keep their records, since constraints may still name them.
    private mutating func removeAbsentViews(after root: ViewID) {
        for index in root.index + 1..<count {
            let record = records[index]
            let failsGuard = template.conditions[record.node.index]?.holds(for: traits) == false
            records[index].isAbsent = failsGuard || self[record.parent].isAbsent
            if failsGuard { link(record.previous, to: record.next, in: record.parent) }
        }
    }
}

extension ViewRecord {
    /// Turns a prototype into a view of a stamp other than the first.
    @inline(__always)
    fileprivate mutating func move(by shift: Int, to stamp: StampID, readingInputsOf inputStamp: StampID) {
        self.stamp = stamp
        self.inputStamp = inputStamp
        parent = parent.advanced(by: shift)
        firstChild = firstChild?.advanced(by: shift)
        previous = previous?.advanced(by: shift)
        next = next?.advanced(by: shift)
    }
}

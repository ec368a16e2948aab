import Templates

// Each kind of index has a type of its own, so that a node is never taken for a view. They are kept in 32 bits, so that
// more views fit in the processor's cache. The limit on memory keeps them that small.

/// A view of one layout.
struct ViewID: Hashable, Comparable {
    /// The screen round the root. It is its own parent.
    static var viewport: ViewID { ViewID(0) }
    static var root: ViewID { ViewID(1) }

    private let raw: Int32

    init(_ index: Int) { raw = Int32(truncatingIfNeeded: index) }

    /// How the program's prototypes name a node: as the view that the first stamp would make of it. So that stamp, which
    /// is most of a layout, is a plain copy.
    init(prototypeOf node: Int) { self.init(node + 1) }

    var index: Int { Int(raw) }

    func advanced(by distance: Int) -> ViewID { ViewID(index &+ distance) }

    static func < (left: ViewID, right: ViewID) -> Bool { left.raw < right.raw }
}

/// A node of the template. One in a row template has a view for each row.
struct NodeID: Hashable {
    private let raw: Int32

    init(_ index: Int) { raw = Int32(truncatingIfNeeded: index) }

    var index: Int { Int(raw) }
}

/// One copy of a unit's nodes: the layout itself, or one row.
struct StampID: Equatable {
    /// The stamp of the layout itself.
    static var first: StampID { StampID(0) }
    /// Equal to no stamp. It marks a memo that has not been filled in yet.
    static var unset: StampID { StampID(-1) }

    private let raw: Int32

    init(_ index: Int) { raw = Int32(truncatingIfNeeded: index) }

    var index: Int { Int(raw) }
}

/// A group of constraints that are solved together.
struct GroupID: Hashable {
    private let raw: Int32

    init(_ index: Int) { raw = Int32(truncatingIfNeeded: index) }

    var index: Int { Int(raw) }
}

/// A place where views with the same expressions share a result.
struct MemoID {
    private let raw: Int32

    init(_ index: Int) { raw = Int32(truncatingIfNeeded: index) }

    var index: Int { Int(raw) }
}

/// Finds the views that one stamp has made of a unit's nodes. They stand in the nodes' order, so one number says it all.
struct NodeMapping: Equatable {
    private let shift: Int

    init(_ node: NodeID, to view: ViewID) { shift = view.index &- node.index }

    func view(of node: NodeID) -> ViewID { ViewID(node.index &+ shift) }
}

/// One axis of one node.
struct NodeAxis: Hashable {
    let node: NodeID
    let axis: Axis
}

/// One axis of one view.
struct ViewAxis: Hashable {
    let view: ViewID
    let axis: Axis
}

import Templates

/// How a slot gets its value.
enum Job {
    /// The slot is a constant, or is never read.
    case none
    /// Code that gives a number, by where it starts.
    case number(Int32)
    /// Code that gives any other value. Code that gives every view the same has a `memo`; other code has -1.
    case value(Int32, memo: Int32)
    case auto(Axis)
    case viewportHeight
    case stacked(FrameAttribute)
    /// A solved view's position or size, by its slot.
    case solved(UInt8)
    /// Solves a group of constraints.
    case group(Int32)
    /// A slot of a Lima container or of its child, by its offset.
    case lima(UInt8)
    case stackCurve(Axis)
    case rowSize(Axis)
    case rowOrigin(Axis)
    /// Places all of a container's children, and gives the length that they take.
    case arrangement(Axis)
    case scrollContainer(Axis)
    case contentExtent(Axis)
    case overflows(Axis)
}

/// Where a view keeps each of its numbers, counted from its first slot. Its bindings follow these.
enum SlotOffset {
    static let leafCount = 6
    static let containerCount = 14
    // Only Lima's containers have the slots from here on.
    static let style = 14
    static let gridCurves = 15
    static let longestRow = 18
    static let firstBaseline = 19
    static let lastBaseline = 20
    static let limaCount = 21

    static func origin(_ axis: Axis) -> Int { axis.index }
    static func size(_ axis: Axis) -> Int { 2 + axis.index }
    static func auto(_ axis: Axis) -> Int { 4 + axis.index }
    static func container(_ axis: Axis) -> Int { 6 + axis.index }
    static func extent(_ axis: Axis) -> Int { 8 + axis.index }
    static func limaCurve(_ axis: Axis) -> Int { 16 + axis.index }
    static func arrangement(_ axis: Axis) -> Int { 10 + axis.index }
    /// What a container works out from a size that it only assumes: a stack's curve, or whether content overflows.
    static func trial(_ axis: Axis) -> Int { 12 + axis.index }
}

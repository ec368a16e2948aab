import Templates

/// How one kind of view measures what it holds, and places its children. Most containers need only `contentSize` and
/// `placeChildren`. Each function gives the value of one slot, so it runs when that slot is first read.
///
/// **Any read may interrupt its caller.** When too many slots wait for each other, a call on the context throws
/// `Interruption`, and the function is later run again from its start. It is also run again after a trial that its
/// result rested on. So let every error pass, keep nothing from one run to the next except through the context, and do
/// nothing that would be wrong if it were done twice.
protocol ContainerLayout {
    /// The size that holds the container's children, which is its `auto`. The container's own size on this axis reads
    /// as 0 meanwhile, so a child that is a share of it adds nothing. For a view that scrolls, this is its content size.
    static func contentSize(_ axis: Axis, of container: ViewID, in context: inout LayoutContext) throws -> Double

    /// Calls `context.place` for each child.
    /// - Returns: Any number that the container wants to read back from its `arrangement` slot.
    static func placeChildren(_ axis: Axis, of container: ViewID, in context: inout LayoutContext) throws -> Double

    /// A child's origin and size. By default they are where `placeChildren` has put them. A container that can tell
    /// without placing all its children should, since siblings can then refer to each other with no cycle.
    static func origin(_ axis: Axis, of child: ViewID, childOf container: ViewID, in context: inout LayoutContext)
        throws
        -> Double
    static func size(_ axis: Axis, of child: ViewID, childOf container: ViewID, in context: inout LayoutContext) throws
        -> Double

    /// The axis along which a table's or a collection's rows follow each other. By default they go down.
    static func rowAxis(of container: ViewID, in context: inout LayoutContext) throws -> Axis

    /// The whole of `auto`, for a container that has no use for the steps of `AutoLength`.
    static func autoSize(_ axis: Axis, of container: ViewID, in context: inout LayoutContext) throws -> Double

    /// Whether its children stand clear of the safe area, and so overlap none of it. By default they do not.
    static func keepsChildrenInSafeArea(_ container: ViewID, in context: inout LayoutContext) throws -> Bool

    /// How many slots it has for results of its own, which it reads as `SlotKey.own`. By default none.
    static var ownSlotCount: Int { get }
    static func ownValue(_ index: Int, of container: ViewID, in context: inout LayoutContext) throws -> Double

    /// Whether `placeChildren` and `autoSize` may run a second time, inside a trial that they have set off. If not,
    /// that is a cycle. By default they may.
    static var isReentrant: Bool { get }

    /// Whether containers with the same expressions get one `settingsMemo` between them. By default they do not.
    static func sharesSettings(stating settings: SettingSet) -> Bool
}

extension ContainerKind {
    /// Hands over the type that lays this kind out. Once this is inlined, each arm calls that type directly.
    @inline(__always)
    func withLayout<Result>(_ body: (any ContainerLayout.Type) throws -> Result) rethrows -> Result {
        switch self {
        case .plain: try body(PlainLayout.self)
        case .scroll: try body(ScrollLayout.self)
        case .table: try body(TableLayout.self)
        case .flow: try body(FlowLayout.self)
        case .stack: try body(StackLayout.self)
        case .lima: try body(LimaLayout.self)
        case .cell: try body(CellLayout.self)
        case .standardCell: try body(StandardCellLayout.self)
        case .bar: try body(BarLayout.self)
        }
    }
}

extension ContainerLayout {
    static var ownSlotCount: Int { 0 }
    static var isReentrant: Bool { true }

    static func origin(_ axis: Axis, of child: ViewID, childOf container: ViewID, in context: inout LayoutContext)
        throws
        -> Double
    {
        try placedSpan(axis, of: child, childOf: container, in: &context).start
    }

    static func size(_ axis: Axis, of child: ViewID, childOf container: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        try placedSpan(axis, of: child, childOf: container, in: &context).length
    }

    static func rowAxis(of container: ViewID, in context: inout LayoutContext) throws -> Axis { .vertical }

    static func autoSize(_ axis: Axis, of container: ViewID, in context: inout LayoutContext) throws -> Double {
        try AutoLength.length(axis, of: container, laidOutBy: Self.self, in: &context)
    }

    static func keepsChildrenInSafeArea(_ container: ViewID, in context: inout LayoutContext) throws -> Bool { false }
    static func ownValue(_ index: Int, of container: ViewID, in context: inout LayoutContext) throws -> Double { 0 }
    static func sharesSettings(stating settings: SettingSet) -> Bool { false }

    /// Where `placeChildren` puts a child.
    @inline(__always)
    static func placedSpan(_ axis: Axis, of child: ViewID, childOf container: ViewID, in context: inout LayoutContext)
        throws -> Span
    {
        _ = try context.read(.arrangement(axis), of: container)
        return context.span(of: child, on: axis)
    }
}

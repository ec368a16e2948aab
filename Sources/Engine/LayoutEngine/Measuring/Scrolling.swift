import Expressions
import Templates

/// The insets and the content size of any view that scrolls, whichever container places its children.
enum Scrolling {
    static func evaluate(_ slot: ScrollSlot, _ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        switch slot {
        case .room: try abs(context.shownSize(axis, of: view)) - adjustedInsets(axis, of: view, in: &context)
        case .extent: try measureContent(axis, of: view, in: &context)
        case .overflows: try overflows(axis, of: view, in: &context) ? 1 : 0
        }
    }

    /// How far a view's content reaches, without insets.
    static func extent(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        guard context.tree[view].scrolls else { return try PlainLayout.childrenExtent(axis, of: view, in: &context) }
        return try context.read(context.tree.plan(of: view).slot(.extent, axis), of: view)
    }

    /// The size at which all of a view's content shows at once.
    static func sizeWithoutScrolling(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        try measureContent(axis, of: view, in: &context) + adjustedInsets(axis, of: view, in: &context)
    }

    /// - Parameter overlap: How much of the safe area the view overlaps, where the solver is still finding its frame.
    static func adjustedInset(_ edge: Edge, of view: ViewID, overlap: Double? = nil, in context: inout LayoutContext)
        throws -> Double
    {
        guard context.tree[view].scrolls else { return 0 }
        let inset = try context.number(.contentInset, edge.index, of: view) ?? 0
        let safeArea = try overlap ?? SafeArea.overlap(edge, of: view, in: &context)
        return try safeArea != 0 && avoidsSafeArea(view, on: edge.axis, in: &context) ? inset + safeArea : inset
    }

    /// What the frame tree tells of a view that scrolls.
    static func detail(of view: ViewID, in context: inout LayoutContext) throws
        -> (contentSize: Size, adjustedContentInset: Insets)
    {
        func length(_ axis: Axis) throws -> Double {
            try context.number(.contentSize, axis.index, of: view) ?? extent(axis, of: view, in: &context)
        }
        func inset(_ edge: Edge) throws -> Double { try adjustedInset(edge, of: view, in: &context) }

        let size = Size(width: try length(.horizontal), height: try length(.vertical))
        if !size.width.isFinite || !size.height.isFinite {
            context.faults.addNotFinite("contentSize", of: view, in: context.tree)
        }
        let insets = try Insets(top: inset(.top), left: inset(.left), bottom: inset(.bottom), right: inset(.right))
        if !(insets.top + insets.left + insets.bottom + insets.right).isFinite {
            context.faults.addNotFinite("adjustedContentInset", of: view, in: context.tree)
        }
        return (size, insets)
    }

    private static func measureContent(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double
    {
        if context.tree[view].kind != .textView,
            let solved = try ConstraintPass.contentSize(axis, of: view, in: &context)
        {
            return solved
        }
        return try context.tree[view].container.withLayout { try $0.contentSize(axis, of: view, in: &context) }
    }

    private static func adjustedInsets(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double
    {
        try adjustedInset(.start(of: axis), of: view, in: &context)
            + adjustedInset(.end(of: axis), of: view, in: &context)
    }

    private static func avoidsSafeArea(_ view: ViewID, on axis: Axis, in context: inout LayoutContext) throws -> Bool {
        switch SafeAreaAvoidance(behavior: try context.choice(.insetAdjustment, of: view), on: axis) {
        case .never: return false
        case .always: return true
        case .whenItScrolls:
            let bounces = try context.flag(axis == .horizontal ? .bouncesHorizontally : .bouncesVertically, of: view)
            if bounces ?? context.tree[view].kind.alwaysBounces(on: axis) { return true }
            guard context.tree.states(.contentSize, axis.index, on: view) else { return false }
            return try context.read(context.tree.plan(of: view).slot(.overflows, axis), of: view) != 0
        }
    }

    /// Whether the stated content size exceeds the view. That size may be a share of the room inside the insets, which
    /// depend on this answer, so it is tried without the safe area.
    private static func overflows(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Bool {
        let size = abs(try context.shownSize(axis, of: view))
        let room = try size - context.insets(.contentInset, of: view).total(on: axis)
        return try context.withTrial(of: view, on: axis, room: room) { context in
            try context.number(.contentSize, axis.index, of: view) ?? 0 > size
        }
    }
}

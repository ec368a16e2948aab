import Expressions
import Templates

/// The insets that keep content clear of the screen's edges and of bars.
enum SafeArea {
    /// The screen's inset, with what each controller round the view adds.
    static func inset(_ edge: Edge, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        var inset = (context.scene?.safeArea ?? context.environment.safeArea)[edge]
        var inner = view
        while inner != .viewport {
            try addInset(edge, ofController: inner, to: &inset, in: &context)
            inner = context.tree.parent(of: inner)
        }
        return inset
    }

    /// How much of the safe area's inset on one edge falls inside a view.
    /// - Parameter size: The view's size, if that is still being found.
    static func overlap(_ edge: Edge, of view: ViewID, size: Double? = nil, in context: inout LayoutContext) throws
        -> Double
    {
        let (parent, axis) = (context.tree.parent(of: view), edge.axis)
        guard parent != .viewport else { return try inset(edge, of: view, in: &context) }
        var inset = 0.0
        try addInset(edge, ofController: view, to: &inset, in: &context)
        if context.tree[view].placement == .filling { return try inset + overlap(edge, of: parent, in: &context) }
        guard context.tree.plan(of: view).part != .sceneBar else { return 0 }
        let isKeptClear =
            try context.tree[parent].scrolls
            || context.tree[parent].container.withLayout { try $0.keepsChildrenInSafeArea(parent, in: &context) }
        guard !isKeptClear else { return inset }

        let outer = try overlap(edge, of: parent, in: &context)
        guard outer > 0, !isBeingPlaced(view, on: axis, in: &context) else { return inset }
        var distance = try context.origin(axis, of: view)
        if edge == .end(of: axis) {
            guard !context.isSizeOnTrial(axis, of: parent) else { return inset }
            distance = try abs(context.size(axis, of: parent)) - distance - (size ?? context.size(axis, of: view))
        }
        return inset + min(max(outer - distance, 0), outer)
    }

    /// Adds what a controller asks for and what its parent's bars take. A view that is no controller adds nothing.
    private static func addInset(
        _ edge: Edge, ofController view: ViewID, to inset: inout Double, in context: inout LayoutContext
    ) throws {
        try context.spend(steps: 2)
        guard context.tree[view].isController else { return }
        inset += try context.number(.additionalSafeArea, edge.index, of: view) ?? 0
        if context.tree[view].placement == .filling { inset += try Bars.inset(edge, over: view, in: &context) }
    }

    /// Whether a view's position waits for what is being evaluated, so that reading it would be a cycle.
    private static func isBeingPlaced(_ view: ViewID, on axis: Axis, in context: inout LayoutContext) -> Bool {
        if ConstraintPass.isSolving(view, in: context) { return true }
        return (context.tree[view].isSolved || context.tree[view].placement != .free)
            && context.isSizeOnTrial(axis, of: view)
    }
}

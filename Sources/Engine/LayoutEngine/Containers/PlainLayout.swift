import Templates

/// An ordinary view, whose children are placed by their own attributes or by constraints.
enum PlainLayout: ContainerLayout {
    static func contentSize(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        let extent = try childrenExtent(axis, of: view, in: &context)
        guard context.tree[view].kind.isRow, axis == .vertical else { return extent }
        return max(extent, try BuiltInLabels.height(ofCell: view, in: &context))
    }

    static func placeChildren(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double { 0 }

    /// How far the visible children reach. A child whose size follows from the view's is left out, and one whose
    /// position does, such as a centred one, counts by its size alone.
    static func childrenExtent(
        _ axis: Axis, of view: ViewID, skipsSolved: Bool = false, in context: inout LayoutContext
    )
        throws -> Double
    {
        var extent = 0.0
        for child in context.tree.children(of: view) {
            try context.spend(steps: 4)
            if try skipsSolved && context.tree[child].isSolved || context.isHidden(child) { continue }
            let (size, isShare) = try context.read(.size(axis), of: child, on: axis)
            if isShare { continue }
            let (origin, floats) = try context.read(.origin(axis), of: child, on: axis)
            extent = max(extent, AutoSize.reach(from: origin, size: size, floats: floats))
        }
        return extent
    }
}

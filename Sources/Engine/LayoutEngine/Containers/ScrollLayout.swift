import Templates

/// A scroll view, whose children place themselves, or a text view. `Scrolling` has their insets.
enum ScrollLayout: ContainerLayout {
    static func contentSize(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        guard context.tree[view].kind == .textView else {
            return try PlainLayout.childrenExtent(axis, of: view, in: &context)
        }
        return axis == .vertical ? try TextSizes.length(axis, of: view, in: &context) : try context.size(axis, of: view)
    }

    static func placeChildren(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double { 0 }
}

import Expressions
import Templates

/// How far inside a view's frame its alignment rectangle lies, on which constraints and stacks act.
enum AlignmentInsets {
    @inline(__always)
    static func of(_ view: ViewID, in context: inout LayoutContext) throws -> Insets {
        context.tree[view].mayHaveAlignmentInsets ? try find(for: view, in: &context) : .zero
    }

    @inline(never)
    private static func find(for view: ViewID, in context: inout LayoutContext) throws -> Insets {
        if context.mayHaveSymbols, context.tree[view].kind == .imageView { return try ofSymbol(in: view, in: &context) }
        let (across, down) = (context.tree.sizePlan(.horizontal, of: view), context.tree.sizePlan(.vertical, of: view))
        return Insets(top: down.startInset, left: across.startInset, bottom: down.endInset, right: across.endInset)
    }

    /// Every symbol of a point size is equally high to constraints, so a low one, such as `minus`, has negative insets.
    /// A height that an attribute states is the frame's, and a view that its stack has hidden has no height at all.
    private static func ofSymbol(in view: ViewID, in context: inout LayoutContext) throws -> Insets {
        guard context.tree.slot(stating: .height, of: view) == nil,
            try !(context.tree[view].placement == .stacked && context.isHidden(view)),
            let aligned = try ImageSizes.alignmentHeight(in: view, in: &context),
            let picture = try ImageSizes.size(in: view, in: &context)
        else { return .zero }
        let inset: Double = (picture.height - aligned) / 2
        return Insets(top: inset, left: 0, bottom: inset, right: 0)
    }
}

import Expressions
import Templates

/// What `auto` is: a view's intrinsic size, or else the size of what it holds, or else the room in its parent.
enum AutoSize {
    @inline(__always)
    static func length(
        _ axis: Axis, of view: ViewID, laidOutBy layout: (some ContainerLayout).Type, in context: inout LayoutContext
    ) throws -> Double {
        if let line = try TextSizes.oneLine(of: view, in: &context) {
            context.offer(line[axis.crossing], to: .auto(axis.crossing), of: view)
            return line[axis]
        }
        if let intrinsic = try IntrinsicSize.length(axis, of: view, in: &context) { return intrinsic }
        if context.tree[view].kind == .imageView, !context.tree.hasChildren(view) { return 0 }

        if let groups = context.constraints.groups(fitting: context.tree[view].node, on: axis) {
            return try context.withTrial(of: view, on: axis) { context in
                try ConstraintPass.fittedSize(axis, of: view, by: groups, in: &context)
            }
        }
        guard try layout.hasContent(axis, of: view, in: &context) else {
            let parent = context.tree.parent(of: view)
            let isUnbounded = parent == .viewport && axis == .vertical && context.environment.height == nil
            return isUnbounded ? 0 : try FrameReader.room(axis, of: parent, in: &context)
        }
        return try context.withTrial(of: view, on: axis) { context in
            context.tree[view].scrolls
                ? try Scrolling.sizeWithoutScrolling(axis, of: view, in: &context)
                : try layout.contentSize(axis, of: view, in: &context)
        }
    }
}

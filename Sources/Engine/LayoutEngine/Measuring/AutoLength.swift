import Expressions
import Templates

/// Measures `auto`: a view's intrinsic size, or else what `AutoSize` says that it comes from.
enum AutoLength {
    @inline(__always)
    static func length(
        _ axis: Axis, of view: ViewID, laidOutBy layout: (some ContainerLayout).Type, in context: inout LayoutContext
    ) throws -> Double {
        if let line = try TextSizes.oneLine(of: view, in: &context) {
            context.offer(line[axis.crossing], to: .auto(axis.crossing), of: view)
            return line[axis]
        }
        if let intrinsic = try IntrinsicSize.length(axis, of: view, in: &context) { return intrinsic }

        let groups = context.constraints.groups(fitting: context.tree[view].node, on: axis)
        let source = AutoSize(
            of: context.tree[view].kind, on: axis, hasChildren: context.tree.hasChildren(view),
            isFittedByConstraints: groups != nil, rowAxis: try layout.rowAxis(of: view, in: &context))
        switch source {
        case .zero: return 0
        case .parent:
            let parent = context.tree.parent(of: view)
            let isUnbounded = parent == .viewport && axis == .vertical && context.environment.height == nil
            return isUnbounded ? 0 : try FrameReader.room(axis, of: parent, in: &context)
        case .constraints:
            return try context.withTrial(of: view, on: axis) { context in
                try ConstraintPass.fittedSize(axis, of: view, by: groups ?? [], in: &context)
            }
        case .scrolledContent:
            return try context.withTrial(of: view, on: axis) { context in
                try Scrolling.sizeWithoutScrolling(axis, of: view, in: &context)
            }
        case .stack, .children, .childrenOrLabels:
            return try context.withTrial(of: view, on: axis) { context in
                try layout.contentSize(axis, of: view, in: &context)
            }
        }
    }
}

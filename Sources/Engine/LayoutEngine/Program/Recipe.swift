import Templates

/// How a slot gets its value.
enum Recipe {
    /// The slot is a constant, or is never read.
    case none
    /// Code that gives a number, by where it starts.
    case number(Int32)
    case common(offset: Double, from: CommonLength, Axis)
    /// Code that gives any other value. It has a memo if it gives every view of a stamp the same.
    case value(Int32, memo: MemoID?)
    /// The height of a viewport that fits its content.
    case viewportHeight

    // The parent's `ContainerLayout` answers these two, and the view's own the three after them.
    case placedOrigin(Axis)
    case placedSize(Axis)
    case auto(Axis)
    case arrangement(Axis)
    case own(UInt8)

    case scrolling(ScrollSlot, Axis)
    case solvedOrigin(Axis)
    case solvedSize(Axis)
    /// Solves a group of constraints.
    case group(GroupID)

    @inline(__always)
    func evaluate(for view: ViewID, in context: inout LayoutContext) throws -> Double {
        switch self {
        case .none:
            return 0
        case .number(let start):
            return try Interpreter.number(from: start, for: view, in: &context)
        case .common(let offset, let length, let axis):
            return try length.evaluate(axis, for: view, in: &context) + offset
        case .value(let start, let memo):
            return try Interpreter.storeValue(from: start, memo: memo, for: view, in: &context)
        case .viewportHeight:
            return try context.read(.auto(.vertical), of: .root)
        case .placedOrigin(let axis):
            let parent = context.tree.parent(of: view)
            return try context.tree[parent].container.withLayout {
                try $0.origin(axis, of: view, childOf: parent, in: &context)
            }
        case .placedSize(let axis):
            let parent = context.tree.parent(of: view)
            return try context.tree[parent].container.withLayout {
                try $0.size(axis, of: view, childOf: parent, in: &context)
            }
        case .auto(let axis):
            return try context.tree[view].container.withLayout { try $0.autoSize(axis, of: view, in: &context) }
        case .arrangement(let axis):
            return try context.tree[view].container.withLayout { try $0.placeChildren(axis, of: view, in: &context) }
        case .own(let index):
            return try context.tree[view].container.withLayout { try $0.ownValue(Int(index), of: view, in: &context) }
        case .scrolling(let slot, let axis):
            return try Scrolling.evaluate(slot, axis, of: view, in: &context)
        case .solvedOrigin(let axis):
            return try ConstraintPass.span(axis, of: view, in: &context).start
        case .solvedSize(let axis):
            return try ConstraintPass.span(axis, of: view, in: &context).length
        case .group(let group):
            try ConstraintPass.solve(group, ledBy: view, in: &context)
            return 0
        }
    }

    /// Whether a slot that waits for a trial may be evaluated again inside it. One that runs a trial of its own may not,
    /// since it would only start that trial once more.
    func isReentrant(for view: ViewID, in context: borrowing LayoutContext) -> Bool {
        let record = context.tree[view]
        switch self {
        case .auto(let axis):
            // An empty view takes its parent's size, and so starts no trial.
            return !context.tree.hasChildren(view) && (record.kind == .view || record.kind == .control)
                && record.container.withLayout { $0.isReentrant }
                && context.constraints.groups(fitting: record.node, on: axis) == nil
        case .arrangement: return record.container.withLayout { $0.isReentrant }
        case .own: return false
        case .scrolling(let slot, _): return slot != .overflows
        case .none, .number, .common, .value, .viewportHeight, .placedOrigin, .placedSize, .solvedOrigin, .solvedSize,
            .group:
            return true
        }
    }
}

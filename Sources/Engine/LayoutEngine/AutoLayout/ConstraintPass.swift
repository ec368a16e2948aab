import Expressions
import Templates

/// The way into Auto Layout for the rest of the engine. Each group of constraints is one slot, and reading that slot
/// solves the group and places its members.
struct ConstraintPass {
    /// The widths of a group's members while a view's height was fitted. They seldom change once that height is known.
    private struct FittedWidths {
        let wrapping: [Double]
        let solved: [Double]

        func match(_ frames: [Rect]) -> Bool { solved.elementsEqual(frames) { abs($0 - $1.width) < 1e-6 } }
    }

    private let groups: ConstraintGroups
    private let plans: [ConstraintPlan]
    /// The content sizes that constraints have given scroll views.
    private var contentSizes: [ViewAxis: Double] = [:]
    /// By each group's first member.
    private var fittedWidths: [ViewID: FittedWidths] = [:]

    init(program: Program) {
        groups = program.constraintGroups
        plans = program.constraintPlans
    }

    @inline(__always)
    func group(_ id: GroupID) -> ConstraintGroup { groups[id] }

    @inline(__always)
    func plan(ofConstraint index: Int) -> ConstraintPlan { plans[index] }

    @inline(__always)
    func constraints(heldBy node: NodeID) -> [Int] { groups.held[node] ?? [] }

    /// The groups that decide a view's `auto`, if any do.
    @inline(__always)
    func groups(fitting node: NodeID, on axis: Axis) -> [GroupID]? {
        groups.isEmpty ? nil : groups.fitting[NodeAxis(node: node, axis: axis)]
    }

    /// Where a solved view lies.
    static func span(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Span {
        if let group = context.tree[view].membership?.group { try read(group, near: view, in: &context) }
        return context.span(of: view, on: axis)
    }

    /// The size that constraints give a scroll view's content, if any do.
    static func contentSize(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        guard let group = context.constraints.groups.content[NodeAxis(node: context.tree[view].node, axis: axis)] else {
            return nil
        }
        try read(group, near: view, in: &context)
        return context.constraints.contentSizes[ViewAxis(view: view, axis: axis)]
    }

    /// Whether a view is a member of a group that is being solved.
    static func isSolving(_ view: ViewID, in context: borrowing LayoutContext) -> Bool {
        guard let id = context.tree[view].membership?.group else { return false }
        let group = context.constraints.group(id)
        return context.peek(group.slot, of: context.tree.mapping(of: view).view(of: group.leader)).state == .waiting
    }

    /// Evaluates a group's slot.
    static func solve(_ group: GroupID, ledBy leader: ViewID, in context: inout LayoutContext) throws {
        let (solver, frames) = try solve([group], for: leader, in: &context)
        for (member, frame) in zip(solver.system.members.all, frames) {
            context.place(member.view, at: frame[.horizontal], on: .horizontal)
            context.place(member.view, at: frame[.vertical], on: .vertical)
        }
        context.constraints.contentSizes.merge(solver.system.estimate.values.contentSizes) { $1 }
    }

    /// The least size that suits the constraints of a view whose size is on trial.
    static func fittedSize(_ axis: Axis, of view: ViewID, by groups: [GroupID], in context: inout LayoutContext) throws
        -> Double
    {
        let (solver, frames) = try solve(groups, for: view, in: &context)
        let members = solver.system.members.all
        if axis == .vertical, groups.count == 1, solver.hasRewrapped,
            !members.contains(where: { context.tree[$0.view].kind == .toolbar })
        {
            context.constraints.fittedWidths[members[0].view] = FittedWidths(
                wrapping: solver.system.sizes.wrapWidths, solved: frames.map(\.width))
        }
        return try solver.system.estimate.values.fittedSizes[ViewAxis(view: view, axis: axis)]
            ?? PlainLayout.childrenExtent(axis, of: view, in: &context)
    }

    private static func read(_ id: GroupID, near view: ViewID, in context: inout LayoutContext) throws {
        let (leader, slot) = (context.constraints.group(id).leader, context.constraints.group(id).slot)
        _ = try context.read(slot, of: context.tree.mapping(of: view).view(of: leader))
    }

    private static func solve(_ groups: [GroupID], for view: ViewID, in context: inout LayoutContext) throws
        -> (solver: GroupSolver, frames: [Rect])
    {
        let members = Members(of: groups, among: context.constraints.groups, mapping: context.tree.mapping(of: view))
        // Starting from the widths that fitting found spares the pass in which no text wraps. If they turn out not to
        // be the answer's widths, the groups are solved again from nothing.
        var known: FittedWidths?
        if groups.count == 1, !context.hasTrials, let first = members.all.first {
            known = context.constraints.fittedWidths[first.view]
        }
        var solver = GroupSolver(members: members, wrapWidths: known?.wrapping ?? [])
        var outcome = try solver.solve(in: &context)
        if let known, !known.match(solver.system.estimate.values.frames) {
            solver = GroupSolver(members: members, wrapWidths: [])
            outcome = try solver.solve(in: &context)
        }
        try ConstraintFlaws.report(outcome, of: solver.system, for: view, in: &context)

        var frames = solver.system.estimate.values.frames
        if frames.isEmpty { frames = Array(repeating: .zero, count: members.all.count) }
        for member in members.all {
            // A low symbol's frame is less high than its constraints say, but never less than nothing.
            if context.mayHaveSymbols { frames[member.index].height = max(frames[member.index].height, 0) }
            try StackConstraints.collapse(&frames[member.index], ifHidden: member.view, in: &context)
        }
        return (solver, frames)
    }
}

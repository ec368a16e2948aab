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

    /// The answer that was found while a view's height was fitted, where it rests on nothing else that was assumed.
    /// It stands if the view then has that height.
    private struct FittedAnswer {
        let view: ViewID
        let height: Double
        let placing: Placing
        let marks: Marks
    }

    /// Where a system puts its members.
    private struct Placing {
        let members: [Member]
        let frames: [Rect]
        let contentSizes: [ViewAxis: Double]
    }

    private let groups: ConstraintGroups
    private let plans: [ConstraintPlan]
    private let numbers: [ConstraintPlan.Numbers]
    /// The content sizes that constraints have given scroll views.
    private var contentSizes: [ViewAxis: Double] = [:]
    /// By each group's first member.
    private var fittedWidths: [ViewID: FittedWidths] = [:]
    private var fittedAnswers: [ViewID: FittedAnswer] = [:]

    init(program: Program) {
        groups = program.constraintGroups
        plans = program.constraintPlans
        numbers = program.constraintNumbers
    }

    @inline(__always)
    func group(_ id: GroupID) -> ConstraintGroup { groups[id] }

    @inline(__always)
    func plan(ofConstraint index: Int) -> ConstraintPlan { plans[index] }

    func numbers(ofConstraint index: Int) -> ConstraintPlan.Numbers { numbers[index] }

    /// A constraint with its numbers, if no layout can change them.
    @inline(__always)
    func constant(at index: Int) -> HeldConstraint? {
        guard numbers[index].alwaysHold, case .constant(let multiplier) = numbers[index].multiplier,
            case .constant(let constant) = numbers[index].constant,
            case .constant(let priority) = numbers[index].priority
        else { return nil }
        return HeldConstraint(index: index, multiplier: multiplier, constant: constant, priority: priority)
    }

    @inline(__always)
    func constraints(heldBy node: NodeID) -> [Int] { groups.isEmpty ? [] : groups.held[node.index] }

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
        let placing: Placing =
            try fittedPlacing(of: group, ledBy: leader, in: &context)
            ?? solve([group], for: leader, fitting: nil, in: &context).placing
        for (member, frame) in zip(placing.members, placing.frames) {
            context.place(solved: member.view, at: frame)
        }
        context.constraints.contentSizes.merge(placing.contentSizes) { $1 }
    }

    /// The least size that suits the constraints of a view whose size is on trial.
    static func fittedSize(_ axis: Axis, of view: ViewID, by groups: [GroupID], in context: inout LayoutContext) throws
        -> Double
    {
        let fitted = ViewAxis(view: view, axis: axis)
        let (solver, placing, isFinal) = try solve(groups, for: view, fitting: fitted, in: &context)
        let size: Double? = solver.system.estimate.values.fittedSizes[fitted]
        if axis == .vertical, groups.count == 1, let first = placing.members.first?.view {
            if isFinal, let size {
                context.constraints.fittedAnswers[first] = FittedAnswer(
                    view: view, height: size, placing: placing, marks: context.marks.intersection(.shared))
            }
            if solver.hasRewrapped, !placing.members.contains(where: { context.tree[$0.view].kind == .toolbar }) {
                context.constraints.fittedWidths[first] = FittedWidths(
                    wrapping: solver.system.sizes.wrapWidths, solved: placing.frames.map(\.width))
            }
        }
        return try size ?? PlainLayout.childrenExtent(axis, of: view, in: &context)
    }

    private static func fittedPlacing(of group: GroupID, ledBy leader: ViewID, in context: inout LayoutContext) throws
        -> Placing?
    {
        guard !context.hasTrials, let first = context.constraints.group(group).members.first,
            let answer = context.constraints.fittedAnswers[context.tree.mapping(of: leader).view(of: first)],
            try context.size(.vertical, of: answer.view) == answer.height
        else { return nil }
        context.mark(answer.marks)
        return answer.placing
    }

    private static func read(_ id: GroupID, near view: ViewID, in context: inout LayoutContext) throws {
        let (leader, slot) = (context.constraints.group(id).leader, context.constraints.group(id).slot)
        _ = try context.read(slot, of: context.tree.mapping(of: view).view(of: leader))
    }

    /// - Parameter fitted: The size that the running trial is to find, if it has asked for this.
    /// - Returns: With the answer, whether it has no flaw and rests on no assumption but that size.
    private static func solve(
        _ groups: [GroupID], for view: ViewID, fitting fitted: ViewAxis?, in context: inout LayoutContext
    ) throws -> (solver: GroupSolver, placing: Placing, isFinal: Bool) {
        let members = Members(of: groups, among: context.constraints.groups, mapping: context.tree.mapping(of: view))
        // Starting from the widths that fitting found spares the pass in which no text wraps. If they turn out not to
        // be the answer's widths, the groups are solved again from nothing.
        var known: FittedWidths?
        if groups.count == 1, !context.hasTrials, let first = members.all.first {
            known = context.constraints.fittedWidths[first.view]
        }
        var solver = GroupSolver(members: members, fitting: fitted, wrapWidths: known?.wrapping ?? [])
        var outcome = try solver.solve(in: &context)
        if let known, !known.match(solver.system.estimate.values.frames) {
            solver = GroupSolver(members: members, fitting: fitted, wrapWidths: [])
            outcome = try solver.solve(in: &context)
        }
        var isFinal: Bool = false
        if case .success(let solution) = outcome, !context.restsOnTrial {
            isFinal = !solution.hasAmbiguity && solution.conflicts.isEmpty
        }
        if let fitted, solver.system.usesFittedSize { _ = context.isSizeOnTrial(fitted.axis, of: fitted.view) }
        try ConstraintFlaws.report(outcome, of: solver.system, for: view, in: &context)

        var frames = solver.system.estimate.values.frames
        if frames.isEmpty { frames = Array(repeating: .zero, count: members.all.count) }
        for member in members.all {
            // A low symbol's frame is less high than its constraints say, but never less than nothing.
            if context.mayHaveSymbols { frames[member.index].height = max(frames[member.index].height, 0) }
            try StackConstraints.collapse(&frames[member.index], ifHidden: member.view, in: &context)
        }
        let contentSizes = solver.system.estimate.values.contentSizes
        return (solver, Placing(members: members.all, frames: frames, contentSizes: contentSizes), isFinal)
    }
}

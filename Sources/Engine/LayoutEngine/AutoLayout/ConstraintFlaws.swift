import Cassowary
import SourceText
import Templates

/// Turns what the solver says of rows and unknowns into flaws of constraints and views.
enum ConstraintFlaws {
    /// The most requirements of one conflict that are listed.
    private static var longestConflict: Int { 50 }

    /// - Parameter view: The view for which the system was solved.
    static func report(
        _ outcome: Result<Solution, SolverFailure>, of system: ConstraintSystem, for view: ViewID,
        in context: inout LayoutContext
    ) throws {
        if case .failure(.overBudget(let refusal)) = outcome { throw refusal }
        if case .failure = outcome { context.faults.countEncounter() }
        guard !context.restsOnTrial, !context.marks.contains(.failed) else { return }
        switch outcome {
        case .success(let solution):
            for conflict in solution.conflicts.prefix(DiagnosticList.capacity) {
                try reportConflict(conflict.tags, as: .warning, of: system, for: view, in: &context)
            }
            // A constraint that was refused leaves its view free, which is no news.
            if solution.hasAmbiguity, !context.faults.hasErrors {
                try reportFreeFrames(solution, of: system, in: &context)
            }
        case .failure(.conflict(let tags)):
            context.mark(.failed)
            try reportConflict(tags, as: .error, of: system, for: view, in: &context)
        case .failure:
            context.mark(.failed)
            let message =
                "the numbers in the constraints of \(quoted(context.tree.name(of: view))) are too large to solve"
            context.faults.add(.error(.notFinite, message, at: context.tree.position(of: view)))
        }
    }

    private static func reportConflict(
        _ tags: [Int], as severity: Diagnostic.Severity, of system: ConstraintSystem, for view: ViewID,
        in context: inout LayoutContext
    ) throws {
        guard context.faults.hasRoom(for: severity) else { return }
        let requirements = try tags.prefix(longestConflict).map {
            try requirement(for: system.equations.reason(forTag: $0), mapping: system.members.mapping, in: &context)
        }
        let kind = LayoutFlaw.Kind.conflict(requirements, unlisted: tags.count - requirements.count)
        context.faults.add(LayoutFlaw(kind, at: context.tree[view].node, severity: severity, in: context.tree.template))
    }

    private static func requirement(for reason: Equations.Reason, mapping: NodeMapping, in context: inout LayoutContext)
        throws
        -> LayoutFlaw.Requirement
    {
        switch reason {
        case .constraint(let index):
            let held = try AuthoredConstraints.evaluate(index, mapping: mapping, in: &context)
            return .constraint(held ?? HeldConstraint(index: index, multiplier: 1, constant: 0, priority: 0))
        case .attribute(let attribute, let view):
            let origin = context.tree.slot(stating: attribute, of: view).flatMap {
                context.tree.binding($0, of: view).origin.chosen(for: context.tree.traits)
            }
            return .attribute(attribute, node: context.tree[view].node.index, origin: origin)
        case .stack(let view): return .stack(node: context.tree[view].node.index)
        case .nonNegativeSize(let axis, let view): return .nonNegativeSize(axis, node: context.tree[view].node.index)
        case .nonNegativeContent: return .nonNegativeContent
        }
    }

    private static func reportFreeFrames(
        _ solution: Solution, of system: ConstraintSystem, in context: inout LayoutContext
    ) throws {
        for member in system.members.all where context.faults.hasRoom(for: .warning) {
            guard !context.tree[member.view].isAbsent, try !isSettledByStack(member.view, in: &context) else {
                continue
            }
            let free = [FrameAttribute.left, .top, .width, .height].filter {
                solution.isAmbiguous(
                    $0.isSize
                        ? system.equations.size($0.axis, of: member) : system.equations.origin($0.axis, of: member))
            }
            guard !free.isEmpty else { continue }
            context.faults.add(
                LayoutFlaw(.freeFrame(free), at: context.tree[member.view].node, in: context.tree.template))
        }
    }

    /// Whether a view is a stack's child, or inside one that a stack hides. A stack settles its own ties, in the same way
    /// with or without constraints.
    private static func isSettledByStack(_ view: ViewID, in context: inout LayoutContext) throws -> Bool {
        var inner = view
        while inner != .viewport {
            if context.tree[inner].placement == .stacked, try inner == view || context.isHidden(inner) { return true }
            inner = context.tree.parent(of: inner)
        }
        return false
    }
}

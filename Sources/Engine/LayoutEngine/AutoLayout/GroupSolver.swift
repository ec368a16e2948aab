import Cassowary
import Expressions
import SourceText
import Templates

/// Solves some groups of constraints, in as many passes as their insets and their wrapping texts need.
struct GroupSolver {
    /// How often a system is solved again because its margins or safe areas have moved.
    private static var insetPasses: Int { 4 }

    private(set) var system: ConstraintSystem
    /// Whether the widths at which texts wrap have taken a pass of their own.
    private(set) var hasRewrapped: Bool = false
    /// Whether a pass has had many equally good answers.
    private var hasTies: Bool = false
    /// Where the rows between views end, for as long as they hold. Those of the members' own sizes follow.
    private var endOfRowsBetweenViews: Equations.Mark?

    /// - Parameter wrapWidths: The width at which each member's text is thought to wrap; empty if that is not known.
    init(members: Members, fitting fitted: ViewAxis?, wrapWidths: [Double]) {
        system = ConstraintSystem(members: members, fitting: fitted, wrapWidths: wrapWidths)
    }

    mutating func solve(in context: inout LayoutContext) throws -> Result<Solution, SolverFailure> {
        var outcome = try pass(in: &context)
        var passesLeft = Self.insetPasses
        while case .success = outcome {
            if passesLeft > 0, try system.estimate.updateInsets(in: &context) {
                passesLeft -= 1
                endOfRowsBetweenViews = nil
            } else if system.sizes.wrapWidths.isEmpty,
                try system.sizes.adapt(system.members, to: &system.estimate, in: &context)
            {
                hasRewrapped = true
            } else {
                break
            }
            outcome = try pass(in: &context)
        }
        return outcome
    }

    private mutating func pass(in context: inout LayoutContext) throws -> Result<Solution, SolverFailure> {
        try writeRows(in: &context)
        // Under an assumed size a conflict means nothing yet.
        let isLenient =
            context.tree.template.semantics.conflicts == .breakOne || context.restsOnTrial || system.usesFittedSize
        // Tie-breaks double the system, and a good layout has no ties.
        if !hasTies {
            let outcome = answer(breakingConflicts: isLenient, budget: context.budget) { !$0.hasAmbiguity }
            guard case .success(let solution) = outcome, solution.hasAmbiguity else { return outcome }
            hasTies = true
        }
        try addTieBreaks(in: &context)
        return answer(breakingConflicts: isLenient, budget: context.budget) { _ in true }
    }

    /// Solves the rows as they stand, and takes the answer as the next estimate if it is final.
    private mutating func answer(breakingConflicts: Bool, budget: Budget, isFinal: (Solution) -> Bool) -> Result<
        Solution, SolverFailure
    > {
        do {
            let answer = try system.equations.solve(breakingConflicts: breakingConflicts, budget: budget)
            if isFinal(answer) { system.estimate.accept(system.equations.values(in: answer)) }
            return .success(answer)
        } catch {
            return .failure(error)
        }
    }

    /// The order counts: where required rows conflict, the later ones give way.
    private mutating func writeRows(in context: inout LayoutContext) throws {
        let members = system.members.all
        try context.spend(steps: members.count * 64)
        system.sizes.reset(memberCount: members.count)
        if let mark = endOfRowsBetweenViews, !system.readsSizesBetweenViews {
            system.equations.rewind(to: mark)
        } else {
            try writeRowsBetweenViews(in: &context)
            endOfRowsBetweenViews = system.equations.mark
        }
        for member in members { try MemberConstraints.add(member, to: &system, in: &context) }
    }

    private mutating func writeRowsBetweenViews(in context: inout LayoutContext) throws {
        let members = system.members
        system.beginPass()
        for member in members.all {
            let insets = try AlignmentInsets.of(member.view, in: &context)
            MemberConstraints.requireNonNegativeSize(of: member, in: &system.equations, alignmentInsets: insets)
        }
        for id in members.groups {
            let group = context.constraints.group(id)
            for stack in group.stacks {
                try StackConstraints.add(members.mapping.view(of: stack), to: &system, in: &context)
            }
            for index in group.constraints { try AuthoredConstraints.add(index, to: &system, in: &context) }
        }
    }

    /// Makes the answer unique. Where intrinsic sizes have a say, the first view stretches and the last gives way. After
    /// that, everything is as small and as near its parent's start as it can be.
    private mutating func addTieBreaks(in context: inout LayoutContext) throws {
        let all = system.members.all
        let stacked = all.filter { context.tree[$0.view].placement == .stacked }
        let others = all.filter { context.tree[$0.view].placement != .stacked }
        let keepers = context.tree.template.semantics.ties == .keepIntrinsicSizes ? all : stacked
        for (relation, members) in [(LinearRelation.atLeast, keepers), (.atMost, keepers.reversed())] {
            for member in members {
                for axis in Axis.allCases where system.sizes[member][axis] >= 0 {
                    let length =
                        try system.sizes[member][axis] + AlignmentInsets.of(member.view, in: &context).total(on: axis)
                    system.equations.prefer(system.equations.size(axis, of: member), relation, length)
                }
            }
        }
        for member in others + stacked.reversed() {
            for axis in Axis.allCases { system.equations.prefer(system.equations.size(axis, of: member), .equal, 0) }
        }
        for member in all {
            for axis in Axis.allCases { system.equations.prefer(system.equations.origin(axis, of: member), .equal, 0) }
        }
        for size in system.equations.sizesOutsideFrames { system.equations.prefer(size, .equal, 0) }
    }
}

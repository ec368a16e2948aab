import Cassowary
import Expressions
import Templates

/// Solving a group of constraints, in as many passes as its insets and its wrapping text need.
extension Evaluator {
    /// How often a system is solved again because its margins or safe areas have moved.
    private static var insetPasses: Int { 4 }

    /// The position or size of a solved view.
    mutating func solved(_ offset: Int, of view: Int) throws -> Double {
        try readGroup(views[view].group, near: view)
        let frame = placed[view]
        return offset == 0 ? frame.x : offset == 1 ? frame.y : offset == 2 ? frame.width : frame.height
    }

    /// The size that constraints give a scroll view's content, if any do.
    mutating func solvedContentSize(_ axis: Axis, of view: Int) throws -> Double? {
        guard let group = program.constraintGroups.content[NodeAxis(node: views[view].source, axis: axis)] else {
            return nil
        }
        try readGroup(group, near: view)
        return solvedContent[NodeAxis(node: view, axis: axis)]
    }

    private mutating func readGroup(_ index: Int, near view: Int) throws {
        let (leader, slot) = (
            program.constraintGroups.groups[index].leader, program.constraintGroups.groups[index].slot
        )
        _ = try read(slot, of: view - views[view].source + leader)
    }

    mutating func solveGroup(_ index: Int, ledBy leader: Int) throws {
        let solve = try solve([index], near: leader)
        for (view, frame) in zip(solve.members, solve.frames) { placed[view] = frame }
        solvedContent.merge(solve.solvedContent) { $1 }
    }

    /// The groups that decide a view's `auto`.
    func fittingGroups(_ axis: Axis, of view: Int) -> [Int]? {
        program.hasConstraints ? program.constraintGroups.fitting[NodeAxis(node: views[view].source, axis: axis)] : nil
    }

    /// The least size that suits the constraints of a view whose size is on trial.
    mutating func fittedSize(_ axis: Axis, of view: Int, by groups: [Int]) throws -> Double {
        let solve = try solve(groups, near: view)
        if axis == .vertical, groups.count == 1, solve.hasRewrapped,
            !solve.members.contains(where: { plan(of: $0).kind == .toolbar })
        {
            fittedWidths[solve.members[0]] = FittedWidths(wrapping: solve.wrapWidths, solved: solve.frames.map(\.width))
        }
        return try solve.solvedSizes[NodeAxis(node: view, axis: axis)] ?? childrenExtent(axis, of: view)
    }

    private mutating func solve(_ groups: [Int], near view: Int) throws -> Solve {
        let fresh = Solve(groups: groups, of: program.constraintGroups.groups, shift: view - views[view].source)
        var solve = fresh
        // Starting from the widths that fitting found spares the pass in which no text wraps.
        let known = groups.count == 1 && trials.count == 0 ? solve.members.first.flatMap { fittedWidths[$0] } : nil
        solve.wrapWidths = known?.wrapping ?? []
        var outcome = try passes(&solve)
        if let known, !known.solved.elementsEqual(solve.frames, by: { abs($0 - $1.width) < 1e-6 }) {
            solve = fresh
            outcome = try passes(&solve)
        }
        switch outcome {
        case .success(let solution): if level == Trial.none { try reportDoubts(about: solution, of: solve) }
        case .failure(let failure): try report(failure, of: solve, near: view)
        }
        if solve.frames.isEmpty { solve.frames = Array(repeating: .zero, count: solve.members.count) }
        try collapseHiddenViews(in: &solve)
        return solve
    }

    private mutating func passes(_ solve: inout Solve) throws -> Result<Solution, SolverFailure> {
        var outcome = try pass(&solve)
        var passesLeft = Self.insetPasses
        while case .success = outcome {
            if try passesLeft > 0 && updateInsets(&solve) {
                passesLeft -= 1
            } else if try solve.wrapWidths.isEmpty && adaptContent(&solve) {
                solve.hasRewrapped = true
            } else {
                break
            }
            outcome = try pass(&solve)
        }
        return outcome
    }

    private mutating func pass(_ solve: inout Solve) throws -> Result<Solution, SolverFailure> {
        solve.beginPass()
        try spend(steps: solve.members.count * 64)
        for member in solve.members.indices { requireNonNegativeSize(ofMember: member, in: &solve) }
        for group in solve.groups {
            for stack in program.constraintGroups.groups[group].stacks { try addStack(stack + solve.shift, to: &solve) }
            for index in program.constraintGroups.groups[group].constraints { try addConstraint(index, to: &solve) }
        }
        for member in solve.members.indices { try addOwnRules(ofMember: member, to: &solve) }

        // Under an assumed size a conflict means nothing yet.
        let isLenient = program.template.semantics.conflicts == .breakOne || level != Trial.none
        func answer(to system: LinearSystem) throws(SolverFailure) -> Solution {
            isLenient ? try system.solveLeniently(budget: budget) : try system.solve(budget: budget)
        }
        do {
            // Tie-breaks double the system, and a good layout has no ties.
            let untied = solve.hasTies ? nil : try answer(to: solve.system)
            solve.hasTies = untied?.hasAmbiguity ?? true
            if solve.hasTies { addTieBreaks(to: &solve) }
            let solution = if let untied, !solve.hasTies { untied } else { try answer(to: solve.system) }
            solve.keep(solution)
            return .success(solution)
        } catch {
            return .failure(error)
        }
    }

    /// Sets the widths at which text wraps and finds the toolbars at the bottom, and tells whether any size changes.
    private mutating func adaptContent(_ solve: inout Solve) throws -> Bool {
        solve.wrapWidths = solve.frames.map { $0.width < 0.001 ? 0 : $0.width }
        for (member, view) in solve.members.enumerated() where plan(of: view).kind == .toolbar {
            if try standsOnSafeArea(view, frame: solve.frames[member], in: &solve) { solve.bottomBars.insert(view) }
        }
        for (member, view) in solve.members.enumerated() where try wraps(view) {
            if solve.frames[member].width < solve.intrinsicSizes[member].width - 1e-6 { return true }
        }
        return !solve.bottomBars.isEmpty
    }

    /// Makes the answer unique. Interface Builder and stack views let the first view stretch and the last give way.
    private func addTieBreaks(to solve: inout Solve) {
        let keepsIntrinsic = solve.members.indices.filter {
            program.template.semantics.ties == .keepIntrinsicSizes || plan(of: solve.members[$0]).placement == .stacked
        }
        for (relation, members) in [(LinearRelation.atLeast, keepsIntrinsic), (.atMost, keepsIntrinsic.reversed())] {
            for member in members {
                for axis in Axis.allCases where solve.intrinsicSizes[member][axis] >= 0 {
                    let insets = plan(of: solve.members[member]).alignmentInsets.total(on: axis)
                    let size = solve.variable(SlotOffset.size(axis), ofMember: member)
                    solve.prefer(size, relation, solve.intrinsicSizes[member][axis] + insets)
                }
            }
        }
        let stacked = solve.members.indices.filter { plan(of: solve.members[$0]).placement == .stacked }
        let others = solve.members.indices.filter { plan(of: solve.members[$0]).placement != .stacked }
        for (offsets, members) in [(2..<4, others + stacked.reversed()), (0..<2, Array(solve.members.indices))] {
            for member in members {
                for offset in offsets { solve.prefer(solve.variable(offset, ofMember: member), .equal, 0) }
            }
        }
        for variable in solve.contentSizes.values.sorted(by: { $0.index < $1.index }) {
            solve.prefer(variable, .equal, 0)
        }
    }
}

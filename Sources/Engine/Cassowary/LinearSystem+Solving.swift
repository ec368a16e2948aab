import SourceText

extension LinearSystem {
    func solve(breakingConflicts: Bool, budget: Budget) throws(SolverFailure) -> Solution {
        if hasInvalidNumber, let invalid = constraints.first(where: { !isValid($0) }) {
            throw .invalidNumber(tag: invalid.tag)
        }
        let outcome: Result<Solution, SolverFailure>
        do {
            outcome = try self.outcome(breakingConflicts: breakingConflicts, budget: budget)
        } catch {
            throw .overBudget(error)
        }
        return try outcome.get()
    }

    /// The simplex's best values, or `nil` if required constraints conflict.
    /// - Parameter lowest: Constraints below this level are left out.
    func optimum(downTo lowest: Level, budget: Budget) throws(Diagnostic) -> Solution? {
        var needed: Set<Int> = []
        var attemptsWithShelf = Shelf.attempts
        while true {
            let known = needed.count
            let best = try budget.withScratchMemory { () throws(Diagnostic) in
                try attempt(downTo: lowest, shelves: attemptsWithShelf > 0, needed: &needed, budget: budget)
            }
            if needed.count == known { return best }
            attemptsWithShelf -= 1
        }
    }

    /// - Parameter needed: Columns whose rows may not be shelved. If it grows, the attempt has failed.
    private func attempt(downTo lowest: Level, shelves: Bool, needed: inout Set<Int>, budget: Budget)
        throws(Diagnostic) -> Solution?
    {
        try budget.allocate(bytes: workingBytes)
        guard var reduction = Reduction(self, downTo: lowest, budget: budget), var simplex = reduction.makeSimplex()
        else { return nil }
        try simplex.eliminateFreeColumns()
        if shelves { simplex.shelf = Shelf(for: simplex.tableau, except: needed) }
        guard try simplex.solveEachGroup() else { return nil }
        simplex.values = simplex.definitions.completing(simplex.values)
        let missed = simplex.wronglyShelvedColumns
        needed.formUnion(missed)
        guard missed.isEmpty else { return nil }
        let moves = try simplex.freeMovement().map {
            reduction.variables(from: simplex.definitions.completing($0, asMovement: true), asMovement: true)
        }
        let ambiguity = moves?.map { abs($0) > Tolerance.ofValue(near: 0) }
        return Solution(
            values: reduction.variables(from: simplex.values),
            ambiguity: ambiguity ?? Array(repeating: false, count: variableCount))
    }

    /// About what one attempt holds, apart from the tableau's entries and prices, which are counted as they grow.
    var workingBytes: Int { variableCount * 128 + constraints.count * 192 + terms.count * 32 }

    private func outcome(breakingConflicts: Bool, budget: Budget) throws(Diagnostic) -> Result<Solution, SolverFailure>
    {
        try budget.checkRoom(bytes: workingBytes)
        let deduction: Deduction? = Deduction(self)
        if let deduction, deduction.isOpen.isEmpty {
            return .success(Solution(values: deduction.values, ambiguity: []))
        }

        var system = self
        var best = try optimum(completing: deduction, budget: budget)
        if best == nil {
            let clashes = try budget.withScratchMemory { () throws(Diagnostic) in
                var search = try ConflictSearch(self, budget: budget)
                return try breakingConflicts ? search.breakFewest() : search.firstClash().map { [$0] } ?? []
            }
            let conflicts = clashes.map { clash in
                Conflict(tags: clash.members.map { constraints[$0].tag }, brokenTag: constraints[clash.broken].tag)
            }
            if !breakingConflicts, let first = conflicts.first { return .failure(.conflict(tags: first.tags)) }
            for clash in clashes { system.constraints[clash.broken].level = .broken }
            best = try system.optimum(downTo: 0, budget: budget)
            best?.conflicts = conflicts
        }
        guard var solution = best, try system.breakTies(in: &solution, budget: budget),
            solution.values.allSatisfy(\.isFinite), system.holds(at: solution.values)
        else { return .failure(.outOfRange) }
        return .success(solution)
    }

    /// Has the simplex find the values that a deduction has left open.
    private func optimum(completing deduction: Deduction?, budget: Budget) throws(Diagnostic) -> Solution? {
        guard let deduction else { return try optimum(downTo: 0, budget: budget) }
        let open: [Int] = deduction.isOpen.indices.filter { deduction.isOpen[$0] }
        var places: [Int] = Array(repeating: 0, count: variableCount)
        for (place, variable) in open.enumerated() { places[variable] = place }
        var rest: LinearSystem = restricted(to: deduction.isOpen, values: deduction.values)
        rest.variableCount = open.count
        rest.terms = rest.terms.map { LinearTerm(index: places[$0.index], coefficient: $0.coefficient) }
        guard let best = try rest.optimum(downTo: 0, budget: budget) else { return nil }

        var (values, ambiguity): ([Double], [Bool]) = (deduction.values, deduction.isOpen)
        for (place, variable) in open.enumerated() {
            values[variable] = best.values[place]
            ambiguity[variable] = best.ambiguity[place]
        }
        return Solution(values: values, ambiguity: ambiguity)
    }

    /// A last look at the required constraints, so that lost precision is never passed off as an answer.
    private func holds(at values: [Double]) -> Bool {
        constraints.allSatisfy { constraint in
            guard constraint.isRequired else { return true }
            var (excess, magnitude) = (-constraint.constant, 0.0)
            for index in constraint.terms {
                let part = terms[index].coefficient * values[terms[index].index]
                excess += part
                magnitude += abs(part)
            }
            let error = constraint.relation == .equal ? abs(excess) : constraint.relation == .atMost ? excess : -excess
            return error <= Tolerance.ofAnswer(near: magnitude)
        }
    }

    private func isValid(_ constraint: Constraint) -> Bool {
        constraint.constant.isFinite && !constraint.level.isNaN
            && constraint.terms.allSatisfy { terms[$0].coefficient.isFinite }
    }
}

import SourceText

extension LinearSystem {
    /// Moves the ambiguous variables to where the tie-breaks want them. Returns whether rounding allowed it.
    ///
    /// Tie-breaks tend to name every position in a chain, which would fill the tableau if they came all at once.
    /// So they come in batches, and what one batch settles is a constant to the next.
    func breakTies(in solution: inout Solution, budget: Budget) throws(Diagnostic) -> Bool {
        guard solution.hasAmbiguity else { return true }
        var isOpen = solution.ambiguity
        var rest = restricted(to: isOpen, values: solution.values)
        var waiting = rest.constraints.filter(\.isTieBreak).count
        // A tie-break that has had its batch keeps its rank, and is told from the waiting ones by this set.
        var applied: Set<Level> = []
        while waiting > 0 {
            let batch = rest.nextBatch(after: &applied, size: max(64, 4 * Int(Double(waiting).squareRoot())))
            guard let best = try batch.optimum(downTo: -.infinity, budget: budget) else { return false }
            for index in isOpen.indices where isOpen[index] {
                solution.values[index] = best.values[index]
                isOpen[index] = best.ambiguity[index]
            }
            rest = rest.restricted(to: isOpen, values: solution.values)
            waiting = rest.constraints.count { $0.isTieBreak && !applied.contains($0.level) }
        }
        return true
    }

    /// The constraints on the open variables, with the values of all others put in.
    func restricted(to isOpen: [Bool], values: [Double]) -> LinearSystem {
        var rest = self
        (rest.terms, rest.constraints) = ([], [])
        for var constraint in constraints {
            let start = rest.terms.count
            for term in terms[constraint.terms] {
                if isOpen[term.index] {
                    rest.terms.append(term)
                } else {
                    constraint.constant -= term.coefficient * values[term.index]
                }
            }
            constraint.terms = start..<rest.terms.count
            if !constraint.terms.isEmpty { rest.constraints.append(constraint) }
        }
        return rest
    }

    /// The system with only the first `size` waiting tie-breaks of each connected group of variables.
    private func nextBatch(after applied: inout Set<Level>, size: Int) -> LinearSystem {
        var groups = OffsetForest(count: variableCount)
        for constraint in constraints {
            for term in constraint.terms.dropFirst() { groups.join(terms[term - 1].index, to: terms[term].index) }
        }
        var taken = [Int](repeating: 0, count: variableCount)
        var batch = self
        batch.constraints = constraints.filter { constraint in
            guard constraint.isTieBreak, !applied.contains(constraint.level) else { return true }
            let group = groups.find(terms[constraint.terms.lowerBound].index).root
            guard taken[group] < size else { return false }
            taken[group] += 1
            applied.insert(constraint.level)
            return true
        }
        return batch
    }
}

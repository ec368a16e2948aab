import Buffers

/// What required equalities of the forms `x = c` and `x = y + c` say. In a layout these are most constraints.
struct Substitution {
    /// Each pass can make more equalities simple. Elimination takes what a few passes leave.
    private static let passes = 4

    private var forest: OffsetForest
    /// A member whose value is 0, and the root of every variable that is known.
    let ground: Int
    /// The constraints that are still to be dealt with, by index.
    private(set) var remaining: [Int] = []

    init(_ system: LinearSystem, downTo lowest: Level) {
        ground = system.variableCount
        forest = OffsetForest(count: ground + 1)
        remaining = system.constraints.indices.filter { system.constraints[$0].level >= lowest }
        var sum = FlatBuffer<LinearTerm>()
        var equalities = remaining.filter {
            system.constraints[$0].isRequired && system.constraints[$0].relation == .equal
        }
        var isAbsorbed = [Bool](repeating: false, count: system.constraints.count)
        for _ in 0..<Self.passes {
            for index in equalities { isAbsorbed[index] = absorb(system.constraints[index], of: system, scratch: &sum) }
            let before = equalities.count
            equalities.removeAll { isAbsorbed[$0] }
            if equalities.count == before { break }
        }
        remaining.removeAll { isAbsorbed[$0] }
    }

    func find(_ variable: Int) -> (root: Int, offset: Double) { forest.find(variable) }

    /// Writes a constraint's sum over roots, each once and in order.
    /// - Returns: The constant that goes with that sum, and the magnitude of what went into it.
    func rewrite(_ constraint: Constraint, of system: LinearSystem, into sum: inout FlatBuffer<LinearTerm>)
        -> (constant: Double, magnitude: Double)
    {
        sum.truncate(to: 0)
        var (constant, magnitude) = (constraint.constant, abs(constraint.constant))
        for index in constraint.terms {
            let coefficient = system.terms[index].coefficient
            let (root, offset) = forest.find(system.terms[index].index)
            constant -= coefficient * offset
            magnitude += abs(coefficient * offset)
            if root != ground { sum.append(LinearTerm(index: root, coefficient: coefficient)) }
        }
        sum.combineLikeTerms()
        return (constant, magnitude)
    }

    private mutating func absorb(
        _ constraint: Constraint, of system: LinearSystem, scratch sum: inout FlatBuffer<LinearTerm>
    )
        -> Bool
    {
        let constant = rewrite(constraint, of: system, into: &sum).constant
        if sum.count == 1 {
            forest.join(sum[0].index, to: ground, plus: constant / sum[0].coefficient, keepingRoot: true)
        } else if sum.count == 2, sum[0].coefficient == -sum[1].coefficient {
            forest.join(sum[1].index, to: sum[0].index, plus: constant / sum[1].coefficient)
        } else {
            return false
        }
        return true
    }
}

extension FlatBuffer<LinearTerm> {
    /// Sorts by variable, and leaves one term for each variable that does not cancel.
    mutating func combineLikeTerms() {
        guard count > 1 || last?.coefficient == 0 else { return }
        var terms = elements
        terms.sort { $0.index < $1.index }
        var kept = 0
        for position in 0..<count {
            let term = self[position]
            if kept > 0, self[kept - 1].index == term.index {
                self[kept - 1].coefficient = Tolerance.sum(self[kept - 1].coefficient, term.coefficient)
            } else {
                self[kept] = term
                kept += 1
            }
            if self[kept - 1].coefficient == 0 { kept -= 1 }
        }
        truncate(to: kept)
    }
}

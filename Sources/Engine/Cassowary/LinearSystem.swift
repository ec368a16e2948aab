import SourceText

/// An unknown of one ``LinearSystem``. It may take any sign.
@usableFromInline
package struct LinearVariable: Hashable, Sendable {
    /// Counts from 0, in the order of `addVariable`.
    @usableFromInline package let index: Int

    @inlinable package init(index: Int) { self.index = index }
}

/// A variable times a number.
package struct LinearTerm: Equatable, Sendable, BitwiseCopyable {
    let index: Int
    var coefficient: Double

    package init(_ variable: LinearVariable, times coefficient: Double = 1) {
        self.init(index: variable.index, coefficient: coefficient)
    }

    init(index: Int, coefficient: Double) {
        (self.index, self.coefficient) = (index, coefficient)
    }
}

@usableFromInline
package enum LinearRelation: Sendable, CaseIterable {
    case equal, atMost, atLeast

    /// The relation after both sides are multiplied by `factor`.
    func scaled(by factor: Double) -> LinearRelation {
        factor > 0 || self == .equal ? self : self == .atMost ? .atLeast : .atMost
    }
}

package enum Strength: Hashable, Sendable {
    case required
    /// Above 0. No amount of error at one priority outweighs any error at a higher one.
    case priority(Double)

    fileprivate var level: Level {
        switch self {
        case .required: .required
        case .priority(let priority): priority > 0 && priority.isFinite ? priority : .nan
        }
    }
}

/// Linear constraints, gathered and then solved as a batch.
///
/// The solver minimises the sum of errors at the highest priority, then at the next without giving any of that up.
/// A system is a value: solve it, add to it, and solve it again.
package struct LinearSystem: Sendable {
    /// How much of a system has been written, to come back to.
    package struct Mark {
        fileprivate let variableCount: Int
        fileprivate let constraintCount: Int
    }

    package internal(set) var variableCount = 0
    var terms: [LinearTerm] = []
    var constraints: [Constraint] = []
    /// Whether a number that is not finite has ever been written.
    private(set) var hasInvalidNumber: Bool = false

    private var closedTermCount: Int { constraints.last?.endOfTerms ?? 0 }

    package var mark: Mark { Mark(variableCount: variableCount, constraintCount: constraints.count) }

    package init() {}

    package mutating func addVariable() -> LinearVariable {
        variableCount += 1
        return LinearVariable(index: variableCount - 1)
    }

    /// Adds variables, whose indexes follow each other, and makes room for about this many constraints.
    package mutating func addVariables(_ count: Int, expectingConstraints constraintCount: Int) {
        variableCount += count
        constraints.reserveCapacity(constraintCount)
        terms.reserveCapacity(2 * constraintCount)
    }

    /// Adds `sum relation constant`. A variable may stand in the sum more than once.
    /// - Parameter tag: What a conflict calls this constraint. Conflicts are minimal in constraints, and so in tags
    ///   where these are distinct.
    package mutating func add(
        _ sum: [LinearTerm], _ relation: LinearRelation, _ constant: Double, strength: Strength = .required, tag: Int
    ) {
        append(sum, relation, constant, level: strength.level, tag: tag)
    }

    /// Adds to the open sum, which is the way to write a constraint without an array for each.
    package mutating func addTerm(_ variable: LinearVariable, times coefficient: Double) {
        if !coefficient.isFinite { hasInvalidNumber = true }
        if coefficient != 0 { terms.append(LinearTerm(variable, times: coefficient)) }
    }

    /// Makes a constraint of the open sum. A strength of `nil` drops it.
    package mutating func closeSum(_ relation: LinearRelation, _ constant: Double, strength: Strength?, tag: Int) {
        let sum = closedTermCount..<terms.count
        guard let strength else { return terms.removeSubrange(sum) }
        if sum.isEmpty, case .priority = strength { return }
        add(Constraint(terms: sum, relation: relation, constant: constant, level: strength.level, tag: tag))
    }

    /// Removes all that was added after a mark, or else everything, and keeps the memory.
    package mutating func rewind(to mark: Mark?) {
        variableCount = mark?.variableCount ?? 0
        constraints.removeLast(constraints.count - (mark?.constraintCount ?? 0))
        terms.removeLast(terms.count - closedTermCount)
    }

    /// Adds a tie-break, which ranks below every constraint and every earlier tie-break. It chooses among equally
    /// good solutions, whose variables are still reported as ambiguous.
    package mutating func prefer(_ sum: [LinearTerm], _ relation: LinearRelation, _ constant: Double, tag: Int) {
        append(sum, relation, constant, level: -Level(constraints.count + 1), tag: tag)
    }

    /// Solves the system, or fails with one minimal set of required constraints that cannot all hold.
    package func solve(budget: Budget) throws(SolverFailure) -> Solution {
        try solve(breakingConflicts: false, budget: budget)
    }

    /// Solves the system even if required constraints conflict, by breaking some, which the solution lists.
    ///
    /// No broken constraint could hold along with those that are kept. The search aims for the fewest, and then
    /// for those added last. A broken constraint still comes as close as it can, ahead of every priority.
    package func solveLeniently(budget: Budget) throws(SolverFailure) -> Solution {
        try solve(breakingConflicts: true, budget: budget)
    }

    private mutating func append(
        _ sum: [LinearTerm], _ relation: LinearRelation, _ constant: Double, level: Level, tag: Int
    ) {
        let start = closedTermCount
        let sum: [LinearTerm] = sum.filter { $0.coefficient != 0 }
        if sum.contains(where: { !$0.coefficient.isFinite }) { hasInvalidNumber = true }
        terms.insert(contentsOf: sum, at: start)
        add(
            Constraint(terms: start..<start + sum.count, relation: relation, constant: constant, level: level, tag: tag)
        )
    }

    @inline(__always)
    private mutating func add(_ constraint: Constraint) {
        if !constraint.constant.isFinite || constraint.level.isNaN { hasInvalidNumber = true }
        constraints.append(constraint)
    }
}

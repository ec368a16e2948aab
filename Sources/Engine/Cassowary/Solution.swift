import SourceText

@usableFromInline
package struct Solution: Sendable {
    @usableFromInline var values: [Double]
    /// For each variable, or empty if none is ambiguous.
    let ambiguity: [Bool]
    /// One for each constraint that a lenient solve broke, in the order in which those were added.
    package internal(set) var conflicts: [Conflict] = []

    @inlinable package subscript(variable: LinearVariable) -> Double { values[variable.index] }

    /// Whether the variable can move with no change in any priority's error. Tie-breaks do not count.
    package func isAmbiguous(_ variable: LinearVariable) -> Bool { !ambiguity.isEmpty && ambiguity[variable.index] }

    package var hasAmbiguity: Bool { ambiguity.contains(true) }
}

/// Required constraints that cannot all hold, though they can without any one of them.
package struct Conflict: Equatable, Sendable {
    /// In the order in which the constraints were added.
    package let tags: [Int]
    /// The one of them that gave way.
    package let brokenTag: Int
}

package enum SolverFailure: Error, Equatable {
    /// Required constraints that cannot all hold, though they can without any one of them, in the order added.
    case conflict(tags: [Int])
    /// A coefficient, constant or priority is not finite, or a priority is not above 0.
    case invalidNumber(tag: Int)
    /// The numbers are so far apart in size that the answer overflows, or is lost in rounding.
    case outOfRange
    case overBudget(Diagnostic)
}

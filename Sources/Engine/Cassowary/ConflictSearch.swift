import Buffers
import SourceText

/// Finds the required constraints that cannot all hold.
///
/// Here nothing is substituted or merged: each constraint is a column with its own bounds, and the variables are
/// eliminated. A row then relates constraints none of which can be left out of it, so one that cannot be repaired
/// is a minimal conflict as it stands.
struct ConflictSearch {
    /// A minimal conflict, and the member that gives way, as indexes of the system's constraints.
    struct Clash {
        let members: [Int]
        let broken: Int
    }

    /// Finding the very fewest constraints to break is NP-hard, so the search starts afresh only so often.
    private static let attempts = 6

    private let constraints: [Constraint]
    /// Constraint `i` is column `i`.
    private var simplex: Simplex

    init(_ system: LinearSystem, budget: Budget) throws(Diagnostic) {
        try budget.allocate(bytes: system.workingBytes)
        constraints = system.constraints
        var (tableau, costs) = (Tableau(), Costs())
        for _ in 0..<constraints.count + system.variableCount {
            _ = tableau.addColumn()
            costs.addColumn(from: -.infinity, to: .infinity)
        }
        for (column, constraint) in constraints.enumerated() where constraint.isRequired {
            var sum = FlatBuffer<LinearTerm>()
            for term in system.terms[constraint.terms] {
                sum.append(LinearTerm(index: system.constraints.count + term.index, coefficient: term.coefficient))
            }
            sum.combineLikeTerms()
            tableau.addRow(defining: column, as: sum.elements)
            costs.setBounds(of: column, from: constraint.bounds.lower, to: constraint.bounds.upper)
        }
        simplex = Simplex(tableau, costs: costs, dropsFixedColumns: false, budget: budget)
        try simplex.eliminateFreeColumns()
    }

    mutating func firstClash() throws(Diagnostic) -> Clash? {
        var clash: Clash?
        _ = try simplex.solveEachGroup { row, simplex in
            let members = simplex.tableau.columns(in: row).sorted()
            clash = members.last.map { Clash(members: members, broken: $0) }
            return false
        }
        return clash
    }

    /// Each attempt first breaks what is common to the conflicts seen so far, and then whatever else it has to.
    mutating func breakFewest() throws(Diagnostic) -> [Clash] {
        var seen: Set<[Int]> = []
        var best: [Clash]?
        for _ in 0..<Self.attempts {
            let known = seen.count
            let clashes = try attempt(breakingFirst: Self.commonMembers(of: seen), seen: &seen)
            if clashes.count < best?.count ?? .max { best = clashes }
            if clashes.count <= 1 || seen.count == known { break }
            for clash in clashes { enforce(clash.broken) }
        }
        return best ?? []
    }

    private mutating func attempt(breakingFirst first: [Int], seen: inout Set<[Int]>) throws(Diagnostic) -> [Clash] {
        var broken = first
        for column in first { simplex.release(column) }
        _ = try simplex.solveEachGroup { row, simplex throws(Diagnostic) in
            let members = try simplex.members(of: row)
            seen.insert(members)
            guard let last = members.last else { return false }
            simplex.release(last)
            broken.append(last)
            return true
        }
        // A later break can make an earlier one needless.
        var clashes: [Clash] = []
        for column in broken.sorted() {
            enforce(column)
            guard let row = try simplex.repairSuspects() else { continue }
            let members = try simplex.members(of: row)
            seen.insert(members)
            clashes.append(Clash(members: members, broken: column))
            simplex.release(column)
        }
        _ = try simplex.repairSuspects()
        return clashes
    }

    private mutating func enforce(_ column: Int) {
        simplex.setBounds(of: column, from: constraints[column].bounds.lower, to: constraints[column].bounds.upper)
    }

    /// A member of each conflict: the one that is in most of them, and then the last.
    private static func commonMembers(of conflicts: Set<[Int]>) -> [Int] {
        var counts: [Int: Int] = [:]
        for member in conflicts.joined() { counts[member, default: 0] += 1 }
        let choices = conflicts.compactMap { $0.max { (counts[$0] ?? 0, $0) < (counts[$1] ?? 0, $1) } }
        return Set(choices).sorted()
    }
}

extension Simplex {
    fileprivate mutating func release(_ column: Int) {
        setBounds(of: column, from: -.infinity, to: .infinity)
    }

    fileprivate func members(of row: Int) throws(Diagnostic) -> [Int] {
        try budget.allocate(bytes: tableau.rows[row].count * MemoryLayout<Int>.stride)
        return tableau.columns(in: row).sorted()
    }
}

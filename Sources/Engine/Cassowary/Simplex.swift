import SourceText

/// The dual simplex method, over columns with piecewise linear costs.
///
/// Prices start at 0, and only ever change along a row, so they balance: no movement that the rows allow changes
/// the priced total. Every column that is not basic has a value that is best at its price. Once each basic column
/// has one too, no movement can lower the error, so the values are optimal. A step repairs one row where it has not.
struct Simplex {
    var tableau: Tableau
    var costs: Costs
    var values: [Double]
    /// Whether a column that can take one value only leaves the tableau. Naming a conflict needs it to stay.
    let dropsFixedColumns: Bool
    let budget: Budget
    /// How many steps in a row may leave prices as they are before Bland's rule, which cannot cycle, takes over.
    var patience: Int
    var stalledSteps = 0
    /// Rounding can defeat even that rule, when numbers are hundreds of powers of ten apart.
    let stepLimit: Int
    var steps = 0
    var ratioTest = RatioTest()
    var definitions = Definitions()
    var shelf: Shelf?
    /// How far all prices together have grown past the size that the budget knows of.
    var unchargedLevels = 0

    /// Rows whose basic column may be out of date or out of place.
    private var suspects: [Int] = []
    private var isSuspect: [Bool]
    /// Rows that were found out of place, the worst last.
    private var round: [(row: Int, gap: Double)] = []
    private var longestInRound = Int.max
    private var chargedEntries = 0

    init(_ tableau: Tableau, costs: Costs, dropsFixedColumns: Bool, budget: Budget) {
        (self.tableau, self.costs, self.dropsFixedColumns, self.budget) = (tableau, costs, dropsFixedColumns, budget)
        values = costs.columns.indices.map { costs.bestValue(of: $0, nearest: 0) }
        isSuspect = Array(repeating: false, count: tableau.rows.count)
        stepLimit = 1000 * costs.kinks.count
        patience = 50 + 4 * tableau.rows.count
    }

    var followsBland: Bool { stalledSteps >= patience }

    /// Solves each set of rows that shares no column with the rest on its own.
    /// - Parameter resolve: Is given a row that cannot be repaired, and either loosens a bound or says to stop.
    /// - Returns: Whether all rows hold.
    mutating func solveEachGroup(
        resolve: (_ row: Int, inout Simplex) throws(Diagnostic) -> Bool = { _, _ in false }
    ) throws(Diagnostic) -> Bool {
        var isReached = [Bool](repeating: false, count: tableau.columns.count)
        var isSolved = tableau.rows.map { $0.basic == Tableau.none }
        for first in tableau.rows.indices where !isSolved[first] {
            suspect(first)
            var visited = 0
            while visited < suspects.count {
                isSolved[suspects[visited]] = true
                for entry in tableau.walk(row: suspects[visited]) where !isReached[tableau.entries[entry].column] {
                    isReached[tableau.entries[entry].column] = true
                    suspectRows(of: tableau.entries[entry].column)
                }
                visited += 1
            }
            while let row = try repairSuspects() {
                guard try resolve(row, &self) else { return false }
            }
        }
        return true
    }

    /// Takes steps until all is well, or until a row cannot be repaired. That row is returned, and stays suspect.
    mutating func repairSuspects() throws(Diagnostic) -> Int? {
        stalledSteps = 0
        while !suspects.isEmpty || !round.isEmpty {
            try charge()
            guard let row = round.popLast()?.row else {
                try planRound()
                continue
            }
            guard tableau.rows[row].count <= longestInRound, !followsBland || round.isEmpty else {
                suspect(row)
                continue
            }
            guard let gap = evaluate(row), try !repair(row, gap: gap) else { continue }
            suspect(row)
            return row
        }
        return nil
    }

    /// Only for a column that has no penalties.
    mutating func setBounds(of column: Int, from lower: Double, to upper: Double) {
        costs.setBounds(of: column, from: lower, to: upper)
        values[column] = costs.bestValue(of: column, nearest: values[column])
        suspectRows(of: column)
    }

    mutating func suspectRows(of column: Int) {
        tableau.work += tableau.columns[column].count
        for entry in tableau.walk(column: column) { suspect(tableau.entries[entry].row) }
    }

    /// Makes an entry's column basic, in place of the one that was.
    mutating func pivot(on entry: Int) throws(Diagnostic) {
        let row = tableau.entries[entry].row
        let leaving = tableau.rows[row].basic
        if dropsFixedColumns, costs.isFixed(leaving) { tableau.substitute(values[leaving], for: leaving) }
        tableau.makeBasic(entry)
        while let changed = tableau.eliminateOnce(using: row) {
            try shelveIfSlack(changed)
            try charge()
        }
    }

    mutating func charge() throws(Diagnostic) {
        guard tableau.work > 256 || tableau.entries.count > chargedEntries else { return }
        try budget.allocate(bytes: (tableau.entries.count - chargedEntries) * MemoryLayout<Tableau.Entry>.stride)
        try budget.spend(steps: tableau.work)
        (chargedEntries, tableau.work) = (tableau.entries.count, 0)
    }

    private mutating func suspect(_ row: Int) {
        guard !isSuspect[row] else { return }
        isSuspect[row] = true
        suspects.append(row)
    }

    /// Picks the rows to repair next. Long rows wait for short ones, since a pivot copies its row into others.
    private mutating func planRound() throws(Diagnostic) {
        let shortest = suspects.reduce(tableau.columns.count) { min($0, tableau.rows[$1].count) }
        longestInRound = followsBland ? .max : 4 * shortest + 8
        tableau.work += suspects.count
        var kept = 0
        for index in suspects.indices {
            let row = suspects[index]
            if tableau.rows[row].basic == Tableau.none { continue }
            if tableau.rows[row].count > longestInRound {
                suspects[kept] = row
                kept += 1
            } else {
                isSuspect[row] = false
                if let gap = evaluate(row) { round.append((row, abs(gap.size))) }
            }
        }
        suspects.removeLast(suspects.count - kept)
        guard followsBland else { return round.sort { $0.gap < $1.gap } }
        let rows = tableau.rows
        guard let first = round.min(by: { rows[$0.row].basic < rows[$1.row].basic }) else { return }
        for other in round where other.row != first.row { suspect(other.row) }
        round = [first]
    }
}

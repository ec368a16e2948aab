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
    var ratioTest = RatioTest()

    /// Rows whose basic column may be out of date or out of place.
    private var suspects: [Int] = []
    private var isSuspect: [Bool]
    /// Rows that were found out of place, the worst last.
    private var round: [(row: Int, gap: Double)] = []
    private var chargedEntries = 0
    private var unchargedLevels = 0

    init(_ tableau: Tableau, costs: Costs, dropsFixedColumns: Bool, budget: Budget) {
        (self.tableau, self.costs, self.dropsFixedColumns, self.budget) = (tableau, costs, dropsFixedColumns, budget)
        values = costs.columns.indices.map { costs.bestValue(of: $0, nearest: 0) }
        isSuspect = Array(repeating: false, count: tableau.rows.count)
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
                planRound()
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
        while tableau.eliminateOnce(using: row) { try charge() }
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
    private mutating func planRound() {
        let shortest = suspects.reduce(Int.max) { min($0, tableau.rows[$1].count) }
        tableau.work += suspects.count
        var kept = 0
        for index in suspects.indices {
            let row = suspects[index]
            if !followsBland, tableau.rows[row].count > 4 * shortest + 8 {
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

    /// Gives a row's basic column its best value nearest to what the row says, and returns what is left between them.
    /// Summing afresh each time keeps rounding from building up.
    private mutating func evaluate(_ row: Int) -> Gap? {
        let basic = tableau.rows[row].basic
        var (sum, magnitude) = (tableau.rows[row].constant, abs(tableau.rows[row].constant))
        for index in tableau.walk(row: row) where tableau.entries[index].column != basic {
            let part = tableau.entries[index].coefficient * values[tableau.entries[index].column]
            sum += part
            magnitude += abs(part)
        }
        tableau.work += tableau.rows[row].count
        values[basic] = costs.bestValue(of: basic, nearest: sum)
        let gap = Gap(size: sum - values[basic], tolerance: Tolerance.ofValue(near: magnitude))
        return abs(gap.size) > gap.tolerance ? gap : nil
    }

    /// One step: moves the columns that close the gap most cheaply, and makes the last of them basic.
    private mutating func repair(_ row: Int, gap: Gap) throws(Diagnostic) -> Bool {
        let found = try ratioTest.run(
            row: row, gap: gap, in: tableau, costs: costs, values: values, bland: followsBland, budget: budget)
        guard let last = found else { return false }
        for (column, value) in ratioTest.moves {
            values[column] = value
            suspectRows(of: column)
        }
        stalledSteps = last.price.isZero ? stalledSteps + 1 : 0
        if !last.price.isZero { try changePrices(along: row, by: last.price, sign: gap.size > 0 ? -1 : 1) }
        costs.setPrice(of: last.column, toSlopeBefore: last.kink)
        suspectRows(of: last.column)
        if last.column != tableau.rows[row].basic { try pivot(on: last.entry) }
        if followsBland {
            for waiting in round { suspect(waiting.row) }
            round.removeAll()
        }
        return true
    }

    private mutating func changePrices(along row: Int, by change: Price, sign: Double) throws(Diagnostic) {
        for index in tableau.walk(row: row) {
            let column = tableau.entries[index].column
            let levelsBefore = costs.columns[column].excess.levelCount
            costs.changePrice(of: column, by: change, times: sign * tableau.entries[index].coefficient)
            try chargePrice(of: column, levelsBefore: levelsBefore)
            // Only rounding can have left the value behind.
            let best = costs.bestValue(of: column, nearest: values[column])
            guard best != values[column] else { continue }
            values[column] = best
            suspectRows(of: column)
        }
    }

    /// Counts the growth of all prices together past their earlier peak.
    private mutating func chargePrice(of column: Int, levelsBefore: Int) throws(Diagnostic) {
        let levels = costs.columns[column].excess.levelCount
        tableau.work += 1 + levels + levelsBefore
        unchargedLevels += levels - levelsBefore
        guard unchargedLevels > 256 else { return }
        try budget.allocate(bytes: unchargedLevels * Price.bytesPerLevel)
        unchargedLevels = 0
    }
}

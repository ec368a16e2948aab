import SourceText

extension Simplex {
    /// Gives a row's basic column its best value nearest to what the row says, and returns what is left between them.
    /// Summing afresh each time keeps rounding from building up.
    mutating func evaluate(_ row: Int) -> Gap? {
        let basic = tableau.rows[row].basic
        guard basic != Tableau.none else { return nil }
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
    mutating func repair(_ row: Int, gap: Gap) throws(Diagnostic) -> Bool {
        steps += 1
        guard steps <= stepLimit else {
            throw .limitExceeded("the constraints do not settle", limit: "\(stepLimit) steps", at: nil)
        }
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

    private mutating func chargePrice(of column: Int, levelsBefore: Int) throws(Diagnostic) {
        let levels = costs.columns[column].excess.levelCount
        tableau.work += 1 + levels + levelsBefore
        unchargedLevels += levels - levelsBefore
        guard unchargedLevels > 256 else { return }
        try budget.allocate(bytes: unchargedLevels * Price.bytesPerLevel)
        unchargedLevels = 0
    }
}

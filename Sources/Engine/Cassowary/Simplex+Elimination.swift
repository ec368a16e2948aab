import SourceText

/// Rows that were taken out of the tableau, each of which gives one column in terms of those that were left.
struct Definitions {
    fileprivate var terms: [LinearTerm] = []
    fileprivate var rows: [(column: Int, constant: Double, terms: Range<Int>)] = []

    /// Fills in the defined columns' values; or their movements, in which constants play no part.
    func completing(_ known: [Double], asMovement: Bool = false) -> [Double] {
        var values = known
        for row in rows.reversed() {
            var value = asMovement ? 0 : row.constant
            for index in row.terms { value += terms[index].coefficient * values[terms[index].index] }
            values[row.column] = value
        }
        return values
    }
}

extension Simplex {
    /// Takes out each column that has neither a bound nor a penalty, along with one row, which it can always satisfy.
    ///
    /// Positions are mostly such columns. Without them a chain of views is one row or none, where the whole tableau
    /// would be a triangle. The cheapest go first, which keeps the remaining rows short.
    mutating func eliminateFreeColumns() throws(Diagnostic) {
        var waiting = tableau.columns.indices.filter { !tableau.columns[$0].isBasic && costs.isFree($0) }
        var allowedFill = 0
        while !waiting.isEmpty {
            var postponed: [Int] = []
            for column in waiting {
                guard let entry = bestPivot(in: column) else { continue }
                let row = tableau.entries[entry].row
                if (tableau.columns[column].count - 1) * tableau.rows[row].count > allowedFill {
                    postponed.append(column)
                } else {
                    try pivot(on: entry)
                    try moveToDefinitions(row)
                }
                try charge()
            }
            waiting = postponed
            allowedFill = 2 * allowedFill + 4
        }
    }

    /// The column's entry in its shortest row, among those that are safe to divide by.
    private mutating func bestPivot(in column: Int) -> Int? {
        tableau.work += tableau.columns[column].count
        let largest = tableau.walk(column: column).reduce(0) { max($0, abs(tableau.entries[$1].coefficient)) }
        var best: (entry: Int?, length: Int) = (nil, .max)
        for index in tableau.walk(column: column) {
            let row = tableau.rows[tableau.entries[index].row]
            let length = row.count - (costs.isFixed(row.basic) ? 1 : 0)
            let isSafe = abs(tableau.entries[index].coefficient) >= Tolerance.pivotShare * largest
            if isSafe, length <= best.length { best = (index, length) }
        }
        return best.entry
    }

    mutating func moveToDefinitions(_ row: Int) throws(Diagnostic) {
        try budget.allocate(bytes: tableau.rows[row].count * MemoryLayout<LinearTerm>.stride)
        let (column, start) = (tableau.rows[row].basic, definitions.terms.count)
        for index in tableau.walk(row: row) where tableau.entries[index].column != column {
            let entry = tableau.entries[index]
            definitions.terms.append(LinearTerm(index: entry.column, coefficient: entry.coefficient))
        }
        definitions.rows.append((column, tableau.rows[row].constant, start..<definitions.terms.count))
        tableau.removeRow(row)
    }
}

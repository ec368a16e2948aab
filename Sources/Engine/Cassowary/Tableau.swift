/// Sparse rows, each of which says `0 = constant + Σ coefficient × column`.
///
/// A row's basic column has the coefficient -1 there, and stands in no other row. Entries are linked along both
/// rows and columns, so a change costs what it touches, however long the row that it is made in.
struct Tableau {
    /// The end of a list, or the absence of a row or a column.
    static var none: Int { -1 }

    struct Entry {
        @Narrow var row: Int
        @Narrow var column: Int
        var coefficient: Double
        @Narrow var nextInRow: Int
        @Narrow var nextInColumn: Int
        @Narrow var previousInRow = Tableau.none
        @Narrow var previousInColumn = Tableau.none
    }

    struct Row {
        @Narrow var first = Tableau.none
        @Narrow var count = 0
        var constant = 0.0
        /// `none` once the row is removed.
        var basic: Int
    }

    struct Column {
        @Narrow var first = Tableau.none
        @Narrow var count = 0
        var isBasic = false
        /// This column's entry in the row that is being added to. It may be stale.
        @Narrow fileprivate var marked = Tableau.none
    }

    private(set) var entries: [Entry] = []
    private(set) var rows: [Row] = []
    private(set) var columns: [Column] = []
    private var unused: [Int] = []
    /// Steps of work that the budget has yet to hear of.
    var work = 0

    /// How many entries there are now.
    var size: Int { entries.count - unused.count }

    mutating func reserve(rows rowCount: Int, columns columnCount: Int, entries entryCount: Int) {
        rows.reserveCapacity(rowCount)
        columns.reserveCapacity(columnCount)
        entries.reserveCapacity(entryCount)
    }

    mutating func addColumn() -> Int {
        columns.append(Column())
        return columns.count - 1
    }

    /// - Parameter sum: Terms of distinct columns that are not basic.
    mutating func addRow(defining column: Int, as sum: some Sequence<LinearTerm>) {
        rows.append(Row(basic: column))
        columns[column].isBasic = true
        insert(-1, row: rows.count - 1, column: column)
        for term in sum { insert(term.coefficient, row: rows.count - 1, column: term.index) }
    }

    mutating func removeRow(_ row: Int) {
        while rows[row].first != Self.none { remove(rows[row].first) }
        rows[row].basic = Self.none
    }

    mutating func clearConstants() {
        for row in rows.indices { rows[row].constant = 0 }
    }

    /// Replaces a column that is not basic, or is about to stop being so, by a number.
    mutating func substitute(_ value: Double, for column: Int) {
        while columns[column].first != Self.none {
            let entry = entries[columns[column].first]
            rows[entry.row].constant += entry.coefficient * value
            remove(columns[column].first)
        }
    }

    /// Makes an entry's column the basic one of its row, but leaves the column in the other rows.
    mutating func makeBasic(_ pivot: Int) {
        let (row, column, divisor) = (entries[pivot].row, entries[pivot].column, -entries[pivot].coefficient)
        columns[rows[row].basic].isBasic = false
        columns[column].isBasic = true
        rows[row].basic = column
        guard divisor != 1 else { return }
        rows[row].constant /= divisor
        var entry = rows[row].first
        while entry != Self.none {
            entries[entry].coefficient /= divisor
            entry = entries[entry].nextInRow
        }
    }

    /// Takes a row's basic column out of one other row. Returns that row, if there was one.
    mutating func eliminateOnce(using source: Int) -> Int? {
        var entry = columns[rows[source].basic].first
        if entries[entry].row == source { entry = entries[entry].nextInColumn }
        guard entry != Self.none else { return nil }
        let (target, factor) = (entries[entry].row, entries[entry].coefficient)
        remove(entry)
        add(source, times: factor, to: target)
        return target
    }

    /// Adds all of `source` but its basic column.
    private mutating func add(_ source: Int, times factor: Double, to target: Int) {
        rows[target].constant += factor * rows[source].constant
        // In a much longer row it is cheaper to search each column than to mark the whole row.
        let searchCost = walk(row: source).reduce(-columns[rows[source].basic].count) {
            $0 + columns[entries[$1].column].count
        }
        let marksRow = rows[target].count <= searchCost
        if marksRow { mark(target) }
        work += min(searchCost, rows[target].count) + rows[source].count
        var next = rows[source].first
        while next != Self.none {
            let (column, change) = (entries[next].column, factor * entries[next].coefficient)
            next = entries[next].nextInRow
            if column == rows[source].basic { continue }
            let entry = marksRow ? markedEntry(row: target, column: column) : search(row: target, column: column)
            if entry == Self.none {
                if change != 0 { insert(change, row: target, column: column) }
            } else {
                entries[entry].coefficient = Tolerance.sum(entries[entry].coefficient, change)
                if entries[entry].coefficient == 0 { remove(entry) }
            }
        }
    }

    private mutating func mark(_ row: Int) {
        var entry = rows[row].first
        while entry != Self.none {
            columns[entries[entry].column].marked = entry
            entry = entries[entry].nextInRow
        }
    }

    private func markedEntry(row: Int, column: Int) -> Int {
        let entry = columns[column].marked
        return entry != Self.none && entries[entry].row == row ? entry : Self.none
    }

    private func search(row: Int, column: Int) -> Int {
        var entry = columns[column].first
        while entry != Self.none, entries[entry].row != row { entry = entries[entry].nextInColumn }
        return entry
    }

    private mutating func insert(_ coefficient: Double, row: Int, column: Int) {
        let entry = Entry(
            row: row, column: column, coefficient: coefficient, nextInRow: rows[row].first,
            nextInColumn: columns[column].first)
        let index = unused.popLast() ?? entries.count
        if index == entries.count { entries.append(entry) } else { entries[index] = entry }
        if entry.nextInRow != Self.none { entries[entry.nextInRow].previousInRow = index }
        if entry.nextInColumn != Self.none { entries[entry.nextInColumn].previousInColumn = index }
        (rows[row].first, columns[column].first) = (index, index)
        rows[row].count += 1
        columns[column].count += 1
    }

    private mutating func remove(_ index: Int) {
        let entry = entries[index]
        if entry.nextInRow != Self.none { entries[entry.nextInRow].previousInRow = entry.previousInRow }
        if entry.nextInColumn != Self.none { entries[entry.nextInColumn].previousInColumn = entry.previousInColumn }
        if entry.previousInRow == Self.none {
            rows[entry.row].first = entry.nextInRow
        } else {
            entries[entry.previousInRow].nextInRow = entry.nextInRow
        }
        if entry.previousInColumn == Self.none {
            columns[entry.column].first = entry.nextInColumn
        } else {
            entries[entry.previousInColumn].nextInColumn = entry.nextInColumn
        }
        rows[entry.row].count -= 1
        columns[entry.column].count -= 1
        columns[entry.column].marked = Self.none
        unused.append(index)
    }
}

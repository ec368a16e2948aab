extension Tableau {
    /// The indexes of the entries of one row or column. The tableau's entries must not change during a walk.
    struct Walk: Sequence, IteratorProtocol {
        fileprivate let entries: [Entry]
        fileprivate var index: Int
        fileprivate let isAlongRow: Bool

        mutating func next() -> Int? {
            guard index != Tableau.none else { return nil }
            defer { index = isAlongRow ? entries[index].nextInRow : entries[index].nextInColumn }
            return index
        }
    }

    func walk(row: Int) -> Walk {
        Walk(entries: entries, index: rows[row].first, isAlongRow: true)
    }

    func walk(column: Int) -> Walk {
        Walk(entries: entries, index: columns[column].first, isAlongRow: false)
    }

    func columns(in row: Int) -> [Int] {
        walk(row: row).map { entries[$0].column }
    }
}

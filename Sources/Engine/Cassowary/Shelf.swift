import SourceText

/// Long rows that were set aside because their basic columns had room on both sides.
///
/// When each view of a chain must stay inside the container, each of those rows would come to list the views after
/// it. While such a column has room its price stays as it is, so the rest can be solved without its row. If it still
/// has room at the end, the optimum stands; if not, the solve starts again and keeps that row.
struct Shelf {
    /// After so many, the solve goes on without a shelf.
    static let attempts = 5
    fileprivate static let longRow = 24

    fileprivate let needed: Set<Int>
    /// Nothing is shelved until the tableau has grown to this size, so most systems are solved in one attempt.
    fileprivate var crowdedSize: Int
    fileprivate var columns: [Int] = []

    init(for tableau: Tableau, except needed: Set<Int>) {
        self.needed = needed
        crowdedSize = 3 * tableau.size + 1000
    }
}

extension Simplex {
    mutating func shelveIfSlack(_ row: Int) throws(Diagnostic) {
        let basic = tableau.rows[row].basic
        guard tableau.rows[row].count >= Shelf.longRow, tableau.size >= shelf?.crowdedSize ?? .max,
            room(of: basic) != (false, false), shelf?.needed.contains(basic) == false,
            evaluate(row) == nil, room(of: basic) == (true, true)
        else { return }
        try moveToDefinitions(row)
        shelf?.columns.append(basic)
        shelf?.crowdedSize = 0
    }

    /// The shelved columns that have no room left, once `values` is complete.
    var wronglyShelvedColumns: [Int] {
        shelf?.columns.filter { room(of: $0) != (true, true) } ?? []
    }
}

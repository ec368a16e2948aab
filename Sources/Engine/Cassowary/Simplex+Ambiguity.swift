import SourceText

extension Simplex {
    /// A direction in which an optimum stays one, and in which every column moves that can. `nil` if plainly none can.
    ///
    /// The optima are exactly the points at which each column has a best value at its final price. So this asks
    /// every column at one end of its best values to move inwards, each by an unrelated amount, so that movements
    /// never cancel by chance. A row that cannot allow it has only terms of one sign, and so holds them all still.
    func freeMovement() throws(Diagnostic) -> [Double]? {
        let canMove = values.indices.contains { !tableau.columns[$0].isBasic && room(of: $0) != (false, false) }
        guard canMove else { return nil }
        var bounds = Costs()
        for column in values.indices {
            switch room(of: column) {
            case (false, false): bounds.addColumn(from: 0, to: 0)
            case (false, true): bounds.addColumn(from: Self.amount(for: column), to: .infinity)
            case (true, false): bounds.addColumn(from: -.infinity, to: -Self.amount(for: column))
            case (true, true): bounds.addColumn(from: -.infinity, to: .infinity)
            }
        }
        var cone = Simplex(tableau, costs: bounds, dropsFixedColumns: true, budget: budget)
        cone.tableau.clearConstants()
        for column in values.indices {
            if bounds.isFree(column) { cone.values[column] = Self.amount(for: column) }
            if bounds.isFixed(column), !tableau.columns[column].isBasic { cone.tableau.substitute(0, for: column) }
        }
        _ = try cone.solveEachGroup { row, cone in
            for column in cone.tableau.columns(in: row) { cone.setBounds(of: column, from: 0, to: 0) }
            return true
        }
        return cone.values
    }

    /// Whether a column can move each way and stay at a best value.
    func room(of column: Int) -> (below: Bool, above: Bool) {
        let (lower, upper) = costs.bestValues(of: column)
        let tolerance = Tolerance.ofValue(near: values[column])
        return (values[column] - lower > tolerance, upper - values[column] > tolerance)
    }

    /// Between 1,024 and 2,048, so that a small coefficient still passes a movement on.
    private static func amount(for column: Int) -> Double {
        1024 + Double(scrambled(UInt64(column)) >> 24) / Double(1 << 30)
    }
}

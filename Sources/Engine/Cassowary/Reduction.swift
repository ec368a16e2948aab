import Buffers
import SourceText

/// A system in the simplex's terms. Each variable that substitution leaves is a column, and so is each distinct sum,
/// with a row that defines it. A constraint is then only a bound or a penalty on one column.
struct Reduction {
    private let substitution: Substitution
    private let budget: Budget
    /// The column of each root of the substitution.
    private var columnOfRoot: [Int]
    private var tableau = Tableau()
    private var costs = Costs.Builder()
    private var sums: [LinearTerm] = []
    private var sumsByHash: [UInt64: (terms: Range<Int>, column: Int)] = [:]

    /// Fails if substitution alone shows a conflict.
    init?(_ system: LinearSystem, downTo lowest: Level, budget: Budget) {
        self.budget = budget
        substitution = Substitution(system, downTo: lowest)
        columnOfRoot = Array(repeating: Tableau.none, count: system.variableCount)
        let count = substitution.remaining.count
        tableau.reserve(rows: count, columns: system.variableCount + count, entries: 2 * system.terms.count)
        costs.reserve(columns: system.variableCount + count, penalties: 2 * count)
        for variable in columnOfRoot.indices where substitution.find(variable).root == variable {
            columnOfRoot[variable] = addColumn()
        }
        var sum = FlatBuffer<LinearTerm>()
        for index in substitution.remaining {
            let constraint = system.constraints[index]
            let (constant, magnitude) = substitution.rewrite(constraint, of: system, into: &sum)
            if let scale = sum.elements.first?.coefficient {
                for term in 0..<sum.count {
                    sum[term] = LinearTerm(
                        index: columnOfRoot[sum[term].index], coefficient: sum[term].coefficient / scale)
                }
                costs.add(
                    constraint.relation.scaled(by: scale), constant / scale, level: constraint.level,
                    weight: abs(scale), to: column(for: sum.elements))
            } else if constraint.isRequired, abs(constant) > Tolerance.ofValue(near: magnitude) {
                guard constraint.relation == (constant > 0 ? .atMost : .atLeast) else { return nil }
            }
        }
    }

    /// Hands over the tableau. Fails if some column's bounds cross.
    mutating func makeSimplex() -> Simplex? {
        defer { tableau = Tableau() }
        return costs.build().map { Simplex(tableau, costs: $0, dropsFixedColumns: true, budget: budget) }
    }

    /// Each variable's value, given each column's; or how far each moves, given how far each column does.
    func variables(from columns: [Double], asMovement: Bool = false) -> [Double] {
        columnOfRoot.indices.map { variable in
            let (root, offset) = substitution.find(variable)
            return (root == substitution.ground ? 0 : columns[columnOfRoot[root]]) + (asMovement ? 0 : offset)
        }
    }

    private mutating func addColumn() -> Int {
        costs.addColumn()
        return tableau.addColumn()
    }

    private mutating func column(for sum: UnsafeMutableBufferPointer<LinearTerm>) -> Int {
        if sum.count == 1 { return sum[0].index }
        let hash = sum.reduce(0) { scrambled(scrambled($0 &+ UInt64($1.index)) ^ $1.coefficient.bitPattern) }
        if let known = sumsByHash[hash], sums[known.terms].elementsEqual(sum) { return known.column }
        let column = addColumn()
        tableau.addRow(defining: column, as: sum)
        sumsByHash[hash] = (sums.count..<sums.count + sum.count, column)
        sums += sum
        return column
    }
}

/// Mixes bits in the same way on every run, which `Hasher` does not.
func scrambled(_ bits: UInt64) -> UInt64 {
    let product = (bits &+ 1).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
    let folded = (product.high ^ product.low).multipliedFullWidth(by: 0xD6E8_FEB8_6659_FD93)
    return folded.high ^ folded.low
}

/// Solves by trying every point at which enough rules meet. It shares nothing with the solver.
enum Oracle {
    static let tolerance = 1e-6

    /// The sum of errors at each priority, the highest first.
    static func errors(of rules: [Problem.Rule], at point: [Double]) -> [Double] {
        Set(rules.map(\.priority)).sorted(by: >).map { priority in
            rules.reduce(0) { $0 + ($1.priority == priority ? $1.error(at: point) : 0) }
        }
    }

    /// The best vertices of a bounded system: none if its required rules conflict.
    static func optima(of rules: [Problem.Rule], size: Int) -> [[Double]] {
        var best = vertices(of: rules, size: size).filter { holds(rules, at: $0) }
            .map { (point: $0, errors: errors(of: rules, at: $0)) }
        for level in best.first?.errors.indices ?? 0..<0 {
            let least = best.map { $0.errors[level] }.min() ?? 0
            best = best.filter { $0.errors[level] < least + tolerance }
        }
        return best.map(\.point)
    }

    /// The axes give a vertex to a region that has none of its own.
    static func isFeasible(_ rules: [Problem.Rule], size: Int) -> Bool {
        let axes = (0..<size).map { axis in
            Problem.Rule(coefficients: (0..<size).map { $0 == axis ? 1 : 0 }, relation: .equal, constant: 0)
        }
        return vertices(of: rules + axes, size: size).contains { holds(rules, at: $0) }
    }

    static func holds(_ rules: [Problem.Rule], at point: [Double]) -> Bool {
        rules.allSatisfy { $0.priority.isFinite || $0.error(at: point) < tolerance }
    }

    private static func vertices(of rules: [Problem.Rule], size: Int) -> [[Double]] {
        subsets(of: rules[...], size: size).compactMap { planes in
            let matrix = planes.map(\.coefficients)
            let divisor = determinant(matrix)
            guard abs(divisor) > 1e-9 else { return nil }
            return (0..<size).map { axis in
                var replaced = matrix
                for row in 0..<size { replaced[row][axis] = planes[row].constant }
                return determinant(replaced) / divisor
            }
        }
    }

    private static func subsets(of rules: ArraySlice<Problem.Rule>, size: Int) -> [[Problem.Rule]] {
        guard size > 0 else { return [[]] }
        return rules.indices.flatMap { index in
            subsets(of: rules[(index + 1)...], size: size - 1).map { $0 + [rules[index]] }
        }
    }

    /// For up to three rows.
    private static func determinant(_ rows: [[Double]]) -> Double {
        func minor(_ left: Int, _ right: Int) -> Double {
            rows[0][left] * rows[1][right] - rows[0][right] * rows[1][left]
        }
        guard rows.count > 1 else { return rows[0][0] }
        guard rows.count > 2 else { return minor(0, 1) }
        return rows[2][0] * minor(1, 2) - rows[2][1] * minor(0, 2) + rows[2][2] * minor(0, 1)
    }
}

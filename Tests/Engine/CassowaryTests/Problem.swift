import Cassowary
import SourceText
import TestSupport

/// A small dense system, which both the solver and the oracle can read. A rule's tag is its index.
struct Problem {
    struct Rule {
        var coefficients: [Double]
        var relation: LinearRelation
        var constant: Double
        /// Infinite if required; below 0 for a tie-break.
        var priority = Double.infinity

        func error(at point: [Double]) -> Double {
            let excess = zip(coefficients, point).reduce(-constant) { $0 + $1.0 * $1.1 }
            return relation == .equal ? abs(excess) : max(0, relation == .atMost ? excess : -excess)
        }
    }

    let size: Int
    var rules: [Rule] = []

    /// Small numbers make for many ties and degenerate corners. A box keeps every optimum at a vertex.
    init(seed: UInt64, requiredShare: Double, tieBreaks: Int = 0) {
        var random = SeededGenerator(seed: seed)
        size = random.pick([1, 2, 2, 3, 3])
        for axis in 0..<size {
            // Sums as the box's sides leave variables free of bounds, for elimination to take.
            let isSlanted = Bool.random(using: &random)
            let side = (0..<size).map { $0 == axis || isSlanted && $0 == axis + 1 ? 1.0 : 0 }
            rules += [Rule(coefficients: side, relation: .atLeast, constant: -20)]
            rules += [Rule(coefficients: side, relation: .atMost, constant: 20)]
        }
        let count = Int.random(in: 1...7, using: &random)
        for index in 0..<count + tieBreaks {
            let isRequired = Double.random(in: 0..<1, using: &random) < requiredShare
            rules.append(
                Rule(
                    coefficients: (0..<size).map { _ in random.pick([0, 0, 0, 1, 1, -1, -1, 2, 0.5, -1.0 / 3]) },
                    relation: random.pick(LinearRelation.allCases), constant: random.pick([0, 0, 1, 2, -3, 5, 0.1]),
                    priority: index >= count ? -Double(index) : isRequired ? .infinity : random.pick([250, 251, 750])))
        }
    }

    func system() -> (LinearSystem, [LinearVariable]) {
        var system = LinearSystem()
        let variables = (0..<size).map { _ in system.addVariable() }
        for (tag, rule) in rules.enumerated() {
            let sum = zip(variables, rule.coefficients).map { LinearTerm($0, times: $1) }
            if rule.priority < 0 {
                system.prefer(sum, rule.relation, rule.constant, tag: tag)
            } else {
                let strength = rule.priority.isFinite ? Strength.priority(rule.priority) : .required
                system.add(sum, rule.relation, rule.constant, strength: strength, tag: tag)
            }
        }
        return (system, variables)
    }
}

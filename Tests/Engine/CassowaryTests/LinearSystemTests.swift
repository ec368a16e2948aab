import Cassowary
import SourceText
import TestSupport
import Testing

struct LinearSystemTests {
    @Test func noNumberOfConstraintsOutweighsAHigherPriority() throws {
        var system = LinearSystem()
        let width = system.addVariable()
        for tag in 0..<1000 {
            system.add([LinearTerm(width, times: 1e6)], .equal, 0, strength: .priority(500), tag: tag)
        }
        system.add([LinearTerm(width)], .equal, 40, strength: .priority(500.01), tag: 1000)
        #expect(try system.solve(budget: Budget())[width] == 40)
    }

    @Test func aTieBreakStretchesTheFirstAndHidesNothing() throws {
        var system = LinearSystem()
        let widths = (0..<3).map { _ in system.addVariable() }
        system.add(widths.map { LinearTerm($0) }, .equal, 300, tag: 0)
        for (width, hugging) in zip(widths, [250.0, 250, 251]) {
            system.add([LinearTerm(width)], .atMost, 50, strength: .priority(hugging), tag: 1)
            system.add([LinearTerm(width)], .atLeast, 50, strength: .priority(750), tag: 2)
        }
        for width in widths.reversed() { system.prefer([LinearTerm(width)], .equal, 50, tag: 3) }
        let solution = try system.solve(budget: Budget())
        #expect(widths.map { solution[$0] } == [200, 50, 50])
        #expect(widths.map(solution.isAmbiguous) == [true, true, false])
    }

    @Test(
        arguments: [([100.0, 50], [1], 100.0), ([100, 50, 50, 50], [0], 50), ([1, 2, 3], [1, 2], 1)]
            as [([Double], [Int], Double)])
    func lenientSolvingBreaksTheFewestAndThenTheLast(widths: [Double], broken: [Int], expected: Double) throws {
        var system = LinearSystem()
        let width = system.addVariable()
        for (tag, constant) in widths.enumerated() { system.add([LinearTerm(width)], .equal, constant, tag: tag) }
        let solution = try system.solveLeniently(budget: Budget())
        #expect(solution.conflicts.map(\.brokenTag) == broken)
        #expect(solution[width] == expected)
    }

    @Test func roundingIsNoConflict() throws {
        var system = LinearSystem()
        let whole = system.addVariable()
        let parts = (0..<7).map { _ in system.addVariable() }
        for part in parts { system.add([LinearTerm(part), LinearTerm(whole, times: -1.0 / 7)], .equal, 0, tag: 0) }
        system.add(parts.map { LinearTerm($0) } + [LinearTerm(whole, times: -1)], .equal, 0, tag: 1)
        system.add([LinearTerm(whole)], .atMost, .greatestFiniteMagnitude, tag: 2)
        system.add([LinearTerm(whole)], .equal, 0.1 + 0.2, strength: .priority(1), tag: 3)
        system.add([LinearTerm(whole)], .atMost, 0.3, tag: 4)
        let solution = try system.solve(budget: Budget())
        #expect(abs(solution[parts[0]] - 0.3 / 7) < 1e-12 && !solution.hasAmbiguity)
    }

    @Test(arguments: [
        (Double.nan, 0.0, 1.0), (.infinity, 0, 1), (1, .nan, 1), (1, -.infinity, 1), (1, 0, .nan), (1, 0, .infinity),
        (1, 0, 0),
    ])
    func aBadNumberIsRefused(coefficient: Double, constant: Double, priority: Double) {
        var system = LinearSystem()
        let term = LinearTerm(system.addVariable(), times: coefficient)
        system.add([term], .equal, constant, strength: .priority(priority), tag: 7)
        #expect(throws: SolverFailure.invalidNumber(tag: 7)) { try system.solveLeniently(budget: Budget()) }
    }

    @Test func anAnswerThatOverflowsIsRefused() {
        var system = LinearSystem()
        system.add([LinearTerm(system.addVariable(), times: 1e-300)], .equal, 1e300, tag: 0)
        #expect(throws: SolverFailure.outOfRange) { try system.solve(budget: Budget()) }
    }

    @Test func extremeNumbersGiveFiniteValuesOrAFailure() {
        for seed in UInt64(0)..<500 {
            var random = SeededGenerator(seed: seed)
            var problem = Problem(seed: seed, requiredShare: 0.5, tieBreaks: 2)
            for rule in problem.rules.indices {
                let scales = [1, 1, 1, 1e308 / 20, 1e150, 1e-150, .leastNonzeroMagnitude]
                problem.rules[rule].coefficients = problem.rules[rule].coefficients.map { $0 * random.pick(scales) }
                problem.rules[rule].constant *= random.pick(scales)
            }
            let (system, variables) = problem.system()
            do {
                let solution = try system.solveLeniently(budget: Budget())
                #expect(variables.allSatisfy { solution[$0].isFinite }, "seed \(seed)")
            } catch {
                #expect(error == .outOfRange, "seed \(seed)")
            }
        }
    }

    @Test(arguments: [(0.0, 1 << 30, "time-limit-exceeded"), (10, 100_000, "limit-exceeded")])
    func aDenseSystemIsChargedFor(seconds: Double, bytes: Int, code: String) {
        var random = SeededGenerator(seed: 1)
        var system = LinearSystem()
        let variables = (0..<30).map { _ in system.addVariable() }
        for tag in 0..<60 {
            let sum = variables.map { LinearTerm($0, times: .random(in: -1...1, using: &random)) }
            system.add(sum, .equal, 1, strength: .priority(Double(tag + 1)), tag: tag)
        }
        var limits = Limits()
        limits.memoryBytes = bytes
        let failure = #expect(throws: SolverFailure.self) { try system.solve(budget: Budget(limits, seconds: seconds)) }
        let diagnostic: Diagnostic? = if case .overBudget(let diagnostic) = failure { diagnostic } else { nil }
        #expect(diagnostic?.code == code)
    }
}

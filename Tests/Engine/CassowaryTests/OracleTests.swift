import SourceText
import Testing

@testable import Cassowary

struct OracleTests {
    private static let seeds: Range<UInt64> = 0..<300

    @Test func errorsAndAmbiguityAreTheOracles() throws {
        var (solved, ambiguous) = (0, 0)
        for seed in Self.seeds {
            let problem = Problem(seed: seed, requiredShare: 0.25, tieBreaks: Int(seed % 4))
            let (system, variables) = problem.system()
            let optima = Oracle.optima(of: problem.rules.filter { $0.priority > 0 }, size: problem.size)
            guard let best = Oracle.optima(of: problem.rules, size: problem.size).first else {
                #expect(throws: SolverFailure.self, "seed \(seed)") { try system.solve(budget: Budget()) }
                continue
            }
            let solution = try system.solve(budget: Budget())
            #expect(areEquallyGood(variables.map { solution[$0] }, best, in: problem.rules), "seed \(seed)")
            let moves = variables.map { variable in
                optima.contains { abs($0[variable.index] - best[variable.index]) > Oracle.tolerance }
            }
            #expect(variables.map(solution.isAmbiguous) == moves, "seed \(seed)")
            solved += 1
            ambiguous += solution.hasAmbiguity ? 1 : 0
        }
        #expect(ambiguous > 50 && solved - ambiguous > 50)
    }

    @Test func blandsRuleAloneReachesTheOptimum() throws {
        for seed in Self.seeds {
            let problem = Problem(seed: seed, requiredShare: 0.25)
            guard let best = Oracle.optima(of: problem.rules, size: problem.size).first else { continue }
            var reduction = try #require(Reduction(problem.system().0, downTo: 0, budget: Budget()))
            let made = reduction.makeSimplex()
            var simplex = try #require(made)
            simplex.patience = 0
            let holds = try simplex.solveEachGroup()
            let point = reduction.variables(from: simplex.values)
            #expect(holds && areEquallyGood(point, best, in: problem.rules), "seed \(seed)")
        }
    }

    @Test func conflictsAreMinimal() throws {
        var conflicts = 0
        for seed in Self.seeds {
            let problem = Problem(seed: seed, requiredShare: 0.9)
            do {
                _ = try problem.system().0.solve(budget: Budget())
                #expect(Oracle.isFeasible(problem.rules, size: problem.size), "seed \(seed)")
            } catch {
                guard case .conflict(let tags) = error else { throw error }
                #expect(isMinimalConflict(tags, in: problem), "seed \(seed)")
                conflicts += 1
            }
        }
        #expect(conflicts > 50)
    }

    @Test func lenientSolvingBreaksNothingNeedlessly() throws {
        for seed in Self.seeds {
            let problem = Problem(seed: seed, requiredShare: 0.9)
            let (system, variables) = problem.system()
            let solution = try system.solveLeniently(budget: Budget())
            let broken = solution.conflicts.map(\.brokenTag)
            let kept = problem.rules.indices.filter { !broken.contains($0) }.map { problem.rules[$0] }
            #expect(Oracle.holds(kept, at: variables.map { solution[$0] }), "seed \(seed)")
            for conflict in solution.conflicts {
                #expect(isMinimalConflict(conflict.tags, in: problem), "seed \(seed)")
                #expect(conflict.tags.filter(broken.contains) == [conflict.brokenTag], "seed \(seed)")
            }
        }
    }

    private func areEquallyGood(_ point: [Double], _ other: [Double], in rules: [Problem.Rule]) -> Bool {
        zip(Oracle.errors(of: rules, at: point), Oracle.errors(of: rules, at: other))
            .allSatisfy { abs($0 - $1) < Oracle.tolerance }
    }

    private func isMinimalConflict(_ tags: [Int], in problem: Problem) -> Bool {
        !Oracle.isFeasible(tags.map { problem.rules[$0] }, size: problem.size)
            && tags.allSatisfy { spared in
                Oracle.isFeasible(tags.filter { $0 != spared }.map { problem.rules[$0] }, size: problem.size)
            }
    }
}

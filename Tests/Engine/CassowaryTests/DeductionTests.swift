import SourceText
import TestSupport
import Testing

@testable import Cassowary

struct DeductionTests {
    /// Views along one axis, tied to each other and to a parent as layouts tie them, with some ties that clash.
    private func layoutLikeSystem(seed: UInt64) -> (system: LinearSystem, variables: [LinearVariable]) {
        var random = SeededGenerator(seed: seed)
        var system = LinearSystem()
        var variables: [LinearVariable] = []
        func add(_ sum: [(LinearVariable, Double)], _ relation: LinearRelation, _ value: Double, at priority: Double?) {
            let strength = priority.map(Strength.priority) ?? .required
            system.add(sum.map { LinearTerm($0, times: $1) }, relation, value, strength: strength, tag: 0)
        }
        for _ in 0..<random.pick([1, 1, 2, 3]) {
            let parent = system.addVariable()
            variables.append(parent)
            if Bool.random(using: &random) {
                add([(parent, 1)], .equal, random.pick([200, 320, 375.5]), at: nil)
            } else {
                add([(parent, 1)], .atMost, 0, at: random.pick([50, 50, 251]))
            }
            var previous: (origin: LinearVariable, size: LinearVariable)?
            let count = Int.random(in: 1...5, using: &random)
            for index in 0..<count {
                let (origin, size) = (system.addVariable(), system.addVariable())
                variables += [origin, size]
                add([(size, 1)], .atLeast, 0, at: nil)
                let length = random.pick([0, 20, 44.5, 90, 400])
                switch Int.random(in: 0..<12, using: &random) {
                case 0:
                    add([(size, 1), (previous?.size ?? parent, -random.pick([1, 0.5, 1.0 / 3]))], .equal, 0, at: nil)
                case 1, 2: add([(size, 1)], .equal, length, at: random.pick([nil, 999]))
                case 3: break
                default:
                    add([(size, 1)], .atLeast, length, at: random.pick([750, 750, 749, 751]))
                    add([(size, 1)], .atMost, length, at: random.pick([250, 251, 252]))
                }
                let before: [(LinearVariable, Double)] = previous.map { [($0.origin, -1), ($0.size, -1)] } ?? []
                if Int.random(in: 0..<8, using: &random) == 0 {
                    add([(origin, 1), (size, 0.5), (parent, -0.5)], .equal, 0, at: random.pick([nil, 500]))
                } else {
                    add([(origin, 1)] + before, random.pick([.equal, .equal, .equal, .atLeast]), 8, at: nil)
                }
                if index == count - 1 || Bool.random(using: &random) {
                    let relation = index == count - 1 ? random.pick([LinearRelation.equal, .atMost]) : .atMost
                    add([(origin, 1), (size, 1), (parent, -1)], relation, -8, at: random.pick([nil, nil, 999]))
                }
                previous = (origin, size)
            }
        }
        return (system, variables)
    }

    @Test func answersAreThoseOfTheSimplexAlone() throws {
        var counts = (whole: 0, inPart: 0, none: 0)
        for seed: UInt64 in 0..<1500 {
            let (system, variables) = layoutLikeSystem(seed: seed)
            guard let oracle = try system.optimum(downTo: 0, budget: Budget()) else {
                #expect(throws: SolverFailure.self, "seed \(seed)") { try system.solve(budget: Budget()) }
                continue
            }
            let solution = try system.solve(budget: Budget())
            #expect(variables.map(solution.isAmbiguous) == variables.map(oracle.isAmbiguous), "seed \(seed)")
            #expect(
                variables.allSatisfy { oracle.isAmbiguous($0) || abs(solution[$0] - oracle[$0]) < 1e-6 }, "seed \(seed)"
            )
            switch Deduction(system)?.isOpen.isEmpty {
            case true?: counts.whole += 1
            case false?: counts.inPart += 1
            case nil: counts.none += 1
            }
        }
        #expect(counts.whole > 200 && counts.inPart > 200, "\(counts)")
    }

    @Test(arguments: [false, true])
    func longChainNeedsNoSimplexInEitherOrder(isReversed: Bool) throws {
        var system = LinearSystem()
        let count = 2000
        let tops = (0...count).map { _ in system.addVariable() }
        system.add([LinearTerm(tops[0])], .equal, 0, tag: 0)
        for index in isReversed ? Array((0..<count).reversed()) : Array(0..<count) {
            let height = system.addVariable()
            let sum = [LinearTerm(tops[index + 1]), LinearTerm(tops[index], times: -1), LinearTerm(height, times: -1)]
            system.add(sum, .equal, 0, tag: 0)
            system.add([LinearTerm(height)], .atLeast, 20.5, strength: .priority(750), tag: 0)
        }
        system.add([LinearTerm(tops[count])], .atMost, 0, strength: .priority(50), tag: 0)
        let deduction = try #require(Deduction(system))
        #expect(deduction.isOpen.isEmpty && deduction.values[count] == 20.5 * Double(count))
    }

    @Test(arguments: [[1e6], [1000, 1000, 1000]])
    func largeMultipliersLoseNothing(multipliers: [Double]) throws {
        #expect(abs(try lastLength(ofChainWith: multipliers) - 60) < 1e-3)
    }

    /// Its inverse is below the simplex's tolerance, so no answer could be trusted.
    @Test func aMultiplierOfABillionIsRefused() {
        #expect(throws: (any Error).self) { try lastLength(ofChainWith: [1e9]) }
    }

    /// Each length is a multiple of the one before, and the last would like to be 60.
    private func lastLength(ofChainWith multipliers: [Double]) throws -> Double {
        var system = LinearSystem()
        var last = system.addVariable()
        system.add([LinearTerm(last)], .atLeast, 0, tag: 0)
        for multiplier in multipliers {
            let next = system.addVariable()
            system.add([LinearTerm(next), LinearTerm(last, times: -multiplier)], .equal, 0, tag: 0)
            last = next
        }
        system.add([LinearTerm(last)], .atMost, 100, tag: 0)
        system.add([LinearTerm(last)], .equal, 60, strength: .priority(750), tag: 0)
        return try system.solve(budget: Budget())[last]
    }

    @Test func sumsThatNarrowEachOtherForEverAreAConflict() {
        var system = LinearSystem()
        let (x, y) = (system.addVariable(), system.addVariable())
        system.add([LinearTerm(x)], .atLeast, 0, tag: 0)
        system.add([LinearTerm(x), LinearTerm(y, times: -1)], .atLeast, 1, tag: 1)
        system.add([LinearTerm(y), LinearTerm(x, times: -1)], .atLeast, 1, tag: 2)
        #expect(throws: SolverFailure.conflict(tags: [1, 2])) { try system.solve(budget: Budget()) }
    }
}

import Cassowary
import SourceText
import Testing

/// Long chains, within memory that a filled tableau would pass many times over.
struct ChainTests {
    private static let count = 2000
    private var system = LinearSystem()
    private var edges: [LinearVariable] = []

    init() {
        edges = (0...Self.count).map { _ in system.addVariable() }
        system.add([LinearTerm(edges[0])], .equal, 0, tag: -1)
        for row in 0..<Self.count { system.add(height(of: row), .atLeast, 10, tag: row) }
    }

    @Test mutating func theLowestOfManyPrioritiesGiveWay() throws {
        for row in 0..<Self.count {
            system.add(height(of: row), .equal, 30, strength: .priority(Double(row + 1) / 4), tag: row)
        }
        system.add([LinearTerm(edges[Self.count])], .equal, 40_005, tag: -2)
        let solution = try solve()
        let expected = Array(repeating: 10.0, count: 999) + [15] + Array(repeating: 30, count: 1000)
        #expect(heights(in: solution) == expected)
        #expect(!solution.hasAmbiguity)
    }

    @Test mutating func tieBreaksSettleAWholeChain() throws {
        system.add([LinearTerm(edges[Self.count])], .equal, 20_007, tag: -2)
        for edge in edges { system.prefer([LinearTerm(edge)], .equal, 0, tag: 0) }
        let solution = try solve()
        #expect(heights(in: solution) == Array(repeating: 10, count: Self.count - 1) + [17])
        #expect(edges.count(where: solution.isAmbiguous) == Self.count - 1)
    }

    /// With a limit that binds, rows that looked slack along the way turn out not to be.
    @Test(arguments: [nil, 700, 1500] as [Int?])
    mutating func everyRowStaysInsideTheContainer(tightRow: Int?) throws {
        let bottom = system.addVariable()
        system.add([LinearTerm(bottom)], .equal, 0, strength: .priority(50), tag: -2)
        for row in 0..<Self.count {
            let margin = row == tightRow ? 50_000.0 : 0
            system.add(height(of: row), .equal, 30, strength: .priority(750), tag: row)
            system.add([LinearTerm(bottom), LinearTerm(edges[row + 1], times: -1)], .atLeast, margin, tag: row)
        }
        let solution = try solve()
        #expect(heights(in: solution).allSatisfy { $0 == 30 })
        #expect(solution[bottom] == tightRow.map { 30 * Double($0 + 1) + 50_000 } ?? 60_000)
        #expect(!solution.hasAmbiguity)
    }

    @Test mutating func aConflictNamesTheWholeChain() {
        system.add([LinearTerm(edges[Self.count])], .atMost, 19_999, tag: -2)
        let (chain, expected) = (self, SolverFailure.conflict(tags: Array(-1..<Self.count) + [-2]))
        #expect(throws: expected) { try chain.solve() }
    }

    private func height(of row: Int) -> [LinearTerm] {
        [LinearTerm(edges[row + 1]), LinearTerm(edges[row], times: -1)]
    }

    private func heights(in solution: Solution) -> [Double] {
        zip(edges, edges.dropFirst()).map { solution[$1] - solution[$0] }
    }

    private func solve() throws -> Solution {
        var limits = Limits()
        (limits.memoryBytes, limits.layoutSeconds) = (8 << 20, .infinity)
        return try system.solve(budget: Budget(limits))
    }
}

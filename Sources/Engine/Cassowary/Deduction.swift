import Buffers

/// The values that follow from a system step by step, with no simplex. In a layout that is usually all of them.
///
/// The levels are taken from the highest down. Each constraint is first eased to the nearest value that the intervals
/// so far allow, which no solution can better, and is then held as if it were required. If that leaves one value for each
/// variable and nothing contradicts it, then every error is at its least, and no other values would do as well.
///
/// Where constraints of one level compete, or equations have to be solved together, the intervals contradict each other
/// or stay wide. The variables that are connected to such a place are left open, for the simplex.
struct Deduction {
    /// The constraints of one priority, as a linked list of their indexes.
    struct Chain {
        let level: Level
        let first: Int32
        var last: Int32
    }

    /// Looking a level up takes as many steps as there are levels. Layouts have about ten.
    private static var levelLimit: Int { 64 }

    /// Intervals close once they are narrower than a tolerance. Multipliers may magnify what that loses by this much.
    private static var magnificationLimit: Double { 1e4 }

    /// The value of each variable that is not open.
    private(set) var values: [Double] = []
    /// Empty if none is open.
    private(set) var isOpen: [Bool] = []

    /// Fails where it would leave the whole system to the simplex. Tie-breaks play no part.
    init?(_ system: LinearSystem) {
        let isUseful: Bool = system.terms.withUnsafeBufferPointer { terms in
            system.constraints.withUnsafeBufferPointer { constraints in
                deduce(from: constraints, terms: terms, variableCount: system.variableCount)
            }
        }
        guard isUseful else { return nil }
    }

    private mutating func deduce(
        from constraints: UnsafeBufferPointer<Constraint>, terms: UnsafeBufferPointer<LinearTerm>, variableCount: Int
    ) -> Bool {
        guard Self.magnification(by: terms) <= Self.magnificationLimit else { return false }
        var network: IntervalNetwork = IntervalNetwork(variableCount: variableCount, terms: terms)
        var chains: FlatBuffer<Chain> = FlatBuffer()
        var next: FlatBuffer<Int32> = FlatBuffer(capacity: constraints.count)
        next.pad(to: constraints.count, with: -1)
        for index in constraints.indices {
            let (level, link): (Level, Int32) = (constraints[index].level, Int32(truncatingIfNeeded: index))
            if level == .required {
                network.hold(constraints[index].terms, within: constraints[index].bounds)
            } else if let place = chains.elements.firstIndex(where: { $0.level == level }) {
                next[Int(chains[place].last)] = link
                chains[place].last = link
            } else if !constraints[index].isTieBreak {
                guard chains.count < Self.levelLimit else { return false }
                chains.append(Chain(level: level, first: link, last: link))
            }
        }
        network.settle()
        guard network.failures.isEmpty else { return false }
        let isGiven: [Bool] = (0..<variableCount).map { network[$0].isPoint }

        var ordered: UnsafeMutableBufferPointer<Chain> = chains.elements
        ordered.sort { $0.level > $1.level }
        var eased: FlatBuffer<(index: Int, bounds: Interval)> = FlatBuffer(capacity: constraints.count)
        for place in 0..<chains.count {
            // All are eased before any is held, since none outranks another of its level.
            var index: Int = Int(chains[place].first)
            while index >= 0 {
                let (sum, wanted): (Range<Int>, Interval) = (constraints[index].terms, constraints[index].bounds)
                let range: Interval = network.range(of: sum)
                if !range.isPoint {
                    eased.append(
                        (index, Interval(lower: min(wanted.lower, range.upper), upper: max(wanted.upper, range.lower))))
                }
                index = Int(next[index])
            }
            for (index, bounds) in eased.elements { network.hold(constraints[index].terms, within: bounds) }
            eased.truncate(to: 0)
            network.settle()
        }
        network.confirm()
        guard !network.hasGivenUp else { return false }

        var unsettled: [Int] = []
        values = (0..<variableCount).map { variable in
            if !network[variable].isPoint || !network[variable].lower.isFinite { unsettled.append(variable) }
            return network[variable].lower
        }
        for failure in network.failures {
            guard let term = terms[failure].first(where: { !isGiven[$0.index] }) else { return false }
            unsettled.append(term.index)
        }
        guard !unsettled.isEmpty else { return true }
        isOpen = Self.variables(connectedTo: unsettled, by: constraints, terms: terms, except: isGiven)
        return unsettled.allSatisfy { !isGiven[$0] }
    }

    /// The most that an error can grow, if it passes through every multiplier. A half is a centre, which undoes itself.
    private static func magnification(by terms: UnsafeBufferPointer<LinearTerm>) -> Double {
        var product: Double = 1
        for term in terms {
            let size: Double = abs(term.coefficient)
            if size != 1, size != 0.5 { product *= max(size, 1 / size) }
        }
        return product
    }

    /// Required constraints alone decide a given variable, so no doubt passes through it.
    private static func variables(
        connectedTo starts: [Int], by constraints: UnsafeBufferPointer<Constraint>,
        terms: UnsafeBufferPointer<LinearTerm>, except isGiven: [Bool]
    ) -> [Bool] {
        var groups: OffsetForest = OffsetForest(count: isGiven.count)
        for start in starts.dropFirst() { groups.join(start, to: starts[0]) }
        for constraint in constraints where !constraint.isTieBreak {
            var previous: Int?
            for term in terms[constraint.terms] where !isGiven[term.index] {
                if let previous { groups.join(term.index, to: previous) }
                previous = term.index
            }
        }
        let root: Int = groups.find(starts[0]).root
        return isGiven.indices.map { groups.find($0).root == root }
    }
}

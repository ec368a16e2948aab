/// Each column's error as a function of its value, and the price that the column stands at.
///
/// The function is convex and piecewise linear: a list of kinks, at each of which the slope grows. The first and
/// last are the column's bounds. A price picks out the values at which the function has that slope: the whole
/// segment between two kinks if it is that segment's slope, and else one kink.
struct Costs {
    struct Kink {
        var position: Double
        var level = Level.required
        /// How much the slope grows here, at `level`.
        var jump = 1.0
    }

    struct Column {
        @Narrow var lowerBound: Int
        @Narrow var upperBound: Int
        /// The price is the slope just before this kink, plus `excess`, which is less than the kink's jump.
        var kink: Int
        var excess = Price()
    }

    private(set) var kinks: [Kink] = []
    private(set) var columns: [Column] = []

    /// Adds a column that has bounds and no penalties.
    mutating func addColumn(from lower: Double, to upper: Double) {
        columns.append(Column(lowerBound: kinks.count, upperBound: kinks.count + 1, kink: kinks.count + 1))
        kinks.append(Kink(position: lower))
        kinks.append(Kink(position: upper))
    }

    /// Only for a column that has no penalties.
    mutating func setBounds(of column: Int, from lower: Double, to upper: Double) {
        kinks[columns[column].lowerBound].position = lower
        kinks[columns[column].upperBound].position = upper
    }

    /// The values that are best for a column at its price.
    func bestValues(of column: Int) -> (lower: Double, upper: Double) {
        let kink = columns[column].kink
        let isOnSegment = columns[column].excess.isZero && kink > columns[column].lowerBound
        return (kinks[isOnSegment ? kink - 1 : kink].position, kinks[kink].position)
    }

    func bestValue(of column: Int, nearest value: Double) -> Double {
        let (lower, upper) = bestValues(of: column)
        return min(max(value, lower), upper)
    }

    func isFixed(_ column: Int) -> Bool {
        kinks[columns[column].lowerBound].position == kinks[columns[column].upperBound].position
    }

    /// Whether the column has neither a bound nor a penalty.
    func isFree(_ column: Int) -> Bool {
        let (lower, upper) = (columns[column].lowerBound, columns[column].upperBound)
        return upper == lower + 1 && kinks[lower].position == -.infinity && kinks[upper].position == .infinity
    }

    /// Sets a column's price to the slope of the segment that ends at `kink`.
    mutating func setPrice(of column: Int, toSlopeBefore kink: Int) {
        (columns[column].kink, columns[column].excess) = (kink, Price())
    }

    mutating func changePrice(of column: Int, by change: Price, times factor: Double) {
        columns[column].excess.add(change, times: factor)
        findKink(of: column)
    }

    private mutating func findKink(of column: Int) {
        var kink = columns[column].kink
        while kink > columns[column].lowerBound, columns[column].excess.isNegative {
            kink -= 1
            columns[column].excess.add(kinks[kink].jump, at: kinks[kink].level)
        }
        while kink < columns[column].upperBound, columns[column].excess.reaches(kinks[kink].jump, at: kinks[kink].level)
        {
            columns[column].excess.add(-kinks[kink].jump, at: kinks[kink].level)
            kink += 1
        }
        columns[column].kink = kink
    }
}

extension Costs {
    /// Gathers constraints on columns, in any order.
    struct Builder {
        fileprivate struct Penalty {
            let kink: Kink
            /// Whether values below the kink pay, rather than those above.
            let isFloor: Bool
            /// The column's previous penalty, or `Tableau.none`.
            @Narrow var previous: Int
        }

        private var columns: [(lower: Double, upper: Double, lastPenalty: Int)] = []
        private var penalties: [Penalty] = []

        mutating func reserve(columns columnCount: Int, penalties penaltyCount: Int) {
            columns.reserveCapacity(columnCount)
            penalties.reserveCapacity(penaltyCount)
        }

        mutating func addColumn() {
            columns.append((-.infinity, .infinity, Tableau.none))
        }

        mutating func add(_ relation: LinearRelation, _ value: Double, level: Level, weight: Double, to column: Int) {
            let kink = Kink(position: value, level: level, jump: weight)
            if relation != .atMost { add(kink, isFloor: true, to: column) }
            if relation != .atLeast { add(kink, isFloor: false, to: column) }
        }

        /// The costs with every price at 0, or `nil` if some column's bounds cross.
        func build() -> Costs? {
            var costs = Costs()
            costs.columns.reserveCapacity(columns.count)
            costs.kinks.reserveCapacity(2 * columns.count + penalties.count)
            var own: [Penalty] = []
            for (lower, upper, lastPenalty) in columns {
                if lower - upper > Tolerance.ofValue(near: lower) { return nil }
                guard lastPenalty != Tableau.none else {
                    costs.addColumn(from: lower, to: max(lower, upper))
                    continue
                }
                own.removeAll(keepingCapacity: true)
                var next = lastPenalty
                while next != Tableau.none {
                    own.append(penalties[next])
                    next = penalties[next].previous
                }
                own.sort { ($0.kink.position, $0.isFloor ? 0 : 1) < ($1.kink.position, $1.isFloor ? 0 : 1) }
                costs.addColumn(from: lower, to: max(lower, upper), penalties: own)
            }
            return costs
        }

        private mutating func add(_ kink: Kink, isFloor: Bool, to column: Int) {
            if kink.level != .required {
                penalties.append(Penalty(kink: kink, isFloor: isFloor, previous: columns[column].lastPenalty))
                columns[column].lastPenalty = penalties.count - 1
            } else if isFloor {
                columns[column].lower = max(columns[column].lower, kink.position)
            } else {
                columns[column].upper = min(columns[column].upper, kink.position)
            }
        }
    }

    private mutating func addColumn(from lower: Double, to upper: Double, penalties: [Builder.Penalty]) {
        let start = kinks.count
        kinks.append(Kink(position: lower))
        // Just past the leading floors, only the later floors still make the slope fall.
        let leadingFloors = penalties.firstIndex { !$0.isFloor } ?? penalties.count
        var excess = Price()
        for (index, penalty) in penalties.enumerated() {
            var kink = penalty.kink
            kink.position = min(max(kink.position, lower), upper)
            kinks.append(kink)
            if penalty.isFloor, index > leadingFloors { excess.add(kink.jump, at: kink.level) }
        }
        columns.append(
            Column(lowerBound: start, upperBound: kinks.count, kink: start + 1 + leadingFloors, excess: excess))
        kinks.append(Kink(position: upper))
        findKink(of: columns.count - 1)
    }
}

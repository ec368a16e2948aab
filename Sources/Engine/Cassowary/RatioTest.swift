import SourceText

/// By how much a row's sum misses 0.
struct Gap {
    let size: Double
    let tolerance: Double
}

/// Finds the cheapest way to close a row's gap. It uses up segment after segment of the columns' costs, so that a
/// row of a thousand views that must all give way takes one step.
struct RatioTest {
    /// A segment along which a column can move to close the gap.
    struct Offer {
        let entry: Int
        let column: Int
        /// How much of the gap one unit of movement closes. It is negative if the column has to fall.
        let rate: Double
        /// The kink at the segment's upper end.
        var kink: Int
        /// What closing one unit of the gap costs.
        var price = Price()
        /// Settles equal prices: the lowest goes first.
        let rank: Double
    }

    /// The columns that the last run took to the end of a segment, and that end.
    private(set) var moves: [(column: Int, value: Double)] = []
    /// A binary heap, the cheapest first.
    private var offers: [Offer] = []

    /// The offer that closes the last of the gap, or `nil` if the bounds do not allow it to be closed.
    /// - Parameter bland: Whether to take the first offer that moves at all, with ties going by column.
    mutating func run(
        row: Int, gap: Gap, in tableau: Tableau, costs: Costs, values: [Double], bland: Bool, budget: Budget
    ) throws(Diagnostic) -> Offer? {
        moves.removeAll(keepingCapacity: true)
        offers.removeAll(keepingCapacity: true)
        for index in tableau.walk(row: row) {
            let entry = tableau.entries[index]
            let rate = gap.size > 0 ? -entry.coefficient : entry.coefficient
            // A short column fills the tableau least, and a large coefficient rounds least.
            let rank = bland ? 0 : Double(tableau.columns[entry.column].count) / abs(rate)
            var offer = Offer(
                entry: index, column: entry.column, rate: rate, kink: costs.columns[entry.column].kink, rank: rank)
            if Self.start(&offer, costs: costs) { offers.append(offer) }
        }
        for index in (0..<offers.count / 2).reversed() { sink(index) }

        var remaining = abs(gap.size)
        while !offers.isEmpty {
            try budget.spend(steps: 1 + offers[0].price.levelCount)
            let (column, rate, kink) = (offers[0].column, offers[0].rate, offers[0].kink)
            let (lower, upper) = (costs.kinks[kink - 1].position, costs.kinks[kink].position)
            let room = rate > 0 ? upper - max(lower, values[column]) : min(upper, values[column]) - lower
            if room > 0 {
                remaining -= room * abs(rate)
                if bland || remaining <= gap.tolerance { return offers[0] }
                moves.append((column, rate > 0 ? upper : lower))
            }
            if !Self.advance(&offers[0], costs: costs) {
                offers.swapAt(0, offers.count - 1)
                offers.removeLast()
            }
            sink(0)
        }
        return nil
    }

    /// Makes an offer of its column's first segment. Returns whether there is one.
    private static func start(_ offer: inout Offer, costs: Costs) -> Bool {
        let column = costs.columns[offer.column]
        guard offer.rate > 0 ? column.excess.isZero || column.kink < column.upperBound : column.kink > column.lowerBound
        else { return false }
        offer.price.add(column.excess, times: -1 / offer.rate)
        let startsAtKink = !column.excess.isZero || column.kink == column.lowerBound
        return offer.rate > 0 && startsAtKink ? advance(&offer, costs: costs) : true
    }

    /// Moves an offer on to its column's next segment. Returns whether there is one.
    private static func advance(_ offer: inout Offer, costs: Costs) -> Bool {
        let crossed = offer.rate > 0 ? offer.kink : offer.kink - 1
        let bound = offer.rate > 0 ? costs.columns[offer.column].upperBound : costs.columns[offer.column].lowerBound
        guard crossed != bound else { return false }
        offer.price.add(costs.kinks[crossed].jump / abs(offer.rate), at: costs.kinks[crossed].level)
        offer.kink += offer.rate > 0 ? 1 : -1
        return true
    }

    private mutating func sink(_ start: Int) {
        var parent = start
        while 2 * parent + 1 < offers.count {
            var child = 2 * parent + 1
            if child + 1 < offers.count, precedes(child + 1, child) { child += 1 }
            guard precedes(child, parent) else { return }
            offers.swapAt(parent, child)
            parent = child
        }
    }

    private func precedes(_ left: Int, _ right: Int) -> Bool {
        let order = offers[left].price.compared(with: offers[right].price)
        guard order == 0 else { return order < 0 }
        return (offers[left].rank, offers[left].column) < (offers[right].rank, offers[right].column)
    }
}

import Buffers

/// The visible children of the stacks that are being measured or arranged, and the arithmetic of sharing room among
/// them. Stacks nest, so each takes a range at the end, and gives it back when it is done.
struct StackItems: ~Copyable {
    struct Item {
        let view: ViewID
        /// Whether it is one of the children that get equal sizes.
        var isEqual: Bool = false
        var curve: CostCurve = CurvePool.flat
        /// The least distance from the item before.
        let gap: Double
        var size: Double = 0
    }

    private var items: FlatBuffer<Item> = FlatBuffer()

    @inline(__always) var count: Int { items.count }

    subscript(index: Int) -> Item {
        @inline(__always) get { items[index] }
    }

    @inline(__always)
    mutating func append(_ item: Item) { items.append(item) }

    @inline(__always)
    mutating func release(_ range: Range<Int>) { items.truncate(to: range.lowerBound) }

    mutating func removeAll() { items.truncate(to: 0) }

    mutating func resize(_ index: Int, to size: Double) { items[index].size = size }

    /// Has an item ask for a size as well as for what it asks already.
    mutating func addWish(for size: Double, priority: Double, to index: Int, using curves: inout CurvePool) {
        let wish = curves.wish(for: size, resistance: priority, hugging: priority)
        items[index].curve = curves.combine(items[index].curve, wish, by: .sum)
    }

    /// The curve of the items side by side with their gaps, and that of the equal ones among them.
    mutating func combined(_ range: Range<Int>, using curves: inout CurvePool)
        -> (whole: CostCurve, equal: CostCurve, equalCount: Int)
    {
        var (equalCount, gaps) = (0, 0.0)
        for index in range where items[index].isEqual {
            curves.addOperand(items[index].curve)
            equalCount += 1
        }
        var equal = curves.combineOperands(by: .sum)
        if equalCount > 1 { equal = curves.spread(equal, over: equalCount) }
        if equalCount > 0 { curves.addOperand(equal) }
        for index in range {
            if !items[index].isEqual { curves.addOperand(items[index].curve) }
            gaps += items[index].gap
        }
        var whole = curves.combineOperands(by: .merge)
        whole.minimum += gaps
        return (whole, equal, equalCount)
    }

    /// Sizes the items by handing out room where it costs least. Among equals the first takes it.
    /// - Parameter stretches: Whether they must take all the room, even where they would rather not.
    mutating func share(_ room: Double, among range: Range<Int>, stretches: Bool, using curves: inout CurvePool) {
        // Most often the stack is just as large as its items ask, and there is nothing to weigh.
        var spare = room
        for index in range {
            items[index].size = items[index].isEqual ? .infinity : curves.size(of: items[index].curve)
            spare -= items[index].size + items[index].gap
        }
        guard abs(spare) > 1e-9 else { return }

        let (whole, equal, equalCount) = combined(range, using: &curves)
        let total = stretches ? room : min(room, curves.size(of: whole))
        let slope = curves.slope(of: whole, at: total)
        var contested = max(total - curves.size(of: whole, below: slope), 0)
        func size(of curve: CostCurve, in curves: borrowing CurvePool) -> Double {
            let extra = min(contested, curves.length(of: curve, at: slope))
            contested -= extra
            return curves.size(of: curve, below: slope) + extra
        }
        var equalSize: Double?
        for index in range {
            if items[index].isEqual, equalSize == nil { equalSize = size(of: equal, in: curves) / Double(equalCount) }
            items[index].size = items[index].isEqual ? equalSize ?? 0 : size(of: items[index].curve, in: curves)
        }
    }

    /// The gap before each of two or more items, when the gaps take the spare room.
    func widenedGaps(between range: Range<Int>, in room: Double, by rule: StackRules.Gaps) -> [Double] {
        var gaps = range.map { items[$0].gap }
        var spare = max(range.reduce(room) { $0 - items[$1].size - items[$1].gap }, 0)
        guard rule == .equalCenters else { return [0] + gaps.dropFirst().map { $0 + spare / Double(range.count - 1) } }

        // Distances between centres are made equal to the first in turn, for as long as there is room.
        let least = [0] + range.dropFirst().map { items[$0].gap + (items[$0 - 1].size + items[$0].size) / 2 }
        var (count, distance) = (1, least[1])
        while count + 1 < least.count {
            let next = least[count + 1]
            let cost = next > distance ? (next - distance) * Double(count) : distance - next
            guard cost <= spare else { break }
            (count, distance, spare) = (count + 1, max(distance, next), spare - cost)
        }
        if count + 1 < least.count, least[count + 1] < distance {
            gaps[count + 1] += spare
        } else {
            distance += spare / Double(count)
        }
        for index in 1...count { gaps[index] += distance - least[index] }
        return gaps
    }
}

import Buffers

/// The cost of growing by a point: so much error at its highest priority, which outweighs any amount at a lower one.
/// The lower ones still settle ties, so the pool keeps them as a list.
struct Slope {
    static var zero: Slope { Slope(priority: 0, weight: 0) }

    /// The priority, with the weight's sign.
    fileprivate let rank: Float
    /// Where the pool has the cost at the lower priorities; 0 if there is none.
    fileprivate var rest: Int32 = 0
    /// Negative where growing lessens the error.
    let weight: Double

    var priority: Float { abs(rank) }
    var isNegative: Bool { rank < 0 }

    init(priority: Float, weight: Double) {
        (rank, self.weight) = (weight > 0 ? priority : weight < 0 ? -priority : 0, weight)
    }
}

/// How much a view minds each size: a minimum, then segments in rising order of slope, of which the last is endless.
struct CostCurve {
    struct Segment {
        var length: Double
        let slope: Slope
    }

    var minimum: Double
    /// Its segments' place in the pool.
    fileprivate let start: Int
    fileprivate let end: Int
}

/// A curve that the pool has remembered.
struct CurveID {
    fileprivate let index: Int

    /// What a slot holds to refer to the curve. That is never 0, which is what a slot in a cycle gives.
    var slotValue: Double { Double(index + 1) }

    func advanced(by distance: Int) -> CurveID { CurveID(index: index + distance) }
}

extension CurveID {
    init?(slotValue: Double) {
        guard slotValue > 0 else { return nil }
        index = Int(slotValue) - 1
    }
}

/// The curves of one layout, and the ways to combine them.
struct CurvePool: ~Copyable {
    /// How two views' sizes are tied together.
    enum Combination {
        /// Both have the same size.
        case sum
        /// They share a size between them.
        case merge
    }

    private var segments = FlatBuffer<CostCurve.Segment>()
    private var lowerSlopes = FlatBuffer<Slope>()
    private var chargedSegments = 0
    /// The curves that slots refer to.
    private var remembered = FlatBuffer<CostCurve>()
    /// The curves that wait to be combined.
    private var operands = FlatBuffer<CostCurve>()

    /// The curve of a view that minds no size.
    static var flat: CostCurve { CostCurve(minimum: 0, start: 0, end: 1) }

    /// Makes more room than most layouts use. Room that stays unused is never touched, while growing copies everything.
    init(expectedViews count: Int) {
        segments.reserve(32 * count)
        remembered.reserve(2 * count)
        lowerSlopes.append(.zero)
        _ = line(.zero)
    }

    subscript(id: CurveID) -> CostCurve {
        @inline(__always) get { remembered[id.index] }
    }

    /// The id that the next curve to be remembered will get.
    @inline(__always) var nextID: CurveID { CurveID(index: remembered.count) }

    /// Keeps a curve, so that a slot can refer to it.
    @inline(__always) @discardableResult
    mutating func remember(_ curve: CostCurve) -> CurveID {
        defer { remembered.append(curve) }
        return nextID
    }

    /// The memory taken since the last time that this gave any; `nil` while it is little.
    @inline(__always)
    mutating func takeUnchargedBytes() -> Int? {
        guard case let added = segments.count &+ lowerSlopes.count &- chargedSegments, added > 1024 else { return nil }
        chargedSegments += added
        return added * MemoryLayout<CostCurve.Segment>.stride
    }

    /// A curve with one slope at every size.
    mutating func line(_ slope: Slope, from minimum: Double = 0) -> CostCurve {
        segments.append(CostCurve.Segment(length: .infinity, slope: slope))
        return CostCurve(minimum: minimum, start: segments.count - 1, end: segments.count)
    }

    /// A wish for one size, which resists being smaller and being larger at these priorities.
    mutating func wish(for size: Double, resistance: Double, hugging: Double) -> CostCurve {
        func slope(_ priority: Double, _ weight: Double) -> Slope {
            priority > 0 ? Slope(priority: Float(min(priority, 1000)), weight: weight) : .zero
        }
        return wish(for: size, below: slope(resistance, -1), above: slope(hugging, 1))
    }

    @inline(__always)
    mutating func wish(for size: Double, below: Slope, above: Slope) -> CostCurve {
        let start = segments.count
        guard size > 0 else { return line(above) }
        guard isLess(below, above) else { return line(below) }
        segments.append(CostCurve.Segment(length: size, slope: below))
        segments.append(CostCurve.Segment(length: .infinity, slope: above))
        return CostCurve(minimum: 0, start: start, end: segments.count)
    }

    /// The curve of `count` equal parts side by side, given the sum of their curves.
    mutating func spread(_ curve: CostCurve, over count: Int) -> CostCurve {
        scaled(curve, lengths: Double(count), slopes: 1 / Double(count))
    }

    mutating func scaled(_ curve: CostCurve, lengths: Double, slopes: Double) -> CostCurve {
        let start = segments.count
        for index in curve.start..<curve.end {
            let segment = segments[index]
            append(segment.length * lengths, scaled(segment.slope, by: slopes), after: start)
        }
        return CostCurve(minimum: curve.minimum * lengths, start: start, end: segments.count)
    }

    /// The curve of a space that the view need not fill.
    mutating func loosened(_ curve: CostCurve) -> CostCurve {
        let start = segments.count
        for index in curve.start..<curve.end {
            append(
                segments[index].length, segments[index].slope.isNegative ? segments[index].slope : .zero, after: start)
        }
        return CostCurve(minimum: curve.minimum, start: start, end: segments.count)
    }

    mutating func combine(_ left: CostCurve, _ right: CostCurve, by combination: Combination) -> CostCurve {
        combination == .sum ? sum(left, right) : merge(left, right)
    }

    mutating func addOperand(_ curve: CostCurve) { operands.append(curve) }

    /// Combines the operands in pairs, so that no curve is copied more than a logarithm's worth of times.
    @inline(__always)
    mutating func combineOperands(by combination: Combination) -> CostCurve {
        if operands.count > 2 { combineInPairs(by: combination) }
        guard operands.count > 0 else { return Self.flat }
        let last: CostCurve = operands.removeLast()
        return operands.count > 0 ? combine(operands.removeLast(), last, by: combination) : last
    }

    /// Leaves two operands.
    private mutating func combineInPairs(by combination: Combination) {
        while operands.count > 2 {
            for index in stride(from: 0, to: operands.count, by: 2) {
                let isPaired = index + 1 < operands.count
                operands[index / 2] =
                    isPaired ? combine(operands[index], operands[index + 1], by: combination) : operands[index]
            }
            operands.truncate(to: (operands.count + 1) / 2)
        }
    }

    /// The size up to which every slope is less than `limit`.
    func size(of curve: CostCurve, below limit: Slope = .zero) -> Double {
        var size = curve.minimum
        var index = curve.start
        while index < curve.end, isLess(segments[index].slope, limit) {
            (size, index) = (size + segments[index].length, index &+ 1)
        }
        return size
    }

    /// The length of the segment that has this slope.
    func length(of curve: CostCurve, at slope: Slope) -> Double {
        for index in curve.start..<curve.end where !isLess(segments[index].slope, slope) {
            return isLess(slope, segments[index].slope) ? 0 : segments[index].length
        }
        return 0
    }

    /// The slope at which a curve reaches a size.
    func slope(of curve: CostCurve, at size: Double) -> Slope {
        var reached = curve.minimum
        for index in curve.start..<curve.end - 1 {
            reached += segments[index].length
            if reached >= size { return segments[index].slope }
        }
        return segments[curve.end - 1].slope
    }

    private mutating func sum(_ left: CostCurve, _ right: CostCurve) -> CostCurve {
        let (start, minimum) = (segments.count, max(left.minimum, right.minimum))
        var (first, second, size) = (left.start, right.start, minimum)
        var (firstEnd, secondEnd) = (left.minimum + segments[first].length, right.minimum + segments[second].length)
        while first < left.end - 1 || second < right.end - 1 {
            let movesFirst = second == right.end - 1 || first < left.end - 1 && firstEnd <= secondEnd
            let end = max(movesFirst ? firstEnd : secondEnd, size)
            append(end - size, sum(segments[first].slope, segments[second].slope), after: start)
            size = end
            if movesFirst {
                first += 1
                firstEnd += segments[first].length
            } else {
                second += 1
                secondEnd += segments[second].length
            }
        }
        append(.infinity, sum(segments[first].slope, segments[second].slope), after: start)
        return CostCurve(minimum: minimum, start: start, end: segments.count)
    }

    private mutating func merge(_ left: CostCurve, _ right: CostCurve) -> CostCurve {
        let start = segments.count
        var (first, second) = (left.start, right.start)
        // Nothing steeper than an endless segment is ever reached.
        while first < left.end, second < right.end {
            let takesFirst = !isLess(segments[second].slope, segments[first].slope)
            let segment = segments[takesFirst ? first : second]
            append(segment.length, segment.slope, after: start)
            if takesFirst { first += 1 } else { second += 1 }
        }
        return CostCurve(minimum: left.minimum + right.minimum, start: start, end: segments.count)
    }

    @inline(__always)
    private func isLess(_ left: Slope, _ right: Slope) -> Bool {
        var (left, right) = (left, right)
        while left.rank == right.rank {
            guard left.weight == right.weight, left.rest != right.rest else { return left.weight < right.weight }
            (left, right) = (lowerSlopes[Int(left.rest)], lowerSlopes[Int(right.rest)])
        }
        return left.rank < right.rank
    }

    @inline(__always)
    private mutating func sum(_ left: Slope, _ right: Slope) -> Slope {
        guard left.priority == right.priority, left.rest == 0, right.rest == 0 else {
            return sum(left, right, depth: 8)
        }
        return Slope(priority: left.priority, weight: left.weight + right.weight)
    }

    /// - Parameter depth: How many priorities are added. The bound keeps views that each have a priority of their own
    ///   from taking quadratic time.
    private mutating func sum(_ left: Slope, _ right: Slope, depth: Int) -> Slope {
        let (higher, lower) = left.priority < right.priority ? (right, left) : (left, right)
        guard lower.rank != 0, depth > 0 else { return higher }
        guard higher.priority == lower.priority else {
            return slope(higher, followedBy: sum(lowerSlopes[Int(higher.rest)], lower, depth: depth - 1))
        }
        let first = Slope(priority: higher.priority, weight: higher.weight + lower.weight)
        guard higher.rest != 0 || lower.rest != 0 else { return first }
        return slope(
            first, followedBy: sum(lowerSlopes[Int(higher.rest)], lowerSlopes[Int(lower.rest)], depth: depth - 1))
    }

    private mutating func scaled(_ slope: Slope, by factor: Double, depth: Int = 8) -> Slope {
        let first = Slope(priority: slope.priority, weight: slope.weight * factor)
        guard slope.rest != 0, depth > 0 else { return first }
        return self.slope(first, followedBy: scaled(lowerSlopes[Int(slope.rest)], by: factor, depth: depth - 1))
    }

    private mutating func slope(_ first: Slope, followedBy rest: Slope) -> Slope {
        guard first.rank != 0 else { return rest }
        var slope = first
        slope.rest = rest.rank == 0 ? 0 : Int32(truncatingIfNeeded: lowerSlopes.count)
        if rest.rank != 0 { lowerSlopes.append(rest) }
        return slope
    }

    /// Adds to the curve that starts at `start`, keeping its slopes distinct and rising.
    @inline(__always)
    private mutating func append(_ length: Double, _ slope: Slope, after start: Int) {
        guard length > 0 else { return }
        if segments.count > start, !isLess(segments[segments.count - 1].slope, slope) {
            segments[segments.count - 1].length += length
        } else {
            segments.append(CostCurve.Segment(length: length, slope: slope))
        }
    }
}

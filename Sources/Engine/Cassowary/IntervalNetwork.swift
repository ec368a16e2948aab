import Buffers

/// An interval for each variable, which narrows as sums of variables are held within bounds.
///
/// Given `x + width = 100`, `x = 12` and no more, it knows `width = 88`. Given `height ≥ y + 20` and `y ≥ 5`, it knows
/// `height ≥ 25`. Each interval holds every value that the sums allow, and may hold more.
struct IntervalNetwork: ~Copyable {
    struct Variable {
        var interval: Interval = .all
        /// The last of the sums that wait for it to narrow, as an index into `uses`; negative for none.
        var lastUse: Int32 = -1
    }

    struct Use {
        let sum: Int32
        let previous: Int32
    }

    struct Sum {
        enum State: UInt8 {
            case resting, waiting
            /// It has said all that it ever can.
            case spent
        }

        let bounds: Interval
        let firstTerm: Int
        let endOfTerms: Int
        var state: State = .resting

        var terms: Range<Int> { Range(uncheckedBounds: (firstTerm, endOfTerms)) }
    }

    /// The terms of each sum that could not be held within its bounds.
    private(set) var failures: [Range<Int>] = []

    private let terms: UnsafeBufferPointer<LinearTerm>
    private var variables: FlatBuffer<Variable>
    private var uses: FlatBuffer<Use>
    private var sums: FlatBuffer<Sum>
    /// The sums that have a variable which has narrowed since they were last looked at.
    private var waiting: FlatBuffer<Int32> = FlatBuffer(capacity: 64)
    /// For each term of the sum at hand, the range of the terms before it.
    private var heads: FlatBuffer<Interval> = FlatBuffer()
    /// How many more terms may be looked at. Sums such as `x ≥ y + 1` and `y ≥ x + 1` would narrow each other for ever.
    private var allowance: Int

    /// - Parameter terms: Those of all sums. They must outlive the network.
    init(variableCount: Int, terms: UnsafeBufferPointer<LinearTerm>) {
        self.terms = terms
        variables = FlatBuffer(capacity: variableCount)
        uses = FlatBuffer(capacity: terms.count)
        sums = FlatBuffer(capacity: terms.count / 2)
        allowance = 48 * terms.count + 256
        variables.pad(to: variableCount, with: Variable())
    }

    var hasGivenUp: Bool { allowance < 0 }

    subscript(variable: Int) -> Interval {
        @inline(__always) get { variables[variable].interval }
    }

    /// The values that a sum can take.
    @inline(__always)
    func range(of sum: Range<Int>) -> Interval {
        var range: Interval = Interval(lower: 0, upper: 0)
        for index in sum { range = range + self[terms[index].index].scaled(by: terms[index].coefficient) }
        return range
    }

    /// Holds a sum within bounds from now on. Call `settle` to find all that follows.
    @inline(__always)
    mutating func hold(_ sum: Range<Int>, within bounds: Interval) {
        guard sum.count == 1 else { return holdLong(sum, within: bounds) }
        let term: LinearTerm = terms[sum.lowerBound]
        let own: Interval = term.coefficient == 1 ? bounds : bounds.scaled(by: 1 / term.coefficient)
        if self[term.index].meets(own) { narrow(term.index, to: own) } else { failures.append(sum) }
    }

    /// Narrows the intervals until none changes.
    ///
    /// Each round goes the other way, since a chain of views passes lower bounds along in one direction and upper
    /// bounds in the other. Against its direction, a bound would move by one view a round.
    mutating func settle() {
        var isForward: Bool = true
        var start: Int = 0
        while start < waiting.count, !hasGivenUp {
            let end: Int = waiting.count
            for step in 0..<end - start {
                let index: Int = Int(waiting[isForward ? start &+ step : end &- 1 &- step])
                let isSpent: Bool = revise(sums[index].terms, within: sums[index].bounds)
                sums[index].state = isSpent ? .spent : .resting
            }
            start = end
            isForward.toggle()
        }
        waiting.truncate(to: 0)
    }

    /// Takes a last look at the sums that may have narrowed their own variables too far, as one that has a variable
    /// twice can.
    mutating func confirm() {
        for sum in sums.elements where sum.state != .spent && !range(of: sum.terms).meets(sum.bounds) {
            failures.append(sum.terms)
        }
    }

    private mutating func holdLong(_ sum: Range<Int>, within bounds: Interval) {
        guard !revise(sum, within: bounds) else { return }
        for index in sum where !self[terms[index].index].isPoint {
            let variable: Int = terms[index].index
            uses.append(Use(sum: Int32(truncatingIfNeeded: sums.count), previous: variables[variable].lastUse))
            variables[variable].lastUse = Int32(truncatingIfNeeded: uses.count &- 1)
        }
        sums.append(Sum(bounds: bounds, firstTerm: sum.lowerBound, endOfTerms: sum.upperBound))
    }

    /// Narrows each variable of a sum to what the others leave it.
    /// - Returns: Whether the sum is spent.
    private mutating func revise(_ sum: Range<Int>, within bounds: Interval) -> Bool {
        allowance &-= sum.count
        heads.truncate(to: 0)
        var whole: Interval = Interval(lower: 0, upper: 0)
        var openCount: Int = 0
        for index in sum {
            let interval: Interval = self[terms[index].index]
            heads.append(whole)
            whole = whole + interval.scaled(by: terms[index].coefficient)
            if !interval.isPoint { openCount &+= 1 }
        }
        guard whole.meets(bounds) else {
            failures.append(sum)
            return true
        }
        guard openCount > 0, whole.lower < bounds.lower || whole.upper > bounds.upper else { return true }

        var tail: Interval = Interval(lower: 0, upper: 0)
        for index in sum.reversed() {
            let term: LinearTerm = terms[index]
            let interval: Interval = self[term.index]
            if !interval.isPoint {
                let others: Interval = heads[index &- sum.lowerBound] + tail
                let left: Interval = Interval(lower: bounds.lower - others.upper, upper: bounds.upper - others.lower)
                narrow(term.index, to: left.scaled(by: 1 / term.coefficient))
            }
            tail = tail + interval.scaled(by: term.coefficient)
        }
        return openCount == 1
    }

    @inline(__always)
    private mutating func narrow(_ variable: Int, to bounds: Interval) {
        let old: Interval = self[variable]
        let raises: Bool = bounds.lower - old.lower > Tolerance.ofStep
        let lowers: Bool = old.upper - bounds.upper > Tolerance.ofStep
        guard raises || lowers, !old.isPoint, !hasGivenUp else { return }
        var new: Interval = Interval(lower: raises ? bounds.lower : old.lower, upper: lowers ? bounds.upper : old.upper)
        if new.upper - new.lower <= Tolerance.ofValue(near: raises ? new.lower : new.upper) {
            // The end that has not moved has gathered less rounding.
            if lowers { new.upper = new.lower } else { new.lower = new.upper }
        }
        variables[variable].interval = new
        var use: Int32 = variables[variable].lastUse
        while use >= 0 {
            let sum: Int32 = uses[Int(use)].sum
            if sums[Int(sum)].state == .resting {
                sums[Int(sum)].state = .waiting
                waiting.append(sum)
            }
            use = uses[Int(use)].previous
            allowance &-= 1
        }
    }
}

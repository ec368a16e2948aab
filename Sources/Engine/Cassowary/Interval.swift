/// The numbers from `lower` to `upper`. Either end may be infinite.
struct Interval: BitwiseCopyable {
    static var all: Interval { Interval(lower: -.infinity, upper: .infinity) }

    var lower: Double
    var upper: Double

    var isPoint: Bool { lower == upper }

    /// - Parameter factor: Not 0.
    @inline(__always)
    func scaled(by factor: Double) -> Interval {
        factor > 0
            ? Interval(lower: lower * factor, upper: upper * factor)
            : Interval(lower: upper * factor, upper: lower * factor)
    }

    @inline(__always)
    static func + (left: Interval, right: Interval) -> Interval {
        Interval(lower: left.lower + right.lower, upper: left.upper + right.upper)
    }

    /// Whether the two have a number in common, but for rounding.
    @inline(__always)
    func meets(_ other: Interval) -> Bool {
        lower - other.upper <= Tolerance.ofValue(near: other.upper)
            && other.lower - upper <= Tolerance.ofValue(near: other.lower)
    }
}

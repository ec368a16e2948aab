import Glibc

/// A reading of the monotonic clock, cheap enough to compare and advance for every request.
package struct Moment: Comparable, Sendable {
    let nanoseconds: Int64

    static var never: Self { Self(nanoseconds: .max) }

    package static var now: Self {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC, &time)
        return Self(nanoseconds: Int64(time.tv_sec) * 1_000_000_000 + Int64(time.tv_nsec))
    }

    package static func < (left: Self, right: Self) -> Bool { left.nanoseconds < right.nanoseconds }

    static func + (moment: Self, duration: Duration) -> Self {
        Self(nanoseconds: moment.nanoseconds + duration.clampedNanoseconds)
    }

    /// How long to sleep from `start` so as not to wake before this moment.
    func milliseconds(after start: Self) -> Int32 {
        self <= start ? 0 : Int32(clamping: (nanoseconds - start.nanoseconds) / 1_000_000 + 1)
    }
}

extension Duration {
    /// The length in nanoseconds, held between none and some thirty years so that sums cannot overflow.
    var clampedNanoseconds: Int64 {
        let (seconds, attoseconds) = min(max(self, .zero), .seconds(1_000_000_000)).components
        return seconds * 1_000_000_000 + attoseconds / 1_000_000_000
    }
}

import Glibc

/// The time and memory left for one job. Every stage charges it, so that no input can run unbounded.
package final class Budget {
    package let limits: Limits
    private let seconds: Double
    private let start = Budget.now
    // Every stage charges these all the time, and nothing holds them across a call.
    @exclusivity(unchecked) private var bytes = 0
    @exclusivity(unchecked) private var stepsSinceClock = 0

    /// - Parameter seconds: The time allowed, if it is less than the limit for one layout.
    package init(_ limits: Limits = Limits(), seconds: Double = .infinity) {
        self.limits = limits
        self.seconds = min(seconds, limits.layoutSeconds)
    }

    /// In seconds, to within a few milliseconds. Reading it costs next to nothing.
    private static var now: Double {
        var time = timespec()
        clock_gettime(CLOCK_MONOTONIC_COARSE, &time)
        return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
    }

    /// Counts steps of work. The clock is read after only a few, since one step may go through a name of megabytes.
    package func spend(steps: Int = 1) throws(Diagnostic) {
        stepsSinceClock += steps
        guard stepsSinceClock >= 32 else { return }
        stepsSinceClock = 0
        guard Self.now - start >= seconds else { return }
        let limit = Int(exactly: seconds).map(String.init) ?? String(seconds)
        throw .error(.timeLimitExceeded, "the layout takes too long: the limit is \(limit) s", at: nil)
    }

    /// Counts memory that the job holds, or has to fill.
    package func allocate(bytes count: Int) throws(Diagnostic) {
        guard count <= limits.memoryBytes - bytes else {
            throw .limitExceeded("the layout needs too much memory", limit: byteCountText(limits.memoryBytes), at: nil)
        }
        bytes += count
        try spend(steps: 1 + count / 64)
    }

    /// Refuses work that cannot be stopped once it has started, if the memory that it takes meanwhile is not there.
    package func checkRoom(bytes count: Int) throws(Diagnostic) {
        try withScratchMemory { () throws(Diagnostic) in try allocate(bytes: count) }
    }

    /// Runs work that frees all the memory that it counts, which is then available again.
    package func withScratchMemory<Result>(_ work: () throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
        let held = bytes
        defer { bytes = held }
        return try work()
    }

    /// Refuses a depth past the nesting limit.
    /// - Parameter what: The things that nest, in the plural: "views".
    package func checkNesting(_ depth: Int, of what: String, at position: SourcePosition?) throws(Diagnostic) {
        guard depth > limits.nesting else { return }
        throw .limitExceeded("\(what) nest too deeply", limit: "\(limits.nesting) levels", at: position)
    }

    package func checkViewCount(_ count: Int, at position: SourcePosition?) throws(Diagnostic) {
        guard count > limits.views else { return }
        throw .limitExceeded("the layout has too many views", limit: "\(limits.views) views", at: position)
    }
}

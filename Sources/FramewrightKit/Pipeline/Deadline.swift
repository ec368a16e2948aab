import Documents
import SourceText

/// The time that all the layouts of a batch or a check share.
struct Deadline: Sendable {
    let limits: Limits
    private let job: String
    private let start = ContinuousClock.now
    private var isWanted: @Sendable () -> Bool = { true }

    /// - Parameter job: What a refusal calls the work: "batch".
    init(for job: String, limits: Limits) {
        self.job = job
        self.limits = limits
    }

    private var secondsLeft: Double { limits.batchSeconds - (ContinuousClock.now - start) / .seconds(1) }

    /// The budget of one layout, which ends when the whole job's time does.
    func budget() -> Budget { Budget(limits, seconds: secondsLeft) }

    /// The same deadline, which also ends the work once nobody waits for it.
    func ending(unless isWanted: @escaping @Sendable () -> Bool) -> Deadline {
        var deadline = self
        deadline.isWanted = isWanted
        return deadline
    }

    func check() throws(Problem) {
        guard isWanted() else { throw .abandoned }
        guard secondsLeft <= 0 else { return }
        let message = "the \(job) takes too long: the limit is \(JSONValue.number(limits.batchSeconds).summary) s"
        throw Problem([.error(.timeLimitExceeded, message, at: nil)])
    }
}

extension Limits {
    func checkResponse(bytes: Int) throws(Problem) {
        guard bytes > responseBytes else { return }
        throw Problem([.limitExceeded("the response is too large", limit: byteCountText(responseBytes), at: nil)])
    }
}

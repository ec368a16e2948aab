import CLinux
import Dispatch
import Locking

/// A fixed number of threads for slow work, behind a queue that is bounded in length and in waiting time.
///
/// The threads are our own because the stack of a Dispatch thread depends on `ulimit -s`.
package final class WorkerPool: Sendable {
    private struct Submission: Sendable {
        let work: @Sendable () -> Void
        let refuse: @Sendable (Refusal) -> Void
        let deadline: Moment
    }

    private struct State {
        var waiting: [Submission] = []
        var running = 0
        var isExpiryScheduled = false
        var isStopped = false
    }

    /// How many cores this process may run on.
    package static var coreCount: Int { max(1, Int(fw_core_count())) }

    package let workers: Int
    private let queueLimit: Int
    private let waitLimit: Duration
    private let state = Locked(State())
    private let wakeUps = DispatchSemaphore(value: 0)
    private let expiryQueue = DispatchQueue(label: "http.pool.expiry")

    /// Starts the threads, which run until `shutDown`. A stack takes memory only as far as it is used.
    package init(
        workers: Int = coreCount, queuePerWorker: Int = 64, waitLimit: Duration = .seconds(10),
        stackBytes: Int = 64 << 20
    ) throws(SystemError) {
        self.workers = max(1, workers)
        let (product, overflow) = self.workers.multipliedReportingOverflow(by: max(0, queuePerWorker))
        queueLimit = overflow ? .max : product
        self.waitLimit = waitLimit
        for _ in 0..<self.workers { try startWorker(stackBytes: stackBytes) }
    }

    /// How many submissions are running, and how many wait for a worker.
    package var load: (running: Int, waiting: Int) { state.withLock { ($0.running, $0.waiting.count) } }

    /// Calls exactly one of the closures: `work` on a worker, or `refuse` with a 503, at once if the queue is full
    /// and later if the wait grows too long.
    package func submit(
        _ work: @escaping @Sendable () -> Void, orRefuse refuse: @escaping @Sendable (Refusal) -> Void
    ) {
        let submission = Submission(work: work, refuse: refuse, deadline: .now + waitLimit)
        let refusal: Refusal? = state.withLock { state in
            if state.isStopped { return .shuttingDown }
            if state.waiting.count + state.running - workers >= queueLimit { return .queueFull(limit: queueLimit) }
            state.waiting.append(submission)
            scheduleExpiry(&state)
            return nil
        }
        if let refusal { refuse(refusal) } else { wakeUps.signal() }
    }

    /// Refuses the work that waits and any that comes later. Each thread ends after what it is doing.
    package func shutDown() {
        let abandoned = state.withLock { state in
            state.isStopped = true
            defer { state.waiting = [] }
            return state.waiting
        }
        wakeUps.signal()
        for submission in abandoned { submission.refuse(.shuttingDown) }
    }

    private func startWorker(stackBytes: Int) throws(SystemError) {
        let reference = Unmanaged.passRetained(self)
        let error = fw_start_thread(
            stackBytes,
            { pool in
                if let pool { Unmanaged<WorkerPool>.fromOpaque(pool).takeRetainedValue().work() }
                return nil
            }, reference.toOpaque())
        guard error != 0 else { return }
        reference.release()
        shutDown()
        throw SystemError("start a worker thread", code: error)
    }

    private func work() {
        while !state.withLock({ $0.isStopped }) {
            wakeUps.wait()
            let submission: Submission? = state.withLock { state in
                if state.waiting.isEmpty { return nil }
                state.running += 1
                return state.waiting.removeFirst()
            }
            guard let submission else { continue }
            submission.work()
            state.withLock { $0.running -= 1 }
        }
        wakeUps.signal()  // Passes the news of the stop to the next thread.
    }

    /// A timer keeps the wait limit even while every worker is stuck.
    private func scheduleExpiry(_ state: inout State) {
        guard !state.isExpiryScheduled, let oldest = state.waiting.first else { return }
        state.isExpiryScheduled = true
        let delay = Int(oldest.deadline.milliseconds(after: .now))
        expiryQueue.asyncAfter(deadline: .now() + .milliseconds(delay)) { [weak self] in self?.expire() }
    }

    private func expire() {
        let now = Moment.now
        let expired = state.withLock { state in
            let expired = Array(state.waiting.prefix { $0.deadline <= now })
            state.waiting.removeFirst(expired.count)
            state.isExpiryScheduled = false
            scheduleExpiry(&state)
            return expired
        }
        for submission in expired { submission.refuse(.queueTimeout(limit: waitLimit)) }
    }
}

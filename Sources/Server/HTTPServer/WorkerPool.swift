import CLinux
import Dispatch
import Glibc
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

    /// Work of many steps, of which idle workers take some.
    private final class SharedWork: Sendable {
        let step: @Sendable () -> Bool
        /// The steps that other workers are taking.
        let helpers = DispatchGroup()

        init(step: @escaping @Sendable () -> Bool) { self.step = step }
    }

    private enum Job {
        case submission(Submission)
        case step(of: SharedWork)
    }

    private struct State {
        var waiting: [Submission] = []
        /// The work whose turn it is to be helped comes first.
        var shared: [SharedWork] = []
        var running = 0
        /// The workers that have found nothing to do, and have not been woken since.
        var asleep = 0
        var isExpiryScheduled = false
        var isStopped = false
    }

    /// How many cores this process may run on.
    package static var coreCount: Int { max(1, Int(fw_core_count())) }

    /// With this, the kernel gives a thread about a quarter of a core that it shares with a usual one.
    private static let lowPriority: Int32 = 5

    package let workers: Int
    private let foreground: WorkerPool?
    private let queueLimit: Int
    private let waitLimit: Duration
    private let state = Locked(State())
    private let wakeUps = DispatchSemaphore(value: 0)
    private let expiryQueue = DispatchQueue(label: "http.pool.expiry")

    /// Starts the threads, which run until `shutDown`. A stack takes memory only as far as it is used.
    /// - Parameter foreground: A pool whose work is more urgent. This one's threads then have a low priority.
    package init(
        workers: Int = coreCount, queuePerWorker: Int = 64, waitLimit: Duration = .seconds(10),
        stackBytes: Int = 64 << 20, yieldingTo foreground: WorkerPool? = nil
    ) throws(SystemError) {
        self.foreground = foreground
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
        if let refusal { refuse(refusal) } else { wake(1) }
    }

    /// Takes steps until one gives `false`, and returns when all have ended. Idle workers take steps too, but between
    /// any two they prefer a submission that waits, and they rest while the foreground has work for all its workers.
    package func share(_ step: @escaping @Sendable () -> Bool) {
        let work = SharedWork(step: step)
        state.withLock { $0.shared.append(work) }
        repeat { if mayHelp { wake(workers) } } while step()
        state.withLock { $0.shared.removeAll { $0 === work } }
        work.helpers.wait()
    }

    private var mayHelp: Bool { foreground.map { $0.load.running < $0.workers } ?? true }

    private func wake(_ most: Int) {
        let count = state.withLock { state in
            let count = min(most, state.asleep)
            state.asleep -= count
            return count
        }
        for _ in 0..<count { wakeUps.signal() }
    }

    /// Refuses the work that waits and any that comes later. Each thread ends after what it is doing.
    package func shutDown() {
        let abandoned = state.withLock { state in
            state.isStopped = true
            defer { state.waiting = [] }
            return state.waiting
        }
        wake(workers)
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
        // On Linux, this bears on the calling thread alone.
        if foreground != nil { nice(Self.lowPriority) }
        while true {
            let mayHelp = mayHelp
            let (job, isStopped) = state.withLock { (Self.takeJob(from: &$0, mayHelp: mayHelp), $0.isStopped) }
            switch job {
            case .submission(let submission):
                submission.work()
                state.withLock { $0.running -= 1 }
            case .step(let work):
                if !work.step() { state.withLock { $0.shared.removeAll { $0 === work } } }
                work.helpers.leave()
            case nil:
                if isStopped { return }
                wakeUps.wait()
            }
        }
    }

    private static func takeJob(from state: inout State, mayHelp: Bool) -> Job? {
        if !state.waiting.isEmpty {
            state.running += 1
            return .submission(state.waiting.removeFirst())
        }
        guard mayHelp, !state.isStopped, !state.shared.isEmpty else {
            state.asleep += 1
            return nil
        }
        let work = state.shared.removeFirst()
        state.shared.append(work)
        work.helpers.enter()
        return .step(of: work)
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

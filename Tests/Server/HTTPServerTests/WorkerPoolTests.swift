import Dispatch
import Glibc
import HTTPServer
import Locking
import LoopbackClient
import Testing

@Suite(.serialized)
struct WorkerPoolTests {
    let log = Locked<[String]>([])
    let gate = DispatchSemaphore(value: 0)
    var entries: [String] { log.withLock { $0 } }

    func submit(_ name: String, to pool: WorkerPool) {
        pool.submit {
            gate.wait()
            log.withLock { $0.append(name) }
        } orRefuse: { refusal in
            log.withLock { $0.append("\(name): \(refusal.code)") }
        }
    }

    @Test func runsInOrderAndRefusesPastTheQueue() throws {
        let pool = try WorkerPool(workers: 1, queuePerWorker: 2, waitLimit: .seconds(600))
        for name in ["a", "b", "c", "d"] { submit(name, to: pool) }
        for _ in 0..<3 { gate.signal() }
        #expect(eventually { entries.count == 4 })
        pool.shutDown()
        submit("e", to: pool)
        #expect(entries == ["d: queue-full", "a", "b", "c", "e: shutting-down"])
    }

    @Test func idleWorkersHelpAndPreferASubmissionBetweenSteps() throws {
        let pool = try WorkerPool(workers: 1, waitLimit: .seconds(600))
        defer { pool.shutDown() }
        let own = pthread_self()
        pool.share {
            guard pthread_self() != own else {
                _ = eventually { entries.count >= 3 }
                return false
            }
            log.withLock { $0.append("step") }
            guard entries.count == 1 else { return false }
            submit("a", to: pool)
            gate.signal()
            return true
        }
        #expect(entries == ["step", "a", "step"])
    }

    @Test func noWorkerHelpsWhileTheForegroundIsFull() throws {
        let foreground = try WorkerPool(workers: 1, waitLimit: .seconds(600))
        let pool = try WorkerPool(workers: 3, yieldingTo: foreground)
        defer { for pool in [foreground, pool] { pool.shutDown() } }
        submit("short", to: foreground)
        #expect(eventually { foreground.load.running == 1 })
        let (own, threads) = (pthread_self(), Locked<[pthread_t]>([]))
        pool.share {
            sched_yield()
            return threads.withLock { threads in
                threads.append(pthread_self())
                return threads.count < 200
            }
        }
        gate.signal()
        #expect(threads.withLock { Set($0) } == [own])
    }

    @Test func refusesALongWaitWhileTheWorkerIsStuck() throws {
        let pool = try WorkerPool(workers: 1, waitLimit: .milliseconds(30))
        defer { pool.shutDown() }
        // On a busy machine even the first job can expire before the worker takes it.
        let isStuck = eventually {
            if pool.load == (0, 0) { submit("a", to: pool) }
            return pool.load.running == 1
        }
        try #require(isStuck)
        for name in ["b", "c"] { submit(name, to: pool) }
        #expect(eventually { entries.suffix(2) == ["b: queue-timeout", "c: queue-timeout"] })
        gate.signal()
    }
}

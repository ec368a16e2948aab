import Dispatch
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

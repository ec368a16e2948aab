import Dispatch
import FramewrightKit
import HTTPServer
import Locking
import LoopbackClient
import TestSupport
import Testing

@testable import Service

/// Long work has workers of its own, and stops when nobody waits for it.
struct SchedulingTests {
    /// So many environments that no test would see the end of a check of all the layouts.
    private static let endless: String =
        "/v1/check/app/?locales=" + (1...20).map { "en-\($0 + 100)" }.joined(separator: ",")
    private static let layoutCount: Int = 400

    private let folder: ScratchFolder

    init() throws {
        let labels = (0..<100).map { "<UILabel top='previous.bottom' text='Row \($0)'/>" }.joined()
        var files = ["small/One.xml": "<UIView><UILabel text='One'/></UIView>"]
        for index in 1..<Self.layoutCount { files["Screen\(index).xml"] = "<UIView>\(labels)</UIView>" }
        folder = try ScratchFolder(files)
    }

    private func run(_ test: (LiveService) throws -> Void) throws {
        try LiveService.run(mounts: ["app": folder.url.path], test: test)
    }

    private func request(_ target: String, of service: LiveService) throws -> RawClient {
        let client = try RawClient(port: service.port)
        try client.send("GET \(target) HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return client
    }

    /// Keeps every worker for long work busy until the gate opens.
    private func occupyBackground(of service: LiveService) -> DispatchGroup {
        let gate = DispatchGroup()
        gate.enter()
        for _ in 0..<service.background.workers { service.background.submit({ gate.wait() }, orRefuse: { _ in }) }
        #expect(eventually { service.background.load == (service.background.workers, 0) })
        return gate
    }

    private func checkedFiles(of service: LiveService) throws -> Int {
        try #require(try service.metric(#"checked_files_total{result="made"}"#))
    }

    @Test func shortRequestsAreAnsweredWhileChecksFillTheirWorkersAndTheChecksEndWithTheirClients() throws {
        try run { service in
            var clients = try ["", "&textSize=small"].map { try request(Self.endless + $0, of: service) }
            #expect(try eventually { try service.background.load.running == 2 && checkedFiles(of: service) > 1 })

            #expect(try service.frames(.text("<UIView width='7'/>")).rootWidth == 7)
            #expect(try service.curl.get("/v1/frames/app/small/One.xml").status == 200)
            #expect(try service.curl.post("/v1/check", .text("<UILabel text='Short'/>")).status == 200)
            #expect(try service.metric("running_long_requests") == 2)

            clients.removeAll()
            #expect(eventually { service.background.load == (0, 0) })
            #expect(try checkedFiles(of: service) < Self.layoutCount)
        }
    }

    @Test func aLargeCheckOfOneSourceIsLongWork() throws {
        try run { service in
            let gate = occupyBackground(of: service)
            let client = try request(Self.endless.replacing("app/", with: "app/Screen1.xml"), of: service)
            #expect(eventually { service.background.load.waiting == 1 && service.pool.load == (0, 0) })
            withExtendedLifetime(client) {}
            gate.leave()
        }
    }

    @Test func aCheckWhoseClientLeftTheQueueNeverStarts() throws {
        try run { service in
            let gate = occupyBackground(of: service)
            do {
                let client = try request("/v1/check/app/small", of: service)
                #expect(eventually { service.background.load.waiting == 1 })
                withExtendedLifetime(client) {}
            }
            #expect(eventually { service.server.openConnections == 0 })
            gate.leave()
            #expect(eventually { service.background.load == (0, 0) })
            #expect(try checkedFiles(of: service) == 0)
        }
    }

    @Test func aClientThatHasOnlyFinishedSendingGetsItsReport() throws {
        try run { service in
            let gate = occupyBackground(of: service)
            let client = try request("/v1/check/app/small", of: service)
            client.finishSending()
            #expect(try client.readResponse().status == 100)
            gate.leave()
            #expect(try client.readResponse().json?["summary"]?["errors"]?.number == 0)
        }
    }

    @Test func aCheckGoesOnWhileAnotherClientWaitsForIt() throws {
        try run { service in
            var clients = [try request(Self.endless, of: service)]
            #expect(try eventually { try checkedFiles(of: service) > 0 })
            clients.append(try request(Self.endless, of: service))
            #expect(try eventually { try service.metric("sharing_requests") == 1 })

            clients.removeFirst()
            #expect(eventually { service.server.openConnections == 2 })
            let goal = try checkedFiles(of: service) + service.background.workers + 1
            #expect(try eventually { try checkedFiles(of: service) >= goal })

            clients.removeAll()
            #expect(eventually { service.background.load == (0, 0) })
            #expect(try checkedFiles(of: service) < Self.layoutCount)
        }
    }

    @Test func aRequestDoesNotJoinWorkThatHasBeenGivenUp() {
        let cache = ResponseCache(capacity: 1 << 20, hostedCacheControl: "")
        let key = ResponseKey(content: ContentHasher().finalize(), isGzipped: false)
        let successes = Locked<[Bool]>([])
        var client = ResponseCache.Client { outcome, _ in
            successes.withLock { $0.append((try? outcome.get()) != nil) }
        }
        let newcomer = client
        client.isWaiting = { false }
        cache.obtain(key, for: client) { isWanted throws(Problem) in
            #expect(!isWanted())
            cache.obtain(key, for: newcomer) { _ in Answer([1], as: "text/plain") }
            throw .abandoned
        }
        #expect(successes.withLock { $0 } == [true, false])
    }
}

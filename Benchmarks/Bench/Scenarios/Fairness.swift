import Dispatch
import FoundationEssentials
import Glibc
import HTTPServer
import Locking
import LoopbackClient
import TestSupport

/// How much longer a small request waits while checks of a project fill every worker.
///
/// The project is the first app in `BENCH_APPS`, or else a made-up one.
struct Fairness: Scenario {
    let name: String = "fairness"
    private let feed: Feed = Feed(views: 50)
    private let requestCount: Int = 1000
    private let mostMilliseconds: Double = 50

    func run(reportingTo report: inout Report) throws {
        let archive = try project()
        let server = try LoopbackServer.framewright()
        let idle = try waits(on: server, from: 0)

        let (checks, checkers) = (Locked((goOn: true, started: 0, failed: 0)), DispatchGroup())
        for _ in 0..<WorkerPool.coreCount {
            DispatchQueue(label: "checker").async(group: checkers) { [port = server.port] in
                while let serial = checks.withLock({ checks -> Int? in
                    checks.started += checks.goOn ? 1 : 0
                    return checks.goOn ? checks.started : nil
                }) {
                    // Another tolerance each time, so that no cache has any of the results.
                    let response = try? CurlClient(port: port).post(
                        "/v1/check?failOn=never&tolerance=\(serial)", .raw(archive),
                        headers: ["Content-Type: application/x-tar"])
                    if response?.status != 200 { checks.withLock { $0.failed += 1 } }
                }
            }
        }
        let loaded = Result { try waits(on: server, from: requestCount) }
        checks.withLock { $0.goOn = false }
        checkers.wait()
        let (busy, (_, started, failed)) = (try loaded.get(), checks.withLock { $0 })
        guard failed == 0 else { throw Failure("\(failed) of \(started) checks failed") }

        report.table(
            "The wait for a screen of \(feed.viewCount) views, in milliseconds",
            columns: ["server", "median", "99th percentile", "longest"])
        for (title, waits) in [("idle", idle), ("with \(started) checks, \(WorkerPool.coreCount) at a time", busy)] {
            report.row(
                [title] + [requestCount / 2, requestCount * 99 / 100, requestCount - 1].map { waits[$0].hundredths })
        }
        let added = busy[requestCount * 99 / 100] - idle[requestCount * 99 / 100]
        report.target(
            "the 99th percentile is at most \(mostMilliseconds.whole) ms longer", isMet: added <= mostMilliseconds)
    }

    /// In milliseconds, sorted. The requests are spaced out, so that they meet every phase of a check.
    private func waits(on server: LoopbackServer, from serial: Int) throws -> [Double] {
        let client = CurlClient(port: server.port)
        return try (serial..<serial + requestCount).map {
            usleep(10_000)
            return try client.timedMiss(feed.request(serial: $0)).seconds * 1000
        }.sorted()
    }

    private func project() throws -> [UInt8] {
        if let app = try AppFolder.all().first { return try app.archive() }
        var files = ["framewright.json": #"{"locales": ["en", "de", "en-XA", "ar-XB"]}"#]
        for seed in 0..<300 as Range<UInt64> { files["Feed\(seed).xml"] = Feed(rows: 30, seed: seed).layoutXML }
        let folder = try ScratchFolder(files)
        return try withExtendedLifetime(folder) { try AppFolder(at: folder.url).archive() }
    }
}

/// The memory that a new server needs to answer one large request.
struct PeakMemory: Scenario {
    let name = "memory"

    private let limit = 100.0

    func run(reportingTo report: inout Report) throws {
        let feed = Feed(views: 10_000)
        let server = try LoopbackServer.framewright()
        let idle = try server.process.peakMemory()
        try server.frames(for: feed.layoutXML)
        let peak = try server.process.peakMemory()

        report.table("The server's resident memory, in MiB", columns: ["views", "before the request", "peak"])
        report.row(["\(feed.viewCount)", idle.tenths, peak.tenths])
        report.target("a request for 10,000 views stays under \(limit.whole) MiB", isMet: peak < limit)
    }
}

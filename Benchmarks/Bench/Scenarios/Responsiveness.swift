import LoopbackClient

/// What an operator asks first: how soon a server starts, what it holds when idle, and how it answers small screens.
struct Responsiveness: Scenario {
    let name = "latency"

    private let feed = Feed(views: 50)
    private let requestCount = 5000
    private let idleLimit = 30.0

    func run(reportingTo report: inout Report) throws {
        let start = try lowestCosts(of: [feed.layoutXML], rounds: 9) { source in
            let launch = ContinuousClock.now
            let server = try LoopbackServer.framewright()
            try server.frames(for: source)
            return withExtendedLifetime(server) { (ContinuousClock.now - launch) / .seconds(1) }
        }[0]
        let server = try LoopbackServer.framewright()
        try server.frames(for: feed.layoutXML)
        let idle = try server.process.peakMemory()
        let client = CurlClient(port: server.port)
        let waits = try (0..<requestCount).map { try client.timedMiss(feed.request(serial: $0)).seconds }.sorted()
        let costs = try lowestCosts(of: [1, 2], rounds: 3, cost: secondsPerRequest)

        report.table("A screen of \(feed.viewCount) views, with new state each time", columns: ["measure", "value"])
        report.row(["From launch to the first frames, ms", (start * 1e3).whole])
        report.row(["Resident memory then, MiB", idle.tenths])
        report.row(["Median wait, ms", (waits[waits.count / 2] * 1e3).hundredths])
        report.row(["99th percentile, ms", (waits[waits.count * 99 / 100] * 1e3).hundredths])
        report.row(["Requests a second on one core", (1 / costs[0]).whole])
        report.row(["Requests a second on two", (1 / costs[1]).whole])
        report.row(["Gain from the second core", (costs[0] / costs[1]).hundredths])
        report.target("an idle server holds under \(idleLimit.whole) MiB", isMet: idle < idleLimit)
    }

    /// wrk is held to the same cores as the server, so that it takes the same share of them in both runs.
    private func secondsPerRequest(cores: Int) throws -> Double {
        let pinning = LoopbackServer.pinning(to: 0...cores - 1)
        let server = try LoopbackServer.framewright(flags: ["--workers", "\(cores)"], under: pinning)
        let halves = feed.request(serial: 123_456).split(separator: "123456")
        let script = """
            wrk.method = "POST"
            wrk.headers["Content-Type"] = "application/json"
            local serial = 0
            request = function()
                serial = serial + 1
                return wrk.format(nil, nil, nil, [==[\(halves[0])]==] .. serial .. [==[\(halves[1])]==])
            end
            """
        return try LoopbackServer.loadSeconds
            / server.requestsAnswered(at: "/v1/frames", script: script, under: pinning)
    }
}

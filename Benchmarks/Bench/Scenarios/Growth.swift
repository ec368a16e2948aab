/// The server's CPU time and memory for a request that it has never seen, against one a tenth of its size.
struct Growth: Scenario {
    let name = "growth"

    private let target = 12.0

    func run(reportingTo report: inout Report) throws {
        report.table(
            "Ten times the work, socket to socket",
            columns: ["work", "count", "ms", "ms for ten times", "ratio", "MiB", "MiB for ten times", "ratio"])
        var worst = 0.0
        for workload in Workload.all {
            let (seconds, memory) = (try seconds(for: workload), try memory(for: workload))
            let ratios = (time: seconds[1] / seconds[0], memory: memory[1] / memory[0])
            worst = max(worst, ratios.time, ratios.memory)
            report.row([
                workload.name, "\(workload.counts[0])", (seconds[0] * 1e3).tenths, (seconds[1] * 1e3).whole,
                ratios.time.tenths, memory[0].tenths, memory[1].whole, ratios.memory.tenths,
            ])
        }
        report.target(
            "ten times the work takes at most \(target.whole) times the time and memory", isMet: worst <= target)
    }

    private func seconds(for workload: Workload) throws -> [Double] {
        let server = try LoopbackServer.framewright()
        var seed: UInt64 = 0
        return try lowestCosts(of: workload.counts, rounds: 7) { count in
            // Both samples hold the same work, since a short one is likelier than a long one to find the machine quiet.
            let requests = (0..<workload.counts[1] / count).map { _ in
                seed += 1
                return workload.request(count: count, seed: seed)
            }
            return try server.meanSeconds(for: requests)
        }
    }

    /// What one request adds to the peak of a new server that has loaded its fonts and its catalogue.
    private func memory(for workload: Workload) throws -> [Double] {
        try workload.counts.map { count in
            let server = try LoopbackServer.framewright()
            try server.frames(for: workload.request(count: 20, seed: 0), type: "application/json")
            let before = try server.process.peakMemory()
            try server.frames(for: workload.request(count: count, seed: 1), type: "application/json")
            return try server.process.peakMemory() - before
        }
    }
}

/// The server's CPU time for a table of 10,000 rows from `data`, against one of 1,000.
struct TableScaling: Scenario {
    let name = "table"

    private let rowCounts = [1000, 10_000]
    /// The same for both sizes, since a short sample is likelier than a long one to find the machine quiet.
    private let rowsInSample = 10_000

    func run(reportingTo report: inout Report) throws {
        let server = try LoopbackServer.framewright()
        var seed: UInt64 = 0
        let seconds = try lowestCosts(of: rowCounts, rounds: 7) { rows in
            // New text each time, so that neither a cached response nor shaped messages help.
            let requests = (0..<rowsInSample / rows).map { _ in
                seed += 1
                return Feed(rows: rows, seed: seed).tableRequest
            }
            return try server.meanSeconds(for: requests)
        }

        report.scaling("A table from data, socket to socket", of: "rows", counts: rowCounts, seconds: seconds)
    }
}

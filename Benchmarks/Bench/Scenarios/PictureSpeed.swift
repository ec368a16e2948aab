import LoopbackClient

/// What a PNG of a usual screen costs the server, once its fonts are loaded. Every request is a new one.
struct PictureSpeed: Scenario {
    let name: String = "pictures"

    func run(reportingTo report: inout Report) throws {
        let server: LoopbackServer = try LoopbackServer.framewright(flags: ["--mount", "app=Examples"])
        let client: CurlClient = CurlClient(port: server.port)
        let layouts: [String] = ["Login.xml", "Settings.xml", "Profile.xml"]
        var seed: Int = 0
        let costs: [Double] = try lowestCosts(of: layouts, rounds: 7) { layout in
            try cpuSeconds(of: server.process.id) {
                for _ in 0..<5 {
                    seed += 1
                    _ = try client.timedMiss(
                        "{\"constants\": {\"seed\": \(seed)}}", at: "/v1/preview/app/\(layout)?format=png")
                }
            } / 5
        }
        report.table("A PNG of an iPhone 15's screen", columns: ["layout", "ms"])
        for (layout, cost) in zip(layouts, costs) { report.row([layout, (cost * 1e3).tenths]) }
        report.target("a PNG takes under 100 ms", isMet: costs.allSatisfy { $0 < 0.1 })
    }
}

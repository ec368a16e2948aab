import FoundationEssentials
import LoopbackClient

/// What loops and windows cost the server, socket to socket. Every request is one that it has not answered before.
struct ContentCost: Scenario {
    let name: String = "content"

    func run(reportingTo report: inout Report) throws {
        let folder: URL = FileManager.default.temporaryDirectory.appending(path: "framewright-content-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        for (name, text) in Self.files {
            try text.write(to: folder.appending(path: name), atomically: false, encoding: .utf8)
        }
        let server: LoopbackServer = try LoopbackServer.framewright(flags: ["--mount", "app=\(folder.path)"])
        var seed: Int = 0

        /// The mean of `count` requests, each of which is a target and the state to send, if any.
        func seconds(count: Int, _ request: (Int) -> (target: String, state: String?)) throws -> Double {
            let client: CurlClient = CurlClient(port: server.port)
            return try cpuSeconds(of: server.process.id) {
                for _ in 0..<count {
                    seed += 1
                    let (target, state) = request(seed)
                    _ = try client.timedMiss(state.map { "{\"state\": \($0)}" } ?? "{}", at: "/v1/frames/app/\(target)")
                }
            } / Double(count)
        }

        let samples: [() throws -> Double] = [
            { try seconds(count: 10) { ("Loop.xml", Self.state(items: 1000, seed: $0)) } },
            { try seconds(count: 10) { ("Written.xml", Self.state(items: 1000, seed: $0)) } },
            { try seconds(count: 10) { ("List.xml?state=long.json&window=\($0 * 100),1700", nil) } },
            { try seconds(count: 1) { ("List.xml?state=long.json&height=\(800 + $0)", nil) } },
            { try seconds(count: 1) { ("List.xml", Self.state(items: 10_000, seed: $0)) } },
            { try seconds(count: 10) { ("List.xml", Self.state(items: 1000, seed: $0)) } },
        ]
        let costs: [Double] = try lowestCosts(of: samples, rounds: 7) { try $0() }
        let comparisons: [(work: String, target: Double)] = [
            ("a loop of 1,000 views, against the same written out", 1.3),
            ("a further window of 10,000 rows, against the whole", 0.05),
            ("10,000 rows, against 1,000", 12),
        ]
        report.table("Screens from content", columns: ["work", "ms", "against ms", "ratio"])
        let ratios: [Double] = comparisons.indices.map { costs[2 * $0] / costs[2 * $0 + 1] }
        for (index, comparison) in comparisons.enumerated() {
            let times: [String] = costs[2 * index...2 * index + 1].map { ($0 * 1e3).tenths }
            report.row([comparison.work] + times + [ratios[index].hundredths])
        }
        for (comparison, ratio) in zip(comparisons, ratios) {
            report.target("\(comparison.work): at most \(comparison.target)", isMet: ratio <= comparison.target)
        }
    }

    private static var files: [String: String] {
        func label(_ item: String) -> String {
            "<UILabel top='previous.bottom' width='100%' numberOfLines='0' text='{\(item)}'/>"
        }
        let loop: String = "<for each='item' in='items'>"
        return [
            "framewright.json": #"{"publish": ["long.json"]}"#, "long.json": state(items: 10_000, seed: 0),
            "Loop.xml": "<UIView>\(loop)\(label("item"))</for></UIView>",
            "Written.xml": "<UIView>\((0..<1000).map { label("items[\($0)]") }.joined())</UIView>",
            "List.xml":
                "<UITableView>\(loop)<UITableViewCell height='auto'>\(label("item"))</UITableViewCell></for></UITableView>",
        ]
    }

    private static func state(items: Int, seed: Int) -> String {
        "{\"items\": [\((0..<items).map { "\"Product \($0) of delivery \(seed)\"" }.joined(separator: ","))]}"
    }
}

import FoundationEssentials
import LoopbackClient

/// A cached hosted layout beside the same layout as a cached POST, in one server.
struct HostedHits: Scenario {
    let name = "hosted"

    func run(reportingTo report: inout Report) throws {
        let source = try String(contentsOfFile: "Examples/Login.xml", encoding: .utf8)
        let server = try LoopbackServer.framewright(
            flags: ["--mount", "examples=Examples"], under: LoopbackServer.pinning(to: 0...0))
        let target = "/v1/frames/examples/Login.xml"
        let hosted = try CurlClient(port: server.port).get(target, headers: ["Accept-Encoding: gzip"])
        guard try hosted.body == server.frames(for: source).body else { throw Failure("the two answers differ") }

        let requests = [(target, ""), ("/v1/frames", LoopbackServer.script(posting: source))]
        let costs = try lowestCosts(of: requests, rounds: 5) { try server.secondsPerRequest(at: $0.0, script: $0.1) }
        report.table("Microseconds of server CPU for a cached answer", columns: ["hosted", "POST", "ratio"])
        report.row([(costs[0] * 1e6).tenths, (costs[1] * 1e6).tenths, (costs[0] / costs[1]).hundredths])
        report.target("a cached hosted layout costs no more than a cached POST", isMet: costs[0] <= costs[1])
    }
}

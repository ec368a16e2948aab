import Documents
import HTTPServer
import LoopbackClient
import TestSupport

/// The time that a client waits for the frames of 1,000 views, beside the time that zlib alone takes to pack them.
struct RequestCost: Scenario {
    let name = "requests"

    private let rounds = 200

    func run(reportingTo report: inout Report) throws {
        let known = Feed(views: 1000)
        let folder = try ScratchFolder(["Feed.xml": known.statefulXML])
        defer { withExtendedLifetime(folder) {} }
        let server = try LoopbackServer.framewright(flags: ["--mount", "app=\(folder.url.path)"])
        let kinds: [(name: String, aim: Double, path: String, request: (Int) -> String)] = [
            ("new state for a hosted layout", 2.5, "/v1/frames/app/Feed.xml", { #"{"state": {"serial": \#($0)}}"# }),
            ("new state, with the same source again", 2.5, "/v1/frames", known.request(serial:)),
            ("a source never seen", 10, "/v1/frames", { Feed(views: 1000, seed: UInt64($0) + 2).request(serial: $0) }),
        ]
        report.table("A request for 1,000 views, in milliseconds", columns: ["request", "waited", "zlib", "ratio"])
        var (ratios, waitedForXML): ([Double], Double) = ([], 0)
        for kind in kinds {
            let (waited, zlib) = try seconds(of: server, at: kind.path, for: kind.request)
            ratios.append(waited / zlib)
            waitedForXML = waited
            report.row([kind.name, (waited * 1e3).hundredths, (zlib * 1e3).hundredths, (waited / zlib).tenths])
        }
        let (waited, zlib) = try seconds(of: server, at: "/v1/frames") { serial in
            let source: String = Feed(views: 1000, seed: UInt64(rounds + serial) + 2).xib
            return (["source": .string(source), "width": 393] as JSONValue).text
        }
        report.row(["a XIB never seen", (waited * 1e3).hundredths, (zlib * 1e3).hundredths, (waited / zlib).tenths])
        report.aim(
            "the XIB takes \((waited / waitedForXML).tenths) times as long as Layout XML, at most 2",
            isMet: waited <= 2 * waitedForXML)
        for (kind, ratio) in zip(kinds, ratios) {
            report.aim("\(kind.name) takes at most \(kind.aim.tenths) times as long", isMet: ratio <= kind.aim)
        }
    }

    private func seconds(of server: LoopbackServer, at path: String, for request: (Int) -> String) throws -> (
        waited: Double, zlib: Double
    ) {
        let client = CurlClient(port: server.port)
        var lowest = (waited: Double.infinity, zlib: Double.infinity)
        for serial in 0..<rounds {
            let (response, waited) = try client.timedMiss(request(serial), at: path)
            let json = try Gzip.decompress(response.body, limit: .max)
            let zlib = elapsedSeconds { _ = Gzip.compress(json, level: 1) }
            lowest = (min(lowest.waited, waited), min(lowest.zlib, zlib))
        }
        return lowest
    }
}

extension CurlClient {
    /// Sends a JSON request for frames that the response cache does not have.
    func timedMiss(_ request: String, at path: String = "/v1/frames") throws -> (
        response: ClientResponse, seconds: Double
    ) {
        let (body, start) = (Body.text(request), ContinuousClock.now)
        let response = try post(path, body, headers: ["Content-Type: application/json", "Accept-Encoding: gzip"])
        let seconds = (ContinuousClock.now - start) / .seconds(1)
        guard response.status == 200, response.headers["cache-status"] == "framewright; fwd=miss" else {
            throw Failure("not a new answer: \(response.status) \(response.headers)")
        }
        return (response, seconds)
    }
}

import FoundationEssentials
import LoopbackClient
import TestSupport

/// The memory of many open event streams, and how soon a change reaches the last of them.
struct IdleWatchers: Scenario {
    let name = "watchers"

    private let count = 1000
    private let memoryLimit = 50.0
    private let secondsLimit = 0.2

    func run(reportingTo report: inout Report) throws {
        report.table(
            "\(count) idle watchers of Login.xml",
            columns: ["screens", "MiB before", "MiB added", "milliseconds from a save to the last event"])
        let (shared, distinct) = (try measure(screens: 1, report), try measure(screens: count, report))
        report.target(
            "they add under \(memoryLimit.whole) MiB", isMet: max(shared.memory, distinct.memory) < memoryLimit)
        report.target("a change reaches all watchers of one screen within 200 ms", isMet: shared.seconds < secondsLimit)
    }

    private func measure(screens: Int, _ report: Report) throws -> (memory: Double, seconds: Double) {
        let source = try String(contentsOfFile: "Examples/Login.xml", encoding: .utf8)
        let folder = try ScratchFolder(["Login.xml": source])
        let server = try LoopbackServer.framewright(flags: ["--mount", "app=\(folder.url.path)"])
        try server.frames(for: source)
        let before = try server.process.peakMemory()
        let watchers = try (0..<count).map { index in
            let watcher = try RawClient(port: server.port)
            try watcher.send(
                "GET /v1/watch/app/Login.xml?width=\(320 + index % screens)&height=800 HTTP/1.1\r\nHost: localhost\r\n\r\n"
            )
            _ = try watcher.readResponse()
            try awaitFrames(from: watcher)
            return watcher
        }
        let added = try server.process.peakMemory() - before
        let seconds =
            try ContinuousClock().measure {
                try "<UIView>\(source)</UIView>"
                    .write(to: folder.url.appending(path: "Login.xml"), atomically: true, encoding: .utf8)
                for watcher in watchers { try awaitFrames(from: watcher) }
            } / .seconds(1)
        report.row(["\(screens)", before.tenths, added.tenths, (seconds * 1e3).whole])
        return (added, seconds)
    }

    private func awaitFrames(from watcher: RawClient) throws {
        var event = ":"
        while event.hasPrefix(":") { event = try watcher.readText(through: "\n\n") }
        guard event.hasPrefix("event: frames") else { throw Failure("not a frame tree: \(event)") }
    }
}

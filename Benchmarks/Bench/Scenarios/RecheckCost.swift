import FoundationEssentials
import LoopbackClient

/// The server's CPU time to check a real app again after one file has changed, as a share of the first check.
struct RecheckCost: Scenario {
    /// How the server gets the app.
    private enum Way: CaseIterable {
        case archive, mount
    }

    let name: String = "rechecks"
    private let aim: Double = 10
    /// Of each kind of file, spread evenly over their sorted paths.
    private let editCount: Int = 5

    func run(reportingTo report: inout Report) throws {
        let apps = try AppFolder.all()
        guard !apps.isEmpty else { return print("\n'\(name)' needs BENCH_APPS, a folder of apps.") }
        report.table(
            "A check after one edit, in percent of the first: the median, and the worst, of \(editCount) edits",
            columns: ["app", "as", "unpacking, s", "first, s"] + AppFolder.Kind.allCases.map { "\($0)" })
        var worst: Double = 0
        for app in apps {
            for way in Way.allCases {
                let (unpacking, first, shares) = try measure(app.copy(), as: way)
                let cells = shares.map { $0.isEmpty ? "" : "\($0[$0.count / 2].tenths), \($0[$0.count - 1].whole)" }
                report.row([app.name, "\(way)", unpacking.hundredths, first.hundredths] + cells)
                worst = shares.filter { !$0.isEmpty }.reduce(worst) { max($0, $1[$1.count / 2]) }
            }
        }
        report.aim("each median is at most \(aim.whole)%, beside unpacking", isMet: worst <= aim)
    }

    /// - Returns: The shares are sorted, for each kind of file.
    private func measure(_ app: AppFolder, as way: Way) throws -> (unpacking: Double, first: Double, shares: [[Double]])
    {
        let server = try LoopbackServer.framewright(flags: way == .mount ? ["--mount", "app=\(app.url.path)"] : [])
        let client = CurlClient(port: server.port)
        func seconds(for target: String, giving status: Int) throws -> Double {
            let archive = way == .archive ? try app.archive() : nil
            return try cpuSeconds(of: server.process.id) {
                let response =
                    try archive.map { try client.post(target, .raw($0), headers: ["Content-Type: application/x-tar"]) }
                    ?? client.get(target)
                guard response.status == status else { throw Failure("the server answered \(response.text)") }
            }
        }
        // This request is refused for want of an entry, as soon as its archive has been unpacked.
        let unpacking =
            way == .mount ? 0 : try lowestCosts(of: ["/v1/format"], rounds: 3) { try seconds(for: $0, giving: 400) }[0]
        let target = "/v1/check\(way == .mount ? "/app/" : "")?failOn=never"
        let first = try seconds(for: target, giving: 200) - unpacking
        let shares = try AppFolder.Kind.allCases.map { kind in
            let files = try app.files(of: kind).map { app.url.appending(path: $0) }.filter {
                Self.edited($0, as: kind) != nil
            }
            return try (0..<min(editCount, files.count)).map { index in
                let file = files[(2 * index + 1) * files.count / (2 * editCount)]
                try Self.edited(file, as: kind)?.write(to: file, atomically: false, encoding: .utf8)
                return (try seconds(for: target, giving: 200) - unpacking) * 100 / first
            }.sorted()
        }
        return (unpacking, first, shares)
    }

    /// A layout or code gets another line, and the first text of a table another word. `nil` if it has none in UTF-8.
    private static func edited(_ file: URL, as kind: AppFolder.Kind) -> String? {
        guard let text = try? String(contentsOf: file, encoding: .utf8) else { return nil }
        guard kind == .strings else { return text + "\n" }
        let starts = [#"" = ""#, #""value" : ""#].lazy.compactMap { text.utf8.firstRange(of: $0.utf8)?.upperBound }
        return starts.first.map { text[..<$0] + "Edited " + text[$0...] }
    }
}

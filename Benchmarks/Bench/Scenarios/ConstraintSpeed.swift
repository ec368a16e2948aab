import FoundationEssentials
import Typesetting

/// The feed as constraints: our whole layout, beside kiwisolver's solving alone, a row at a time.
struct ConstraintSpeed: Scenario {
    let name = "constraints"

    private let width = 375.0
    private let targets = (speed: 1.0, growth: 15.0)

    func run(reportingTo report: inout Report) throws {
        let feeds = [1000, 10_000].map({ Feed(views: $0) })
        let layouts = try feeds.map { try Engine.constraints.contender(for: $0, typesetter: Typesetter()) }
        // Both sizes lay out as many views in a sample, so that both are as likely to find the machine quiet.
        let seconds = try lowestCosts(of: [0, 1], rounds: 7) { side in
            let count = side == 0 ? 10 : 1
            return try cpuSeconds { _ = try layouts[side].checksum(ofLayouts: 0..<count) } / Double(count)
        }
        let kiwi = try lowestCosts(of: [layouts[0]], rounds: 5, cost: kiwiSeconds)[0]

        report.table("The feed as constraints, in milliseconds", columns: ["views", "Framewright", "kiwisolver"])
        report.row(["\(feeds[0].viewCount)", (seconds[0] * 1000).tenths, (kiwi * 1000).tenths])
        report.row(["\(feeds[1].viewCount)", (seconds[1] * 1000).tenths, "not run"])
        let (speed, growth) = (kiwi / seconds[0], seconds[1] / seconds[0])
        report.target("\(speed.tenths) times as fast, at least \(targets.speed.whole)", isMet: speed >= targets.speed)
        report.target(
            "ten times the views take \(growth.tenths) times as long, at most \(targets.growth.whole)",
            isMet: growth <= targets.growth)
    }

    /// kiwisolver is given the labels' final sizes, so it solves once where we solve again for wrapping text.
    private func kiwiSeconds(for layout: any Contender) throws -> Double {
        let frames = try layout.frames(width: width)
        let rows = stride(from: 1, to: frames.count, by: Feed.viewsInRow).map { row in
            frames[row + 3...row + 5].map { [$0.width, $0.height] }
        }
        let output = try ChildProcess { folder in
            let path = folder.appending(path: "feed.json")
            try Data(#"{"width": \#(width), "rows": \#(rows)}"#.utf8).write(to: path)
            return [".build/venv/bin/python", "Benchmarks/kiwi_feed.py", path.path]
        }.finish()
        guard abs(try output.number(after: "height") - frames[0].height) < 0.01 else {
            throw Failure("the feed is \(frames[0].height) high, but kiwisolver says: \(output)")
        }
        return try output.number(after: "seconds")
    }
}

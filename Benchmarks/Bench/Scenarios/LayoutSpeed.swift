import Typesetting

/// The CPU time to lay a prepared feed out at a new width, and read every frame.
struct LayoutSpeed: Scenario {
    let name = "layout"

    private let viewsInBatch = 50_000
    private let rounds = 25
    private let targetRatio = 3.0

    func run(reportingTo report: inout Report) throws {
        report.table(
            "Layout at a new width, in nanoseconds a view",
            columns: ["feed as", "views", "Framewright", "Yoga", "times as fast"])
        var ratios: [Double] = []
        for engine in Engine.ours {
            for feed in Feed.sizes.map(Feed.init(views:)) {
                let (ours, yoga) = try nanosecondsPerView(of: feed, in: engine)
                if engine == .expressions { ratios.append(yoga / ours) }
                report.row([engine.rawValue, "\(feed.viewCount)", ours.whole, yoga.whole, (yoga / ours).tenths])
            }
        }
        report.target(
            "expressions are at least \(targetRatio.whole) times as fast as Yoga",
            isMet: ratios.allSatisfy { $0 >= targetRatio })
    }

    private func nanosecondsPerView(of feed: Feed, in engine: Engine) throws -> (ours: Double, yoga: Double) {
        let typesetter = Typesetter()
        let contenders = try [engine, .yoga].map { try $0.contender(for: feed, typesetter: typesetter) }
        let batch = viewsInBatch / feed.viewCount
        var layoutsDone = [0, 0]
        var checksums = [0.0, 0.0]
        let seconds = try lowestCosts(of: [0, 1], rounds: rounds) { side in
            let layouts = layoutsDone[side]..<layoutsDone[side] + batch
            layoutsDone[side] = layouts.upperBound
            return try cpuSeconds { checksums[side] += try contenders[side].checksum(ofLayouts: layouts) }
        }
        guard checksums[0] == checksums[1] || !engine.hasSameViews else {
            throw Failure("the frames differ from Yoga's; run same-frames")
        }
        let views = Double(batch * feed.viewCount)
        return (seconds[0] * 1e9 / views, seconds[1] * 1e9 / views)
    }
}

import Typesetting

/// The CPU time to lay a prepared feed out at a new width, and read every frame.
struct LayoutSpeed: Scenario {
    let name = "layout"

    private let viewsInBatch = 50_000
    private let rounds = 25
    /// How many times as fast as Yoga each form should be at 1,000 views.
    private let targets: [Engine: Double] = [.expressions: 5, .stacks: 2, .lima: 2]

    func run(reportingTo report: inout Report) throws {
        report.table(
            "Layout at a new width, in nanoseconds a view",
            columns: ["feed as", "views", "Framewright", "Yoga", "times as fast"])
        var ratios: [Engine: Double] = [:]
        for engine in Engine.ours {
            for size in Feed.sizes {
                let (views, ours, yoga) = try nanosecondsPerView(of: Feed(views: size), in: engine)
                if size == 1000 { ratios[engine] = yoga / ours }
                report.row([engine.rawValue, "\(views)", ours.whole, yoga.whole, (yoga / ours).tenths])
            }
        }
        for engine in Engine.ours {
            let target = targets[engine, default: 1]
            report.target(
                "as \(engine), the feed of 1,000 is at least \(target.whole) times as fast as in Yoga",
                isMet: ratios[engine, default: 0] >= target)
        }
    }

    private func nanosecondsPerView(of feed: Feed, in engine: Engine) throws -> (views: Int, ours: Double, yoga: Double)
    {
        let typesetter = Typesetter()
        let contenders = try [engine, engine.peer].map { try $0.contender(for: feed, typesetter: typesetter) }
        let views = try contenders[0].viewCount()
        let batch = viewsInBatch / views
        var layoutsDone = [0, 0]
        var checksums = [0.0, 0.0]
        let seconds = try lowestCosts(of: [0, 1], rounds: rounds) { side in
            let layouts = layoutsDone[side]..<layoutsDone[side] + batch
            layoutsDone[side] = layouts.upperBound
            return try cpuSeconds { checksums[side] += try contenders[side].checksum(ofLayouts: layouts) }
        }
        guard checksums[0] == checksums[1] else {
            throw Failure("the frames differ from Yoga's; run same-frames")
        }
        let scale = 1e9 / Double(batch * views)
        return (views, seconds[0] * scale, seconds[1] * scale)
    }
}

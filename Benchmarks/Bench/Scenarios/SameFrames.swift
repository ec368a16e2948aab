import Typesetting

/// Fails unless every engine gives exactly Yoga's frames. Without that, no comparison of their speed means anything.
struct SameFrames: Scenario {
    let name = "same-frames"

    func run(reportingTo report: inout Report) throws {
        report.table("Frames that equal Yoga's", columns: ["feed as", "views", "widths"])
        let typesetter = Typesetter()
        let widths = (0..<20).map(Feed.width(forLayout:))
        for feed in Feed.sizes.map({ Feed(views: $0) }) {
            for engine in Engine.ours {
                let contender = try engine.contender(for: feed, typesetter: typesetter)
                let yoga = try engine.peer.contender(for: feed, typesetter: typesetter)
                for width in widths { try compare(contender, with: yoga, width: width) }
                report.row([engine.rawValue, "\(try contender.viewCount())", "\(widths.count)"])
            }
        }
    }

    private func compare(_ contender: any Contender, with yoga: any Contender, width: Double) throws {
        let (ours, theirs) = (try contender.frames(width: width), try yoga.frames(width: width))
        guard ours.count == theirs.count else { throw Failure("\(ours.count) frames, but Yoga has \(theirs.count)") }
        // From the end, so that a child is named before the parent that it has thrown off.
        if let view = ours.indices.last(where: { ours[$0] != theirs[$0] }) {
            throw Failure("at width \(width), view \(view) is at \(ours[view]), but in Yoga at \(theirs[view])")
        }
    }
}

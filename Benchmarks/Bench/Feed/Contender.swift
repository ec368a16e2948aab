import Expressions
import Typesetting

/// An engine that holds a feed, ready to be laid out at any width.
protocol Contender {
    /// Lays the feed out, and hands over every view's frame, parents first.
    func layOut(width: Double, visit: (Rect) -> Void) throws
}

extension Contender {
    func frames(width: Double) throws -> [Rect] {
        var frames: [Rect] = []
        try layOut(width: width) { frames.append($0) }
        return frames
    }

    func viewCount() throws -> Int { try frames(width: Feed.width(forLayout: 0)).count }

    /// Does some of a run's layouts, each at a new width, and sums every number of every frame.
    func checksum(ofLayouts layouts: Range<Int>) throws -> Double {
        var sum = 0.0
        for layout in layouts {
            try layOut(width: Feed.width(forLayout: layout)) { sum += $0.x + $0.y + $0.width + $0.height }
        }
        return sum
    }
}

/// The ways in which the feed is written and laid out.
enum Engine: String, CaseIterable {
    case yoga, expressions, stacks
    case yogaWithSpacers = "yoga-with-spacers"
    case lima, constraints

    /// Those that are held against Yoga.
    static let ours = [Engine.expressions, .stacks, .lima]

    /// The Yoga tree that has the same views.
    var peer: Engine { self == .lima ? .yogaWithSpacers : .yoga }

    func contender(for feed: Feed, typesetter: Typesetter) throws -> any Contender {
        switch self {
        case .yoga: YogaFeed(feed, typesetter: typesetter)
        case .yogaWithSpacers: YogaFeed(feed, typesetter: typesetter, hasSpacers: true)
        case .expressions: try CompiledLayout(xml: feed.layoutXML, typesetter: typesetter)
        case .lima: try CompiledLayout(xml: feed.limaXML, typesetter: typesetter)
        case .constraints: try CompiledLayout(xml: feed.constraintsXML, typesetter: typesetter)
        case .stacks: try CompiledLayout(xml: feed.stacksXML, typesetter: typesetter)
        }
    }
}

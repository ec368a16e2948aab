import Documents
import FramewrightKit
import Glibc
import RequestSupport
import SourceText
import Typesetting

/// Work whose instructions are counted. `Bench count` does all of it in one process, for callgrind to watch.
enum CountedWork {
    case layout(Engine)
    case compiling(language: String, source: KeyPath<Feed, String>)

    /// The stretches of each work, in order. Callgrind writes a profile at the end of each.
    enum Stretch: Int, CaseIterable {
        /// Setting up and warming the caches, which is not counted.
        case preparation
        case counted
        /// The part of the counted stretch that is not the work itself, done once more.
        case subtracted
    }

    static let command = "count"
    /// A function of the C library that nothing else here calls. Calling it ends a stretch.
    static let marker = "getppid"

    static var all: [CountedWork] {
        Engine.allCases.map(layout) + [
            .compiling(language: "Layout XML", source: \.layoutXML), .compiling(language: "a XIB", source: \.xib),
        ]
    }

    private static let views = 1000
    private static let layouts = 4

    var name: String {
        switch self {
        case .layout(let engine): "layout as \(engine.rawValue)"
        case .compiling(let language, _): "compiling \(language)"
        }
    }

    var isOurs: Bool {
        if case .layout(let engine) = self { engine != engine.peer && engine != .yogaWithSpacers } else { true }
    }

    /// What the process prints before the number of views that a work has gone through.
    static func viewsLabel(at index: Int) -> String { "views[\(index)]:" }

    static func performAll() throws {
        for (index, work) in all.enumerated() { print(viewsLabel(at: index), try work.perform()) }
    }

    private func perform() throws -> Int {
        switch self {
        case .layout(let engine):
            let contender = try engine.contender(for: Feed(views: Self.views), typesetter: Typesetter())
            let views = try contender.viewCount()
            Self.endStretch()
            _ = try contender.checksum(ofLayouts: 1..<1 + Self.layouts)
            Self.endStretch()
            Self.endStretch()
            return withExtendedLifetime(contender) { views * Self.layouts }
        case .compiling(_, let source):
            // The second request finds its program in the cache, and otherwise does all that the first does.
            let (pipeline, feed) = (Pipeline(limits: .untimed), Feed(views: Self.views))
            let request: JSONValue = ["source": .string(feed[keyPath: source]), "width": 393]
            try Self.answer(["source": .string(Feed(views: 50, seed: 2)[keyPath: source]), "width": 393], in: pipeline)
            Self.endStretch()
            try Self.answer(request, in: pipeline)
            Self.endStretch()
            try Self.answer(request, in: pipeline)
            Self.endStretch()
            return withExtendedLifetime(pipeline) { feed.viewCount }
        }
    }

    private static func answer(_ request: JSONValue, in pipeline: Pipeline) throws {
        let (status, body) = pipeline.respond(to: .frames, request: request)
        guard status == 200 else { throw Failure("the feed is refused: \(String(decoding: body, as: UTF8.self))") }
    }

    private static func endStretch() { _ = getppid() }
}

extension Limits {
    /// Limits with none on time, which a busy machine or valgrind would otherwise reach.
    static var untimed: Limits {
        var limits = Limits()
        limits.layoutSeconds = .infinity
        return limits
    }
}

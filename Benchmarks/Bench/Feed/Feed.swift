import TestSupport

/// The screen that every engine lays out: rows of an avatar, a column of three labels, and a button.
struct Feed {
    struct Post {
        let author: String
        /// Wraps onto as many lines as it needs.
        let message: String
        let footnote: String
    }

    static let sizes = [100, 1000, 10_000]
    static let viewsInRow = 7
    static let scale = 2.0
    static let meanWordsInMessage = 15

    let posts: [Post]

    /// Every post has its own text. Feeds with different seeds share no message.
    init(rows: Int, seed: UInt64 = 1) {
        var random = SeededGenerator(seed: seed)
        func words(_ count: ClosedRange<Int>) -> String {
            (0..<Int.random(in: count, using: &random)).map { _ in random.pick(Self.vocabulary) }.joined(separator: " ")
        }
        posts = (0..<rows).map {
            Post(author: words(2...2), message: words(6...24) + ".", footnote: "\($0 + 2) minutes ago")
        }
    }

    /// The feed of whole rows that comes nearest to a number of views.
    init(views: Int, seed: UInt64 = 1) {
        self.init(rows: (views - 1 + Self.viewsInRow / 2) / Self.viewsInRow, seed: seed)
    }

    var viewCount: Int { 1 + posts.count * Self.viewsInRow }

    /// Phone widths, in steps of half a point. One comes round again only after 256 others, and no engine
    /// remembers that many.
    static func width(forLayout index: Int) -> Double {
        320 + Double(index * 101 % 257) / 2
    }

    private static let vocabulary: [String] = """
        a about after again along and before bridge bright city coffee evening every ferry finally for found from \
        garden harbour here in island just light little market morning mountain near new of on our over photographs \
        quiet rain river station summer the this through to today train under walked weekend window with yesterday
        """.split(separator: " ").map(String.init)
}

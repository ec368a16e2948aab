import Documents
import LayoutXML

/// What an element holds, in the order that it is written, with the white space that goes between.
///
/// White space between two pieces of a body is part of its text. So a line may break there only where the source
/// had white space, or where HTML starts a new line anyway.
struct Content {
    enum Piece {
        /// Trimmed, and not empty.
        case text(String)
        case comment(String)
        case directive(ArraySlice<UInt8>)
        case element(XMLTag, TagKind)
    }

    struct Item {
        let piece: Piece
        /// The white space before it.
        var gap: Gap
    }

    private(set) var items: [Item] = []
    /// The white space before the end tag.
    private(set) var closingGap = Gap.none
    private let isPreformatted: Bool

    /// - Parameter isPreformatted: Whether the content is inside `<pre>`, where every space shows.
    init(isPreformatted: Bool) {
        self.isPreformatted = isPreformatted
    }

    mutating func append(_ piece: Piece) {
        items.append(Item(piece: piece, gap: closingGap))
        closingGap = .none
    }

    mutating func append(text: String) {
        closingGap = max(closingGap, Gap(text.utf8.prefix(while: \.isBlank)))
        let words = text.trimmed
        guard !words.isEmpty else { return }
        append(.text(words))
        closingGap = Gap(text.utf8.reversed().prefix(while: \.isBlank))
    }

    /// Moves parameters, then macros, to the top, each with the comments before it.
    mutating func hoistDeclarations() {
        var (parameters, macros, rest): ([Item], [Item], [Item]) = ([], [], [])
        var comments: [Item] = []
        var gapLeft = Gap.none
        for item in items {
            comments.append(item)
            switch item.piece {
            case .comment: continue
            case .element(_, .parameter), .element(_, .macro):
                gapLeft = comments.reduce(gapLeft) { max($0, $1.gap) }
                if case .element(_, .macro) = item.piece { macros += comments } else { parameters += comments }
            default:
                comments[0].gap = max(comments[0].gap, gapLeft)
                gapLeft = .none
                rest += comments
            }
            comments = []
        }
        items = parameters + macros + rest + comments
    }

    /// Turns the source's white space into that of the standard format.
    /// - Parameter hasFreeEdges: Whether white space just inside the element's own tags is dropped when it is read.
    mutating func breakLines(hasFreeEdges: Bool) {
        var gaps = items.map(\.gap) + [closingGap]
        var (start, isAfterLineEnd) = (0, hasFreeEdges)
        for end in gaps.indices where end == items.count || items[end].piece.isBody {
            let isBeforeLineEnd = end == items.count ? hasFreeEdges : endsLine(items[end].piece)
            settle(&gaps, in: start...end, isFree: isAfterLineEnd || isBeforeLineEnd)
            (start, isAfterLineEnd) = (end + 1, isBeforeLineEnd)
        }
        for index in items.indices { items[index].gap = gaps[index] }
        closingGap = gaps[items.count]
    }

    /// Settles the gaps from one piece of the body to the next, which have only views and the like between them.
    private func settle(_ gaps: inout [Gap], in run: ClosedRange<Int>, isFree: Bool) {
        if run.count == 1, run.lowerBound > 0, run.upperBound < items.count {
            let touchesText = items[run.lowerBound - 1].piece.isText || items[run.upperBound].piece.isText
            if isFree, !touchesText, gaps[run.upperBound] == .none { gaps[run.upperBound] = .lineBreak }
            return
        }
        // Reading drops the white space before a view.
        let afterView = run.dropLast().last { items[$0].piece.isView }.map { $0 + 1 }
        let significant = (afterView ?? run.lowerBound)...run.upperBound
        // Layout's own format gives a comment after a view a line to itself, whatever follows it.
        let hasViewComment = afterView.map { $0 < items.count && items[$0].piece.isComment } ?? false
        let isJoined = !isFree && !hasViewComment && gaps[significant].allSatisfy { $0 == .none }
        for index in run where !isJoined || !significant.contains(index) { gaps[index] = .lineBreak }
    }

    private func endsLine(_ piece: Piece) -> Bool {
        guard case .element(let tag, .html) = piece, !isPreformatted else { return false }
        return tag.name == "br" || tag.isBlock
    }
}

extension Content.Piece {
    var isText: Bool { if case .text = self { true } else { false } }
    var isComment: Bool { if case .comment = self { true } else { false } }
    var isDeclaration: Bool { kind == .parameter || kind == .macro }
    fileprivate var isView: Bool { kind == .view || kind == .block }
    fileprivate var isBody: Bool { isText || kind == .html }

    private var kind: TagKind? { if case .element(_, let kind) = self { kind } else { nil } }
}

extension XMLTag {
    private static let blockNames: Set = [
        "p", "div", "center", "blockquote", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr",
        "h1", "h2", "h3", "h4", "h5", "h6", "section", "article", "header", "footer", "hr",
    ]

    /// Whether both tags of this HTML element end a line. One that a child closes early has an idle end tag.
    var isBlock: Bool {
        guard Self.blockNames.contains(name) else { return false }
        return !children.contains { child in
            name == "p" && (Self.blockNames.contains(child.name) || child.name == "pre")
                || name == "li" && child.name == "li"
        }
    }
}

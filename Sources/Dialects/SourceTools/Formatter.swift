import Documents
import LayoutXML
import SourceText

/// Writes a Layout XML file in the standard format.
struct Formatter {
    private static let voidElements: Set = [
        "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr",
    ]

    private let reader: ExpressionReader
    private let edits: Edits
    private var output: XMLOutput

    init(reader: ExpressionReader, edits: Edits = Edits()) {
        (self.reader, self.edits) = (reader, edits)
        output = XMLOutput(budget: reader.budget)
    }

    mutating func text(of tree: XMLTree) throws(Diagnostic) -> String {
        try writeOwnLines(tree.prolog)
        try write(tree.root, depth: 0, isPreformatted: false)
        output.write(tree.epilog.isEmpty ? "\n" : "\n\n")
        try writeOwnLines(tree.epilog)
        return output.text
    }

    private mutating func writeOwnLines(_ asides: [XMLContent]) throws(Diagnostic) {
        for aside in asides {
            if case .comment(let comment) = aside { try output.writeComment(comment.text, depth: 0) }
            if case .directive(let source) = aside { output.copy(source) }
            output.write("\n")
        }
    }

    private mutating func write(_ tag: XMLTag, depth: Int, isPreformatted: Bool) throws(Diagnostic) {
        let kind = TagKind(of: tag)
        if kind == .constraints { return output.copy(edits.source(of: tag)) }
        let name = edits.names[tag.position.offset] ?? tag.name
        let wraps = kind == .view && tag.attributes.count > 1
        output.write("<" + name)
        try writeAttributes(of: tag, named: name, after: wraps ? .lineBreak : .space, depth: depth + 1)

        let isPreformatted = isPreformatted || name == "pre"
        var content = content(of: tag, isPreformatted: isPreformatted)
        let hasFreeEdges = kind != .html || tag.isBlock && !isPreformatted
        if content.items.isEmpty, kind != .html || Self.voidElements.contains(name) && content.closingGap == .none {
            try output.write(wraps ? .lineBreak : .none, depth: depth)
            return output.write("/>")
        }
        output.write(">")
        if content.items.isEmpty {
            output.write(hasFreeEdges || content.closingGap == .none ? "" : " ")
        } else if content.items.count == 1, content.items[0].piece.isText || content.items[0].piece.isComment {
            try writeLoneItem(of: content, edge: kind == .html ? nil : wraps ? .lineBreak : Gap.none, depth: depth)
        } else {
            if kind == .view { content.hoistDeclarations() }
            content.breakLines(hasFreeEdges: hasFreeEdges)
            try write(content, startsWithBlankLine: wraps, depth: depth, isPreformatted: isPreformatted)
        }
        output.write("</\(name)>")
    }

    private mutating func writeAttributes(of tag: XMLTag, named name: String, after gap: Gap, depth: Int)
        throws(Diagnostic)
    {
        guard !tag.attributes.isEmpty else { return }
        let kinds = AttributeKinds(of: tag, named: name)
        let named = tag.attributes.map { (name: edits.names[$0.position.offset] ?? $0.name, attribute: $0) }
        for (name, attribute) in named.sorted(by: { precedesByCodePoint($0.name, $1.name) }) {
            var passage = Passage(attribute)
            passage.text = edits.texts[attribute.position.offset] ?? attribute.value
            let value = try reader.formatted(passage, as: kinds[attribute.name])
            try output.write(gap, depth: depth)
            output.writeAttribute(name, value: value)
        }
    }

    private func content(of tag: XMLTag, isPreformatted: Bool) -> Content {
        var content = Content(isPreformatted: isPreformatted)
        for child in tag.content {
            switch child {
            case .comment(let comment): content.append(.comment(comment.text))
            case .element(let element): content.append(.element(element, TagKind(of: element)))
            case .directive(let source): content.append(.directive(source))
            case .text(let text): content.append(text: edits.texts[text.position.offset] ?? text.text)
            }
        }
        return content
    }

    /// - Parameter edge: What stands on either side of the item; `nil` keeps what the source had.
    private mutating func writeLoneItem(of content: Content, edge: Gap?, depth: Int) throws(Diagnostic) {
        let item = content.items[0]
        try output.write(edge ?? item.gap, depth: edge == nil ? depth + 1 : depth)
        let isRunIn = edge == nil && item.gap != .lineBreak
        try write(item.piece, depth: isRunIn ? depth : depth + 1, isPreformatted: false)
        try output.write(edge ?? content.closingGap, depth: depth)
    }

    private mutating func write(_ content: Content, startsWithBlankLine: Bool, depth: Int, isPreformatted: Bool)
        throws(Diagnostic)
    {
        var previous: Content.Piece?
        for item in content.items {
            let startsComments = item.piece.isComment && previous?.isComment != true
            let startsSection = previous.map { $0.isDeclaration && !item.piece.isDeclaration } ?? startsWithBlankLine
            if item.gap == .lineBreak, startsComments || startsSection { output.write("\n") }
            try output.write(item.gap, depth: depth + 1)
            try write(item.piece, depth: depth + 1, isPreformatted: isPreformatted)
            previous = item.piece
        }
        try output.write(content.closingGap, depth: depth)
    }

    private mutating func write(_ piece: Content.Piece, depth: Int, isPreformatted: Bool) throws(Diagnostic) {
        switch piece {
        case .text(let text): try output.writeText(text, depth: depth)
        case .comment(let text): try output.writeComment(text, depth: depth)
        case .directive(let source): output.copy(source)
        case .element(let tag, _): try write(tag, depth: depth, isPreformatted: isPreformatted)
        }
    }
}

import Documents
import Expressions
import SourceText
import Templates

/// The text and inline HTML inside a view's element, with white space collapsed.
struct BodyText {
    private enum Piece {
        case text(String)
        case tag(String)
    }

    private var pieces: [Piece] = []
    private var isSpacePending = false
    private(set) var position: SourcePosition?

    var isEmpty: Bool { pieces.isEmpty }

    var isBlank: Bool {
        pieces.allSatisfy { if case .text(let text) = $0 { text.allSatisfy(\.isWhitespace) } else { false } }
    }

    mutating func append(_ text: XMLText) {
        func isSpace(_ byte: UInt8) -> Bool { byte == 0x20 || (0x09...0x0D).contains(byte) }
        let bytes = text.text.utf8
        guard let first = bytes.firstIndex(where: { !isSpace($0) }) else {
            isSpacePending = isSpacePending || !bytes.isEmpty
            return
        }
        isSpacePending = isSpacePending || first > bytes.startIndex
        position = position ?? text.position(at: bytes.distance(from: bytes.startIndex, to: first))
        append(
            .text(
                String(decoding: Array(bytes.split(whereSeparator: isSpace).joined(separator: [0x20])), as: UTF8.self)))
        isSpacePending = bytes.last.map(isSpace) ?? false
    }

    mutating func append(html tag: XMLTag, compilation: Compilation) {
        guard TagKind(name: tag.name) == .html else {
            compilation.report(.error(.misplacedElement, "<\(tag.name)> cannot stand inside HTML", at: tag.position))
            return
        }
        position = position ?? tag.position
        let attributes = tag.attributes.map { " \($0.name)=\"\(Self.escaped($0.value, quotes: true))\"" }.joined()
        append(.tag("<\(tag.name)\(attributes)>"))
        for content in tag.content {
            switch content {
            case .comment, .directive: break
            case .text(let text): append(text)
            case .element(let child): append(html: child, compilation: compilation)
            }
        }
        if !["br", "hr", "img"].contains(tag.name) { append(.tag("</\(tag.name)>")) }
    }

    mutating func dropTrailingSpace() {
        isSpacePending = false
    }

    /// The body as an attribute's text. As markup, its literal `&` and `<` are escaped again.
    func text(asMarkup: Bool) -> String {
        let joined = pieces.map { piece in
            switch piece {
            case .text(let text): asMarkup ? Self.escaped(text, quotes: false) : text
            case .tag(let tag): tag
            }
        }.joined()
        // Only an attribute can be commented out.
        return joined.hasPrefix("//") ? "{'//'}" + joined.dropFirst(2) : joined
    }

    private mutating func append(_ piece: Piece) {
        if isSpacePending, !pieces.isEmpty { pieces.append(.text(" ")) }
        isSpacePending = false
        pieces.append(piece)
    }

    /// Escapes what stands outside braces. Text whose braces are at fault is left for lowering to report.
    private static func escaped(_ text: String, quotes: Bool) -> String {
        guard let parts = try? TextPart.parse(text, nestingLimit: Limits().nesting) else { return text }
        let bytes = Array(text.utf8)
        return parts.map { part in
            switch part {
            case .expression(_, let range): return String(decoding: bytes[range], as: UTF8.self)
            case .literal(let literal):
                let safe = literal.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
                return quotes ? safe.replacing("\"", with: "&quot;") : safe
            }
        }.joined()
    }
}

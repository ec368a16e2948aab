/// What each tag does, after the default style sheet of HTML.
extension HTMLText {
    static let blocks = Set(headings.keys).union([
        "p", "div", "center", "blockquote", "pre", "ul", "ol", "li", "hr", "dl", "dt", "dd", "table", "tr", "section",
        "article", "header", "footer",
    ])
    static let emptyElements: Set = ["hr", "img", "meta", "link", "input", "wbr"]
    static let hiddenElements: Set = ["head", "script", "style", "title"]
    static let listIndent = 36.0

    /// Each heading's size, in ems of its parent, and the room after it, in its own.
    private static let headings: [String: (size: Double, spacing: Double)] = [
        "h1": (2, 0.67), "h2": (1.5, 0.83), "h3": (1.17, 1), "h4": (1, 1.33), "h5": (0.83, 1.67), "h6": (0.67, 2.33),
    ]
    /// The points of `<font size="1">` to `<font size="7">`.
    private static let fontSizes: [Double] = [10, 13, 16, 18, 24, 32, 48]
    private static let sizeStep = 1.2

    static func style(
        of tag: String, attributes: [String: String], inheriting parent: AttributedText.Style
    ) -> AttributedText.Style {
        var style = parent
        switch tag {
        case "b", "strong": style.font.embolden()
        case "i", "em", "cite", "var": style.font.isItalic = true
        case "u", "ins": style.isUnderlined = true
        case "s", "strike", "del": style.isStruckThrough = true
        case "small": style.font.scale(by: 1 / sizeStep)
        case "big": style.font.scale(by: sizeStep)
        case "sub", "sup":
            style.font.scale(by: 1 / sizeStep)
            style.baselineOffset += min(parent.font.size, 10_000) * (tag == "sup" ? 1 / 3 : -1 / 5)
        case "code", "pre", "tt", "kbd", "samp": style.font.family = "Courier"
        case "center": style.alignment = "center"
        case "p": style.paragraphSpacing = style.font.size
        case "ul", "ol", "blockquote", "dd":
            style.indent += tag == "ul" || tag == "ol" ? listIndent : 40
            style.firstLineIndent = style.indent
            style.paragraphSpacing = tag == "blockquote" ? style.font.size : 0
        case "a":
            guard let link = attributes["href"] else { break }
            style.link = link
            style.isUnderlined = true
            style.color = Color(red: 0, green: 0, blue: 238 / 255)
        case "font": apply(fontAttributes: attributes, to: &style)
        default:
            guard let heading = headings[tag] else { break }
            style.font.embolden()
            style.font.scale(by: heading.size)
            style.paragraphSpacing = style.font.size * heading.spacing
        }
        if blocks.contains(tag), let side = attributes["align"]?.lowercased() {
            if ["left", "center", "right"].contains(side) { style.alignment = side }
            if side == "justify" { style.alignment = "justified" }
        }
        return style
    }

    private static func apply(fontAttributes attributes: [String: String], to style: inout AttributedText.Style) {
        if let name = attributes["color"]?.lowercased() {
            // HTML's green is darker than UIKit's.
            style.color = Color(hex: name == "green" ? "#008000" : name) ?? Color(name: name) ?? style.color
        }
        if let face = attributes["face"]?.split(separator: ",").first {
            style.font.family = face.split(separator: " ").joined(separator: " ")
        }
        if let text = attributes["size"], let number = Int8(text) {
            let size = Int(number) + (text.first?.isNumber == true ? 0 : 3)
            style.font.size = fontSizes[max(1, min(size, fontSizes.count)) - 1]
            style.font.leading = nil
        }
    }
}

extension Font {
    fileprivate mutating func embolden() {
        if weight != .heavy, weight != .black { weight = .bold }
    }

    /// The bound keeps a long nest of tags from reaching infinity.
    fileprivate mutating func scale(by factor: Double) {
        size = min(size * factor, 10_000)
        leading = nil
    }
}

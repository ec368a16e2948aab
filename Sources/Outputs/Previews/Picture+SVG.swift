import Documents
import Expressions

extension Picture {
    /// - Parameter idPrefix: Keeps ids apart where several pictures stand in one page.
    package func svg(idPrefix: String = "") -> String {
        let (width, height) = (Self.text(size.width), Self.text(size.height))
        var svg = """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
            font-family="-apple-system,Inter,Helvetica,Arial,sans-serif" xml:space="preserve" role="img">

            """
        for (number, mark) in marks.enumerated() {
            svg += element(for: mark, id: "\(idPrefix)m\(number)")
            svg += "\n"
        }
        return svg + "</svg>\n"
    }

    private func element(for mark: Mark, id: String) -> String {
        switch mark {
        case .box(let rect, let radius, .color(let color)):
            return "<rect\(Self.attributes(rect, radius))\(Self.paint("fill", color))/>"
        case .box(let rect, let radius, .gradient(let colors)):
            let stops = colors.enumerated().map { index, color in
                let offset = Self.text(Double(index) / Double(max(colors.count - 1, 1)))
                return
                    #"<stop offset="\#(offset)" stop-color="\#(color.hex.prefix(7))" stop-opacity="\#(Self.text(Double(color.alpha)))"/>"#
            }
            return #"<linearGradient id="\#(id)" x2="0" y2="1">\#(stops.joined())</linearGradient>"#
                + #"<rect\#(Self.attributes(rect, radius)) fill="url(#\#(id))"/>"#
        case .outline(let rect, let radius, let color, let width):
            return
                #"<rect\#(Self.attributes(rect, radius)) fill="none"\#(Self.paint("stroke", color)) stroke-width="\#(Self.text(width))"/>"#
        case .line(let from, let to, let color, let width):
            let path = "M\(Self.text(from.x)) \(Self.text(from.y))L\(Self.text(to.x)) \(Self.text(to.y))"
            return #"<path d="\#(path)"\#(Self.paint("stroke", color)) stroke-width="\#(Self.text(width))"/>"#
        case .words(let words):
            var attributes =
                #" x="\#(Self.text(words.x))" y="\#(Self.text(words.baseline))" font-size="\#(Self.text(words.font.size))""#
            if words.font.isBold { attributes += #" font-weight="600""# }
            if words.font.isItalic { attributes += #" font-style="italic""# }
            if words.font.genericFamily != "sans-serif" {
                attributes += #" font-family="\#(words.font.genericFamily)""#
            }
            attributes += #" textLength="\#(Self.text(words.width))" lengthAdjust="spacingAndGlyphs""#
            return "<text\(attributes)\(Self.paint("fill", words.color))>\(words.text.escapedForMarkup)</text>"
        case .begin(let clip, let radius, let alpha):
            let opacity = alpha < 1 ? #" opacity="\#(Self.text(alpha))""# : ""
            guard let clip else { return "<g\(opacity)>" }
            return
                #"<clipPath id="\#(id)"><rect\#(Self.attributes(clip, radius))/></clipPath><g clip-path="url(#\#(id))"\#(opacity)>"#
        case .image(_, _, _, let standIn):
            return standIn.enumerated().map { element(for: $1, id: "\(id)-\($0)") }.joined(separator: "\n")
        case .end: return "</g>"
        }
    }

    private static func attributes(_ rect: Rect, _ radius: Double) -> String {
        #" x="\#(text(rect.x))" y="\#(text(rect.y))" width="\#(text(max(rect.width, 0)))" height="\#(text(max(rect.height, 0)))""#
            + (radius > 0 ? #" rx="\#(text(radius))""# : "")
    }

    private static func paint(_ name: String, _ color: Color) -> String {
        #" \#(name)="\#(color.hex.prefix(7))""#
            + (color.alpha < 1 ? #" \#(name)-opacity="\#(text(Double(color.alpha)))""# : "")
    }

    private static func text(_ number: Double) -> String {
        var writer = JSONWriter()
        writer.points(number.isNaN ? 0 : (max(-1e15, min(number, 1e15)) * 100).rounded() / 100)
        return String(decoding: writer.bytes, as: UTF8.self)
    }
}

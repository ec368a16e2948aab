import Documents
import Expressions
import FoundationEssentials

extension Picture {
    private static var fonts: String { "-apple-system,Inter,Helvetica,Arial,sans-serif" }

    /// A file that needs no other.
    package func svg() -> String {
        let (width, height) = (Self.text(size.width), Self.text(size.height))
        let images: String = svgImages.sorted { $0.key < $1.key }.map(\.value).joined()
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
            font-family="\(Self.fonts)" xml:space="preserve" role="img">
            \(images.isEmpty ? "" : "<defs>\(images)</defs>\n")\(elements(idPrefix: ""))</svg>

            """
    }

    /// The picture as a group, for a page that has several. That page must hold `svgImages` too.
    package func svgGroup(id: String) -> String {
        #"<g id="\#(id)" font-family="\#(Self.fonts)">\#(elements(idPrefix: id))</g>"#
    }

    /// An element for each of its bitmaps, by the id that the picture refers to it by.
    package var svgImages: [String: String] {
        var images: [String: String] = [:]
        for case .bitmap(let bitmap, _, _) in marks where images[bitmap.id] == nil {
            images[bitmap.id] = """
                <image id="\(bitmap.id)" width="1" height="1" preserveAspectRatio="none" \
                href="data:image/png;base64,\(Data(bitmap.png).base64EncodedString())"/>
                """
        }
        return images
    }

    private func elements(idPrefix: String) -> String {
        marks.enumerated().map { element(for: $1, id: "\(idPrefix)m\($0)") + "\n" }.joined()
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
            let stroke: String = #" stroke-width="\#(Self.text(width))" stroke-linecap="round""#
            return #"<path d="\#(path)"\#(Self.paint("stroke", color))\#(stroke)/>"#
        case .words(let words):
            var attributes =
                #" x="\#(Self.text(words.x))" y="\#(Self.text(words.baseline))" font-size="\#(Self.text(words.font.size))""#
            if words.font.weight != .regular { attributes += #" font-weight="\#(words.font.numericWeight)""# }
            // Text that runs from the right ends at its left edge.
            if words.isRightToLeft { attributes += #" direction="rtl" text-anchor="end""# }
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
        case .image(let shown):
            return shown.standIn.enumerated().map { element(for: $1, id: "\(id)-\($0)") }.joined(separator: "\n")
        case .bitmap(let bitmap, let rect, let tint):
            let matrix: String = [rect.width, 0, 0, rect.height, rect.x, rect.y].map(Self.text).joined(separator: " ")
            let use: String = ##"<use href="#\##(bitmap.id)" transform="matrix(\##(matrix))"/>"##
            guard let tint else { return use }
            return """
                <filter id="\(id)" color-interpolation-filters="sRGB"><feFlood flood-color="\(tint.hex.prefix(7))" \
                flood-opacity="\(Self.text(Double(tint.alpha)))"/><feComposite in2="SourceAlpha" operator="in"/></filter>\
                <g filter="url(#\(id))">\(use)</g>
                """
        case .transform(let matrix):
            let numbers: [Double] = [matrix.a, matrix.b, matrix.c, matrix.d, matrix.x, matrix.y]
            return #"<g transform="matrix(\#(numbers.map { $0.isFinite ? "\($0)" : "0" }.joined(separator: " ")))">"#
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

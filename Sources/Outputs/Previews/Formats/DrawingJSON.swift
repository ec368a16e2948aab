import Documents
import Expressions
import FrameJSON
import Screens
import SourceText
import Templates
import Typesetting

/// Writes each view's layer into a frame tree, for a client to draw. Marks are in the view's own coordinates.
package struct DrawingJSON: DrawingWriter {
    private let screen: Screen
    private let typesetter: Typesetter

    package init(of screen: Screen, typesetter: Typesetter) {
        self.screen = screen
        self.typesetter = typesetter
    }

    package func writeViewport(to writer: inout JSONWriter) {
        writer.text(#","direction":"#, screen.tree.isRightToLeft ? "rtl" : "ltr")
        writer.text(#","appearance":"#, screen.tree.appearance.rawValue)
        writer.text(#","background":"#, screen.systemColor("systemBackground").hex)
    }

    package func writeNode(_ index: Int, to writer: inout JSONWriter) {
        guard let layer = Painter.layer(of: index, on: screen, typesetter: typesetter) else { return }
        let (bounds, shape) = (screen.views[index].rect, screen.shape(of: index))
        writer.raw(#","drawing":{"below":"#)
        write(layer.below, in: bounds, to: &writer)
        if !layer.above.isEmpty {
            writer.raw(#","above":"#)
            write(layer.above, in: bounds, to: &writer)
        }
        if layer.clips { writer.raw(#","clips":true"#) }
        if layer.radius > 0 { writer.length(#","radius":"#, layer.radius) }
        if layer.alpha < 1 { writer.length(#","alpha":"#, layer.alpha) }
        if shape.placement == .bar || shape.part == .sceneBar { writer.raw(#","floats":true"#) }
        writer.raw("}")
    }

    private func write(_ marks: [Picture.Mark], in bounds: Rect, to writer: inout JSONWriter) {
        writer.raw("[")
        for (index, mark) in marks.enumerated() {
            if index > 0 { writer.raw(",") }
            write(mark, in: bounds, to: &writer)
            writer.raw("}")
        }
        writer.raw("]")
    }

    /// Writes a mark but for its closing brace.
    private func write(_ mark: Picture.Mark, in bounds: Rect, to writer: inout JSONWriter) {
        func start(_ kind: String, at rect: Rect, radius: Double = 0) {
            writer.text(#"{"kind":"#, kind)
            writer.length(#","x":"#, rect.x - bounds.x)
            writer.length(#","y":"#, rect.y - bounds.y)
            writer.length(#","width":"#, rect.width)
            writer.length(#","height":"#, rect.height)
            if radius > 0 { writer.length(#","radius":"#, radius) }
        }
        switch mark {
        case .box(let rect, let radius, .color(let color)):
            start("box", at: rect, radius: radius)
            writer.text(#","color":"#, color.hex)
        case .box(let rect, let radius, .gradient(let colors)):
            start("box", at: rect, radius: radius)
            writer.raw(#","gradient":"#)
            writer.value(.array(colors.map { .string($0.hex) }))
        case .outline(let rect, let radius, let color, let width):
            start("outline", at: rect, radius: radius)
            writer.text(#","color":"#, color.hex)
            writer.length(#","lineWidth":"#, width)
        case .line(let from, let to, let color, let width):
            start("line", at: Rect(x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y))
            writer.text(#","color":"#, color.hex)
            writer.length(#","lineWidth":"#, width)
        case .words(let words):
            start("text", at: Rect(x: words.x, y: words.baseline, width: words.width, height: 0))
            writer.text(#","text":"#, words.text)
            writer.text(#","color":"#, words.color.hex)
            writer.raw(#","font":"#)
            writer.value(words.font.json)
        case .image(let shown):
            start("image", at: shown.rect)
            writer.text(shown.image.name.isWebAddress ? #","url":"# : #","name":"#, shown.image.name)
            writer.text(#","contentMode":"#, shown.contentMode)
            writer.raw(#","standIn":"#)
            write(shown.standIn, in: bounds, to: &writer)
        case .begin, .end, .transform, .bitmap:
            // Only a whole picture has these, round a view's layer. A client skips a kind that it does not know.
            start("group", at: bounds)
        }
    }
}

extension JSONWriter {
    fileprivate mutating func text(_ prefix: StaticString, _ text: String) {
        raw(prefix)
        string(text)
    }

    fileprivate mutating func length(_ prefix: StaticString, _ length: Double) {
        raw(prefix)
        points(length.isFinite ? length : 0)
    }
}

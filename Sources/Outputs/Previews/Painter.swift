import Expressions
import LayoutEngine
import Screens
import Templates
import Typesetting

/// Turns a screen into a picture.
package struct Painter {
    let screen: Screen
    let typesetter: Typesetter
    var picture: Picture

    package static func picture(of screen: Screen, highlights: [Highlight] = [], typesetter: Typesetter) -> Picture {
        let size = screen.tree.viewport
        var painter = Painter(
            screen: screen, typesetter: typesetter, picture: Picture(size: size, scale: screen.tree.scale))
        let bounds = Rect(x: 0, y: 0, width: size.width, height: size.height)
        painter.fill(bounds, screen.systemColor("systemBackground"))
        painter.paint(0, within: bounds)
        for highlight in highlights {
            let color = screen.systemColor(highlight.isError ? "systemRed" : "systemOrange")
            let rect = screen.views[highlight.node].rect.inset(dx: -1, dy: -1)
            painter.fill(rect, color.faded(to: 0.12), radius: 2)
            painter.picture.marks.append(.outline(rect, radius: 2, color, width: 2))
        }
        return painter.picture
    }

    /// The nesting limit bounds this recursion.
    private mutating func paint(_ index: Int, within visible: Rect) {
        let view = screen.views[index]
        guard view.isShown else { return }
        let radius = min(
            max(screen.number("layer.cornerRadius", of: index) ?? 0, 0), view.rect.width / 2, view.rect.height / 2)
        let clips =
            screen.property("clipsToBounds", "layer.masksToBounds", of: index)?.numberValue.map { $0 != 0 }
            ?? view.kind.scrolls
        let shared = view.rect.intersection(visible)
        let isInSight = shared.width > 0 && shared.height > 0
        guard isInSight || !clips && screen.tree.nodes[index].end > index + 1 else { return }

        let alpha = screen.alpha(of: index)
        if clips || alpha < 1 {
            picture.marks.append(.begin(clip: clips ? view.rect : nil, radius: radius, alpha: alpha))
        }
        if isInSight {
            if let fill = screen.property("backgroundColor", "layer.backgroundColor", of: index).flatMap(
                Picture.Fill.init)
            {
                picture.marks.append(.box(view.rect, radius: radius, fill))
            }
            paintContent(of: index, radius: radius)
            paintText(of: index, within: visible)
        }
        // A controller's bars lie over its children.
        let children = Array(screen.tree.children(of: index))
        for isBar in [false, true] {
            for child in children where (screen.shape(of: child).placement == .bar) == isBar {
                paint(child, within: clips ? shared : visible)
            }
        }
        paintBars(of: index, children: children)
        if isInSight, let width = screen.number("layer.borderWidth", of: index), width > 0 {
            let color = screen.property("layer.borderColor", of: index)?.color ?? .black
            picture.marks.append(
                .outline(
                    view.rect.inset(dx: width / 2, dy: width / 2), radius: max(radius - width / 2, 0), color,
                    width: width))
        }
        if clips || alpha < 1 { picture.marks.append(.end) }
    }

    mutating func fill(_ rect: Rect, _ color: Color, radius: Double = 0) {
        picture.marks.append(.box(rect, radius: min(radius, rect.width / 2, rect.height / 2), .color(color)))
    }

    /// Draws each line where the engine broke it, one run at a time.
    private mutating func paintText(of index: Int, within visible: Rect) {
        guard let text = screen.text(of: index) else { return }
        let (rect, scale) = (screen.views[index].rect, text.layout.fontScale)
        let isSecret = screen.flag("isSecureTextEntry", of: index) == true
        var runs = RunCursor(text.text.source)
        for (number, line) in text.layout.lines.enumerated() {
            var pieces = runs.pieces(in: line.location..<line.location + line.length)
            let baseline = rect.y + text.top + line.baseline
            guard baseline - text.font.size < visible.maxY else { return }
            let isCut = text.layout.isTruncated && number == text.layout.lines.count - 1
            if isCut,
                text.options.lineBreakMode == .byTruncatingHead || text.options.lineBreakMode == .byTruncatingMiddle
            {
                shorten(&pieces, to: line.width / scale)
            } else if isCut, text.options.lineBreakMode == .byTruncatingTail,
                let run = pieces.popLast() ?? text.text.source.runs.first
            {
                pieces.append(AttributedText.Run(line.length > 0 ? run.text + "…" : "…", style: run.style))
            }
            var x = screen.start(of: line, in: text, of: index)
            for piece in pieces {
                var font = piece.style.font
                let shown = isSecret ? String(repeating: "•", count: piece.text.count) : piece.text
                let width = self.width(of: shown, font: font) * scale
                font.size *= scale
                let color = screen.color(of: piece, in: index)
                let y = baseline - piece.style.baselineOffset * scale
                picture.marks.append(
                    .words(.init(text: shown, font: font, color: color, x: x, baseline: y, width: width)))
                if piece.style.isUnderlined || piece.style.isStruckThrough {
                    let level = y + font.size * (piece.style.isUnderlined ? 0.12 : -0.28)
                    picture.marks.append(.line(from: (x, level), to: (x + width, level), color, width: font.size / 17))
                }
                x += width
            }
        }
    }

    /// Takes the middle out of a line that is too long, as a button does.
    private func shorten(_ pieces: inout [AttributedText.Run], to room: Double) {
        guard let first = pieces.first else { return }
        let whole = pieces.map(\.text).joined()
        let share = room / max(width(of: whole + "…", font: first.style.font), 1)
        let kept = max((Double(whole.count) * min(share, 1)).clampedInteger - 1, 0)
        pieces = [AttributedText.Run(whole.prefix(kept - kept / 2) + "…" + whole.suffix(kept / 2), style: first.style)]
    }

    func width(of text: String, font: Font) -> Double {
        typesetter.shape(text, font: font).measure(width: 0, options: TextOptions(numberOfLines: 1, scale: 1))
            .unroundedWidth
    }

    /// Draws one line that the engine has not set, such as a segment's title, if it fits.
    mutating func label(_ text: String, in rect: Rect, font: Font, color: Color, isCentered: Bool = true) {
        var shown = String(text.prefix(200))
        var length = width(of: shown, font: font)
        if length > rect.width {
            shown = shown.prefix(max((Double(shown.count) * rect.width / length).clampedInteger - 2, 0)) + "…"
            length = width(of: shown, font: font)
        }
        guard length <= rect.width, font.size <= rect.height + 2 else { return }
        let x = rect.x + (rect.width - length) * (isCentered ? 0.5 : screen.tree.isRightToLeft ? 1 : 0)
        let baseline = rect.y + rect.height / 2 + font.size * 0.35
        picture.marks.append(
            .words(.init(text: shown, font: font, color: color, x: x, baseline: baseline, width: length)))
    }
}

/// Cuts a text's runs at rising ranges of UTF-16, in one pass.
private struct RunCursor {
    private var runs: ArraySlice<(units: [UInt16], style: AttributedText.Style)>
    private var start = 0

    init(_ text: AttributedText) {
        runs = text.runs.map { (Array($0.text.utf16), $0.style) }[...]
    }

    mutating func pieces(in range: Range<Int>) -> [AttributedText.Run] {
        var pieces: [AttributedText.Run] = []
        while let (units, style) = runs.first, start < range.upperBound {
            let shared = range.clamped(to: start..<start + units.count)
            let text = String(decoding: units[shared.lowerBound - start..<shared.upperBound - start], as: UTF16.self)
            if !shared.isEmpty { pieces.append(AttributedText.Run(text.filter { !$0.isNewline }, style: style)) }
            guard start + units.count <= range.upperBound else { break }
            (start, runs) = (start + units.count, runs.dropFirst())
        }
        return pieces
    }
}

extension Picture.Fill {
    init?(_ value: Value) {
        if let color = value.color {
            self = .color(color)
        } else if case .object(let members) = value, case .array(let stops)? = members["gradient"], stops.count > 1 {
            self = .gradient(stops.compactMap(\.color))
        } else if case .object(let members) = value, let color = members["color"]?.color {
            self = .color(color)
        } else {
            return nil
        }
    }
}

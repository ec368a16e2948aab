import Expressions
import LayoutEngine
import Screens
import SourceText
import Typesetting

struct TruncatedText: Rule {
    let name = "truncated-text"
    let severity = Diagnostic.Severity.error
    let summary = "Text does not fit its frame."

    /// How far off our widths may be: 95% of labels are within a point or 2%. A stand-in font may be off by far more.
    private static let error = (points: 1.0, share: 0.02, standInShare: 0.15)
    /// The share of its size that a font needs for its capitals and descenders.
    private static let inkHeight = 0.9

    func inspect(_ inspection: Inspection) -> [Observation] {
        guard let screen = inspection.screen else { return [] }
        return screen.views.indices.compactMap { index in
            let view = screen.views[index]
            // A field scrolls its text, and a view with no area has been put away on purpose.
            guard view.isShown, view.kind != .textField, view.rect.width > 0, view.rect.height > 0,
                let text = screen.text(of: index), let fault = fault(in: text, isLabel: view.kind == .label),
                !inspection.isPlaceholder(index)
            else { return nil }
            let mayGrow = inspection.hasDesignHeight && fault.isVertical
            return Observation(
                view: index,
                message: "the text of \(screen.name(of: index)) is cut off: it \(fault.words)"
                    + (mayGrow ? ", unless its cell or container grows" : ""),
                amount: fault.amount, isDoubtful: mayGrow || text.layout.isTruncated && mightFit(text))
        }
    }

    private func fault(in text: SetText, isLabel: Bool) -> (words: String, amount: Double, isVertical: Bool)? {
        func shortage(_ needed: Double, _ room: Double, isVertical: Bool) -> (String, Double, Bool) {
            (
                "needs \(needed.points) pt\(isVertical ? " of height" : ""), has \(room.points)", needed - room,
                isVertical
            )
        }
        guard text.layout.isTruncated else {
            let isClipped = isLabel && text.room.height < text.font.size * text.layout.fontScale * Self.inkHeight
            return isClipped ? shortage(text.height, text.room.height, isVertical: true) : nil
        }
        var unlimited = text.options
        unlimited.numberOfLines = 0
        let scale = text.layout.fontScale
        let whole = text.text.measure(
            width: text.options.numberOfLines == 1 ? 0 : text.room.width / scale, options: unlimited)
        let limit = text.options.numberOfLines
        if limit > 0, whole.lineCount > limit {
            return ("needs \(whole.lineCount) lines, has \(limit)", (whole.height * scale - text.height), false)
        }
        return whole.lineCount == 1
            ? shortage(whole.width * scale, max(text.room.width, 0), isVertical: false)
            : shortage(whole.height * scale, text.room.height, isVertical: true)
    }

    private func mightFit(_ text: SetText) -> Bool {
        let slack = max(
            Self.error.points, text.room.width * (text.isApproximated ? Self.error.standInShare : Self.error.share))
        let room = Size(width: text.room.width + slack, height: text.room.height + Self.error.points)
        return !text.text.layOut(in: room, options: text.options).isTruncated
    }
}

extension Inspection {
    /// Whether a text in a XIB only stands in for what the app will put there.
    func isPlaceholder(_ index: Int) -> Bool {
        guard let screen, screen.hasOutlet(index), let id = screen.node(index).id else { return false }
        return !["text", "normalTitle", "configuration.title"].contains { translates("\(id).\($0)") }
    }
}

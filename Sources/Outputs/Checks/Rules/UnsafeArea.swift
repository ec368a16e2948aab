import Expressions
import Screens
import SourceText
import Templates

struct UnsafeArea: Rule {
    let name = "unsafe-area"
    let severity = Diagnostic.Severity.warning
    let summary = "Text or a control is under the notch or the home indicator."

    /// The safe area keeps well clear of the hardware, and a text's box is taller than its letters.
    private static let tolerance = 3.0
    /// About what a button's title or glyph takes. The rest of it may reach to the screen's edge.
    private static let glyphSide = 24.0

    func inspect(_ inspection: Inspection, texts: TextInventory) -> [Observation] {
        guard let screen = inspection.screen, screen.tree.safeArea != .zero else { return [] }
        return screen.views.indices.compactMap { index in
            guard let (edge, amount) = intrusion(of: index, on: screen) else { return nil }
            // A scene that was drawn that way is shown in a sheet or inside another.
            if inspection.asDrawn(index).map({ intrusion(of: $0.index, on: $0.screen) != nil }) == true { return nil }
            let isPlainBar = edge == .top && screen.tree.safeArea.top <= 24
            let place = edge == .bottom ? "the home indicator" : isPlainBar ? "the status bar" : "the notch"
            let message =
                "\(screen.name(of: index)) is \(amount.points) pt outside the \(edge) of the safe area, under \(place)"
            return Observation(view: index, message: message, amount: amount)
        }
    }

    private func intrusion(of index: Int, on screen: Screen) -> (edge: Edge, amount: Double)? {
        guard screen.views[index].isShown, var rect = screen.contentRect(of: index) else { return nil }
        if screen.views[index].kind == .button {
            rect = rect.centered(width: min(rect.width, Self.glyphSide), height: min(rect.height, Self.glyphSide))
            // A title that keeps to one side is there, and not in the middle.
            if let text = screen.text(of: index), let line = text.layout.lines.first,
                screen.property("contentHorizontalAlignment", of: index)?.text ?? "center" != "center"
            {
                (rect.x, rect.width) = (screen.start(of: line, in: text, of: index), line.width)
            }
        }
        let (insets, size) = (screen.tree.safeArea, screen.tree.viewport)
        let shown = rect.intersection(Rect(x: 0, y: 0, width: size.width, height: size.height))
        guard shown.width > 0, shown.height > 0 else { return nil }
        let sides: [(edge: Edge, amount: Double)] = [
            (.top, insets.top - shown.y), (.bottom, shown.maxY - size.height + insets.bottom),
            (.left, insets.left - shown.x), (.right, shown.maxX - size.width + insets.right),
        ]
        return sides.filter { $0.amount > Self.tolerance && !canScrollClear(index, of: $0.edge, on: screen) }
            .max { $0.amount < $1.amount }
    }

    private func canScrollClear(_ index: Int, of edge: Edge, on screen: Screen) -> Bool {
        ([index] + screen.ancestors(of: index)).contains {
            screen.scrolls($0, on: edge.axis) || screen.views[$0].kind.holdsRows
        }
    }
}

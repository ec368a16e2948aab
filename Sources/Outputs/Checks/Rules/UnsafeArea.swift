import Expressions
import Screens
import SourceText
import Templates

struct UnsafeArea: Rule {
    let name = "unsafe-area"
    let severity = Diagnostic.Severity.warning
    let summary = "Text or a control is under the notch or the home indicator."

    private static let tolerance = 1.0

    func inspect(_ inspection: Inspection) -> [Observation] {
        guard let screen = inspection.screen, screen.tree.safeArea != .zero else { return [] }
        let (insets, size) = (screen.tree.safeArea, screen.tree.viewport)
        return screen.views.indices.compactMap { index in
            guard screen.views[index].isShown, var rect = screen.contentRect(of: index) else { return nil }
            // A button may reach to the screen's edge, as long as its title does not.
            if screen.views[index].kind == .button, rect.height > 44 { rect = rect.centered(width: rect.width, height: 44) }
            let shown = rect.intersection(Rect(x: 0, y: 0, width: size.width, height: size.height))
            guard shown.width > 0, shown.height > 0 else { return nil }
            let sides: [(edge: Edge, amount: Double)] = [
                (.top, insets.top - shown.y), (.bottom, shown.maxY - size.height + insets.bottom),
                (.left, insets.left - shown.x), (.right, shown.maxX - size.width + insets.right),
            ]
            let fixed = sides.filter { side in side.amount > Self.tolerance && !canScrollClear(index, of: side.edge, on: screen) }
            guard let (edge, amount) = fixed.max(by: { $0.amount < $1.amount }) else { return nil }
            let place = edge == .bottom ? "the home indicator" : edge == .top && insets.top <= 24 ? "the status bar" : "the notch"
            let message = "\(screen.name(of: index)) is \(amount.points) pt outside the \(edge) of the safe area, under \(place)"
            return Observation(view: index, message: message, amount: amount)
        }
    }

    private func canScrollClear(_ index: Int, of edge: Edge, on screen: Screen) -> Bool {
        ([index] + screen.ancestors(of: index)).contains { screen.scrolls($0, on: edge.axis) || screen.views[$0].kind.holdsRows }
    }
}

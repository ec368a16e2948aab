import Expressions
import Screens
import SourceText

struct Overlap: Rule {
    let name = "overlap"
    let severity = Diagnostic.Severity.warning
    let summary = "Sibling texts or controls cover each other."
    let dependsOnTexts = true

    /// A switch or a slider reaches this far past what constraints see of it.
    private static let tolerance = 2.0

    func inspect(_ inspection: Inspection, texts: TextInventory) throws(Diagnostic) -> [Observation] {
        guard let screen = inspection.screen else { return [] }
        var items = screen.views.indices.compactMap { index in
            isCandidate(index, on: screen)
                ? screen.contentRect(of: index).map { (index: index, parent: screen.views[index].parent, rect: $0) }
                : nil
        }
        items.sort { ($0.parent, $0.rect.y, $0.index) < ($1.parent, $1.rect.y, $1.index) }

        var observations: [Observation] = []
        for (place, upper) in items.enumerated() {
            for lower in items[(place + 1)...] {
                guard lower.parent == upper.parent, lower.rect.y < upper.rect.maxY else { break }
                try inspection.budget.spend()
                let shared = upper.rect.intersection(lower.rect)
                guard Self.isOverlap(shared), !isMeant(upper.index, lower.index, in: inspection, on: screen) else {
                    continue
                }
                let (first, second) = (min(upper.index, lower.index), max(upper.index, lower.index))
                let message =
                    "\(screen.name(of: second)) covers \(shared.width.points) × \(shared.height.points) pt of \(screen.name(of: first))"
                observations.append(
                    Observation(view: second, message: message, amount: shared.width * shared.height, other: first))
                // One for each view says enough, and keeps a heap of views from making findings by the square.
                break
            }
        }
        return observations
    }

    private static func isOverlap(_ shared: Rect) -> Bool { min(shared.width, shared.height) > tolerance }

    /// Views that were drawn on top of each other, and that code can reach, take turns: the app shows one at a time.
    private func isMeant(_ first: Int, _ second: Int, in inspection: Inspection, on screen: Screen) -> Bool {
        guard screen.isReachableFromCode(first) || screen.isReachableFromCode(second) else { return false }
        let drawn = [first, second].compactMap {
            inspection.asDrawn($0).flatMap { $0.screen.contentRect(of: $0.index) }
        }
        return drawn.count < 2 || Self.isOverlap(drawn[0].intersection(drawn[1]))
    }

    private func isCandidate(_ index: Int, on screen: Screen) -> Bool {
        guard screen.views[index].isShown, screen.isControl(index) || screen.text(of: index) != nil else {
            return false
        }
        // A button that shows nothing is laid over other views to make them tappable.
        return screen.views[index].kind != .button || screen.text(of: index) != nil
            || screen.property("normalImage", "image", "configuration.image", of: index) != nil
    }
}

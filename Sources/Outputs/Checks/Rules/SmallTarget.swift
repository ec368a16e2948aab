import Screens
import SourceText

struct SmallTarget: Rule {
    let name = "small-target"
    let severity = Diagnostic.Severity.warning
    let summary = "A control is under 44 by 44 points, and is not at its standard size."

    /// The size that Apple's guidelines recommend, and the least that they allow. Apps that ship are full of controls
    /// between the two, so where a whole app is read, only the second counts.
    private static let recommended: Double = 44
    private static let allowed: Double = 28

    func inspect(_ inspection: Inspection, texts: TextInventory) -> [Observation] {
        guard let screen = inspection.screen else { return [] }
        let least = screen.isWholeApp ? Self.allowed : Self.recommended
        return screen.views.indices.compactMap { index in
            let rect = screen.views[index].rect
            guard screen.views[index].isShown, screen.isControl(index),
                min(rect.width, rect.height) > (screen.isWholeApp ? 2 : 0)
            else {
                return nil
            }
            let standard = screen.shape(of: index).laidOutClass.geometry(in: screen.tree.system)
            let content = screen.tree.detail(of: index)?.intrinsicSize
            func isSmall(_ length: Double, fixed: Double?, fitting: Double?) -> Bool {
                length < (fixed.map { min($0, least) } ?? least) - 0.5
                    && fitting.map { abs($0 - length) > 1 } ?? true
            }
            guard
                isSmall(rect.width, fixed: standard.length(on: .horizontal), fitting: content?.width)
                    || isSmall(rect.height, fixed: standard.length(on: .vertical), fitting: content?.height),
                screen.flag("isUserInteractionEnabled", of: index) != false
            else { return nil }
            let message =
                "\(screen.name(of: index)) is \(rect.width.points) × \(rect.height.points) pt; a finger needs \(least.points) × \(least.points)"
            return Observation(view: index, message: message, amount: least - min(rect.width, rect.height))
        }
    }
}

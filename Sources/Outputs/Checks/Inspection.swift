import Documents
import Screens
import SourceText

/// One layout in one environment, and what else rules need to judge it.
package struct Inspection {
    /// `nil` if the source has faults.
    package let screen: Screen?
    package let diagnostics: [Diagnostic]
    package let budget: Budget
    /// For a XIB, the scene at the size that it was drawn at.
    package var design: Screen?
    /// Whether the height is only the one that a cell or a freeform view was drawn at.
    package var hasDesignHeight = false
    /// Whether the request has a translation with this key.
    package var translates: (String) -> Bool = { _ in false }
    /// An earlier frame tree's root, and how far a frame may be from it.
    package var baseline: (root: JSONValue, tolerance: Double)?

    package init(screen: Screen?, diagnostics: [Diagnostic], budget: Budget) {
        self.screen = screen
        self.diagnostics = diagnostics
        self.budget = budget
    }

    /// A view of a XIB as it was drawn.
    func asDrawn(_ index: Int) -> (screen: Screen, index: Int)? {
        guard let design, let screen else { return nil }
        return design.counterpart(of: index, in: screen).map { (design, $0) }
    }
}

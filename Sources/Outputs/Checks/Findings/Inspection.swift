import Documents
import LayoutEngine
import Resources
import Screens
import SourceText
import Templates
import Typesetting

/// One layout in one environment, and what else rules need to judge it.
package struct Inspection {
    /// What a baseline has for this screen.
    package enum EarlierFrames {
        /// A frame tree's root, and how far a frame may be from it.
        case recorded(root: JSONValue, tolerance: Double)
        /// There is a baseline, and this screen is not in it.
        case missing
    }

    /// `nil` if the source has faults.
    package internal(set) var screen: Screen?
    package internal(set) var diagnostics: [Diagnostic]
    package let budget: Budget
    /// Measures the texts that a control draws itself: a field's placeholder, and the titles of segments.
    let typesetter: Typesetter
    /// The strings that the screen was laid out with.
    let strings: StringTable
    /// For a scene that was drawn in an editor, the scene at the size that it was drawn at.
    package var design: Screen?
    /// Whether the height is only the one that a cell or a freeform view was drawn at.
    package var hasDesignHeight = false
    /// For a scene that is held at the size it was drawn at, lays it out with more room. The app may well give it that.
    package var roomier: (() -> Screen?)?
    /// For a screen that has sizes which are only recalled, lays it out with each of those giving way.
    package var withoutRecalledSizes: (() -> LayoutOutcome)?
    package var earlierFrames: EarlierFrames?
    /// What the app's code has put in the views; `nil` if no code was read.
    package var trial: TextTrial?
    package var selection: RuleSelection = .allButBaseline

    package init(
        screen: Screen?, diagnostics: [Diagnostic], strings: StringTable, typesetter: Typesetter, budget: Budget
    ) {
        self.screen = screen
        self.diagnostics = diagnostics
        self.strings = strings
        self.typesetter = typesetter
        self.budget = budget
    }

    /// A view of a drawn scene, as it was drawn.
    func asDrawn(_ index: Int) -> (screen: Screen, index: Int)? {
        guard let design, let screen else { return nil }
        return design.counterpart(of: index, in: screen).map { (design, $0) }
    }
}

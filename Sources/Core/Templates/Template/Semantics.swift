/// What a template means where languages disagree. A reader states it, so that nothing later needs to know which
/// language the template came from.
package struct Semantics: Sendable, Hashable {
    /// What happens when required constraints cannot all hold.
    package enum Conflicts: Sendable {
        /// The layout fails.
        case fail
        /// One of the constraints is broken, with a warning, as in a running app.
        case breakOne
    }

    /// Which answer is taken when the constraints allow several.
    package enum Ties: Sendable {
        /// Views outside stacks have no say in it.
        case ignoreIntrinsicSizes
        /// Views keep their intrinsic sizes where they can: the first one stretches, and the last one gives way.
        case keepIntrinsicSizes
    }

    /// The size of a solved view that has no intrinsic size, states no frame, and is named by no constraint.
    package enum UnconstrainedViews: Sendable {
        case fillParent
        case haveNoSize
    }

    package var conflicts = Conflicts.fail
    package var ties = Ties.ignoreIntrinsicSizes
    package var unconstrainedViews = UnconstrainedViews.fillParent
    /// Whether a button or a text field may hang over the top of a stack that aligns it with a label's first baseline.
    package var controlsOverhangBaselineRows = false
    /// Whether an app's code finishes this layout, and so may still move, hide or refill its views.
    package var isFinishedByCode = false
    /// Whether the root takes whatever frame its owner gives it, and asks for none.
    package var rootFillsOwner = false
    /// Whether the `contentView` of a cell or a visual effect view is a node of its own, as that view's first child.
    package var listsContentViews = false
    /// Whether a tool wrote the source, and stated properties that only repeat UIKit's defaults.
    package var restatesDefaults = false
    /// Whether its texts are translated in a table with the file's own name, and not in `Localizable`.
    package var hasOwnStringsTable = false
    /// Whether the root is an ordinary view, and so lacks the wider margins of a controller's.
    package var rootIsPlainView = false
    /// Whether the root is a piece of some screen, and is taken to lie clear of the safe area's edges there.
    package var ignoresSafeAreaAtSides = false
    package var ignoresSafeAreaAtEnds = false
    /// Whether any node has `isGuide` or `spacingAfter` among its facts. Other layouts are spared the look-ups.
    package var hasGuides = false
    package var hasCustomSpacing = false
    /// The system that the source was written for. Its sizes apply unless the request or the device says otherwise.
    package var system = SystemVersion.iOS18

    package init() {}
}

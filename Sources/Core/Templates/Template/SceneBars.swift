import Expressions

/// The bars that a scene's navigation and tab bar controllers put round it.
package struct SceneBars: Sendable, Hashable {
    package var hasNavigationBar: Bool = false
    package var hasLargeTitle: Bool = false
    package var hasPrompt: Bool = false
    package var hasSearchField: Bool = false
    package var hasToolbar: Bool = false
    package var hasTabBar: Bool = false
    /// Whether its navigation controller is presented as a sheet, which on a phone starts below the status bar.
    package var isInSheet: Bool = false
    /// Whether the scene reaches under the bars at that edge. If not, it ends where they begin.
    package var extendsUnderTop: Bool = true
    package var extendsUnderBottom: Bool = true

    package init() {}

    package var isEmpty: Bool { !hasNavigationBar && !hasToolbar && !hasTabBar }
}

extension SceneBars {
    /// The font of the navigation title. In a compact height even a large title is small.
    package var titleFont: AttributeOrigin {
        let usual = AttributeOrigin.value(.font(Font(size: 17, weight: .semibold)), from: nil)
        guard hasLargeTitle else { return usual }
        return .guarded(
            [(.sizeClass(.vertical, .compact), usual)], else: .value(.font(Font(size: 34, weight: .bold)), from: nil))
    }
}

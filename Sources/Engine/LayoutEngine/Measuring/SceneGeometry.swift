import Expressions
import Templates

/// Where a scene stands on the screen among its bars, and the safe area that they leave it.
struct SceneGeometry {
    /// The root's safe area.
    private(set) var safeArea: Insets
    /// Whether any of the bars has a height that is only recalled.
    private(set) var isRecalled: Bool = false
    /// The heights of the rows that a navigation bar has above and below its items.
    private(set) var promptHeight: Double = 0
    private(set) var largeTitleHeight: Double = 0
    private(set) var searchFieldHeight: Double = 0
    /// The screen's own inset at the bottom, which the lowest bar reaches into.
    let bottomInset: Double

    private var navigationBarHeight: Double = 0
    private var toolbarHeight: Double = 0
    private var tabBarHeight: Double = 0
    /// What the root leaves of the viewport, above itself and below.
    private var above: Double = 0
    private var below: Double = 0

    /// `nil` if the scene stands under no bar.
    init?(of template: Template, in environment: Environment) {
        guard let bars = template.bars, !bars.isEmpty, environment.showsBars else { return nil }
        let metrics = BarMetrics.on(environment.system ?? template.semantics.system)
        safeArea = environment.safeArea
        bottomInset = safeArea.bottom
        func height(_ place: BarMetrics.Place, if isPresent: Bool) -> Double {
            let height = metrics.height(place)
            if isPresent, height.isRecalled { isRecalled = true }
            return !isPresent || height.isRecalled && environment.distrustsRecalledSizes ? 0 : height.points
        }

        // A stated inset at the top says that there is a status bar, and a sheet has none.
        let isSheet =
            bars.isInSheet && Bars.navigationPlace(in: environment) == .navigation
            && (environment.hasDeviceSafeArea || safeArea.top == 0)
        if isSheet { (above, safeArea.top) = (safeArea.top + (bottomInset > 0 ? metrics.sheetOffset : 0), 0) }
        if isSheet, !environment.hasDeviceSafeArea { above = 0 }
        if bars.hasNavigationBar {
            promptHeight = height(.prompt, if: bars.hasPrompt)
            largeTitleHeight = height(.largeTitle, if: bars.hasLargeTitle && environment.verticalSizeClass != .compact)
            searchFieldHeight = height(.searchField, if: bars.hasSearchField)
            let own = height(isSheet ? .sheetNavigation : Bars.navigationPlace(in: environment), if: true)
            navigationBarHeight = promptHeight + own + largeTitleHeight + searchFieldHeight
            safeArea.top += navigationBarHeight
            if !bars.extendsUnderTop { (above, safeArea.top) = (above + safeArea.top, 0) }
        }
        tabBarHeight = height(Bars.tabsPlace(in: environment), if: bars.hasTabBar)
        toolbarHeight = height(Bars.toolbarPlace(in: environment, isLowest: !bars.hasTabBar), if: bars.hasToolbar)
        safeArea.bottom += tabBarHeight + toolbarHeight
        if bars.hasTabBar || bars.hasToolbar, !bars.extendsUnderBottom {
            (below, safeArea.bottom) = (safeArea.bottom, 0)
        }
        if environment.isSceneSized || environment.height == nil { (above, below) = (0, 0) }
    }

    /// One number of the root's frame in the viewport, or of a bar's in the root.
    static func value(of attribute: FrameAttribute, for view: ViewID, in context: inout LayoutContext) throws -> Double
    {
        guard view != .root else {
            let (above, below) = (context.scene?.above ?? 0, context.scene?.below ?? 0)
            return attribute == .top ? above : max(try context.room(.vertical, in: .viewport) - above - below, 0)
        }
        guard let scene = context.scene else { return 0 }
        if attribute == .width { return try context.size(.horizontal, of: .root) }
        let kind = context.tree[view].kind
        if kind == .navigationBar {
            return attribute == .top ? scene.safeArea.top - scene.navigationBarHeight : scene.navigationBarHeight
        }
        let isOnTabBar = kind == .toolbar && context.tree.template.bars?.hasTabBar == true
        let height =
            (kind == .toolbar ? scene.toolbarHeight : scene.tabBarHeight) + (isOnTabBar ? 0 : scene.bottomInset)
        guard attribute == .top else { return height }
        let contentEnd = try context.size(.vertical, of: .root) - scene.safeArea.bottom
        return contentEnd + (kind == .toolbar ? 0 : scene.toolbarHeight)
    }
}

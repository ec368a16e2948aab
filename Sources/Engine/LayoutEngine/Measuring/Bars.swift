import Expressions
import Templates

/// The heights of navigation bars, tab bars and toolbars, without the safe area.
enum Bars {
    static func height(of bar: ViewID, in context: inout LayoutContext) throws -> Double {
        let (kind, controller) = (context.tree[bar].kind, context.tree.parent(of: bar))
        guard kind == .navigationBar else {
            return kind == .toolbar ? controllerToolbarHeight(in: &context) : tabBarHeight(in: &context)
        }
        // The bar shows the item of the controller on top, which is the last.
        var top: ViewID?
        for child in context.tree.children(of: controller) {
            try context.spend(steps: 1)
            if context.tree[child].placement == .filling { top = child }
        }
        return try navigationBarHeight(of: controller, bar: bar, over: top, in: &context)
    }

    /// What the bars of a child controller's parent take from one of its edges.
    static func inset(_ edge: Edge, over child: ViewID, in context: inout LayoutContext) throws -> Double {
        let controller = context.tree.parent(of: child)
        let kind = context.tree.plan(of: controller).controllerKind
        if kind == .tabBarController, edge == .bottom {
            if let bar = try bar(.tabBar, of: controller, in: &context), try context.isHidden(bar) { return 0 }
            return tabBarHeight(in: &context)
        }
        guard kind == .navigationController, edge.axis == .vertical else { return 0 }
        let bar = try bar(edge == .top ? .navigationBar : .toolbar, of: controller, in: &context)
        if edge == .top, try context.flag(.isNavigationBarHidden, of: controller) == true { return 0 }
        if let bar, try context.isHidden(bar) { return 0 }
        if edge == .top { return try navigationBarHeight(of: controller, bar: bar, over: child, in: &context) }
        return try context.flag(.isToolbarHidden, of: controller) ?? (bar == nil)
            ? 0 : controllerToolbarHeight(in: &context)
    }

    static func toolbarHeight(in context: borrowing LayoutContext) -> Double {
        BarMetrics.on(context.system).height(toolbarPlace(in: context.environment, isLowest: true)).points
    }

    static func navigationPlace(in environment: Environment) -> BarMetrics.Place {
        if environment.verticalSizeClass == .compact {
            return environment.horizontalSizeClass == .compact ? .compactNavigation : .landscapeNavigation
        }
        return environment.idiom == .pad ? .padNavigation : .navigation
    }

    static func tabsPlace(in environment: Environment) -> BarMetrics.Place {
        switch navigationPlace(in: environment) {
        case .compactNavigation: .compactTabs
        case .landscapeNavigation: .landscapeTabs
        case .padNavigation: .padTabs
        default: .tabs
        }
    }

    /// - Parameter isLowest: Whether it stands on the bottom of the screen, and not on a tab bar.
    static func toolbarPlace(in environment: Environment, isLowest: Bool) -> BarMetrics.Place {
        switch navigationPlace(in: environment) {
        case .compactNavigation: .compactToolbar
        case .landscapeNavigation: .landscapeToolbar
        case .padNavigation: .padToolbar
        default: isLowest && environment.safeArea.bottom > 0 ? .toolbarAboveHomeIndicator : .toolbar
        }
    }

    private static func height(at place: BarMetrics.Place, in context: inout LayoutContext) -> Double {
        let height = BarMetrics.on(context.system).height(place)
        return height.isRecalled ? context.recalled(height.points) : height.points
    }

    private static func controllerToolbarHeight(in context: inout LayoutContext) -> Double {
        height(at: toolbarPlace(in: context.environment, isLowest: true), in: &context)
    }

    private static func tabBarHeight(in context: inout LayoutContext) -> Double {
        height(at: tabsPlace(in: context.environment), in: &context)
    }

    private static func navigationBarHeight(
        of controller: ViewID, bar: ViewID?, over child: ViewID?, in context: inout LayoutContext
    ) throws -> Double {
        let standard = height(at: navigationPlace(in: context.environment), in: &context)
        if context.environment.verticalSizeClass == .compact { return standard }
        var isLarge = try context.flag(.prefersLargeTitles, of: controller) ?? false
        if let bar, let prefers = try context.flag(.prefersLargeTitles, of: bar) { isLarge = prefers }
        if isLarge, let child, try context.choice(.largeTitleDisplayMode, of: child) == "never" { isLarge = false }
        return standard + (isLarge ? height(at: .largeTitle, in: &context) : 0)
    }

    private static func bar(_ kind: ViewKind, of controller: ViewID, in context: inout LayoutContext) throws -> ViewID?
    {
        for child in context.tree.children(of: controller) {
            if context.tree[child].kind == kind { return child }
            try context.spend(steps: 1)
        }
        return nil
    }
}

import Expressions
import Templates

/// The heights of navigation bars, tab bars and toolbars, without the safe area.
enum Bars {
    static func height(of bar: ViewID, in context: inout LayoutContext) throws -> Double {
        let (kind, controller) = (context.tree[bar].kind, context.tree.parent(of: bar))
        guard kind == .navigationBar else {
            return kind == .toolbar ? toolbarHeight(in: context) : tabBarHeight(in: context)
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
            return tabBarHeight(in: context)
        }
        guard kind == .navigationController, edge.axis == .vertical else { return 0 }
        let bar = try bar(edge == .top ? .navigationBar : .toolbar, of: controller, in: &context)
        if edge == .top, try context.flag(.isNavigationBarHidden, of: controller) == true { return 0 }
        if let bar, try context.isHidden(bar) { return 0 }
        if edge == .top { return try navigationBarHeight(of: controller, bar: bar, over: child, in: &context) }
        return try context.flag(.isToolbarHidden, of: controller) ?? (bar == nil) ? 0 : toolbarHeight(in: context)
    }

    static func toolbarHeight(in context: borrowing LayoutContext) -> Double {
        let standard = context.metrics.toolbar
        if context.environment.idiom == .pad { return standard.padHeight }
        if context.environment.verticalSizeClass == .compact { return context.metrics.compactBarHeight }
        return context.environment.safeArea.bottom > 0 ? standard.heightAboveHomeIndicator : standard.height
    }

    private static func tabBarHeight(in context: borrowing LayoutContext) -> Double {
        context.environment.verticalSizeClass == .compact
            ? context.metrics.compactBarHeight : context.metrics.tabBarHeight
    }

    private static func navigationBarHeight(
        of controller: ViewID, bar: ViewID?, over child: ViewID?, in context: inout LayoutContext
    ) throws -> Double {
        if context.environment.verticalSizeClass == .compact { return context.metrics.compactBarHeight }
        let standard = context.metrics.navigationBar
        var isLarge = try context.flag(.prefersLargeTitles, of: controller) ?? false
        if let bar, let prefers = try context.flag(.prefersLargeTitles, of: bar) { isLarge = prefers }
        if isLarge, let child, try context.choice(.largeTitleDisplayMode, of: child) == "never" { isLarge = false }
        return (context.environment.idiom == .pad ? standard.padHeight : standard.height)
            + (isLarge ? standard.largeTitleHeight - standard.height : 0)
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

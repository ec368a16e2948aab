import Expressions
import Templates

/// Safe areas, and the bars that add to them.
extension Evaluator {
    /// The screen's inset, with what each controller round the view adds.
    mutating func safeArea(_ edge: Edge, of view: Int) throws -> Double {
        var inset = environment.safeArea[edge]
        var inner = view
        while inner != View.viewport {
            let parent = views[inner].parent
            try spend(steps: 2)
            if plan(of: inner).controllerKind != nil {
                inset += try number(.additionalSafeArea, edge.index, of: inner) ?? 0
                if plan(of: inner).placement == .filling { inset += try barInset(edge, of: parent, over: inner) }
            }
            inner = parent
        }
        return inset
    }

    mutating func barHeight(of bar: Int) throws -> Double {
        let controller = views[bar].parent
        switch plan(of: bar).kind {
        case .navigationBar:
            // The bar shows the item of the controller on top, which is the last.
            var top: Int?
            var child = views[controller].firstChild
            while child >= 0 {
                try spend(steps: 1)
                if plan(of: child).placement == .filling { top = child }
                child = views[child].next
            }
            return try navigationBarHeight(of: controller, bar: bar, over: top)
        case .toolbar: return toolbarHeight
        default: return tabBarHeight
        }
    }

    private mutating func barInset(_ edge: Edge, of controller: Int, over child: Int) throws -> Double {
        switch (plan(of: controller).controllerKind, edge) {
        case (.tabBarController?, .bottom):
            if let bar = try bar(.tabBar, of: controller), try isHidden(bar) { return 0 }
            return tabBarHeight
        case (.navigationController?, .top):
            let bar = try bar(.navigationBar, of: controller)
            if try flag(.isNavigationBarHidden, of: controller) == true { return 0 }
            if let bar, try isHidden(bar) { return 0 }
            return try navigationBarHeight(of: controller, bar: bar, over: child)
        case (.navigationController?, .bottom):
            let bar = try bar(.toolbar, of: controller)
            if let bar, try isHidden(bar) { return 0 }
            return try flag(.isToolbarHidden, of: controller) ?? (bar == nil) ? 0 : toolbarHeight
        default: return 0
        }
    }

    private mutating func bar(_ kind: ViewKind, of controller: Int) throws -> Int? {
        var child = views[controller].firstChild
        while child >= 0, plan(of: child).kind != kind {
            try spend(steps: 1)
            child = views[child].next
        }
        return child < 0 ? nil : child
    }

    private var isCompact: Bool { environment.verticalSizeClass == .compact }

    private var tabBarHeight: Double {
        let metrics = program.template.catalog.metrics
        return isCompact ? metrics.compactBarHeight : metrics.tabBarHeight
    }

    var toolbarHeight: Double {
        let metrics = program.template.catalog.metrics
        if environment.idiom == .pad { return metrics.toolbar.padHeight }
        if isCompact { return metrics.compactBarHeight }
        return environment.safeArea.bottom > 0 ? metrics.toolbar.heightAboveHomeIndicator : metrics.toolbar.height
    }

    private mutating func navigationBarHeight(of controller: Int, bar: Int?, over child: Int?) throws
        -> Double
    {
        let metrics = program.template.catalog.metrics
        if isCompact { return metrics.compactBarHeight }
        let standard = metrics.navigationBar
        var isLarge = try flag(.prefersLargeTitles, of: controller) ?? false
        if let bar, let prefers = try flag(.prefersLargeTitles, of: bar) { isLarge = prefers }
        if isLarge, let child, try choice(.largeTitleDisplayMode, of: child) == "never" { isLarge = false }
        return (environment.idiom == .pad ? standard.padHeight : standard.height)
            + (isLarge ? standard.largeTitleHeight - standard.height : 0)
    }
}

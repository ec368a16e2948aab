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

    /// How much of the safe area's inset on one edge falls inside a view.
    /// - Parameter size: The view's size, if that is still being found.
    mutating func safeAreaOverlap(_ edge: Edge, of view: Int, size: Double? = nil) throws -> Double {
        let (parent, placement) = (views[view].parent, plan(of: view).placement)
        guard parent != View.viewport else { return try safeArea(edge, of: view) }
        try spend(steps: 2)
        var inset = 0.0
        if plan(of: view).controllerKind != nil {
            inset = try number(.additionalSafeArea, edge.index, of: view) ?? 0
            if placement == .filling { inset += try barInset(edge, of: parent, over: view) }
        }
        if placement == .filling { return try inset + safeAreaOverlap(edge, of: parent) }
        if try plan(of: parent).scrolls || placement == .lima && avoidsSafeArea(lima: parent) { return inset }
        let (outer, axis) = (try safeAreaOverlap(edge, of: parent), edge.axis)
        guard outer > 0, !isBeingPlaced(view, on: axis) else { return inset }
        var distance = try origin(axis, of: view)
        if edge == .end(of: axis) {
            guard !isSizeOnTrial(axis, of: parent) else { return inset }
            distance = try abs(self.size(axis, of: parent)) - distance - (size ?? self.size(axis, of: view))
        }
        return inset + min(max(outer - distance, 0), outer)
    }

    /// Whether a view's position waits for what is being evaluated, so that reading it would be a cycle.
    private mutating func isBeingPlaced(_ view: Int, on axis: Axis) -> Bool {
        guard views[view].group >= 0 else { return plan(of: view).placement != .free && isSizeOnTrial(axis, of: view) }
        let group = program.constraintGroups.groups[views[view].group]
        let leader = view - views[view].source + group.leader
        return slots[views[leader].firstSlot + group.slot].state == .busy || isSizeOnTrial(axis, of: view)
    }

    /// Whether a view's position is the same whatever its size.
    func hangsFromStart(_ view: Int, on axis: Axis) -> Bool {
        plan(of: view).placement == .free
            && !FrameAttribute.allCases.contains {
                $0.axis == axis && !$0.isSize && $0 != .origin(on: axis) && activeSlot(stating: $0, of: view) != nil
            }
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

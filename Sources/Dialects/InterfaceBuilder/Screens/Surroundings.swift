import Documents
import Templates

/// The navigation and tab bar controllers that a scene stands in, as a storyboard's segues tell.
struct Surroundings {
    /// A segue, with the controller that it starts from.
    typealias Segue = (source: XMLTag, element: XMLTag)

    private(set) var navigationController: XMLTag?
    private(set) var tabBarController: XMLTag?
    /// Whether another scene lies under this one in its navigation controller.
    private(set) var isPushed: Bool = false
    private var isInSheet: Bool = false
    /// What the scenes before it have decided, and it keeps unless it says otherwise.
    private var wantsLargeTitle: Bool = true
    private var hidesBottomBar: Bool = false
    private var simulatedTop: XMLTag?
    private var simulatedBottom: XMLTag?

    private var barCount: Int {
        [navigationController, tabBarController, simulatedTop, simulatedBottom].count { $0 != nil }
    }

    /// By each controller's id. One that several segues lead to takes the way that gives it the most bars.
    static func ofControllers(reachedBy segues: [Segue], among elements: [String: XMLTag]) -> [String: Surroundings] {
        let outgoing = Dictionary(grouping: segues) { $0.source.id ?? "" }
        let sheets = Set(segues.compactMap { $0.element.sheet(among: elements)?.id })
        var found: [String: Surroundings] = [:]
        // A controller is visited again only when it gains a bar, so a loop of segues ends.
        var pending = segues[...]
        while let (source, segue) = pending.popFirst() {
            guard let id = segue["destination"]?.value, let destination = elements[id],
                let inner = (found[source.id ?? ""] ?? Surroundings())
                    .following(segue, from: source, to: destination, isSheet: sheets.contains(source.id ?? "")),
                inner.barCount > found[id]?.barCount ?? 0
            else { continue }
            found[id] = inner
            pending += outgoing[id] ?? []
        }
        return found
    }

    /// `nil` for a segue that leaves the bars behind.
    private func following(_ segue: XMLTag, from source: XMLTag, to destination: XMLTag, isSheet: Bool) -> Surroundings?
    {
        var inner = applying(source)
        switch (segue["kind"]?.value, source.name) {
        case ("relationship", "navigationController"):
            inner.navigationController = source
            inner.isInSheet = isSheet || source.children.contains { $0.name.hasSuffix("SheetSimulatedSizeMetrics") }
            (inner.isPushed, inner.wantsLargeTitle, inner.simulatedTop) = (false, true, nil)
        case ("relationship", "tabBarController"):
            inner.tabBarController = source
            (inner.hidesBottomBar, inner.simulatedBottom) = (false, nil)
        case ("show", _), ("push", _):
            // With nothing to push it onto, the destination is presented.
            guard navigationController ?? inner.simulatedTop != nil, destination.name != "navigationController" else {
                return nil
            }
            inner.isPushed = true
        default: return nil
        }
        return inner
    }

    /// These surroundings, with what a controller in them changes for itself and for those that it leads to.
    private func applying(_ controller: XMLTag) -> Surroundings {
        var changed = self
        if let mode = controller.navigationItem?["largeTitleDisplayMode"]?.value, mode != "automatic" {
            changed.wantsLargeTitle = mode != "never"
        }
        if isPushed, controller.isSet("hidesBottomBarWhenPushed") { changed.hidesBottomBar = true }
        if let own = controller.child(keyed: "simulatedTopBarMetrics") {
            changed.simulatedTop = own.name == "nil" ? nil : own
        }
        if let own = controller.child(keyed: "simulatedBottomBarMetrics") {
            changed.simulatedBottom = own.name == "nil" ? nil : own
        }
        return changed
    }

    /// - Parameter scene: A controller, or a XIB's top-level view.
    func bars(of scene: XMLTag) -> SceneBars {
        let own = applying(scene)
        let (top, bottom) = (own.topBar(of: scene), own.bottomBars(of: scene))
        var bars = SceneBars()
        bars.hasNavigationBar = top != nil
        bars.isInSheet = isInSheet && top != nil
        if let top {
            let prefersLarge = [top, navigationController?.child(keyed: "navigationBar")].contains {
                $0?.isSet("largeTitles") == true
            }
            bars.hasLargeTitle = prefersLarge && own.wantsLargeTitle
            bars.hasPrompt = top.isSet("prompted") || scene.navigationItem?.hasText("prompt") == true
            bars.hasSearchField = scene.navigationItem?.destination(ofOutlet: "searchController") != nil
        }
        (bars.hasToolbar, bars.hasTabBar) = (bottom.toolbar != nil, bottom.tabBar != nil)

        func extends(_ edge: String, under bars: [XMLTag?]) -> Bool {
            let isOpaque = bars.contains { $0?["translucent"]?.value == "NO" }
            return scene.child(keyed: "edgesForExtendedLayout")?.isSet(edge) ?? true
                && (!isOpaque || scene.isSet("extendedLayoutIncludesOpaqueBars"))
        }
        bars.extendsUnderTop = extends("top", under: [top])
        bars.extendsUnderBottom = extends("bottom", under: [bottom.toolbar, bottom.tabBar])
        return bars
    }

    /// The element that describes the navigation bar; `nil` if there is no such bar.
    private func topBar(of scene: XMLTag) -> XMLTag? {
        if simulatedTop != nil || scene.child(keyed: "simulatedTopBarMetrics") != nil { return simulatedTop }
        guard let controller = navigationController, !controller.isSet("navigationBarHidden") else { return nil }
        let bar = controller.child(keyed: "navigationBar") ?? controller
        return bar.isSet("hidden") ? nil : bar
    }

    private func bottomBars(of scene: XMLTag) -> (toolbar: XMLTag?, tabBar: XMLTag?) {
        let isOwn = scene.child(keyed: "simulatedBottomBarMetrics") != nil
        guard isOwn || !hidesBottomBar else { return (nil, nil) }
        if isOwn || simulatedBottom != nil {
            return simulatedBottom?.name == "simulatedToolbarMetrics" ? (simulatedBottom, nil) : (nil, simulatedBottom)
        }
        let toolbarOwner = navigationController?["toolbarHidden"]?.value == "NO" ? navigationController : nil
        return (
            toolbarOwner.map { $0.child(keyed: "toolbar") ?? $0 },
            tabBarController.map { $0.child(keyed: "tabBar") ?? $0 }
        )
    }
}

extension XMLTag {
    var navigationItem: XMLTag? { child(keyed: "navigationItem") }

    /// The controller that a segue presents as a sheet, if it does.
    fileprivate func sheet(among elements: [String: XMLTag]) -> XMLTag? {
        guard ["presentation", "modal"].contains(self["kind"]?.value),
            let destination = self["destination"].flatMap({ elements[$0.value] })
        else { return nil }
        let style = (self["modalPresentationStyle"] ?? destination["modalPresentationStyle"])?.value ?? "automatic"
        return ["automatic", "pageSheet", "formSheet"].contains(style) ? destination : nil
    }
}

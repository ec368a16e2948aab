import Documents
import Expressions
import SourceText
import Templates

/// Makes the titles and items of navigation bars, toolbars and tab bars.
struct BarReader {
    /// Reads a view that an item holds: a title view, or a bar button's custom view.
    typealias ViewReading = (XMLTag) throws(Diagnostic) -> ViewDraft?

    /// The system's items that show a word in the user's language, where the others show a glyph.
    private static let wordItems: Set<String> = ["done", "cancel", "edit", "save", "undo", "redo"]

    private let file: InterfaceFile
    private let parts: PartMaker
    private let metrics: BarMetrics
    private let budget: Budget

    init(file: InterfaceFile, compilation: Compilation) {
        self.file = file
        parts = PartMaker(file: file, compilation: compilation)
        metrics = BarMetrics.on(compilation.semantics.system)
        budget = compilation.budget
    }

    /// The bars round a scene, from the top down.
    func bars(_ bars: SceneBars, round scene: XMLTag, in surroundings: Surroundings, reading view: ViewReading)
        throws(Diagnostic) -> [ViewDraft]
    {
        func bar(_ className: String, id: String, holding children: [ViewDraft]) -> ViewDraft {
            var bar = parts.view(className, as: .sceneBar, from: scene)
            bar.id = id
            bar.takeFromScene([.top, .width, .height])
            bar.children = children
            return bar
        }
        var drafts: [ViewDraft] = []
        if bars.hasNavigationBar {
            let item = scene.navigationItem
            var children = try navigationItems(of: item, title: Self.title(of: scene), bars: bars, reading: view)
            if surroundings.isPushed, !children.contains(where: { $0.part == .leadingItem }) {
                // UIKit shortens the back button, down to its arrow, before it shortens a title.
                children.insert(standIn(width: metrics.backArrowWidth, as: .leadingItem, from: scene), at: 0)
            }
            drafts.append(bar("UINavigationBar", id: "navigationBar", holding: children))
        }
        if bars.hasToolbar {
            let items = try buttons(scene.child("toolbarItems")?.children ?? [], as: .leadingItem, reading: view)
            drafts.append(bar("UIToolbar", id: "toolbar", holding: items))
        }
        if bars.hasTabBar {
            let titles = surroundings.tabBarController.map(file.tabTitles) ?? [file.tabTitle(of: scene)]
            drafts.append(bar("UITabBar", id: "tabBar", holding: try tabs(titles)))
        }
        return drafts
    }

    /// What a bar that is an ordinary subview shows.
    func items(ofBar bar: XMLTag, reading view: ViewReading) throws(Diagnostic) -> [ViewDraft] {
        let items = bar.child("items")?.children ?? []
        switch bar.name {
        case "toolbar": return try buttons(items, as: .leadingItem, reading: view)
        case "tabBar": return try tabs(items.map { ElementText("title", of: $0, role: "tab title") })
        default:
            let title = items.last.map { ElementText("title", of: $0, role: "navigation title") }
            return try navigationItems(of: items.last, title: title, bars: SceneBars(), reading: view)
        }
    }

    /// A navigation item with no title of its own shows its controller's.
    private static func title(of scene: XMLTag) -> ElementText? {
        let own = scene.navigationItem.map { ElementText("title", of: $0, role: "navigation title") }
        let controllers = ElementText("title", of: scene, role: "navigation title")
        return own?.isPresent != true && controllers.isPresent ? controllers : own
    }

    private func navigationItems(of item: XMLTag?, title: ElementText?, bars: SceneBars, reading view: ViewReading)
        throws(Diagnostic) -> [ViewDraft]
    {
        func listed(_ side: String) -> [XMLTag] {
            item?.child("\(side)BarButtonItems")?.children ?? item?.child(keyed: "\(side)BarButtonItem").map { [$0] }
                ?? []
        }
        var drafts: [ViewDraft] = []
        if let item, bars.hasPrompt, item.hasText("prompt") {
            let text = ElementText("prompt", of: item, role: "prompt", isMain: false)
            var prompt = parts.label(text, as: .barPrompt, font: .font(size: 13))
            prompt.set("textAlignment", to: .string("center"))
            drafts.append(prompt)
        }
        drafts += try buttons(listed("left"), as: .leadingItem, reading: view)
        if let element = item?.child(keyed: "titleView"), !bars.hasLargeTitle {
            drafts += try customView(element, as: .barTitle, reading: view)
        } else if let title, title.isPresent {
            drafts.append(parts.label(title, as: .barTitle, font: bars.titleFont))
        }
        drafts += try buttons(listed("right"), as: .trailingItem, reading: view)
        if let item, bars.hasSearchField { drafts.append(parts.view("UISearchBar", as: .barSearchField, from: item)) }
        return drafts
    }

    private func buttons(_ items: [XMLTag], as part: SystemPart, reading view: ViewReading) throws(Diagnostic)
        -> [ViewDraft]
    {
        var drafts: [ViewDraft] = []
        for item in items {
            try budget.checkViewCount(drafts.count, at: item.position)
            if let element = item.child(keyed: "customView") {
                drafts += try customView(element, as: part, reading: view)
            } else {
                drafts.append(button(item, as: part))
            }
        }
        return drafts
    }

    private func button(_ item: XMLTag, as part: SystemPart) -> ViewDraft {
        let image = item["image"] ?? item.child(keyed: "image")?["image"]
        var draft: ViewDraft
        switch (item["systemItem"]?.value, image) {
        case ("flexibleSpace", _): draft = parts.view("UIView", as: .flexibleSpace, from: item)
        case ("fixedSpace", _): draft = standIn(width: max(item.number("width") ?? 0, 0), as: part, from: item)
        case (let name?, _):
            draft = standIn(
                width: Self.wordItems.contains(name) ? metrics.wordWidth : metrics.glyphWidth, as: part, from: item)
        case (nil, let image?):
            draft = parts.image(named: image.value, of: item.child(keyed: "image") ?? item, as: part)
        case (nil, nil):
            let font: AttributeOrigin = .font(size: 17, weight: item["style"]?.value == "done" ? .semibold : .regular)
            draft = parts.label(ElementText("title", of: item, role: "bar button"), as: part, font: font)
            draft.set("textColor", to: .string("systemBlue"))
        }
        parts.identify(&draft, as: item.id, from: item, role: "bar button")
        return draft
    }

    /// An app's own view in a bar keeps the size that it was drawn at, unless its content gives it one.
    private func customView(_ element: XMLTag, as part: SystemPart, reading view: ViewReading) throws(Diagnostic)
        -> [ViewDraft]
    {
        guard var draft = try view(element) else { return [] }
        draft.part = part
        if let frame = element.savedFrame, draft.viewClass.kind != .searchBar {
            if !draft.viewClass.sizesItself(on: .horizontal) { draft.intrinsicSize.width = max(frame.width, 0) }
            draft.intrinsicSize.height = max(frame.height, 0)
        }
        return [draft]
    }

    /// Takes the room of something that the system draws.
    private func standIn(width: Double, as part: SystemPart, from element: XMLTag) -> ViewDraft {
        var draft = parts.view("UIView", as: part, from: element)
        draft.intrinsicSize.width = width
        return draft
    }

    /// A tab whose title is the system's, or is in another storyboard, still takes its share of the bar.
    private func tabs(_ titles: [ElementText]) throws(Diagnostic) -> [ViewDraft] {
        try budget.checkViewCount(titles.count, at: titles.first?.position)
        return titles.enumerated().prefix(metrics.tabLimit).map { number, title in
            let isMore = titles.count > metrics.tabLimit && number == metrics.tabLimit - 1
            guard title.isPresent, !isMore, title.element["systemItem"] == nil else {
                return parts.view("UIView", as: .tab, from: title.element)
            }
            var tab = parts.label(title, as: .tab, font: .font(size: 10, weight: .medium))
            tab.set("textAlignment", to: .string("center"))
            tab.set("textColor", to: .string("systemGray"))
            return tab
        }
    }
}

extension InterfaceFile {
    fileprivate func tabTitles(of tabBarController: XMLTag) -> [ElementText] {
        tabBarController.destinations(ofSegues: "relationship").compactMap { elements[$0] }.map(tabTitle)
    }

    /// A navigation controller with no tab bar item shows that of its root.
    fileprivate func tabTitle(of controller: XMLTag) -> ElementText {
        let root = controller.destinations(ofSegues: "relationship").first.flatMap { elements[$0] }
        // Another storyboard's controller brings its own item, in place of the one that is drawn here.
        let item = controller.child(keyed: "tabBarItem") ?? root?.child(keyed: "tabBarItem")
        let isElsewhere = controller.name == "viewControllerPlaceholder"
        let holder = isElsewhere ? controller : item ?? (controller.hasText("title") ? controller : root ?? controller)
        // The controller's own id may be that of the navigation title, on the same screen.
        return ElementText("title", of: holder, role: "tab title", isMain: holder === item)
    }
}

import Documents
import Expressions
import SourceText
import Templates

/// A XIB or a storyboard.
struct InterfaceFile: SceneFile {
    let document: XMLTag
    /// Every element that has an id.
    private(set) var elements: [String: XMLTag] = [:]
    /// Those of them that are controllers.
    private(set) var controllers: [XMLTag] = []
    /// For each cell that a table holds, the table's style.
    private var tableStyles: [String: String] = [:]
    /// For each object that an outlet points to, the outlet's name.
    private(set) var outlets: [String: String] = [:]
    /// The objects that an outlet collection holds.
    private(set) var collected: Set<String> = []
    /// Images, colours and the sizes that designable classes gave, by element and name.
    private(set) var resources: [String: [String: XMLTag]] = [:]
    /// All that can be laid out on its own.
    private var candidates: [XMLTag] = []
    private var segues: [Surroundings.Segue] = []
    private var surroundings: [String: Surroundings] = [:]
    /// The candidates that another scene shows: static cells and embedded controllers.
    private var nested: Set<String> = []

    /// - Throws: If the file is not XML, or is not for iOS.
    init(_ file: SourceFile, budget: Budget) throws(Diagnostic) {
        document = try XMLTree.parse(file, budget: budget).root
        guard document.name == "document" else {
            let advice = document.name == "archive" ? "; open it in Xcode 5 or later, and save it again" : ""
            let message = "a XIB or a storyboard starts with <document>, not <\(document.name)>\(advice)"
            throw .error(.unsupportedDocument, message, at: document.position)
        }
        if let (runtime, platform) = document.otherPlatform {
            let message =
                "this file is for \(platform ?? quoted(runtime.value)), and only those for iOS can be laid out"
            throw .error(.unsupportedPlatform, message, at: runtime.position)
        }
        elements.reserveCapacity(file.bytes.count / 256)
        index(document, tableStyle: nil, controller: nil)
        surroundings = Surroundings.ofControllers(reachedBy: segues, among: elements)
        // An embedded controller that no listed scene shows is checked on its own, as one in a hidden view is.
        let embedded = Set(
            segues.compactMap { $0.element["kind"]?.value == "embed" ? $0.element["destination"]?.value : nil })
        guard !embedded.isEmpty else { return }
        let listed = candidates.filter { $0.name.hasSuffix("Controller") && !embedded.contains($0.id ?? "") }
        nested.formUnion(controllers(embeddedIn: listed, evenIfHidden: false).compactMap(\.id))
    }

    private mutating func index(_ element: XMLTag, tableStyle: String?, controller outer: XMLTag?) {
        // A segue may start from any object of a storyboard's scene, such as a button or a gesture recognizer.
        let controller = element.name == "objects" ? element.children.first { $0.name.hasSuffix("Controller") } : outer
        // These hold nothing that is listed but by its id, and are most of a file.
        let holdsPlainElements: Bool = element.name == "constraints" || element.name == "subviews"
        for child in element.children {
            if let id = child.id {
                elements[id] = child
                if child.name.hasSuffix("Controller") { controllers.append(child) }
            }
            switch (element.name, child.name) {
            case _ where holdsPlainElements: break
            case ("resources", _), ("designables", _):
                if let name = child["name"]?.value { resources[child.name, default: [:]][name] = child }
            case (_, "outlet"):
                // These name their owner's role, not the view.
                guard let name = child["property"]?.value, !["view", "delegate", "dataSource"].contains(name),
                    let destination = child["destination"]?.value
                else { break }
                outlets[destination] = outlets[destination] ?? name
            case (_, "outletCollection"):
                if let destination = child["destination"]?.value { collected.insert(destination) }
            case ("objects", _), ("prototypes", _), ("cells", _):
                if child.rootView != nil { candidates.append(child) }
                if let id = child.id { tableStyles[id] = tableStyle }
            case ("tableViewSection", "cells"): nested.formUnion(child.children.compactMap(\.id))
            case (_, "segue"): if let controller { segues.append((controller, child)) }
            case (_, "collectionReusableView"): candidates.append(child)
            default: break
            }
            guard !child.children.isEmpty else { continue }
            index(
                child, tableStyle: child.name == "tableView" ? child["style"]?.value ?? "plain" : tableStyle,
                controller: controller)
        }
    }

    /// The controllers, top-level views and cells, in the file's order, without those that another of them shows.
    var scenes: [SceneOutline] { outlines.filter { !nested.contains($0.id) } }

    private var outlines: [SceneOutline] {
        candidates.compactMap { element in
            guard let id = element.id, let view = element.rootView else { return nil }
            // An embedded controller has the size of its container, without being marked as freeform.
            let isFreeform = element.children.contains {
                $0.name == "freeformSimulatedSizeMetrics" || $0["key"]?.value == "freeformSize"
            }
            let name = ["userLabel", "storyboardIdentifier", "customClass", "reuseIdentifier", "title"].lazy
                .compactMap { element[$0]?.value }.first
            let size = view.savedFrame.map { Size(width: $0.width, height: $0.height) } ?? device?.size ?? .zero
            let fillsScreen = device.map {
                Set([$0.size.width, $0.size.height]).isSuperset(of: [size.width, size.height])
            }
            let isScreen =
                view !== element
                ? !isFreeform && !nested.contains(id) : element.name == "view" && (fillsScreen ?? !isFreeform)
            // What is narrower than any phone is a part of a screen, such as a tile or a badge.
            let isPart = element.name == "collectionViewCell" || element.name != "tableViewCell" && size.width < 320
            return SceneOutline(
                id: id, name: name ?? id, size: size, device: device, keepsWidth: !isScreen && isPart,
                keepsHeight: !isScreen, isTableCell: element.name == "tableViewCell")
        }
    }

    func scene(_ name: String?) -> SceneOutline? {
        sceneElement(name).flatMap { element in outlines.first { $0.id == element.id } }
    }

    func draft(ofScene name: String?, compilation: Compilation) throws(Diagnostic) -> DraftOutcome {
        let root = try rootView(ofScene: name)
        return try InterfaceReader.draft(of: root, scene: sceneElement(name), in: self, compilation: compilation).map(
            DraftOutcome.root) ?? .faulty
    }

    func connections(ofScene name: String?) -> SceneConnections? {
        sceneElement(name).map {
            SceneConnections(of: $0, embedding: controllers(embeddedIn: [$0], evenIfHidden: true), in: document)
        }
    }

    func surroundings(of scene: XMLTag) -> Surroundings { scene.id.flatMap { surroundings[$0] } ?? Surroundings() }

    /// The controller whose view fills a container view. One that only holds other controllers has no view to show.
    func controller(embeddedIn container: XMLTag) -> XMLTag? {
        container.destinations(ofSegues: "embed").first.flatMap { elements[$0] }.flatMap {
            $0.name.hasSuffix("Controller") && $0.rootView != nil ? $0 : nil
        }
    }

    /// The controllers that some scenes embed, at any depth, each once.
    private func controllers(embeddedIn scenes: [XMLTag], evenIfHidden: Bool) -> [XMLTag] {
        var (found, seen): ([XMLTag], Set<String?>) = ([], Set(scenes.map(\.id)))
        var pending = scenes.compactMap(\.rootView)[...]
        while let view = pending.popFirst() {
            guard evenIfHidden || !view.isSet("hidden") else { continue }
            pending += view.subviews
            guard let controller = controller(embeddedIn: view), seen.insert(controller.id).inserted else { continue }
            found.append(controller)
            pending += [controller.rootView].compactMap(\.self)
        }
        return found
    }

    func isStatic(cell: XMLTag) -> Bool { cell.id.map(nested.contains) ?? false }

    /// The controller, top-level view or cell that a request's `scene` leads to.
    private func sceneElement(_ name: String?) -> XMLTag? {
        guard let view = try? rootView(ofScene: name) else { return nil }
        return candidates.first { $0.rootView === view }
    }

    /// A root's saved width, and the width of the screen that its margins were for.
    func design(of root: XMLTag) -> Template.Design {
        let (width, style) = (root.savedFrame?.width ?? 0, root.id.flatMap { tableStyles[$0] })
        var screenWidth = device?.size.width ?? width
        if style == "insetGrouped", let inset = root.savedFrame?.x, inset > 0 {
            // Such a cell has the margins that its table has.
            screenWidth = inset < 20 ? 0 : .infinity
        } else if width > 0, width <= 320 {
            screenWidth = width
        } else if root.name != "tableViewCell" {
            screenWidth = root.isSet("preservesSuperviewLayoutMargins") ? max(screenWidth, width) : width
        }
        return Template.Design(width: width, screenWidth: screenWidth)
    }

    /// The system of the Xcode that saved the file. `toolsVersion` cannot tell, since Xcode 15 writes 32700 there.
    var system: SystemVersion {
        let plugIn = document.child("dependencies")?.children.first {
            $0["identifier"]?.value.hasSuffix("IBCocoaTouchPlugin") == true
        }
        let release = plugIn?["version"].flatMap { Int($0.value.prefix { $0 != "." }) } ?? 0
        return release >= 24000 ? .iOS26 : .iOS18
    }

    private var device: Device? {
        document.child("device")?.id.flatMap { Catalog.standard.metrics.interfaceBuilderDevices[$0] }
            .flatMap(Catalog.standard.device(named:))
    }

    /// The view that a scene shows: that with the id, or else the initial or the first one.
    private func rootView(ofScene id: String?) throws(Diagnostic) -> XMLTag {
        guard let id else {
            let initial = document["initialViewController"].flatMap { shownView(of: $0.value) }
            if let view = initial ?? candidates.first?.rootView { return view }
            throw .error(.unknownScene, "the file has no view to lay out", at: document.position)
        }
        let scenes = outlines
        if let view = shownView(of: elements[id] == nil ? scenes.first { $0.name == id }?.id ?? id : id) { return view }
        let listed = scenes.prefix(20).map { $0.name == $0.id ? $0.id : "\($0.id) (\($0.name))" }.joined(
            separator: ", ")
        let fault =
            elements[id].map { "the <\($0.name)> \(quoted(id)) has no view" } ?? "no scene has the id \(quoted(id))"
        throw .error(
            .unknownScene, "\(fault); the scenes are \(listed)\(scenes.count > 20 ? " and more" : "")",
            suggestion: nearestName(to: id, among: scenes.flatMap { [$0.id, $0.name] }),
            at: (elements[id] ?? document).position)
    }

    /// An object's view. A container controller has none of its own, and shows its first child's.
    private func shownView(of id: String) -> XMLTag? {
        var (element, visited): (XMLTag?, Set<String>) = (elements[id], [id])
        while let controller = element, controller.rootView == nil {
            let segue = controller.child("connections")?.children.first { $0["kind"]?.value == "relationship" }
            guard let next = segue?["destination"]?.value, visited.insert(next).inserted else { return nil }
            element = elements[next]
        }
        return element?.rootView
    }
}

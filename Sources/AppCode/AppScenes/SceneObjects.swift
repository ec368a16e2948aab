import AppEvaluation
import Expressions
import SourceText
import Templates
import Vocabularies

/// The objects that loading a scene makes: its views, its constraints and its owner, as yet untouched by code.
struct SceneObjects {
    /// By their ids in the scene.
    private(set) var objects: [String: AppObject] = [:]
    /// Inner views come before those that hold them, and the owner last.
    private(set) var loadingOrder: [String] = []
    /// The ids of the objects whose class, or one of its superclasses, is not in the project.
    private(set) var strangers: Set<String> = []

    private let connections: SceneConnections
    private let file: SourceFile
    private let evaluation: Evaluation
    private let log: ViewLog
    private let drawn: DrawnValues

    /// - Parameter given: The scene's owner, if that has been made already.
    init(
        root: ViewDraft, connections: SceneConnections, in file: SourceFile, evaluation: Evaluation, log: ViewLog,
        drawn: DrawnValues, owner given: AppObject? = nil
    ) {
        (self.connections, self.file) = (connections, file)
        (self.evaluation, self.log, self.drawn) = (evaluation, log, drawn)
        let view = addView(root, isRoot: true)
        for embedded in connections.embeddedControllers {
            guard let type = appClass(of: embedded.id), let view = objects[embedded.view] else { continue }
            let controller = evaluation.heap.makeObject(type, isShared: true)
            objects[embedded.id] = controller
            loadingOrder.append(embedded.id)
            (controller.isOnScreen, controller.isView) = (true, false)
            for name in ["view", log.viewClass(of: view)?.kind == .tableView ? "tableView" : "viewIfLoaded"] {
                _ = evaluation.heap.addCell(name, to: controller, holding: .object(view))
            }
        }
        guard let id = connections.owner, objects[id] == nil, let type = given?.type ?? appClass(of: id) else { return }
        let owner = given ?? evaluation.heap.makeObject(type, isShared: true)
        objects[id] = owner
        loadingOrder.append(id)
        let isController = log.viewClass(of: owner)?.isController
        (owner.isOnScreen, owner.isView) = (true, isController == false)
        guard connections.showsOwnersView else { return }
        for name in ["view", root.viewClass.kind == .tableView ? "tableView" : "viewIfLoaded"] {
            _ = evaluation.heap.addCell(name, to: owner, holding: .object(view))
        }
        if let title = objects[TitleSlot.objectID] {
            _ = evaluation.heap.addCell("navigationItem", to: owner, holding: .object(title))
        }
    }

    /// Takes in an object that code has made or loaded.
    mutating func add(_ object: AppObject, as id: String, isStranger: Bool) {
        if objects.updateValue(object, forKey: id) == nil { loadingOrder.append(id) }
        if isStranger { strangers.insert(id) }
    }

    /// Whether a label's or a button's own class decides how much room its text has.
    func measuresItself(_ view: AppObject) -> Bool {
        guard let kind = log.viewClass(of: view)?.kind, kind == .label || kind == .button else { return false }
        return evaluation.index.lineage(of: view.type).contains { type in
            guard !type.isExternal else { return false }
            let overridden =
                ["intrinsicContentSize"] + (kind == .button ? ["titleRect", "titleRectForContentRect"] : [])
            return overridden.contains { type.members.functions[$0] != nil || type.members.variables[$0] != nil }
        }
    }

    private func appClass(of id: String?) -> AppType? {
        id.flatMap { connections.customClasses[$0] }.flatMap { evaluation.index.appClass(named: $0, near: file) }
    }

    /// - Parameter isTitle: Whether it is the title of the scene's navigation bar.
    private mutating func addView(_ draft: ViewDraft, isRoot: Bool = false, isTitle: Bool = false) -> AppObject {
        let (heap, own) = (evaluation.heap, isTitle ? nil : appClass(of: draft.id))
        let base = evaluation.index.external(draft.viewClass.name)
        // Code outside the scene can reach its root, and whatever has outlets of its own.
        let isShared = isRoot || own != nil && connections.outlets.contains { $0.holder == draft.id }
        let view = heap.makeObject(own ?? base, isShared: isShared)
        (view.isOnScreen, view.isView) = (true, true)
        log.add(view, as: draft.viewClass) { [drawn] name in drawn.value(name, of: draft) }
        let children = draft.children.map { addView($0, isTitle: draft.holdsAsTitle($0)) }
        _ = heap.addCell("subviews", to: view, holding: .array(children.map(AppValue.object)))
        for child in children { _ = heap.addCell("superview", to: child, holding: .object(view)) }
        if draft.part == .sceneBar,
            let title = zip(draft.children, children).first(where: { draft.holdsAsTitle($0.0) })?.1
        {
            for (side, part) in [(BarButtons.Side.left, SystemPart.leadingItem), (.right, .trailingItem)] {
                let buttons = zip(draft.children, children).filter { $0.0.part == part }.map { AppValue.object($0.1) }
                _ = heap.addCell(side.cell, to: title, holding: .array(buttons))
            }
        }
        if [.tableViewCell, .collectionViewCell].contains(draft.viewClass.kind), let content = children.first {
            _ = heap.addCell("contentView", to: view, holding: .object(content))
        }
        for part in draft.part == .cell ? draft.children.flatMap(\.children) : [] {
            guard let name = part.nameInCell, let label = part.id.flatMap({ objects[$0] }) else { continue }
            _ = heap.addCell(name, to: view, holding: .object(label))
        }
        for constraint in draft.constraints { addConstraint(constraint) }
        if isTitle { objects[TitleSlot.objectID] = view }
        // A title that is its controller's has that controller's id.
        guard let id = draft.id, !isTitle || id != connections.owner else { return view }
        objects[id] = view
        loadingOrder.append(id)
        if connections.customClasses[id] != nil, !draft.viewClass.isCustom,
            own.map({ evaluation.index.isKind($0, of: base) }) != true || log.isStranger(view)
        {
            strangers.insert(id)
        }
        return view
    }

    private mutating func addConstraint(_ draft: ConstraintDraft) {
        guard let id = draft.sourceID, objects[id] == nil else { return }
        let constraint = evaluation.heap.makeObject(evaluation.index.external("NSLayoutConstraint"))
        (constraint.isOnScreen, constraint.isView) = (true, true)
        log.add(constraint, as: nil) { name in DrawnValues.value(name, of: draft) }
        objects[id] = constraint
    }
}

extension ViewDraft {
    /// The property by which a cell gives code one of UIKit's own labels.
    var nameInCell: String? { part == .cellTitle ? "textLabel" : part == .cellDetail ? "detailTextLabel" : nil }

    /// Whether this is a scene's navigation bar, and the child its title.
    func holdsAsTitle(_ child: ViewDraft) -> Bool {
        part == .sceneBar && child.part == .barTitle && child.viewClass.kind == .label
    }
}

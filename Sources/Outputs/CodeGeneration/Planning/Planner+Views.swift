import Expressions
import SourceText
import Templates

/// Making views, and putting them in their parents.
extension Planner {
    private static let modules = [
        "LM": "Lima", "WK": "WebKit", "MK": "MapKit", "AV": "AVKit", "SK": "SpriteKit", "SCN": "SceneKit",
        "GLK": "GLKit",
        "MTK": "MetalKit",
    ]

    func declare(_ node: Int) throws(Diagnostic) {
        let (shape, name) = (scope.shape(node), scope.className(node))
        guard Scope.isPath(template.nodes[node].className) else {
            throw .inexpressible("a class named \(quoted(template.nodes[node].className))")
        }
        for (prefix, module) in Self.modules where name.hasPrefix(prefix) && !shape.viewClass.isCustom {
            result.modules.insert(module)
        }
        if shape.viewClass.isCustom || template.catalog.viewClass(named: name) == nil { result.appClasses.insert(name) }
        guard shape.placement != .bar, !scope.isContentView(node) else { return }
        guard name != "UIActivityViewController", name != "UICloudSharingController" else {
            throw .inexpressible("a \(name), which only the app can make")
        }
        let arguments = try initializerArguments(of: node)
        guard let property = scope.names[node] else {
            result.hasOwnInitializer = arguments != nil && !["UITextView", "WKWebView"].contains(name)
            if shape.viewClass.isCustom,
                scope.nodes.contains(where: { $0 != node && scope.constantText(.outlet, of: $0) != nil })
            {
                result.notes.append("The outlets are properties of this class, so \(name) must not declare them too.")
            }
            result.superInitializer = try arguments.flatMap { arguments throws(Diagnostic) in
                guard !arguments.swift.hasPrefix("type"), !arguments.swift.hasPrefix("items") else {
                    throw .inexpressible("a root with a type or items", advice: "put it inside a UIView")
                }
                return .idiom(
                    swift: "super.init(\(arguments.swift))", objectiveC: "[super \(arguments.objectiveC)]",
                    arguments.codes)
            }
            return
        }
        var creation = Code.new(name)
        if let (swift, objectiveC, codes) = arguments {
            let receiver = objectiveC.hasPrefix("init") ? "[\(name) alloc]" : name
            creation = .idiom(swift: "\(name)(\(swift))", objectiveC: "[\(receiver) \(objectiveC)]", codes)
        }
        result.views.append(
            .init(name: property, type: name, value: creation, isPrivate: !scope.namedNodes.contains(node)))
    }

    /// What UIKit lets only an initializer set.
    private func initializerArguments(of node: Int) throws(Diagnostic) -> (
        swift: String, objectiveC: String, codes: [Code]
    )? {
        func take(_ names: String...) throws(Diagnostic) -> Code? {
            let targets = scope.shape(node).targets
            guard let ordinal = targets.firstIndex(where: { names.contains($0.name) && $0.role == .property }) else {
                return nil
            }
            consumed[node, default: []].formUnion(names)
            let code = try translator.binding(ordinal, of: node).code
            guard code.stage == .setUp else {
                throw Diagnostic.inexpressible("a \(quoted(names[0])) that changes, since UIKit sets it once")
                    .located(at: scope.binding(ordinal, of: node).origin.position)
            }
            return code
        }
        let isRoot = node == scope.root
        if !isRoot, scope.target == .swift, !scope.shape(node).viewClass.isCustom,
            let role = scope.shape(node).viewClass.limaRole
        {
            let codes = try limaArguments(of: node, role)
            let labels = codes.enumerated().map { "\($1.label): $\($0)" }
            return codes.isEmpty ? nil : (labels.joined(separator: ", "), "init", codes.map(\.code))
        }
        let frame = isRoot ? Code.word("frame") : Code(".zero", "CGRectZero")
        if isRoot, let initializer = designatedInitializer(of: scope.shape(node).viewClass) { return initializer }
        switch scope.shape(node).viewClass.kind {
        case .button: return try take("type", "buttonType").map { ("type: $0", "buttonWithType:$0", [$0]) }
        case .segmentedControl: return try take("items").map { ("items: $0", "initWithItems:$0", [$0]) }
        case .tableView:
            let style = try take("style") ?? .choice("plain", of: "UITableView.Style")
            return ("frame: $0, style: $1", "initWithFrame:$0 style:$1", [frame, style])
        case .collectionView:
            let layout = Code.new("UICollectionViewFlowLayout")
            return ("frame: $0, collectionViewLayout: $1", "initWithFrame:$0 collectionViewLayout:$1", [frame, layout])
        case .collectionViewController:
            let layout = Code.new("UICollectionViewFlowLayout")
            return ("collectionViewLayout: $0", "initWithCollectionViewLayout:$0", [layout])
        case .tableViewController:
            return try take("tableView.style", "view.style", "style").map { ("style: $0", "initWithStyle:$0", [$0]) }
        case .tableViewCell:
            return try take("style").map {
                (
                    "style: $0, reuseIdentifier: $1", "initWithStyle:$0 reuseIdentifier:$1",
                    [$0, isRoot ? .word("reuseIdentifier") : .null]
                )
            }
        default: return nil
        }
    }

    /// What a subclass must call where `init(frame:)` will not do.
    private func designatedInitializer(of viewClass: ViewClass) -> (String, String, [Code])? {
        for ancestor in sequence(first: viewClass, next: \.superclass) {
            let frame = Code.word("frame")
            switch ancestor.name {
            case "UITextView": return ("frame: $0, textContainer: nil", "initWithFrame:$0 textContainer:nil", [frame])
            case "UIVisualEffectView": return ("effect: nil", "initWithEffect:nil", [])
            case "UIInputView":
                return (
                    "frame: $0, inputViewStyle: $1", "initWithFrame:$0 inputViewStyle:$1",
                    [frame, .choice("default", of: "UIInputView.Style")]
                )
            case "WKWebView":
                return (
                    "frame: $0, configuration: $1", "initWithFrame:$0 configuration:$1",
                    [frame, .new("WKWebViewConfiguration")]
                )
            default: continue
            }
        }
        return nil
    }

    /// The constants that one of Lima's initializers takes, in its order.
    private func limaArguments(of node: Int, _ role: LimaRole) throws(Diagnostic) -> [(label: String, code: Code)] {
        let targets = scope.shape(node).targets
        // Lima lets `margin` win over an edge's, so such margins are set afterwards, as are those that change.
        var margins = Self.limaMargins.filter { name in targets.contains { $0.name == name } }
        let areFixed = try ([.margin] + Setting.edgeMargins).map { setting throws(Diagnostic) in
            try translator.setting(setting, of: node)?.stage ?? .setUp
        }.allSatisfy { $0 == .setUp }
        if !areFixed || margins.count > 1 && margins.contains("margin") { margins = [] }
        let labels =
            switch role {
            case .row, .column: margins + ["horizontalAlignment", "verticalAlignment", "spacing"]
            case .anchor: margins
            case .scroll: ["isFitToWidth", "isFitToHeight"]
            case .root, .cell, .spacer: [String]()
            }
        var arguments: [(label: String, code: Code)] = []
        for label in labels {
            guard let ordinal = targets.firstIndex(where: { $0.name == label }) else { continue }
            let code = try translator.binding(ordinal, of: node).code
            guard code.stage == .setUp else { continue }
            consumed[node, default: []].insert(label)
            arguments.append((label, code))
        }
        return arguments
    }

    func install(_ node: Int) throws(Diagnostic) {
        registerRows(of: node)
        guard node != scope.root, !scope.isContentView(node) else { return }
        let (parent, shape, view) = (scope.parent(node), scope.shape(node), scope.view(node))
        if template.codeNotes[node]?.contains(where: { if case .unplaced = $0 { true } else { false } }) == true {
            translator.placed.insert(node)
            return
        }
        let holder = scope.view(parent)
        if shape.placement != .free, shape.placement != .stacked, shape.placement != .lima {
            try scope.budget.spend(steps: scope.children[parent]?.count ?? 0)
        }
        var addition = Statement.run(scope.content(parent).call("addSubview($0)", "addSubview:$0", view))
        switch shape.placement {
        case .bar: return
        case .stacked: addition = .run(holder.call("addArrangedSubview($0)", "addArrangedSubview:$0", view))
        case .lima where scope.shape(parent).viewClass.limaRole == .scroll: addition = .assign(holder["content"], view)
        case .lima where scope.shape(parent).viewClass.limaRole == .cell:
            let ignores = try translator.setting(.ignoresMargins, of: parent, as: .boolean) ?? .boolean(false)
            addition = .run(
                holder.call("setContent($0, ignoreMargins: $1)", "setContent:$0 ignoreMargins:$1", view, ignores))
        case .tableAccessory: addition = scope.accessoryAssignment(node)
        case .filling where scope.isManaged(node):
            let controllers = (scope.children[parent] ?? []).filter { scope.shape($0).placement == .filling }
            guard shape.viewClass.isController else {
                throw .inexpressible("a view where a controller belongs", advice: "wrap it in a UIViewController")
            }
            guard controllers.first == node else { return }
            if controllers.count > 1, controllers.contains(where: { scope.children[$0] != nil }) {
                result.notes.append("Call `setNeedsLayout()` on the view when another of its controllers is shown.")
            }
            return result.hierarchy.append(
                .assign(scope.object(parent)["viewControllers"], .array(controllers.map(scope.object))))
        case .filling where scope.kind(parent) == .collectionView: addition = .assign(holder["backgroundView"], view)
        case .row: throw .inexpressible("a row without a reuseIdentifier")
        case .free, .lima, .filling: break
        }
        try add(node, by: addition)
        if template.nodes[node].isSolved, shape.placement != .stacked {
            result.attributes.append(.assign(view["translatesAutoresizingMaskIntoConstraints"], .boolean(false)))
        }
    }

    private func add(_ node: Int, by addition: Statement) throws(Diagnostic) {
        guard scope.shape(node).viewClass.isController else { return result.hierarchy.append(addition) }
        let owner = scope.controllerOrRoot(around: scope.parent(node))
        guard scope.shape(owner).viewClass.isController else {
            throw .inexpressible("a view controller inside a view", advice: "make the root a UIViewController")
        }
        let (child, parent) = (scope.object(node), scope.object(owner))
        result.hierarchy += [
            .run(parent.call("addChild($0)", "addChildViewController:$0", child)), addition,
            .run(child.call("didMove(toParent: $0)", "didMoveToParentViewController:$0", parent)),
        ]
    }

    private func registerRows(of node: Int) {
        var units = template.rowUnits[node] ?? [:]
        let key = template.nodes[node].id ?? scope.constantText(.outlet, of: node)
        for file in key.flatMap({ scope.app.rowFiles[$0] }) ?? [] where scope.kind(node).holdsRows {
            units[file] = units[file] ?? template.fileUnits[file]
        }
        for (identifier, unit) in units.sorted(by: { ($0.value, $0.key) < ($1.value, $1.key) }) {
            let label =
                scope.kind(template.units[unit].nodes.lowerBound) == .tableViewHeaderFooter
                ? "forHeaderFooterViewReuseIdentifier"
                : scope.kind(node) == .tableView ? "forCellReuseIdentifier" : "forCellWithReuseIdentifier"
            let name = classNames[unit]
            result.wiring.append(
                .run(
                    scope.view(node).call(
                        "register(\(name).self, \(label): $0)", "registerClass:[\(name) class] \(label):$0",
                        .string(identifier))))
        }
    }
}

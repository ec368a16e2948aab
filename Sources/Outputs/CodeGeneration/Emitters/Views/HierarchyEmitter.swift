import Expressions
import SourceText
import Templates

/// Puts views in their parents, controllers in their containers, and row classes in their tables.
enum HierarchyEmitter {
    static func installation(of node: Int, in context: inout EmitterContext) throws(Diagnostic) -> [Contribution] {
        let (tree, views) = (context.tree, context.views)
        guard node != tree.root, !tree.isContentView(node), !tree.isUnplaced(node) else { return [] }
        let (parent, placement) = (tree.parent(node), tree.shape(node).placement)
        let (holder, view) = (views.view(parent), views.view(node))
        if placement != .free, placement != .stacked, placement != .arranged {
            // Such a view's place depends on its siblings, which are searched.
            try context.literals.budget.spend(steps: tree.children(parent).count)
        }
        let addition: Statement
        switch placement {
        case .bar: return []
        case .row: throw .inexpressible("a row without a reuseIdentifier")
        case .filling where tree.isManaged(node): return try controllerList(holding: node, in: context)
        case .filling where tree.kind(parent) == .collectionView: addition = .assign(holder["backgroundView"], view)
        case .stacked: addition = .run(holder.call("addArrangedSubview($0)", "addArrangedSubview:$0", view))
        case .arranged where tree.shape(parent).viewClass.limaRole == .scroll:
            addition = .assign(holder["content"], view)
        case .arranged where tree.shape(parent).viewClass.limaRole == .cell:
            let ignores = try context.setting(.ignoresMargins, of: parent, as: .boolean) ?? .boolean(false)
            addition = .run(
                holder.call("setContent($0, ignoreMargins: $1)", "setContent:$0 ignoreMargins:$1", view, ignores))
        case .tableAccessory: addition = .assign(views.tableProperty(holding: node), view)
        case .free, .arranged, .filling:
            addition = .run(views.content(parent).call("addSubview($0)", "addSubview:$0", view))
        }
        let installation = Contribution.statements(try adopting(node, by: addition, in: context), in: .hierarchy)
        guard tree.template.nodes[node].isSolved, placement != .stacked else { return [installation] }
        return [installation, .assign(view["translatesAutoresizingMaskIntoConstraints"], .boolean(false))]
    }

    /// Tells a table or a collection the class for each reuse identifier. `classNames` has the name for each unit.
    static func rowRegistrations(of node: Int, classNames: [String], in context: EmitterContext) -> [Contribution] {
        let (tree, template) = (context.tree, context.template)
        var units = template.rowUnits[node] ?? [:]
        let key = template.nodes[node].id ?? tree.outlet(node)
        for file in key.flatMap({ context.literals.app.rowFiles[$0] }) ?? [] where tree.kind(node).holdsRows {
            units[file] = units[file] ?? template.fileUnits[file]
        }
        return units.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.map { identifier, unit in
            let label =
                tree.kind(template.units[unit].nodes.lowerBound) == .tableViewHeaderFooter
                ? "forHeaderFooterViewReuseIdentifier"
                : tree.kind(node) == .tableView ? "forCellReuseIdentifier" : "forCellWithReuseIdentifier"
            let name = classNames[unit]
            let call = context.views.view(node).call(
                "register(\(name).self, \(label): $0)", "registerClass:[\(name) class] \(label):$0",
                .string(identifier))
            return .statements([.run(call)], in: .wiring)
        }
    }

    /// A tab bar or navigation controller takes all its controllers at once, so the first of them speaks for all.
    private static func controllerList(holding node: Int, in context: EmitterContext) throws(Diagnostic)
        -> [Contribution]
    {
        let (tree, views, parent) = (context.tree, context.views, context.tree.parent(node))
        guard tree.shape(node).viewClass.isController else {
            throw .inexpressible("a view where a controller belongs", advice: "wrap it in a UIViewController")
        }
        let controllers = tree.children(parent).filter { tree.shape($0).placement == .filling }
        guard controllers.first == node else { return [] }
        let list = Statement.assign(views.object(parent)["viewControllers"], .array(controllers.map(views.object)))
        var contributions: [Contribution] = [.statements([list], in: .hierarchy)]
        if controllers.count > 1, controllers.contains(where: { !tree.children($0).isEmpty }) {
            contributions.append(.note("Call `setNeedsLayout()` on the view when another of its controllers is shown."))
        }
        return contributions
    }

    /// Adding a controller's view must stand between the calls that make that controller a child.
    private static func adopting(_ node: Int, by addition: Statement, in context: EmitterContext) throws(Diagnostic)
        -> [Statement]
    {
        let tree = context.tree
        guard tree.shape(node).viewClass.isController else { return [addition] }
        let owner = tree.controllerOrRoot(around: tree.parent(node))
        guard tree.shape(owner).viewClass.isController else {
            throw .inexpressible("a view controller inside a view", advice: "make the root a UIViewController")
        }
        let (child, parent) = (context.views.object(node), context.views.object(owner))
        return [
            .run(parent.call("addChild($0)", "addChildViewController:$0", child)), addition,
            .run(child.call("didMove(toParent: $0)", "didMoveToParentViewController:$0", parent)),
        ]
    }
}

import Templates

/// The code that reaches each node's view. Nothing else knows whether that is `self`, a property or a variable.
final class ViewReferences {
    let home: CodeHome
    let names: ViewNames
    private let tree: UnitTree
    private let root: Code

    init(_ tree: UnitTree, home: CodeHome) {
        self.tree = tree
        self.home = home
        names = ViewNames(tree, home: home)
        var host = "self.view"
        for case .host(let name, isCell: false) in tree.notes(tree.root) where name.isIdentifierPath { host = name }
        root = home.isOwnClass ? .this : .word(home.isCellFragment ? "cell.contentView" : host)
    }

    /// The view or the controller that a node stands for.
    func object(_ node: Int) -> Code {
        guard let name = names[node] else { return root }
        if tree.isContentView(node) { return content(tree.parent(node)) }
        guard tree.shape(node).placement == .bar else { return home.member(name) }
        // A controller owns its bar, and calls a `UITabBar` its `tabBar`.
        return object(tree.parent(node))[Namer.identifier(String(tree.shape(node).viewClass.name.dropFirst(2)))]
    }

    /// A node's view, or its controller's.
    func view(_ node: Int) -> Code {
        guard tree.shape(node).viewClass.isController else { return object(node) }
        let kind = tree.kind(node)
        return object(node)[kind == .tableView ? "tableView" : kind == .collectionView ? "collectionView" : "view"]
    }

    /// The view that holds a node's children.
    func content(_ node: Int) -> Code {
        tree.hasContentView(node) && (node != tree.root || home.isOwnClass) ? view(node)["contentView"] : view(node)
    }

    /// The table's property that holds a view: its header or, for the second such view, its footer.
    func tableProperty(holding node: Int) -> Code {
        let table = tree.parent(node)
        let isHeader = tree.children(table).first { tree.shape($0).placement == .tableAccessory } == node
        return view(table)[isHeader ? "tableHeaderView" : "tableFooterView"]
    }
}

import SourceText
import Templates

/// Declares and makes a node's view or controller.
enum ViewEmitter {
    struct Declaration {
        var contributions: [Contribution]
        /// The properties that its initializer takes, which need not be set again.
        var initializedProperties: Set<String> = []
    }

    /// The modules of the system's classes, by their prefixes.
    static let modules: [String: String] = [
        "LM": "Lima", "WK": "WebKit", "MK": "MapKit", "AV": "AVKit", "SK": "SpriteKit", "SCN": "SceneKit",
        "GLK": "GLKit", "MTK": "MetalKit",
    ]

    static func declaration(of node: Int, in context: inout EmitterContext) throws(Diagnostic) -> Declaration {
        let tree = context.tree
        let (name, written) = (tree.className(node), tree.template.nodes[node].className)
        guard written.isIdentifierPath else { throw .inexpressible("a class named \(quoted(written))") }
        var contributions = imports(for: node, in: tree)
        // UIKit makes these itself.
        if tree.shape(node).placement == .bar || tree.isContentView(node) {
            return Declaration(contributions: contributions)
        }
        guard name != "UIActivityViewController", name != "UICloudSharingController" else {
            throw .inexpressible("a \(name), which only the app can make")
        }
        let initializer = try Initializer.of(node, in: &context)
        if let property = context.views.names[node] {
            let creation = initializer?.creation(of: name) ?? .new(name)
            let isPrivate = !context.views.names.isNamedBySource(node)
            contributions.append(.view(.init(name: property, type: name, value: creation, isPrivate: isPrivate)))
        } else {
            contributions += try subclass(calling: initializer, in: tree)
        }
        return Declaration(contributions: contributions, initializedProperties: initializer?.properties ?? [])
    }

    private static func imports(for node: Int, in tree: UnitTree) -> [Contribution] {
        let name = tree.className(node)
        if tree.shape(node).viewClass.isCustom { return [.appClass(name)] }
        let imports = modules.filter { name.hasPrefix($0.key) }.map { Contribution.module($0.value) }
        return tree.template.catalog.viewClass(named: name) == nil ? imports + [.appClass(name)] : imports
    }

    /// The root is not made, but subclassed.
    private static func subclass(calling initializer: Initializer?, in tree: UnitTree) throws(Diagnostic)
        -> [Contribution]
    {
        let name = tree.className(tree.root)
        var contributions: [Contribution] = []
        if tree.shape(tree.root).viewClass.isCustom, tree.nodes.dropFirst().contains(where: { tree.outlet($0) != nil })
        {
            contributions.append(
                .note("The outlets are properties of this class, so \(name) must not declare them too."))
        }
        guard let initializer else { return contributions }
        guard !initializer.isConvenience else {
            throw .inexpressible("a root with a type or items", advice: "put it inside a UIView")
        }
        let lacksInitWithFrame = !["UITextView", "WKWebView"].contains(name)
        return contributions + [.superInitializer(initializer.superCall, lacksInitWithFrame: lacksInitWithFrame)]
    }
}

import Expressions
import Templates

/// The nodes of one unit of a template, which become one class, and what the template says of each.
final class UnitTree {
    /// Stands for whatever the root is put in, which is no node.
    static let container: Int = -1

    let template: Template
    let unit: Int
    let nodes: Range<Int>
    private let childLists: [Int: [Int]]
    /// Each node's index among its parent's children.
    private let places: [Int: Int]

    var root: Int { nodes.lowerBound }

    init(_ template: Template, unit: Int) {
        self.template = template
        self.unit = unit
        nodes = template.units[unit].nodes
        var childLists: [Int: [Int]] = [:]
        var places: [Int: Int] = [:]
        for node in nodes.dropFirst() {
            let parent = template.nodes[node].parent ?? Self.container
            places[node] = childLists[parent, default: []].count
            childLists[parent, default: []].append(node)
        }
        self.childLists = childLists
        self.places = places
    }

    // MARK: Relatives

    func parent(_ node: Int) -> Int { node == root ? Self.container : template.nodes[node].parent ?? Self.container }
    func children(_ node: Int) -> [Int] { childLists[node] ?? [] }

    func sibling(of node: Int, isNext: Bool) -> Int? {
        let siblings = children(parent(node))
        guard let place = places[node].map({ $0 + (isNext ? 1 : -1) }), siblings.indices.contains(place) else {
            return nil
        }
        return siblings[place]
    }

    /// The nearest controller, from a node itself upward.
    func controllerOrRoot(around node: Int) -> Int {
        var owner = node
        while owner != root, !shape(owner).viewClass.isController { owner = parent(owner) }
        return owner
    }

    // MARK: Classes and attributes

    func shape(_ node: Int) -> Shape { template.shapes[template.nodes[node].shape] }
    func kind(_ node: Int) -> ViewKind { shape(node).laidOutClass.kind }
    func notes(_ node: Int) -> [CodeNote] { template.codeNotes[node] ?? [] }

    /// The class as code names it, without a module.
    func className(_ node: Int) -> String {
        let name = template.nodes[node].className.split(separator: ".").last.map(String.init) ?? ""
        return name.isIdentifierPath ? name : shape(node).viewClass.isController ? "UIViewController" : "UIView"
    }

    func binding(_ ordinal: Int, of node: Int) -> Template.Binding {
        template.bindings[template.nodes[node].firstBinding + ordinal]
    }

    func states(_ setting: Setting, _ member: Int = 0, on node: Int) -> Bool {
        shape(node).settings[Setting.Key(setting: setting, member: member)] != nil
    }

    /// The binding behind a setting, if the setting is just that.
    func ordinal(of setting: Setting, on node: Int) -> Int? {
        guard let term = shape(node).settings[Setting.Key(setting: setting)],
            case .binding(let ordinal, []) = template.graph[term].term
        else { return nil }
        return ordinal
    }

    /// A setting's value, if it is one binding and that is a constant.
    func constant(_ setting: Setting, of node: Int) -> Value? {
        ordinal(of: setting, on: node).flatMap { template.graph.constantValue(of: binding($0, of: node).term) }
    }

    func outlet(_ node: Int) -> String? {
        constant(.outlet, of: node).flatMap { $0.text.isEmpty ? nil : $0.text }
    }

    /// Whether a view's attributed text is more than plain text.
    func hasMarkup(_ node: Int) -> Bool {
        shape(node).targets.enumerated().contains { ordinal, target in
            guard target.type == .attributedText else { return false }
            let origin = binding(ordinal, of: node).origin
            return if case .value = origin { true } else { origin.text.mayBeMarkup }
        }
    }

    // MARK: Who places a view

    /// Whether UIKit or Lima gives a view its frame, so that generated code can only read it.
    func isManaged(_ node: Int) -> Bool {
        switch shape(node).placement {
        case .free, .tableAccessory: template.nodes[node].isSolved || isContentView(node)
        case .filling: [.tabBarController, .navigationController].contains(shape(parent(node)).viewClass.kind)
        case .stacked, .arranged, .row, .bar: true
        }
    }

    func hasManagedChild(_ node: Int) -> Bool { children(node).contains(where: isManaged) }

    /// Whether the source names a view, but puts it nowhere.
    func isUnplaced(_ node: Int) -> Bool { notes(node).contains { if case .unplaced = $0 { true } else { false } } }

    /// Whether UIKit wants a view's children in its `contentView`.
    func hasContentView(_ node: Int) -> Bool {
        kind(node).isRow || shape(node).viewClass.name == "UIVisualEffectView"
    }

    /// Whether a node stands for the `contentView` that UIKit makes.
    func isContentView(_ node: Int) -> Bool {
        template.semantics.listsContentViews && node != root && parent(node) == node - 1 && hasContentView(node - 1)
    }
}

extension String {
    /// Whether it has what starts a tag or an entity in HTML.
    var mayBeMarkup: Bool { contains { $0 == "<" || $0 == "&" } }
}

import Expressions
import SourceText
import Templates

/// What the methods of one generated class share: its views, their names, and its state.
final class Scope {
    /// The index of what the root stands in.
    static let container = -1

    let template: Template
    let app: AppFacts
    let budget: Budget
    let unit: Int
    let nodes: Range<Int>
    let target: CodeTarget
    let part: CodePart?
    private(set) var namer = Namer()
    private(set) var children: [Int: [Int]] = [:]
    private var places: [Int: Int] = [:]
    private(set) var names: [Int: String] = [:]
    /// The views that the source gives a name.
    private(set) var namedNodes: Set<Int> = []
    /// What a fragment's views are put in.
    private var host = Code.word("self.view")
    var state: [ClassPlan.Property] = []
    var stateValues: [String: TypedCode] = [:]
    var stateNamer = Namer()
    /// For each name, the type that its uses suggest.
    private(set) var expectedTypes: [String: ValueType] = [:]

    var root: Int { nodes.lowerBound }
    /// A control has a `state` of its own.
    var stateName: String { shape(root).viewClass.property("touchUpInside") == nil ? "state" : "viewState" }

    init(_ generator: CodeGenerator, unit: Int, target: CodeTarget, part: CodePart?) {
        (template, app, budget) = (generator.template, generator.app, generator.budget)
        (self.unit, self.target, self.part, nodes) = (unit, target, part, generator.template.units[unit].nodes)
        let rootClass = shape(root).viewClass
        let isLima = nodes.contains { shape($0).viewClass.limaRole != nil }
        let takesContentView = nodes.contains(where: isContentView) || hasContentView(root)
        namer.isInherited = {
            part == nil && (rootClass.property($0) != nil || isLima && ["width", "height", "content"].contains($0))
                || takesContentView && $0 == "contentView"
                || rootClass.kind.isRow && ["text", "image", "font", "target"].contains($0)
                || part?.isForCell == true && ["cell", "tableView"].contains($0)
        }
        for node in nodes.dropFirst() {
            places[node] = children[parent(node), default: []].count
            children[parent(node), default: []].append(node)
            guard let given = constantText(.outlet, of: node) ?? template.nodes[node].id else { continue }
            guard !template.nodes[node].facts.hasSyntheticID || given != template.nodes[node].id else { continue }
            names[node] = namer.name(given, noun: Self.noun(for: shape(node).viewClass))
            namedNodes.insert(node)
        }
        for node in nodes.dropFirst() where names[node] == nil {
            if isContentView(node) {
                names[node] = "contentView"
                continue
            }
            let noun = Self.noun(for: shape(node).viewClass)
            let words = part == nil ? telltaleWords(of: node) : ""
            let ending = noun == "Subview" ? "View" : noun
            let hasNoun = words.lowercased().hasSuffix(ending.lowercased())
            let saysNothing = words.isEmpty || noun.lowercased().hasPrefix(words.lowercased())
            names[node] = namer.name(saysNothing ? noun : hasNoun ? words : words + ending, noun: noun)
        }
        for input in template.inputs where input.expected != .any {
            let known = expectedTypes[input.name]
            if known == nil || known == .string || known == .boolean && input.expected.isNumeric {
                expectedTypes[input.name] = input.expected
            }
        }
        for case .host(let name, false) in template.codeNotes[root] ?? [] where Self.isPath(name) { host = .word(name) }
        if part?.isForCell == true { host = .word("cell.contentView") }
    }

    /// The first words of what Interface Builder calls a view, or of what it shows.
    private func telltaleWords(of node: Int) -> String {
        let (shape, label) = (shape(node), template.name(of: node).prefix { $0 != "[" })
        let shown = shape.targets.firstIndex {
            ["text", "title", "normalTitle", "placeholder", "image"].contains($0.name)
        }
        var text = shown.map { binding($0, of: node).origin.text } ?? ""
        if template.nodes[node].facts.hasSyntheticID, label != shape.viewClass.name { text = String(label) }
        // An expression's last name says the most, as in `{order.total}`.
        if text.hasPrefix("{") {
            text = String(text.dropFirst().prefix { !" }(".contains($0) }.split(separator: ".").last ?? "")
        }
        let words = text.prefix(60).prefix { $0 != "{" }.split { !$0.isLetter && !$0.isNumber }.prefix(2)
        guard words.joined().allSatisfy(\.isASCII), words.first?.first?.isLetter == true else { return "" }
        return Namer.identifier(
            words.map { $0.contains(where: \.isLowercase) ? String($0) : $0.lowercased() }.joined(separator: " "))
    }

    static func noun(for viewClass: ViewClass) -> String {
        let name = viewClass.name.split(separator: ".").last ?? ""
        let capitals = name.prefix(while: \.isUppercase).count
        let noun = Namer.identifier(String(name.dropFirst(max(capitals - 1, 0)))).capitalizingFirst
        return noun == "View" || noun.first?.isLetter != true ? "Subview" : noun
    }

    /// Whether a text can stand in code as the name of something.
    static func isPath(_ text: String) -> Bool {
        text.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { word in
            word.first?.isNumber == false && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
        }
    }

    func newName(_ text: String, noun: String) -> String { namer.name(text, noun: noun) }
    func shape(_ node: Int) -> Shape { template.shapes[template.nodes[node].shape] }
    func kind(_ node: Int) -> ViewKind { shape(node).laidOutClass.kind }
    func parent(_ node: Int) -> Int { node == root ? Self.container : template.nodes[node].parent ?? Self.container }

    /// The nearest controller, from a node itself upward.
    func controllerOrRoot(around node: Int) -> Int {
        var owner = node
        while owner != root, !shape(owner).viewClass.isController { owner = parent(owner) }
        return owner
    }

    func binding(_ ordinal: Int, of node: Int) -> Template.Binding {
        template.bindings[template.nodes[node].firstBinding + ordinal]
    }

    func sibling(of node: Int, isNext: Bool) -> Int? {
        guard let siblings = children[parent(node)], let place = places[node].map({ $0 + (isNext ? 1 : -1) }),
            siblings.indices.contains(place)
        else { return nil }
        return siblings[place]
    }

    /// A setting's value, if it is one binding and that is a constant.
    func constant(_ setting: Setting, of node: Int) -> Value? {
        guard let term = shape(node).settings[Setting.Key(setting: setting)] else { return nil }
        guard case .binding(let ordinal, []) = template.graph[term].term else { return nil }
        return template.graph.constantValue(of: binding(ordinal, of: node).term)
    }

    func constantText(_ setting: Setting, of node: Int) -> String? {
        constant(setting, of: node).flatMap { $0.text.isEmpty ? nil : $0.text }
    }

    /// Whether UIKit or Lima gives a view its frame, so that generated code can only read it.
    func isManaged(_ node: Int) -> Bool {
        switch shape(node).placement {
        case .free, .tableAccessory: template.nodes[node].isSolved || isContentView(node)
        case .filling: [.tabBarController, .navigationController].contains(shape(parent(node)).viewClass.kind)
        case .stacked, .lima, .row, .bar: true
        }
    }

    private func hasContentView(_ node: Int) -> Bool {
        kind(node).isRow || shape(node).viewClass.name == "UIVisualEffectView"
    }

    /// Whether a node stands for the `contentView` that UIKit makes, which only a XIB spells out.
    func isContentView(_ node: Int) -> Bool {
        template.semantics.listsContentViews && node != root && parent(node) == node - 1 && hasContentView(node - 1)
    }

    /// The view or the controller that a node stands for.
    func object(_ node: Int) -> Code {
        guard let name = names[node] else { return part == nil ? .this : host }
        if isContentView(node) { return content(parent(node)) }
        guard shape(node).placement == .bar else { return part == nil ? .own(name) : .word(name) }
        return object(parent(node))[Namer.identifier(String(shape(node).viewClass.name.dropFirst(2)))]
    }

    func view(_ node: Int) -> Code {
        guard shape(node).viewClass.isController else { return object(node) }
        return object(node)[
            kind(node) == .tableView ? "tableView" : kind(node) == .collectionView ? "collectionView" : "view"]
    }

    /// Makes a view its table's header or, if it is the second such view, its footer.
    func accessoryAssignment(_ node: Int) -> Statement {
        let isHeader = children[parent(node)]?.first { shape($0).placement == .tableAccessory } == node
        return .assign(view(parent(node))[isHeader ? "tableHeaderView" : "tableFooterView"], view(node))
    }

    /// The view that holds a node's children.
    func content(_ node: Int) -> Code {
        hasContentView(node) && (node != root || part == nil) ? view(node)["contentView"] : view(node)
    }
}

/// An expression with the type that it has in the generated code.
struct TypedCode {
    let code: Code
    let type: ValueType
    /// Whether it may be nil.
    var isOptional = false

    init(_ code: Code, _ type: ValueType, isOptional: Bool = false) {
        self.code = code
        self.type = type
        self.isOptional = isOptional
    }
}

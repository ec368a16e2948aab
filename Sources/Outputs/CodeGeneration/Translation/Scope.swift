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

    init(_ generator: CodeGenerator, unit: Int, part: CodePart?) {
        (template, app, budget) = (generator.template, generator.app, generator.budget)
        (self.unit, self.part, nodes) = (unit, part, generator.template.units[unit].nodes)
        let rootClass = shape(root).viewClass
        let isLima = nodes.contains { shape($0).viewClass.limaRole != nil }
        namer.isInherited = {
            part == nil && (rootClass.property($0) != nil || isLima && ["width", "height", "content"].contains($0))
                || part?.isForCell == true && ["cell", "tableView"].contains($0)
        }
        for node in nodes.dropFirst() {
            places[node] = children[parent(node), default: []].count
            children[parent(node), default: []].append(node)
            guard let given = constantText(.outlet, of: node) ?? template.nodes[node].id else { continue }
            // Interface Builder makes up its ids.
            guard !template.followsInterfaceBuilder || given != template.nodes[node].id else { continue }
            names[node] = namer.name(given, noun: Self.noun(for: shape(node).viewClass))
            namedNodes.insert(node)
        }
        for node in nodes.dropFirst() where names[node] == nil {
            let noun = Self.noun(for: shape(node).viewClass)
            names[node] = namer.name(noun, noun: noun)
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

    private func constantText(_ setting: Setting, of node: Int) -> String? {
        constant(setting, of: node).flatMap { $0.text.isEmpty ? nil : $0.text }
    }

    /// Whether UIKit or Lima gives a view its frame, so that generated code can only read it.
    func isManaged(_ node: Int) -> Bool {
        switch shape(node).placement {
        case .free, .tableAccessory: template.nodes[node].isSolved
        case .filling: [.tabBarController, .navigationController].contains(shape(parent(node)).viewClass.kind)
        case .stacked, .lima, .row, .bar: true
        }
    }

    /// The view or the controller that a node stands for.
    func object(_ node: Int) -> Code {
        guard let name = names[node] else { return part == nil ? .this : host }
        guard shape(node).placement == .bar else { return part == nil ? .own(name) : .word(name) }
        return object(parent(node))[Namer.identifier(String(shape(node).viewClass.name.dropFirst(2)))]
    }

    func view(_ node: Int) -> Code {
        guard shape(node).viewClass.isController else { return object(node) }
        return object(node)[
            kind(node) == .tableView ? "tableView" : kind(node) == .collectionView ? "collectionView" : "view"]
    }

    /// The view that holds a node's children.
    func content(_ node: Int) -> Code {
        let hasContentView = kind(node).isRow || shape(node).viewClass.name == "UIVisualEffectView"
        return hasContentView && (node != root || part == nil) ? view(node)["contentView"] : view(node)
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

import SourceText
import Templates

/// The identifier of each view but the root.
struct ViewNames {
    /// A namer in which all these names, and those that the class inherits, are taken.
    let namer: Namer
    private let names: [Int: String]
    private let nodesNamedBySource: Set<Int>

    init(_ tree: UnitTree, home: CodeHome) {
        var namer = Namer(isInherited: Self.inheritedNames(of: tree, home: home))
        var names: [Int: String] = [:]
        // The source's own names go first, so that no invented name can take one of them.
        for node in tree.nodes.dropFirst() {
            guard let given = Self.givenName(of: node, in: tree) else { continue }
            names[node] = namer.name(given, noun: tree.shape(node).viewClass.noun)
        }
        nodesNamedBySource = Set(names.keys)
        for node in tree.nodes.dropFirst() where names[node] == nil {
            if tree.isContentView(node) {
                names[node] = "contentView"
                continue
            }
            let noun = tree.shape(node).viewClass.noun
            let words = home.isOwnClass ? Self.telltaleWords(of: node, in: tree) : ""
            names[node] = namer.name(Self.inventedName(from: words, noun: noun), noun: noun)
        }
        self.names = names
        self.namer = namer
    }

    subscript(node: Int) -> String? { names[node] }

    func isNamedBySource(_ node: Int) -> Bool { nodesNamedBySource.contains(node) }

    private static func inheritedNames(of tree: UnitTree, home: CodeHome) -> (String) -> Bool {
        let rootClass = tree.shape(tree.root).viewClass
        var names: Set<String> = []
        if home.isOwnClass, tree.nodes.contains(where: { tree.shape($0).viewClass.limaRole != nil }) {
            names.formUnion(["width", "height", "content"])
        }
        if tree.hasContentView(tree.root) || tree.nodes.contains(where: tree.isContentView) {
            names.insert("contentView")
        }
        if rootClass.kind.isRow { names.formUnion(["text", "image", "font", "target"]) }
        if home.isCellFragment { names.formUnion(["cell", "tableView"]) }
        return { [names] in names.contains($0) || home.isOwnClass && rootClass.property($0) != nil }
    }

    private static func givenName(of node: Int, in tree: UnitTree) -> String? {
        let (id, facts) = (tree.template.nodes[node].id, tree.template.nodes[node].facts)
        let given = tree.outlet(node) ?? id
        return facts.hasSyntheticID && given == id ? nil : given
    }

    /// A name such as `totalLabel`, or just `label` if the words add nothing.
    private static func inventedName(from words: String, noun: String) -> String {
        if words.isEmpty || noun.lowercased().hasPrefix(words.lowercased()) { return noun }
        let ending = noun == "Subview" ? "View" : noun
        return words.lowercased().hasSuffix(ending.lowercased()) ? words : words + ending
    }

    /// The first words of the label that a view has in its editor, or of what it shows.
    private static func telltaleWords(of node: Int, in tree: UnitTree) -> String {
        let (shape, label) = (tree.shape(node), tree.template.name(of: node).prefix { $0 != "[" })
        let shown = shape.targets.firstIndex {
            ["text", "title", "normalTitle", "placeholder", "image"].contains($0.name)
        }
        var text = shown.map { tree.binding($0, of: node).origin.text } ?? ""
        if tree.template.nodes[node].facts.hasSyntheticID, label != shape.viewClass.name { text = String(label) }
        // An expression's last name says the most, as in `{order.total}`.
        if text.hasPrefix("{") {
            text = String(text.dropFirst().prefix { !" }(".contains($0) }.split(separator: ".").last ?? "")
        }
        let words = text.prefix(60).prefix { $0 != "{" }.split { !$0.isLetter && !$0.isNumber }.prefix(2)
        guard words.joined().allSatisfy(\.isASCII), words.first?.first?.isLetter == true else { return "" }
        return Namer.identifier(
            words.map { $0.contains(where: \.isLowercase) ? String($0) : $0.lowercased() }.joined(separator: " "))
    }
}

extension ViewClass {
    /// What a name calls a view of this class: `Label` for `UILabel`.
    var noun: String {
        let name = name.split(separator: ".").last ?? ""
        let capitals = name.prefix(while: \.isUppercase).count
        let noun = Namer.identifier(String(name.dropFirst(max(capitals - 1, 0)))).capitalizingFirst
        return noun == "View" || noun.first?.isLetter != true ? "Subview" : noun
    }
}

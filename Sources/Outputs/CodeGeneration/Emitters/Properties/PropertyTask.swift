import Expressions
import SourceText
import Templates

/// One thing to set on a view. Which there are, and their order, follows from the template alone.
struct PropertyTask {
    enum Kind {
        /// `isHidden`, for a view that has a guard.
        case presence
        /// The plain configuration, for a button that states only members of one.
        case plainConfiguration
        /// All of Lima's margins at once.
        case limaMargins
        /// A bar item with a `systemItem`, which only an initializer takes.
        case systemItem(ordinal: Int)
        /// A key of a stylesheet that is no property, and is for the app to read.
        case customKey(ordinal: Int)
        /// A structure whose members are stated one by one.
        case structure(String)
        case property(ordinal: Int)
    }

    /// The margin for all edges, and then those for the top, leading, bottom and trailing one.
    static let limaMargins: [String] = ["margin"] + Setting.edgeMargins.map { "\($0)" }

    /// What says something to Framewright, or has been dealt with where the view is installed.
    private static let unwritten: Set<String> = ["outlet", "trait", "reuseIdentifier", "ignoreMargins", "checkIgnore"]

    /// What an editor saves for every view of a kind, though a view made in code looks the same without it.
    private static let restatedDefaults: [ViewKind: [String: Value]] = [
        .label: [
            "isOpaque": .boolean(false), "isUserInteractionEnabled": .boolean(false), "contentMode": .string("left"),
            "textAlignment": .string("natural"), "lineBreakMode": .string("byTruncatingTail"), "font": .font(.standard),
            "baselineAdjustment": .string("alignBaselines"), "adjustsFontSizeToFitWidth": .boolean(false),
        ],
        .imageView: ["isUserInteractionEnabled": .boolean(false)],
        .stackView: ["isOpaque": .boolean(false)],
        .button: [
            "isOpaque": .boolean(false), "contentHorizontalAlignment": .string("center"),
            "contentVerticalAlignment": .string("center"), "titleLabel.lineBreakMode": .string("byTruncatingMiddle"),
        ],
    ]

    let kind: Kind
    let node: Int
    let position: SourcePosition?

    /// A view's tasks, but for the properties that its initializer has set.
    static func all(of node: Int, in tree: UnitTree, except initialized: Set<String>) -> [PropertyTask] {
        let shape = tree.shape(node)
        let names = Set(shape.targets.map(\.name))
        var first: [Kind] = []
        var covered = initialized.union(unwritten)
        if tree.template.conditions[node] != nil {
            first.append(.presence)
            covered.insert("isHidden")
        }
        if shape.viewClass.kind == .button, !names.contains("configuration"),
            names.contains(where: { $0.hasPrefix("configuration.") })
        {
            first.append(.plainConfiguration)
        }
        if !names.isDisjoint(with: limaMargins), initialized.isDisjoint(with: limaMargins),
            shape.viewClass.property("margin") != nil, !shape.viewClass.isCustom || shape.viewClass.limaRole != nil
        {
            first.append(.limaMargins)
            covered.formUnion(limaMargins)
        }
        var tasks = first.map { PropertyTask(kind: $0, node: node, position: tree.template.nodes[node].position) }
        for (ordinal, target) in shape.targets.enumerated()
        where target.name.hasSuffix("Item.systemItem") && target.name.isIdentifierPath {
            let position = tree.binding(ordinal, of: node).origin.position
            tasks.append(PropertyTask(kind: .systemItem(ordinal: ordinal), node: node, position: position))
            covered.insert(target.name)
        }
        return tasks + properties(of: node, in: tree, except: covered)
    }

    private static func properties(of node: Int, in tree: UnitTree, except covered: Set<String>) -> [PropertyTask] {
        let shape = tree.shape(node)
        let properties = shape.targets.map { shape.viewClass.property($0.name) }
        let structures = Set(properties.compactMap { $0?.member?.whole })
        var unsetStructures = structures
        // A font or a colour that came after attributed text would replace the text's own.
        let targets = shape.targets.enumerated()
        let ordered = targets.filter { $1.type != .attributedText } + targets.filter { $1.type == .attributedText }
        var tasks: [PropertyTask] = []
        for (ordinal, target) in ordered where target.role == .property && !covered.contains(target.name) {
            // Layout sets a plain scroll view's content size.
            if target.name.hasPrefix("contentSize"), tree.kind(node) == .scrollView { continue }
            let kind: Kind
            if properties[ordinal] == nil, !tree.template.options.assumesUnknown {
                kind = .customKey(ordinal: ordinal)
            } else if restatesDefault(ordinal, of: node, in: tree) {
                continue
            } else if let whole = properties[ordinal]?.member?.whole {
                guard unsetStructures.remove(whole) != nil else { continue }
                kind = .structure(whole)
            } else if structures.contains(target.name) || target.type == .selector && hasTargetNote(node, in: tree) {
                continue
            } else {
                kind = .property(ordinal: ordinal)
            }
            tasks.append(
                PropertyTask(kind: kind, node: node, position: tree.binding(ordinal, of: node).origin.position))
        }
        return tasks
    }

    private static func restatesDefault(_ ordinal: Int, of node: Int, in tree: UnitTree) -> Bool {
        guard tree.template.semantics.restatesDefaults,
            case .value(let value, _) = tree.binding(ordinal, of: node).origin
        else { return false }
        let name = tree.shape(node).targets[ordinal].name
        return restatedDefaults[tree.kind(node)]?[name] == value
            || name == "contentMode" && value == .string("scaleToFill")
    }

    /// Whether a view's actions are among its notes, which also have their targets.
    private static func hasTargetNote(_ node: Int, in tree: UnitTree) -> Bool {
        tree.notes(node).contains { if case .target = $0 { true } else { false } }
    }
}

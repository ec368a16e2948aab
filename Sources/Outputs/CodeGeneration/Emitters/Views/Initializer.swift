import SourceText
import Templates

/// A call of an initializer that takes arguments, since UIKit lets nothing else set them.
struct Initializer {
    /// The view's properties that the arguments stand for.
    let properties: Set<String>
    /// Whether a subclass cannot call it on `super`.
    let isConvenience: Bool
    private let swift: String
    private let objectiveC: String
    private let arguments: [Code]

    private init(
        _ swift: String, _ objectiveC: String, _ arguments: [Code], setting properties: [String] = [],
        isConvenience: Bool = false
    ) {
        self.swift = swift
        self.objectiveC = objectiveC
        self.arguments = arguments
        self.properties = Set(properties)
        self.isConvenience = isConvenience
    }

    var superCall: Code { .idiom(swift: "super.init(\(swift))", objectiveC: "[super \(objectiveC)]", arguments) }

    func creation(of className: String) -> Code {
        let receiver = objectiveC.hasPrefix("init") ? "[\(className) alloc]" : className
        return .idiom(swift: "\(className)(\(swift))", objectiveC: "[\(receiver) \(objectiveC)]", arguments)
    }

    static func button(type: Code) -> Initializer {
        Initializer("type: $0", "buttonWithType:$0", [type], setting: ["type", "buttonType"], isConvenience: true)
    }

    static func segmentedControl(items: Code) -> Initializer {
        Initializer("items: $0", "initWithItems:$0", [items], setting: ["items"], isConvenience: true)
    }

    /// `nil` where the plain initializer will do.
    static func of(_ node: Int, in context: inout EmitterContext) throws(Diagnostic) -> Initializer? {
        let (viewClass, isRoot) = (context.tree.shape(node).viewClass, node == context.tree.root)
        if !isRoot, context.home.target == .swift, !viewClass.isCustom, let role = viewClass.limaRole {
            return try lima(role, of: node, in: &context)
        }
        if isRoot, let initializer = designated(of: viewClass) { return initializer }
        let frame = isRoot ? Code.word("frame") : Code(".zero", "CGRectZero")
        let flow = Code.new("UICollectionViewFlowLayout")
        switch viewClass.kind {
        case .button: return try fixedValue(["type", "buttonType"], of: node, in: &context).map(button)
        case .segmentedControl: return try fixedValue(["items"], of: node, in: &context).map(segmentedControl)
        case .tableView:
            let style = try fixedValue(["style"], of: node, in: &context) ?? .choice("plain", of: "UITableView.Style")
            return Initializer("frame: $0, style: $1", "initWithFrame:$0 style:$1", [frame, style], setting: ["style"])
        case .collectionView:
            return Initializer(
                "frame: $0, collectionViewLayout: $1", "initWithFrame:$0 collectionViewLayout:$1", [frame, flow])
        case .collectionViewController:
            return Initializer("collectionViewLayout: $0", "initWithCollectionViewLayout:$0", [flow])
        case .tableViewController:
            let names = ["tableView.style", "view.style", "style"]
            guard let style = try fixedValue(names, of: node, in: &context) else { return nil }
            return Initializer("style: $0", "initWithStyle:$0", [style], setting: names)
        case .tableViewCell:
            guard let style = try fixedValue(["style"], of: node, in: &context) else { return nil }
            return Initializer(
                "style: $0, reuseIdentifier: $1", "initWithStyle:$0 reuseIdentifier:$1",
                [style, isRoot ? .word("reuseIdentifier") : .null], setting: ["style"])
        default: return nil
        }
    }

    /// The value of a property that goes by any of these names, if the view states it.
    private static func fixedValue(_ names: [String], of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> Code?
    {
        let targets = context.tree.shape(node).targets
        guard let ordinal = targets.firstIndex(where: { names.contains($0.name) && $0.role == .property }) else {
            return nil
        }
        let code = try context.binding(ordinal, of: node).code
        guard code.stage == .setUp else {
            throw Diagnostic.inexpressible("a \(quoted(names[0])) that changes, since UIKit sets it once")
                .located(at: context.tree.binding(ordinal, of: node).origin.position)
        }
        return code
    }

    /// What a subclass must call where `init(frame:)` will not do.
    private static func designated(of viewClass: ViewClass) -> Initializer? {
        let frame = Code.word("frame")
        for ancestor in sequence(first: viewClass, next: \.superclass) {
            switch ancestor.name {
            case "UITextView":
                return Initializer("frame: $0, textContainer: nil", "initWithFrame:$0 textContainer:nil", [frame])
            case "UIVisualEffectView": return Initializer("effect: nil", "initWithEffect:nil", [])
            case "UIInputView":
                return Initializer(
                    "frame: $0, inputViewStyle: $1", "initWithFrame:$0 inputViewStyle:$1",
                    [frame, .choice("default", of: "UIInputView.Style")])
            case "WKWebView":
                return Initializer(
                    "frame: $0, configuration: $1", "initWithFrame:$0 configuration:$1",
                    [frame, .new("WKWebViewConfiguration")])
            default: continue
            }
        }
        return nil
    }

    /// In Swift, Lima's views take their constant properties as arguments, in a fixed order.
    private static func lima(_ role: LimaRole, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> Initializer?
    {
        let targets = context.tree.shape(node).targets
        // Lima lets `margin` win over an edge's, so such margins are set afterwards, as are those that change.
        var margins = PropertyTask.limaMargins.filter { name in targets.contains { $0.name == name } }
        let areFixed = try ([.margin] + Setting.edgeMargins).map { setting throws(Diagnostic) in
            try context.setting(setting, of: node)?.stage ?? .setUp
        }.allSatisfy { $0 == .setUp }
        if !areFixed || margins.count > 1 && margins.contains("margin") { margins = [] }
        let candidates: [String] =
            switch role {
            case .row, .column: margins + ["horizontalAlignment", "verticalAlignment", "spacing"]
            case .anchor: margins
            case .scroll: ["isFitToWidth", "isFitToHeight"]
            case .root, .cell, .spacer: []
            }
        var arguments: [(label: String, code: Code)] = []
        for label in candidates {
            guard let ordinal = targets.firstIndex(where: { $0.name == label }) else { continue }
            let code = try context.binding(ordinal, of: node).code
            if code.stage == .setUp { arguments.append((label, code)) }
        }
        guard !arguments.isEmpty else { return nil }
        let swift = arguments.enumerated().map { "\($1.label): $\($0)" }.joined(separator: ", ")
        return Initializer(swift, "init", arguments.map(\.code), setting: arguments.map(\.label))
    }
}

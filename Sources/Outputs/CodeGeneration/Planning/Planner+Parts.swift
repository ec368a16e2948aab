import Expressions
import SourceText
import Templates

/// The objects that a view or a controller owns, such as a cell's `textLabel`.
extension Planner {
    private static let optionalParts: Set<String> = [
        "titleLabel", "subtitleLabel", "imageView", "textLabel", "detailTextLabel",
    ]
    /// The classes of the parts that are nil until the app makes them.
    private static let absentParts = [
        "backgroundView": "UIView", "selectedBackgroundView": "UIView", "multipleSelectionBackgroundView": "UIView",
        "refreshControl": "UIRefreshControl", "leftBarButtonItem": "UIBarButtonItem",
        "rightBarButtonItem": "UIBarButtonItem", "backBarButtonItem": "UIBarButtonItem",
    ]

    /// The code for a part, which is made first if it has to be.
    func part(_ name: String, of owner: Code, in viewClass: ViewClass) -> Code {
        let part = owner[name]
        if name == "collectionViewLayout" {
            return .optional(Code("($0 as? UICollectionViewFlowLayout)", "((UICollectionViewFlowLayout *)$0)", part))
        }
        guard let type = Self.absentParts[name] ?? Self.absentAppearance(name, of: owner, in: viewClass) else {
            return Self.optionalParts.contains(name) ? .optional(part) : part
        }
        if madeParts.insert(part).inserted { result.attributes.append(.assign(part, .new(type))) }
        return .optional(part)
    }

    /// Of the appearances, only a bar's standard one is there from the start.
    private static func absentAppearance(_ name: String, of owner: Code, in viewClass: ViewClass) -> String? {
        guard name.hasSuffix("Appearance") else { return nil }
        let bars = ["navigation": "UINavigationBar", "tabBar": "UITabBar", "toolbar": "UIToolbar"]
        let holder: String =
            switch owner {
            case .member(_, let name), .own(let name): viewClass.isController ? name : "\(viewClass.kind)"
            default: "\(viewClass.kind)"
            }
        guard name != "standardAppearance" || holder.hasSuffix("Item") else { return nil }
        return bars.first { holder.hasPrefix($0.key) }.map { $0.value + "Appearance" }
    }

    /// Makes the bar items that have a `systemItem`, which only an initializer takes.
    func makeSystemItems(of node: Int) throws(Diagnostic) {
        for (ordinal, target) in scope.shape(node).targets.enumerated() where target.name.hasSuffix("Item.systemItem") {
            let kind = try translator.binding(ordinal, of: node).code
            guard kind.stage == .setUp, Scope.isPath(target.name) else { continue }
            let item = target.name.split(separator: ".").dropLast().reduce(scope.object(node)) { $0[String($1)] }
            let creation =
                target.name.hasPrefix("tabBarItem")
                ? Code(
                    "UITabBarItem(tabBarSystemItem: $0, tag: 0)",
                    "[[UITabBarItem alloc] initWithTabBarSystemItem:$0 tag:0]", kind)
                : Code(
                    "UIBarButtonItem(barButtonSystemItem: $0, target: nil, action: nil)",
                    "[[UIBarButtonItem alloc] initWithBarButtonSystemItem:$0 target:nil action:NULL]", kind)
            consumed[node, default: []].insert(target.name)
            madeParts.insert(item)
            emit(.assign(item, creation))
        }
    }
}

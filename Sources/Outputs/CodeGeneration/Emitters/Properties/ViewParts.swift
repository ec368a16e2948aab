import Templates

/// The objects that a view or a controller owns, such as a cell's `textLabel`.
enum ViewParts {
    private static let optionalParts: Set<String> = [
        "titleLabel", "subtitleLabel", "imageView", "textLabel", "detailTextLabel",
    ]
    /// The classes of the parts that are nil until the app makes them.
    private static let absentParts: [String: String] = [
        "backgroundView": "UIView", "selectedBackgroundView": "UIView", "multipleSelectionBackgroundView": "UIView",
        "refreshControl": "UIRefreshControl", "leftBarButtonItem": "UIBarButtonItem",
        "rightBarButtonItem": "UIBarButtonItem", "backBarButtonItem": "UIBarButtonItem",
    ]

    /// The code for the part at the end of a path, and the making of those on the way that are not there yet.
    static func reach(_ path: [String], from object: Code, of viewClass: ViewClass) -> (
        part: Code, creations: [Contribution]
    ) {
        var owner = object
        var creations: [Contribution] = []
        for name in path {
            let part = owner[name]
            if name == "collectionViewLayout" {
                let flow = Code("($0 as? UICollectionViewFlowLayout)", "((UICollectionViewFlowLayout *)$0)", part)
                owner = .optional(flow)
            } else if let type = absentParts[name] ?? absentAppearance(name, of: owner, in: viewClass) {
                creations.append(.part(part, creation: .new(type)))
                owner = .optional(part)
            } else {
                owner = optionalParts.contains(name) ? .optional(part) : part
            }
        }
        return (owner, creations)
    }

    /// The class of an appearance that must be made. Only a bar's standard one is there from the start.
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
}

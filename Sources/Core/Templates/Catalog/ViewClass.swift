import Expressions
import SourceText

/// How the engine sizes a class and places its children.
@usableFromInline
package enum ViewKind: UInt8, Sendable, CaseIterable, BitwiseCopyable {
    case view, label, imageView, button, textField, textView, segmentedControl, activityIndicator, pageControl
    case searchBar, datePicker, progressView, control, scrollView, stackView, tableView, tableViewCell,
        tableViewHeaderFooter
    case collectionView, collectionViewCell, navigationBar, tabBar, toolbar
    case viewController, tableViewController, collectionViewController, tabBarController, navigationController
}

/// A class of view or of view controller.
package final class ViewClass: Sendable {
    /// What stands before a property of a controller's view.
    package static let viewPrefixes = ["view.", "tableView.", "collectionView."]

    package let name: String
    package let superclass: ViewClass?
    package let kind: ViewKind
    package let container: ContainerKind
    /// Whether its container gives each child its whole frame, so that constraints can only read that frame.
    package let arrangesChildren: Bool
    package let limaRole: LimaRole?
    /// Whether the class is an app's own.
    package let isCustom: Bool
    /// For a controller, the class of its view.
    package let viewClass: ViewClass?
    package let intrinsicWidth: Double?
    package let intrinsicHeight: Double?
    /// How far inside the frame constraints act.
    package let alignmentInsets: Insets
    /// What takes the place of those three in iOS 26, if anything does.
    package let ios26Geometry: FixedGeometry?
    /// Whether its intrinsic size is from memory, and was never measured.
    package let hasRecalledSize: Bool
    package let hugging: (horizontal: Double, vertical: Double)
    package let compressionResistance: (horizontal: Double, vertical: Double)
    /// The file that the class loads inside itself.
    package let layoutFile: String?
    /// The property that an element's text sets.
    package let bodyProperty: String?
    /// What the class itself declares, without what it inherits.
    package let declaration: ClassDeclaration

    let table: PropertyTable
    /// How many of its ancestors, itself included, are an app's own.
    let customDepth: Int
    private let declaredBody: String?
    private let hasDefaults: Bool

    /// What every element has, and no part of one.
    private static let elementProperties = [
        Property(name: "outlet", type: .string), Property(name: "trait", type: .string),
        Property(name: "checkIgnore", type: .string), Property(name: "onTap", type: .string),
    ]

    init(
        name: String, declaration: ClassDeclaration, superclass: ViewClass?, table: PropertyTable, view: ViewClass?,
        isCustom: Bool
    ) {
        func priorities(_ name: String) -> (Double, Double) {
            func priority(_ axis: String) -> Double {
                if case .number(let number) = (view?.table ?? table).property("\(name).\(axis)")?.defaultValue {
                    number
                } else {
                    0
                }
            }
            return (priority("horizontal"), priority("vertical"))
        }
        self.name = name
        self.superclass = superclass
        self.table = table
        self.isCustom = isCustom
        customDepth = (superclass?.customDepth ?? 0) + (isCustom ? 1 : 0)
        kind = declaration.kind ?? superclass?.kind ?? .view
        container = declaration.container ?? superclass?.container ?? .plain
        arrangesChildren = declaration.arrangesChildren ?? superclass?.arrangesChildren ?? false
        limaRole = LimaRole(className: name) ?? superclass?.limaRole
        viewClass = view
        intrinsicWidth = declaration.intrinsicWidth ?? superclass?.intrinsicWidth
        intrinsicHeight = declaration.intrinsicHeight ?? superclass?.intrinsicHeight
        alignmentInsets = declaration.alignmentInsets ?? superclass?.alignmentInsets ?? .zero
        ios26Geometry = declaration.ios26Geometry ?? superclass?.ios26Geometry?.overridden(by: declaration)
        hasRecalledSize = declaration.hasRecalledSize || superclass?.hasRecalledSize == true
        let inherited = isCustom ? superclass : nil
        hugging = inherited?.hugging ?? priorities("contentHuggingPriority")
        compressionResistance = inherited?.compressionResistance ?? priorities("contentCompressionResistancePriority")
        layoutFile = declaration.layoutFile ?? superclass?.layoutFile
        self.declaration = declaration
        hasDefaults = !declaration.defaults.isEmpty || superclass?.hasDefaults == true
        declaredBody = declaration.body ?? superclass?.declaredBody
        bodyProperty =
            declaredBody
            ?? ["attributedText", "attributedTitle", "text", "title"].first { table.property($0)?.holdsText == true }
    }

    package var isController: Bool { viewClass != nil }

    package func geometry(in system: SystemVersion) -> FixedGeometry {
        if system == .iOS26, let ios26Geometry { return ios26Geometry }
        return FixedGeometry(width: intrinsicWidth, height: intrinsicHeight, alignmentInsets: alignmentInsets)
    }

    /// Whether this is `other` or descends from it.
    package func isSubclass(of other: ViewClass) -> Bool {
        // By name, since adding to a built-in class makes a new object for it.
        lineage.contains { $0.name == other.name }
    }

    /// Attribute to expression, for the attributes that an element leaves out.
    package var defaults: [String: String] {
        hasDefaults ? lineage.reduce([:]) { $0.merging($1.declaration.defaults) { nearer, _ in nearer } } : [:]
    }

    /// A property by its path, which may pass through parts and end in a structure's member.
    package func property(_ path: String) -> Property? {
        table.property(path) ?? Self.elementProperties.first { $0.name == path }
    }

    /// Whether a property is the URL that a tap opens. An app's class may have an `onTap` with another meaning.
    package func isTapAddress(_ path: String) -> Bool { path == "onTap" && table.property(path) == nil }

    /// Every path, sorted.
    package var propertyNames: [String] { table.paths.union(Self.elementProperties.map(\.name)).sorted() }

    /// The path that `path` was most likely meant to be.
    package func nearestProperty(to path: String) -> String? {
        guard path.utf8.count <= 100, property(path) == nil else { return nil }
        return table.nearestPath(to: path) ?? nearestName(to: path, among: Self.elementProperties.map(\.name))
    }

    private var lineage: some Sequence<ViewClass> { sequence(first: self, next: \.superclass) }
}

extension Property {
    var holdsText: Bool { type == .string || type == .attributedText }
}

extension PropertyTable {
    /// Corrects a path one component at a time, which is far quicker than comparing it with every path.
    fileprivate func nearestPath(to path: String) -> String? {
        if property(path) != nil { return path }
        let swiftName = "is" + path.capitalizingFirst
        if property(swiftName) != nil { return swiftName }
        // `cornerRadius` for `layer.cornerRadius`, or a button's `font`.
        for part in ["layer", "titleLabel", "textLabel", "collectionViewLayout", "view"]
        where property("\(part).\(path)") != nil {
            return "\(part).\(path)"
        }
        let names = heads
        guard let (head, tail) = path.splitAtDot(path.utf8.firstIndex(of: UInt8(ascii: "."))) else {
            return nearestName(to: path, among: names)
                ?? nearestName(to: swiftName, among: names.filter { $0.hasPrefix("is") })
        }
        if let owner = property(head) ?? nearestName(to: head, among: names).flatMap(property) {
            let members = owner.memberPaths
            let rest =
                first { $0.parts[owner.name] }?.nearestPath(to: tail)
                ?? (members.contains(tail) ? tail : nearestName(to: tail, among: members))
            if let rest { return "\(owner.name).\(rest)" }
        }
        return nearestName(to: path, among: names)
    }
}

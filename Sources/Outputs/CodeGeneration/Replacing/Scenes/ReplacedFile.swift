import Documents
import InterfaceBuilder
import SourceText

/// The objects that one `loadLayout()` makes, and the object that it is called on.
struct LayoutUnit {
    enum Role {
        /// The object that loads a XIB.
        case filesOwner
        /// A top-level view of a XIB that has no owner.
        case root
        case controller
        /// A cell or a header that a table or a collection makes on demand.
        case prototype
    }

    let role: Role
    /// What `self` is.
    let owner: XMLTag
    /// The other top-level objects.
    var objects: [XMLTag] = []

    var className: String {
        guard role == .filesOwner else { return ObjectKind(of: owner).className }
        return owner.customClass ?? "UIViewController"
    }
}

/// What becomes one file.
struct ReplacedScene {
    let main: LayoutUnit

    var elements: [XMLTag] { ([main.owner] + main.objects).flatMap(\.withDescendants) }
    var prototypes: [LayoutUnit] { elements.flatMap(\.prototypes).map { LayoutUnit(role: .prototype, owner: $0) } }
}

/// A XIB or a storyboard, divided into scenes.
package struct ReplacedFile {
    /// The children of `<document>` that hold scenes, or that only the editor reads.
    private static let structure: Set<String> = [
        "objects", "scenes", "device", "dependencies", "resources", "designables", "inferredMetricsTieBreakers",
        "accessibilityOverrides", "customFonts",
    ]

    let archive: InterfaceArchive
    let scenes: [ReplacedScene]
    /// Without its folders.
    let name: String
    let classes: (String) -> ClassFacts?

    /// - Parameter classes: Tells what the app's code says of a class, if it is at hand.
    package init(_ source: SourceFile, classes: @escaping (String) -> ClassFacts?, budget: Budget) throws(Diagnostic) {
        archive = try InterfaceArchive(source, budget: budget)
        name = String(source.name.fileName)
        self.classes = classes
        let document: XMLTag = archive.document
        let controllers: [LayoutUnit] = (document.child("scenes")?.children ?? []).compactMap { scene in
            let objects: [XMLTag] = scene.child("objects")?.children.filter { !$0.isStandIn } ?? []
            let owner: XMLTag? = objects.first { $0.name.hasSuffix("Controller") } ?? objects.first
            return owner.map { owner in
                let role: LayoutUnit.Role = owner.name.hasSuffix("Controller") ? .controller : .root
                return LayoutUnit(role: role, owner: owner, objects: objects.filter { $0 !== owner })
            }
        }
        let units: [LayoutUnit] = try Self.units(ofNib: document.child("objects")?.children ?? [], budget: budget)
        scenes = (controllers + units).map { ReplacedScene(main: $0) }
    }

    package var isLaunchScreen: Bool { archive.document.isSet("launchScreen") }

    /// The table that translates its texts. A source that was sent without a name has none that code could name.
    var stringsTable: String? { name.contains(".") ? String(name.withoutFileExtension) : nil }

    /// What holds for the whole file, such as a storyboard's tint.
    var documentSettings: [XMLTag] { archive.document.children.filter { !Self.structure.contains($0.name) } }

    /// The scene that holds the object with this id or name; all for `nil`.
    func scenes(named name: String?) throws(Diagnostic) -> [ReplacedScene] {
        let element: XMLTag? = name.flatMap(archive.scene)
        let found: [ReplacedScene] = scenes.filter { name == nil || $0.elements.contains { $0 === element } }
        guard found.isEmpty else { return found }
        let ids: String = scenes.prefix(20).compactMap(\.main.owner.id).joined(separator: ", ")
        let message: String =
            name.map { "no scene has the id \(quoted($0)); the scenes are \(ids)" } ?? "the file has no scene"
        throw .error(.unknownScene, message, at: archive.document.position)
    }

    private static func units(ofNib all: [XMLTag], budget: Budget) throws(Diagnostic) -> [LayoutUnit] {
        var rest: [XMLTag] = all.filter { !$0.isStandIn }
        let owner: XMLTag? = all.first { $0["placeholderIdentifier"]?.value == "IBFilesOwner" }
        // Many a cell's XIB names its class as the owner too, and connects nothing to that owner.
        if let owner,
            owner.child("connections")?.children.isEmpty == false
                || owner.customClass != nil && rest.first(where: { $0.rootView === $0 })?.customClass == nil
        {
            return [LayoutUnit(role: .filesOwner, owner: owner, objects: rest)]
        }
        var units: [LayoutUnit] = []
        while let index = rest.firstIndex(where: { $0.rootView != nil }) {
            let root: XMLTag = rest.remove(at: index)
            var unit: LayoutUnit = LayoutUnit(role: root.rootView === root ? .root : .controller, owner: root)
            var pending: [XMLTag] = [root]
            // A view takes along the objects that it is connected to.
            while let object = pending.popLast() {
                let wanted: Set<String> = Set(object.withDescendants.compactMap { $0["destination"]?.value })
                var others: [XMLTag] = []
                for other in rest {
                    let inner: [XMLTag] = other.withDescendants
                    try budget.spend(steps: inner.count)
                    if inner.contains(where: { wanted.contains($0.id ?? "") }) {
                        unit.objects.append(other)
                        pending.append(other)
                    } else {
                        others.append(other)
                    }
                }
                rest = others
            }
            units.append(unit)
        }
        guard !units.isEmpty else {
            return rest.first.map { [LayoutUnit(role: .root, owner: $0, objects: Array(rest.dropFirst()))] } ?? []
        }
        units[0].objects += rest
        return units
    }
}

extension XMLTag {
    /// `nil` also for a name that code could not spell, which is then reported as not generated.
    var customClass: String? { self["customClass"].flatMap { $0.value.isIdentifier ? $0.value : nil } }

    var withDescendants: [XMLTag] { [self] + children.flatMap(\.withDescendants) }

    /// The cells and supplementary views that a table or a collection makes on demand.
    var prototypes: [XMLTag] {
        if name == "tableView" { return child("prototypes")?.children ?? [] }
        guard name == "collectionView" else { return [] }
        return (child("cells")?.children ?? []) + children.filter { $0.name == "collectionReusableView" }
    }

    /// Whether it stands for an object that the file does not make.
    fileprivate var isStandIn: Bool { ["placeholder", "exit", "viewControllerPlaceholder"].contains(name) }
}

extension String {
    var isIdentifier: Bool { isIdentifierPath && !contains(".") && utf8.count <= 200 }
}

import Documents
import Expressions
import InterfaceBuilder
import SourceText
import Templates

/// Finds what must change in the app's own classes before the generated code can use them.
struct HandWork {
    let scene: SceneContext

    func checkOutlet(_ property: String, of holder: XMLTag) {
        guard let name = holder.customClass, ObjectKind(of: holder).viewClass?.property(property) == nil else { return }
        guard let facts = scene.facts(of: holder) else {
            return scene.instruct("The code of \(name) was not read. Its outlets must not be private.")
        }
        switch facts.properties[property] {
        case true?: break
        case false?: scene.requireChange("Let other files set \(name).\(property), which is private.")
        case nil:
            // What the app does not declare may come from one of UIKit's classes.
            let classes: [ViewClass] = facts.ancestors.compactMap(Catalog.standard.viewClass(named:))
            guard !classes.contains(where: { $0.property(property) != nil }),
                !["tableView", "collectionView", "delegate"].contains(property)
            else { return }
            scene.requireChange(
                "No declaration of \(name).\(property) was found. Declare it, or delete its assignment.")
        }
    }

    /// A nib assigns a delegate without asking whether it conforms, where a compiler asks.
    /// - Returns: `false` for an object of the system's that has no such protocol, and so cannot be assigned.
    func checkConformance(of delegate: XMLTag, to property: String, of holder: XMLTag) -> Bool {
        let kind: ObjectKind = ObjectKind(of: holder)
        var wanted: String = kind.isGesture && property == "delegate" ? "UIGestureRecognizerDelegate" : ""
        if case .reference(let name)? = kind.viewClass?.property(property)?.type { wanted = name }
        guard ["Delegate", "DataSource", "Prefetching"].contains(where: wanted.hasSuffix) else { return true }
        func conforms(_ ancestor: String) -> Bool {
            // `UITableViewController` is its table's delegate and data source, and so is a collection's controller.
            let roles: [String] = ["Delegate", "DataSource"].map { ancestor.dropLast("Controller".count) + $0 }
            return ancestor.hasPrefix(wanted) || ancestor.hasSuffix("ViewController") && roles.contains(wanted)
        }
        guard let name = delegate.customClass else { return conforms(ObjectKind(of: delegate).className) }
        if scene.facts(of: delegate)?.ancestors.contains(where: conforms) == false {
            scene.requireChange("Declare that \(name) conforms to \(wanted).")
        }
        return true
    }

    /// For an object that no view holds. A weak outlet to it would be nil as soon as the method returns.
    func requireStrongOutlet(to element: XMLTag) {
        guard let name = scene.file.archive.outletName(of: element) else { return }
        scene.requireChange("Make sure that the outlet \(quoted(name)) is strong, since nothing else keeps its object.")
    }
}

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
    func checkConformance(of delegate: XMLTag, to property: String, of holder: XMLTag) {
        let kind: ObjectKind = ObjectKind(of: holder)
        var wanted: String? = kind.isGesture ? "UIGestureRecognizerDelegate" : nil
        if case .reference(let name)? = kind.viewClass?.property(property)?.type { wanted = name }
        guard let wanted, wanted.hasSuffix("Delegate") || wanted.hasSuffix("DataSource"),
            let name = delegate.customClass,
            let ancestors = scene.facts(of: delegate)?.ancestors,
            !ancestors.contains(where: {
                $0.hasPrefix(wanted)
                    || ["UITableViewController", "UICollectionViewController"].contains($0)
                        && wanted.hasPrefix($0.dropLast(10))
            })
        else { return }
        scene.requireChange("Declare that \(name) conforms to \(wanted).")
    }

    /// For an object that no view holds. A weak outlet to it would be nil as soon as the method returns.
    func requireStrongOutlet(to element: XMLTag) {
        guard let name = scene.file.archive.outletName(of: element) else { return }
        scene.requireChange("Make sure that the outlet \(quoted(name)) is strong, since nothing else keeps its object.")
    }
}

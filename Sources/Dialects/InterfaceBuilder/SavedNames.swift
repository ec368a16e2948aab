import Documents
import Templates

/// What the names in a file stand for. Finding one takes several look-ups in the catalogue, and a file repeats a few
/// dozen names, so each is found once.
final class SavedNames {
    /// The names that have been met in one part of views of one class.
    final class Properties {
        private let viewClass: ViewClass
        private let prefix: String
        private var known: [String: Property?] = [:]

        fileprivate init(of viewClass: ViewClass, prefix: String) {
            self.viewClass = viewClass
            self.prefix = prefix
        }

        /// The property that a name sets, if any.
        subscript(name: String) -> Property? {
            // Every element has an id, and most have a key.
            guard name != "id", name != "key" else { return nil }
            if let property = known[name] { return property }
            let property: Property? = PropertyReader.property(name, prefix: prefix, of: viewClass)
            known[name] = .some(property)
            return property
        }
    }

    private struct Part: Hashable {
        let viewClass: ObjectIdentifier
        let prefix: String
    }

    private let catalog: Catalog
    private var parts: [Part: Properties] = [:]
    private var classes: [String: ViewClass?] = [:]

    init(catalog: Catalog) { self.catalog = catalog }

    /// - Parameter prefix: The part of the view that names are said of, such as `configuration.`, or a button's state.
    func properties(of viewClass: ViewClass, prefix: String) -> Properties {
        let part: Part = Part(viewClass: ObjectIdentifier(viewClass), prefix: prefix)
        if let known = parts[part] { return known }
        let properties: Properties = Properties(of: viewClass, prefix: prefix)
        parts[part] = properties
        return properties
    }

    /// UIKit's class for an element; `nil` if it is no view that is known.
    func viewClass(of element: XMLTag) -> ViewClass? {
        if let known = classes[element.name] { return known }
        let viewClass: ViewClass? = ViewClasses.name(of: element).flatMap(catalog.viewClass(named:))
        classes[element.name] = .some(viewClass)
        return viewClass
    }
}

import Documents
import SourceText

extension InterfaceFile {
    /// A text that users see and that is in none of a scene's views.
    package struct OutsideText {
        package let id: String?
        /// The id of the controller or the top-level object that holds it.
        package let scene: String?
        /// The key by which the file's own strings table would translate it.
        package let key: String
        package let position: SourcePosition
    }

    private static let textAttributes = [
        "navigationItem": ["title", "prompt"], "barButtonItem": ["title"], "tabBarItem": ["title"],
        "tableViewSection": ["headerTitle", "footerTitle"], "listContentConfiguration": ["text", "secondaryText"],
        "searchBar": ["placeholder", "prompt"],
    ]

    /// The titles of bars, sections and content configurations, in the file's order. They are not laid out.
    package var textsOutsideViews: [OutsideText] {
        var texts: [OutsideText] = []
        func visit(_ element: XMLTag, scene: String?) {
            for name in Self.textAttributes[element.name] ?? [] {
                // Xcode writes a text of several lines as a child.
                guard let position = element[name]?.position ?? element.child(keyed: name)?.position else { continue }
                let key = "\(element.id ?? "").\(name)"
                texts.append(OutsideText(id: element.id, scene: scene, key: key, position: position))
            }
            for child in element.children { visit(child, scene: element.name == "objects" ? child.id : scene) }
        }
        visit(document, scene: nil)
        return texts
    }
}

import Documents
import SourceText
import Templates

extension InterfaceFile {
    private static let textAttributes = [
        "navigationItem": ["title", "prompt"], "barButtonItem": ["title"], "tabBarItem": ["title"],
        "tableViewSection": ["headerTitle", "footerTitle"], "listContentConfiguration": ["text", "secondaryText"],
        "searchBar": ["placeholder", "prompt"],
    ]

    /// The titles of bars, sections and content configurations, in the file's order. They are not laid out.
    var textsOutsideViews: [OutsideText] {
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

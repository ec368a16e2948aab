import Documents
import SourceText
import Templates

extension InterfaceFile {
    /// For each kind of element, its main text and its others.
    private static let textNames: [String: (main: String, other: [String])] = [
        "navigationItem": ("title", ["prompt"]), "barButtonItem": ("title", []), "tabBarItem": ("title", []),
        "tableViewSection": ("headerTitle", ["footerTitle"]), "searchBar": ("placeholder", ["prompt"]),
    ]

    /// The titles of bars and sections, in the file's order. Each has the id and the position of the label that a scene
    /// shows it in, if any does.
    var textsOutsideViews: [OutsideText] {
        var texts: [OutsideText] = []
        func visit(_ element: XMLTag, scene: String?) {
            if let (main, other) = Self.textNames[element.name] {
                for name in [main] + other where element.hasText(name) {
                    let text = ElementText(name, of: element, role: name, isMain: name == main)
                    texts.append(OutsideText(id: text.nodeID, scene: scene, key: text.key, position: text.position))
                }
            }
            for child in element.children { visit(child, scene: element.name == "objects" ? child.id : scene) }
        }
        visit(document, scene: nil)
        return texts
    }
}

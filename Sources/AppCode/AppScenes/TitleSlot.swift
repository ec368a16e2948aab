import Expressions
import Templates

/// The label of a scene's navigation title. A file has none for a title that only code sets.
enum TitleSlot {
    static let objectID: String = "navigationTitle"

    /// Adds a title to the scene's navigation bar, if that has none.
    static func prepare(in root: inout ViewDraft, compilation: Compilation) {
        guard let bar = root.children.firstIndex(where: { $0.part == .sceneBar && $0.className == "UINavigationBar" }),
            let label = compilation.catalog.viewClass(named: "UILabel")
        else { return }
        var items = root.children[bar].children
        guard !items.contains(where: { $0.part == .barTitle }) else { return }
        var title = ViewDraft(className: label.name, viewClass: label, position: root.children[bar].position)
        (title.id, title.label, title.part) = (objectID, "navigation title", .barTitle)
        title.set("font", to: compilation.bars?.titleFont)
        title.set("checkIgnore", to: .value(.string("low-contrast"), from: nil))
        items.insert(
            title, at: items.firstIndex { $0.part == .trailingItem || $0.part == .barSearchField } ?? items.count)
        root.children[bar].children = items
    }

    /// Takes the added label away again, if code has given it no text.
    static func tidy(_ root: inout ViewDraft) {
        for bar in root.children.indices where root.children[bar].part == .sceneBar {
            root.children[bar].children.removeAll { $0.id == objectID && $0.facts.code?.texts.isEmpty != false }
        }
    }
}

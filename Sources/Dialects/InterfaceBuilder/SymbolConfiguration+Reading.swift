import Documents
import Templates

extension SymbolConfiguration {
    /// How a view draws the symbol that an element names.
    /// - Parameters:
    ///   - element: The view itself, a button's state or configuration, or an `<imageReference>` in one of those.
    ///   - font: The point size of a `<fontDescription>`, and its text style if it has one.
    init(of element: XMLTag, on view: XMLTag, font: (XMLTag) -> (size: Double, style: String?)) {
        let owner = view.children.first { $0.children.contains { $0 === element } } ?? element
        let stated = [owner, view].lazy.compactMap { $0.child("preferredSymbolConfiguration") }.first
        let isConfiguredButton = owner.name == "buttonConfiguration"
        let named = [element["symbolScale"], stated?["scale"]].lazy.compactMap {
            $0.flatMap { Scale(rawValue: $0.value) }
        }
        self.init(
            pointSize: stated?.number("pointSize"), scale: named.first ?? (view.name == "button" ? .large : .medium))
        guard pointSize == nil else { return }
        if let description = stated?.child("fontDescription") {
            (pointSize, textStyle) = font(description)
        } else if isConfiguredButton {
            textStyle = "body"
        }
    }
}

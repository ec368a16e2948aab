import Documents
import Expressions

/// A node of a frame tree that was stored as JSON, and where it was on its screen.
package struct StoredView {
    package let json: JSONValue
    package let rect: Rect

    package init(root: JSONValue) { self.init(root, x: 0, y: 0) }

    private init(_ json: JSONValue, x: Double, y: Double) {
        func length(_ name: String) -> Double { json["frame"]?[name]?.number ?? 0 }
        self.json = json
        rect = Rect(x: x + length("x"), y: y + length("y"), width: length("width"), height: length("height"))
    }

    package var children: [StoredView] {
        let insets: JSONValue? = json["adjustedContentInset"]
        let (x, y): (Double, Double) = (rect.x + (insets?["left"]?.number ?? 0), rect.y + (insets?["top"]?.number ?? 0))
        return (json["children"]?.array ?? []).map { StoredView($0, x: x, y: y) }
    }
}

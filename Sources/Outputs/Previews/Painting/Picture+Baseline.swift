import Documents
import Expressions
import Screens

extension Picture {
    /// The views of a stored frame tree as outlines, since a baseline keeps nothing but their frames.
    package init(framesOf root: JSONValue, size: Size) {
        self.init(size: size, scale: 1)
        let ink: Color = Color(red: 0.35, green: 0.4, blue: 0.5)
        let bounds: Rect = Rect(x: 0, y: 0, width: size.width, height: size.height)
        marks = [.box(bounds, radius: 0, .color(Color(red: 1, green: 1, blue: 1)))]
        var pending: [StoredView] = [StoredView(root: root)]
        while let view = pending.popLast(), marks.count < 2000 {
            guard view.json["hidden"] != true else { continue }
            marks.append(.box(view.rect, radius: 0, .color(ink.faded(to: 0.04))))
            marks.append(.outline(view.rect, radius: 0, ink, width: 0.5))
            pending += view.children.reversed()
        }
    }
}

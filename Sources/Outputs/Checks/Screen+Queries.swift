import Expressions
import LayoutEngine
import Screens
import SourceText
import Templates

/// What several rules ask of a screen.
extension Screen {
    /// What a message calls a view: its name, and its text if it has no better one.
    func name(of index: Int) -> String {
        let node = node(index)
        let name = tree.template.name(of: tree.nodes[index].source)
        guard node.id == nil || name.hasPrefix(node.className + "["), let text = text(of: index)?.text.source.string
        else {
            return node.id == nil ? name : quoted(name)
        }
        return "\(name) \(quoted(text.count > 30 ? text.prefix(29) + "…" : text))"
    }

    var isLandscape: Bool { tree.viewport.width > tree.viewport.height }
    var isFromInterfaceBuilder: Bool { tree.template.semantics.isFinishedByCode }

    /// Whether an app's code can reach a view of a XIB, and so may move, hide or refill it.
    func hasOutlet(_ index: Int) -> Bool { isFromInterfaceBuilder && property("outlet", of: index) != nil }

    func ancestors(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { views[$0].parent < 0 ? nil : views[$0].parent }.dropFirst()
    }

    /// Whether a view's content moves on this axis.
    func scrolls(_ index: Int, on axis: Axis) -> Bool {
        guard let (content, insets) = tree.detail(of: index)?.scrolling, flag("isScrollEnabled", of: index) != false
        else {
            return false
        }
        let rect = views[index].rect
        return axis == .horizontal
            ? content.width + insets.left + insets.right > rect.width + 0.5
            : content.height + insets.top + insets.bottom > rect.height + 0.5
    }
}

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
    /// Whether the layout shows only what its app starts from, as a XIB does.
    var isFinishedByCode: Bool { tree.template.semantics.isFinishedByCode }

    /// Whether the screen is one of an app whose code was read.
    var isWholeApp: Bool { tree.template.codeReading != nil && isFinishedByCode }

    /// Whether an app's code can reach a view of such a layout, and so may move, hide or refill it.
    func isReachableFromCode(_ index: Int) -> Bool { isFinishedByCode && node(index).facts.isReachableFromCode }

    func mayBeHiddenByCode(_ index: Int) -> Bool {
        guard let code = node(index).facts.code, code.isFullyRead else { return isReachableFromCode(index) }
        return code.mayBeHidden
    }

    /// One of a view's texts as it shows; `nil` if it is empty.
    func string(_ part: NodeFacts.Text, of index: Int) -> String? {
        var string: String?
        switch part {
        case .text, .title: string = text(of: index)?.text.source.string
        case .placeholder: string = property("attributedPlaceholder", "placeholder", of: index)?.text
        case .segment(let number):
            guard case .array(let items)? = property("items", of: index), number < items.count else { return nil }
            string = items[number].segmentTitle
        }
        return string?.isEmpty == false ? string : nil
    }

    func font(_ names: String..., of index: Int) -> Font? {
        for name in names { if case .font(let font)? = property(name, of: index) { return font } }
        return nil
    }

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

extension Value {
    /// As an item of a segmented control; `nil` for an image.
    var segmentTitle: String? {
        switch self {
        case .image, .object, .null: nil
        default: text.isEmpty ? nil : text
        }
    }
}

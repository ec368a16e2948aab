import Expressions
import LayoutEngine
import SourceText
import Templates

/// A frame tree as it would show when it first appears: where each view is on the screen, and whether it can be seen.
package struct Screen: Sendable {
    package struct View: Sendable {
        /// An index into `views`; -1 for the root.
        package let parent: Int
        /// In the screen's coordinates, with scroll views at their start.
        package let rect: Rect
        /// For a controller, the kind of its view.
        package let kind: ViewKind
        /// Whether neither it nor a view round it is hidden, clear, or a controller that another covers.
        package let isShown: Bool
    }

    package let tree: FrameTree
    /// One for each of the tree's nodes.
    package private(set) var views: [View] = []
    /// The views that show, and whose sizes rest on figures that were never measured, in order.
    private(set) var viewsInDoubt: [Int] = []

    /// - Parameter tree: One that includes text.
    package init(_ tree: FrameTree) {
        self.tree = tree
        views.reserveCapacity(tree.nodes.count)
        var open: [(index: Int, x: Double, y: Double, front: Int?)] = []
        for (index, node) in tree.nodes.enumerated() {
            while let last = open.last, tree.nodes[last.index].end <= index { open.removeLast() }
            let (parent, shape) = (open.last, shape(of: index))
            var rect = node.frame
            // A scene's bars do not scroll with its root.
            let origin: (x: Double, y: Double) =
                shape.part == .sceneBar ? (views[0].rect.x, views[0].rect.y) : (parent?.x ?? 0, parent?.y ?? 0)
            (rect.x, rect.y) = (rect.x + origin.x, rect.y + origin.y)
            let isCovered = shape.placement == .filling && parent?.front.map { $0 != index } == true
            let isShown =
                parent.map { views[$0.index].isShown } ?? true && !node.isHidden && !isCovered
                && alpha(of: index) > 0.01
            views.append(View(parent: parent?.index ?? -1, rect: rect, kind: shape.laidOutClass.kind, isShown: isShown))
            if isShown, tree.detail(of: index)?.doubt ?? .zero != .zero { viewsInDoubt.append(index) }
            guard node.end > index + 1 else { continue }
            let insets = tree.detail(of: index)?.scrolling?.adjustedContentInset ?? .zero
            open.append((index, rect.x + insets.left, rect.y + insets.top, frontController(in: index)))
        }
    }

    package func node(_ index: Int) -> Template.Node { tree.template.nodes[tree.nodes[index].source] }
    package func shape(of index: Int) -> Shape { tree.template.shapes[node(index).shape] }
    package func text(of index: Int) -> SetText? { tree.detail(of: index)?.text }

    /// The first of these properties that the sources set on a view, or on a controller's view.
    package func property(_ names: String..., of index: Int) -> Value? {
        let isController = shape(of: index).viewClass.isController
        for name in names {
            if let value = tree.property(name, of: index) { return value }
            guard isController else { continue }
            for prefix in ViewClass.viewPrefixes {
                if let value = tree.property(prefix + name, of: index) { return value }
            }
        }
        return nil
    }

    package func number(_ name: String, of index: Int) -> Double? {
        property(name, of: index)?.numberValue.flatMap { $0.isFinite ? $0 : nil }
    }

    package func flag(_ name: String, of index: Int) -> Bool? { number(name, of: index).map { $0 != 0 } }

    package func alpha(of index: Int) -> Double { min(max(number("alpha", of: index) ?? 1, 0), 1) }

    package func isInstance(_ index: Int, of className: String) -> Bool {
        sequence(first: shape(of: index).laidOutClass, next: \.superclass).contains { $0.name == className }
    }

    /// Whether a person taps, drags or types in the view.
    package func isControl(_ index: Int) -> Bool {
        switch views[index].kind {
        case .button, .textField, .segmentedControl, .pageControl, .datePicker, .control, .searchBar: true
        default: false
        }
    }

    /// The view here that stands for one of another screen of the same template, which must have no rows.
    package func counterpart(of index: Int, in other: Screen) -> Int? {
        let source = other.tree.nodes[index].source
        let place = tree.nodes.partitionPoint { $0.source >= source }
        return place < tree.nodes.count && tree.nodes[place].source == source ? place : nil
    }

    /// The child that a tab bar or navigation controller shows.
    private func frontController(in index: Int) -> Int? {
        let kind = shape(of: index).viewClass.kind
        guard kind == .tabBarController || kind == .navigationController else { return nil }
        let controllers = tree.children(of: index).filter { shape(of: $0).placement == .filling }
        let selected = number("selectedIndex", of: index)?.clampedInteger ?? 0
        return kind == .navigationController
            ? controllers.last : controllers.dropFirst(max(selected, 0)).first ?? controllers.first
    }
}

extension Rect {
    package var maxX: Double { x + width }
    package var maxY: Double { y + height }

    /// The part that two rectangles share. Where they share none, a side is 0 or less.
    package func intersection(_ other: Rect) -> Rect {
        let (left, top) = (Swift.max(x, other.x), Swift.max(y, other.y))
        return Rect(
            x: left, y: top, width: Swift.min(maxX, other.maxX) - left, height: Swift.min(maxY, other.maxY) - top)
    }

    package func inset(dx: Double, dy: Double) -> Rect {
        Rect(x: x + dx, y: y + dy, width: Swift.max(width - 2 * dx, 0), height: Swift.max(height - 2 * dy, 0))
    }

    /// A rectangle of this size with the same centre.
    package func centered(width: Double, height: Double) -> Rect {
        Rect(x: x + (self.width - width) / 2, y: y + (self.height - height) / 2, width: width, height: height)
    }
}

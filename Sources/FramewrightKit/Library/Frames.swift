import Expressions
import LayoutEngine

/// Where every view of a layout has landed, on one screen.
public struct Frames: Sendable {
    public let root: PlacedView
    public let warnings: [Diagnostic]

    /// The first view with this `id`, in source order.
    public subscript(id: String) -> PlacedView? {
        let tree = root.tree
        return tree.nodes.indices.lazy.map { PlacedView($0, in: tree) }.first { $0.id == id }
    }
}

/// One view, laid out.
public struct PlacedView: Sendable {
    private let index: Int
    fileprivate let tree: FrameTree

    init(_ index: Int, in tree: FrameTree) {
        self.index = index
        self.tree = tree
    }

    public var className: String { tree.template.nodes[tree.nodes[index].source].className }
    public var id: String? { tree.template.nodes[tree.nodes[index].source].id }
    /// The `key` of the loop's item that made it.
    public var key: String? { tree.detail(of: index)?.key }
    /// In points, in the parent's coordinates, before any transform.
    public var frame: Rect { tree.nodes[index].frame }
    public var isHidden: Bool { tree.nodes[index].isHidden }
    /// The size of a scroll view's content; `nil` for other views.
    public var contentSize: Size? { tree.detail(of: index)?.scrolling?.contentSize }
    /// In source order.
    public var children: [PlacedView] { tree.children(of: index).map { PlacedView($0, in: tree) } }

    /// What the sources set, resolved, under UIKit's Swift names.
    public var properties: [String: JSONValue] {
        var properties: [String: JSONValue] = [:]
        tree.forEachProperty(of: index) { name, value in properties[name] = value.json }
        return properties
    }
}

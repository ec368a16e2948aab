import Documents

/// A view of a tree that is built in Swift. It means what the XML element of the same name and attributes means.
public struct LayoutNode: Sendable, Hashable {
    /// A view's or a controller's class, such as `UILabel`.
    public var className: String
    /// The expression of each attribute, such as `"width": "100% - 32"`, and the view's `id`.
    public var attributes: [String: String]
    public var children: [LayoutNode]

    public init(_ className: String, _ attributes: [String: String] = [:], children: [LayoutNode] = []) {
        self.className = className
        self.attributes = attributes
        self.children = children
    }

    /// The tree as Layout XML, one element a line. The lines of diagnostics are lines of this text.
    public var xml: String {
        let name = className.escapedForMarkup
        let pairs = attributes.sorted { $0.key < $1.key }.map {
            " \($0.key.escapedForMarkup)=\"\($0.value.escapedForMarkup)\""
        }
        let start = "<\(name)\(pairs.joined())"
        return children.isEmpty ? "\(start)/>\n" : "\(start)>\n\(children.map(\.xml).joined())</\(name)>\n"
    }
}

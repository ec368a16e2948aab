import Expressions
import SourceText

/// Resolves the names that lead to another view: those that start with `parent`, `previous`, `next` or `#id`.
struct ViewNameResolver {
    /// A view that a name leads to, as far as it is known before layout.
    private struct Destination {
        /// The way there for a frame attribute, which skips hidden siblings.
        var steps: NodePath = []
        /// The node for any other property; `nil` past the last sibling, and above the root.
        var node: Int?
        var isAboveRoot: Bool = false
        /// Whether the way passes a sibling that the state chooses.
        var crossesBlock: Bool = false
    }

    private let nodes: NodeTable
    private let shapes: ShapeTable
    private let terms: TermBuilder
    private let compilation: Compilation

    init(nodes: NodeTable, shapes: ShapeTable, terms: TermBuilder, compilation: Compilation) {
        self.nodes = nodes
        self.shapes = shapes
        self.terms = terms
        self.compilation = compilation
    }

    /// `nil` if the name starts in any other way.
    func resolve(_ name: NameUse, at site: inout AttributeSite) -> TermID? {
        guard name.text.hasPrefix("#") || ["parent", "previous", "next"].contains(name.head) else { return nil }
        var components = name.text.split(separator: ".", omittingEmptySubsequences: false)[...]
        guard components.count > 1 else {
            guard name.text.hasPrefix("#") else { return nil }
            let isID = nodes.hasNode(withID: String(name.text.dropFirst()))
            let advice = ValueFault(.unknownName, "\(quoted(name.text)) is a view; name a property of it")
            return site.report(isID ? advice : .malformedColor(name.text), at: name.offset)
        }
        var destination = Destination(node: site.node)
        if name.text.hasPrefix("#") {
            let id = String(components.removeFirst().dropFirst())
            guard let found = nodes.node(withID: id, near: site.node) else {
                return reportUnknownID(id, at: name.offset, in: &site)
            }
            destination = Destination(steps: nodes.path(from: site.node, to: found), node: found)
            site.isParticular = true
        } else if site.isInBlockTag {
            // A block's own node is its parent, and it has no siblings yet.
            if components.first == "parent" { components.removeFirst() } else { destination.crossesBlock = true }
        }
        while components.count > 1, let word = components.first, advance(&destination, by: word) {
            components.removeFirst()
        }

        let property = components.joined(separator: ".")
        if let attribute = FrameAttribute(name: property) {
            return frame(attribute, of: destination, at: site)
        }
        if ["safeAreaInsets", "topLayoutGuide", "bottomLayoutGuide", "containerSize"].contains(components.first ?? ""),
            destination.steps.allSatisfy({ $0 == .parent })
        {
            return terms.computedProperty(property, at: destination.steps)
        }
        site.isParticular = true
        return read(property, of: destination, name: name, at: &site)
    }

    private func advance(_ destination: inout Destination, by word: Substring) -> Bool {
        let entry = destination.node.map { nodes.entries[$0] }
        if word == "previous" || word == "next", let node = destination.node,
            nodes.blocks.hidesSibling(of: node, isNext: word == "next")
        {
            destination.crossesBlock = true
        }
        switch word {
        case "parent":
            destination.isAboveRoot = destination.isAboveRoot || entry.map { $0.node.parent == nil } ?? false
            destination.steps.append(.parent)
            destination.node = entry?.node.parent
        case "previous":
            destination.steps.append(.previousVisible)
            destination.node = entry?.previous
        case "next":
            destination.steps.append(.nextVisible)
            destination.node = entry?.next
        default:
            return false
        }
        return true
    }

    private func frame(
        _ attribute: FrameAttribute, of destination: Destination, at site: AttributeSite
    ) -> TermID {
        // A child sees its parent from inside.
        if destination.steps.last == .parent {
            let container = terms.metric(.container(attribute.axis), of: destination.steps)
            switch attribute {
            case .left, .top: return terms.number(0)
            case .width, .height: return container
            case .right, .bottom:
                if attribute.countedFrom(isLegacy: compilation.options.isLegacy) == .start { return container }
            case .centerX, .centerY: return terms.arithmetic(container, .divide, terms.number(2))
            default: break
            }
        }
        var reading = FrameReading.raw
        if case .frame(let reader) = site.target.role {
            if reader.isEdge, attribute.isEdge, reader.axis == attribute.axis { reading = .from(reader) }
            if attribute.isSize, site.shape.shape.placement == .stacked { reading = .natural }
        }
        return terms.frame(attribute, of: destination.steps, as: reading)
    }

    private func read(
        _ property: String, of destination: Destination, name: NameUse, at site: inout AttributeSite
    ) -> TermID {
        guard !destination.crossesBlock else {
            let message =
                "\(quoted(name.text)) is in a view that <for> or <if> chooses, of which only the frame can be read"
            return site.report(ValueFault(.unknownProperty, message), at: name.offset)
        }
        guard let node = destination.node else {
            guard destination.isAboveRoot else { return terms.constant(.null) }
            let fault = ValueFault(
                .unknownName, "\(quoted(name.text)) cannot be read, since the root of a file has no parent view")
            return site.report(fault, at: name.offset)
        }
        let (shape, path) = (shapes[nodes.shape(of: node)], nodes.path(from: site.node, to: node))
        if let term = shape.properties.stated(property, at: path) ?? shape.properties.unstated(property, at: path) {
            return term
        }
        let className = nodes.entries[node].node.className
        let (severity, type) = (compilation.options.unknownSeverity, name.expected == .any ? .string : name.expected)
        guard !site.isTentative, compilation.diagnostics.hasRoom(for: severity) else { return terms.invalid() }
        let nearest =
            nearestName(to: property, among: FrameAttribute.allCases.map(\.name))
            ?? shape.shape.viewClass.nearestProperty(to: property)
        let fault = ValueFault(
            .unknownProperty, "\(className) has no property \(quoted(property))", suggestion: nearest)
        compilation.missing.declareProperty(property, type: type.name, of: className)
        compilation.report(
            .fault(fault, in: site.target.name, severity: severity, at: site.origin.position(at: name.offset)))
        return severity == .error ? terms.invalid() : terms.constant(.assumed(name.text))
    }

    private func reportUnknownID(_ id: String, at offset: Int, in site: inout AttributeSite) -> TermID {
        let nearest = compilation.diagnostics.hasRoom(for: .error) ? nearestName(to: id, among: nodes.ids) : nil
        let holders = nodes.blocks.isEmpty ? "a row template" : "a row template or another <for> or <if>"
        let place = nodes.hasNode(withID: id) ? " outside \(holders)" : ""
        let fault = ValueFault(.unknownID, "no view\(place) has the id \(quoted(id))", suggestion: nearest)
        return site.report(fault, at: offset)
    }
}

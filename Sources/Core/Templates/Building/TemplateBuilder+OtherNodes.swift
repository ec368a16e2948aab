import Expressions
import SourceText

/// Resolving `parent`, `previous`, `next` and `#id`.
extension TemplateBuilder {
    /// A view that a name leads to, as far as it is known before layout.
    private struct Destination {
        /// The way there for a frame attribute, which skips hidden siblings.
        var steps: NodePath = []
        /// The node for any other property; `nil` past the last sibling, and above the root.
        var node: Int?
        var isAboveRoot = false
    }

    mutating func resolveOtherNode(_ name: Name, at site: inout AttributeSite) -> TermID? {
        guard name.text.hasPrefix("#") || ["parent", "previous", "next"].contains(name.head) else { return nil }
        var components = name.text.split(separator: ".", omittingEmptySubsequences: false)[...]
        guard components.count > 1 else {
            guard name.text.hasPrefix("#") else { return nil }
            let isID = nodesByID[String(name.text.dropFirst())] != nil
            let advice = ValueFault("unknown-name", "\(quoted(name.text)) is a view; name a property of it")
            return report(isID ? advice : .malformedColor(name.text), at: name.offset, in: &site)
        }
        var destination = Destination(node: site.node)
        if name.text.hasPrefix("#") {
            let id = String(components.removeFirst().dropFirst())
            guard let found = node(withID: id, near: site.node) else {
                return reportUnknownID(id, at: name.offset, in: &site)
            }
            destination = Destination(steps: path(from: site.node, to: found), node: found)
            site.isParticular = true
        }
        while components.count > 1, let word = components.first, advance(&destination, by: word) {
            components.removeFirst()
        }

        let property = components.joined(separator: ".")
        if let attribute = FrameAttribute(name: property) {
            return frame(attribute, of: destination, offset: name.offset, at: &site)
        }
        if ["safeAreaInsets", "topLayoutGuide", "bottomLayoutGuide", "containerSize"].contains(components.first ?? ""),
            destination.steps.allSatisfy({ $0 == .parent })
        {
            return computedProperty(property, at: destination.steps)
        }
        site.isParticular = true
        return read(property, of: destination, name: name, at: &site)
    }

    private func advance(_ destination: inout Destination, by word: Substring) -> Bool {
        let entry = destination.node.map { nodes[$0] }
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

    private mutating func frame(
        _ attribute: FrameAttribute, of destination: Destination, offset: Int, at site: inout AttributeSite
    ) -> TermID {
        // A child sees its parent from inside.
        if destination.steps.last == .parent {
            let container = graph.metric(.container(attribute.axis), of: destination.steps)
            switch attribute {
            case .left, .top: return graph.number(0)
            case .width, .height: return container
            case .right where compilation.options.isLegacy, .bottom where compilation.options.isLegacy: return container
            case .centerX, .centerY: return graph.arithmetic(container, .divide, graph.number(2))
            default: break
            }
        }
        var reading = FrameReading.raw
        if case .frame(let reader) = site.target.role {
            if reader.isEdge, attribute.isEdge, reader.axis == attribute.axis { reading = .from(reader) }
            if attribute.isSize, shapes[site.shape].placement == .stacked { reading = .natural }
        }
        return graph.frame(attribute, of: destination.steps, as: reading)
    }

    private mutating func read(
        _ property: String, of destination: Destination, name: Name, at site: inout AttributeSite
    ) -> TermID {
        guard let node = destination.node else {
            guard destination.isAboveRoot else { return graph.constant(.null) }
            let fault = ValueFault(
                "unknown-name", "\(quoted(name.text)) cannot be read, since the root of a file has no parent view")
            return report(fault, at: name.offset, in: &site)
        }
        let (shape, path) = (nodes[node].node.shape, path(from: site.node, to: node))
        if let term = statedProperty(property, ofShape: shape, at: path)
            ?? defaultProperty(property, ofShape: shape, at: path)
        {
            return term
        }
        let className = nodes[node].node.className
        let (severity, type) = (compilation.options.unknownSeverity, name.expected == .any ? .string : name.expected)
        guard !site.isTentative, compilation.diagnostics.hasRoom(for: severity) else { return graph.invalid() }
        let nearest =
            nearestName(to: property, among: FrameAttribute.allCases.map(\.name))
            ?? shapes[shape].viewClass.nearestProperty(to: property)
        let fault = ValueFault(
            "unknown-property", "\(className) has no property \(quoted(property))", suggestion: nearest)
        compilation.missing.declareProperty(property, type: type.name, of: className)
        compilation.report(
            .fault(fault, in: site.target.name, severity: severity, at: site.origin.position(at: name.offset)))
        return severity == .error ? graph.invalid() : graph.constant(.assumed(name.text))
    }

    func path(from origin: Int, to node: Int) -> NodePath {
        origin == node ? [] : nodes[origin].unit == nodes[node].unit ? [.offset(node - origin)] : [.outer(node)]
    }

    /// The first view with an id among a node and its descendants, else its parent's, and so on outward.
    func node(withID id: String, near origin: Int) -> Int? {
        guard let candidates = nodesByID[id] else { return nil }
        var ancestor: Int? = origin
        while let index = ancestor {
            let low = candidates.partitionPoint { $0 >= index }
            if low < candidates.count, candidates[low] < nodes[index].end { return candidates[low] }
            ancestor = nodes[index].node.parent
        }
        return nil
    }

    private mutating func reportUnknownID(_ id: String, at offset: Int, in site: inout AttributeSite) -> TermID {
        let nearest = compilation.diagnostics.hasRoom(for: .error) ? nearestName(to: id, among: nodesByID.keys) : nil
        let place = nodesByID[id] == nil ? "" : " outside a row template"
        let fault = ValueFault("unknown-id", "no view\(place) has the id \(quoted(id))", suggestion: nearest)
        return report(fault, at: offset, in: &site)
    }
}

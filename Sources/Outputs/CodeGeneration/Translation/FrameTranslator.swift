import Expressions
import SourceText
import Templates

/// Translates the parts of a view's frame. Which side an edge counts from is `ParentSide`'s to say.
enum FrameTranslator {
    static func size(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        if method.isSizeOnTrial(axis, of: node) { return .zero }
        guard node == UnitTree.container else { return try part(.size(on: axis), of: node, in: &method) }
        if method.purpose == .fitting { return .member(.word("size"), axis.sizeName) }
        let root = method.views.view(method.tree.root)
        let length = Code.bounds(of: root["superview"], else: root).length(on: axis)
        return method.declare(length, as: "outer \(axis.sizeName)")
    }

    static func origin(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        node == UnitTree.container ? .zero : try part(.origin(on: axis), of: node, in: &method)
    }

    /// Any frame attribute, as the context's `reader` sees it.
    static func attribute(
        _ attribute: FrameAttribute, of node: Int, as reading: FrameReading, in method: inout MethodContext
    )
        throws(Diagnostic) -> Code
    {
        if attribute.isSize {
            method.noteReading(attribute.axis, of: node)
            // Other views see a negative size as UIKit has it. The view itself needs the sign, to find its position.
            guard node == method.reader else { return try magnitude(attribute.axis, of: node, in: &method) }
            return try size(attribute.axis, of: node, in: &method)
        }
        guard attribute.isEdge else { return try line(attribute, of: node, in: &method) }
        let isLegacy = method.template.options.isLegacy
        let reader: FrameAttribute? = if case .from(let reader) = reading { reader } else { nil }
        let side = (reader ?? attribute).countedFrom(isLegacy: isLegacy)
        var direction = Code.boolean(false)
        if side.followsDirection || attribute.countedFrom(isLegacy: isLegacy).followsDirection {
            direction = isRightToLeft(node, in: &method)
            guard reader == nil || isRightToLeft(method.reader, in: &method) == direction else {
                throw .inexpressible("leading or trailing edges of views with different directions")
            }
        }
        return try method.branch(on: direction) { method throws(Diagnostic) in
            TypedCode(try edge(attribute, of: node, from: side, isRightToLeft: true, in: &method), .points)
        } else: { method throws(Diagnostic) in
            TypedCode(try edge(attribute, of: node, from: side, isRightToLeft: false, in: &method), .points)
        }.code
    }

    /// What `100%` is to a view's children. A caller whose value should be left out of that view's `auto` must first
    /// tell the context, with `noteReading`.
    static func room(_ axis: Axis, inside node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        if let assumed = method.assumedRoom(axis, of: node) { return assumed }
        let length = try magnitude(axis, of: node, in: &method)
        guard node != UnitTree.container, method.tree.kind(node).scrolls else { return length }
        let insets = try MetricTranslator.adjustedInsets(axis, of: node, in: &method)
        return method.declare(length - insets, as: "inner \(axis.sizeName)", of: node)
    }

    /// A size as UIKit has it, which drops the sign of a negative one.
    static func magnitude(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        let length = try size(axis, of: node, in: &method)
        return node != UnitTree.container && mayBeNegative(axis, of: node, in: method) ? length.magnitude : length
    }

    /// Whether a size comes from arithmetic, and so may be below 0.
    static func mayBeNegative(_ axis: Axis, of node: Int, in method: MethodContext) -> Bool {
        let (tree, graph) = (method.tree, method.template.graph)
        guard !isGivenItsFrame(node, in: method),
            var term = tree.shape(node).frame[.size(on: axis)].map({ graph[$0].term })
        else { return false }
        if case .binding(let ordinal, []) = term { term = graph[tree.binding(ordinal, of: node).term].term }
        switch term {
        case .metric, .apply(.builtin(.max), _): return false
        default: return true
        }
    }

    static func isRightToLeft(_ node: Int, in method: inout MethodContext) -> Code {
        let isOwn = node != UnitTree.container && method.tree.states(.semanticContentAttribute, on: node)
        let direction = method.views.view(isOwn ? node : method.tree.root)["effectiveUserInterfaceLayoutDirection"]
        let test = Code.infix(direction, .equal, .choice("rightToLeft", of: "UIUserInterfaceLayoutDirection"))
        return isOwn
            ? method.declare(test, as: "isRightToLeft", of: node, type: "Bool")
            : method.declare(test, as: "isRightToLeft", type: "Bool")
    }

    /// How far into a view its `center` is, as a share of its size.
    static func anchor(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        try TermTranslator.setting(.anchorPoint, Int(axis.rawValue), of: node, in: &method) ?? .number(0.5)
    }

    /// Whether the method reads a view's frame from UIKit, and does not work it out.
    private static func isGivenItsFrame(_ node: Int, in method: MethodContext) -> Bool {
        node == method.tree.root ? method.purpose == .layout : method.tree.isManaged(node)
    }

    /// A view's left, top, width or height.
    private static func part(_ attribute: FrameAttribute, of node: Int, in method: inout MethodContext)
        throws(Diagnostic) -> Code
    {
        let (tree, views, axis) = (method.tree, method.views, attribute.axis)
        guard tree.nodes.contains(node) else { throw .inexpressible("a row that reads the frame of a view outside it") }
        return try method.read(attribute, of: node) { method throws(Diagnostic) in
            let shape = tree.shape(node)
            if isGivenItsFrame(node, in: method) {
                try FrameAssigner.settle(node, in: &method)
                return attribute.isSize
                    ? views.content(node)["bounds"].length(on: axis)
                    : views.view(node)["frame"]["origin"][axis.originName]
            }
            if node == tree.root, shape.placement == .row || shape.viewClass.kind.isRow {
                return try part(attribute, ofFittedRow: node, in: &method)
            }
            guard let term = shape.frame[attribute] else { return .zero }
            return try TermTranslator.number(term, in: &method)
        }
    }

    /// A row is as wide as its table offers and as high as its content, unless it states a size.
    private static func part(_ attribute: FrameAttribute, ofFittedRow row: Int, in method: inout MethodContext)
        throws(Diagnostic) -> Code
    {
        guard attribute.isSize else { return .zero }
        if let stated = try stated(attribute, of: row, in: &method) { return stated }
        return attribute == .height
            ? try AutoTranslator.auto(.vertical, of: row, in: &method)
            : try size(.horizontal, of: UnitTree.container, in: &method)
    }

    private static func stated(_ attribute: FrameAttribute, of node: Int, in method: inout MethodContext)
        throws(Diagnostic) -> Code?
    {
        guard node != UnitTree.container, let ordinal = method.tree.shape(node).ordinal(of: attribute) else {
            return nil
        }
        return try TermTranslator.binding(ordinal, of: node, in: &method).code
    }

    /// A centre or a baseline.
    private static func line(_ attribute: FrameAttribute, of node: Int, in method: inout MethodContext)
        throws(Diagnostic) -> Code
    {
        if let stated = try stated(attribute, of: node, in: &method) { return stated }
        let axis = attribute.axis
        let start = try origin(axis, of: node, in: &method)
        if attribute.isBaseline { return start + (try MetricTranslator.offset(of: attribute, of: node, in: &method)) }
        let length = try size(axis, of: node, in: &method)
        return start + length * (try anchor(axis, of: node, in: &method))
    }

    /// How far an edge is from one side of its view's parent.
    private static func edge(
        _ edge: FrameAttribute, of node: Int, from side: ParentSide, isRightToLeft: Bool, in method: inout MethodContext
    ) throws(Diagnostic) -> Code {
        let axis = edge.axis
        var distance: Code
        var measuredFrom = ParentSide.start
        if edge != .origin(on: axis), let stated = try stated(edge, of: node, in: &method) {
            distance = stated
            measuredFrom = edge.countedFrom(isLegacy: method.template.options.isLegacy)
        } else {
            distance = try origin(axis, of: node, in: &method)
            if edge.isFarEdge(isRightToLeft: isRightToLeft) {
                let length = try size(axis, of: node, in: &method)
                let mayReachBack =
                    node != method.reader && node != UnitTree.container && mayBeNegative(axis, of: node, in: method)
                distance = distance + (mayReachBack ? length.atLeastZero : length)
            }
        }
        let isSameSide = side.isEnd(isRightToLeft: isRightToLeft) == measuredFrom.isEnd(isRightToLeft: isRightToLeft)
        guard !isSameSide, node != UnitTree.container else { return distance }
        let parent = method.tree.parent(node)
        if node == method.reader { method.noteReading(axis, of: parent) }
        return try room(axis, inside: parent, in: &method) - distance
    }
}

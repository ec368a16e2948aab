import Expressions
import SourceText
import Templates

/// Translates what the engine measures of a view into what the app asks of it.
enum MetricTranslator {
    static func metric(_ metric: Metric, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        switch metric {
        case .container(let axis):
            method.noteReading(axis, of: node)
            return try FrameTranslator.room(axis, inside: node, in: &method)
        case .isRightToLeft: return FrameTranslator.isRightToLeft(node, in: &method)
        case .safeArea(let edge): return safeArea(edge, around: node, in: &method)
        case _ where !method.tree.nodes.contains(node): throw .inexpressible("a measure of a view outside this class")
        case .auto(let axis): return try AutoTranslator.auto(axis, of: node, in: &method)
        case .fittedWidth: return try fittedWidth(of: node, in: &method)
        case .intrinsic(let axis): return try intrinsicSize(axis, of: node, in: &method) ?? .number(-1)
        case .contentExtent(let axis): return try AutoTranslator.contentExtent(axis, of: node, in: &method)
        case .adjustedContentInset(let edge): return try adjustedInset(edge, of: node, in: &method)
        case .baselineOffset(let baseline): return try offset(of: baseline, of: node, in: &method)
        case .sceneFrame: preconditionFailure("code is generated from a template that has no bars")
        case .barHeight:
            return method.declare(method.views.view(node)["bounds"].length(on: .vertical), as: "height", of: node)
        }
    }

    /// How far below a view's top one of its baselines is.
    static func offset(of baseline: FrameAttribute, of node: Int, in method: inout MethodContext) throws(Diagnostic)
        -> Code
    {
        guard node != UnitTree.container, method.tree.kind(node) != .textView else {
            throw .inexpressible("the baseline of a text view", advice: "place it by its top or bottom")
        }
        let (isLabel, font) = (method.tree.kind(node) == .label, method.views.view(node)["font"])
        if baseline == .firstBaseline {
            return isLabel ? method.declare(.builtin(.ceil, font["ascender"]), as: "ascent", of: node) : .zero
        }
        let height = try FrameTranslator.size(.vertical, of: node, in: &method)
        return isLabel ? .builtin(.floor, height + font["descender"]) : height
    }

    /// `nil` where the view has none.
    static func intrinsicSize(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code? {
        let (tree, kind) = (method.tree, method.tree.kind(node))
        if kind == .label || kind == .textView { return try textSize(axis, of: node, in: &method) }
        let hasSize =
            kind == .imageView
            ? tree.states(.image, on: node)
            : kind.measuresContent || tree.shape(node).laidOutClass.fixedIntrinsicSize(on: axis) != nil
        guard hasSize else { return nil }
        let size = method.declare(method.views.view(node)["intrinsicContentSize"], as: "size", of: node, type: "CGSize")
        // An image view whose image is missing answers -1.
        return kind == .imageView ? size[axis.sizeName].atLeastZero : size[axis.sizeName]
    }

    /// A scroll view's two insets on an axis, together.
    static func adjustedInsets(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        let start = try adjustedInset(.start(of: axis), of: node, in: &method)
        return start + (try adjustedInset(.end(of: axis), of: node, in: &method))
    }

    private static func safeArea(_ edge: Edge, around node: Int, in method: inout MethodContext) -> Code {
        let tree = method.tree
        let owner = tree.controllerOrRoot(around: tree.nodes.contains(node) ? node : tree.root)
        let insets = method.views.view(owner)["safeAreaInsets"]
        return method.declare(insets, as: "safeArea", of: owner, type: "UIEdgeInsets")[edge.rawValue]
    }

    private static func fittedWidth(of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        let parent = method.tree.parent(node)
        let width = try AutoTranslator.auto(.horizontal, of: node, in: &method)
        let room = try FrameTranslator.room(.horizontal, inside: parent, in: &method)
        // A parent with no width sets no limit. A root with none shows nothing anyway.
        let isEmpty = parent == method.tree.root ? .boolean(room == .zero) : room.applying(.equal, .zero)
        return isEmpty.choosing(width, else: .builtin(.min, width, room))
    }

    private static func textSize(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code
    {
        let tree = method.tree
        // Text with markup that depends on a frame is refused where it is set.
        for setting in tree.hasMarkup(node) ? [.font] : [Setting.text, .font] {
            guard let ordinal = tree.ordinal(of: setting, on: node),
                tree.shape(node).targets[ordinal].role == .property,
                try TermTranslator.binding(ordinal, of: node, in: &method).code.stage == .layout
            else { continue }
            throw Diagnostic.inexpressible("text that is measured and also depends on a frame")
                .located(at: tree.binding(ordinal, of: node).origin.position)
        }
        let lines = try TermTranslator.setting(.numberOfLines, of: node, in: &method)
        let wraps = axis == .vertical && lines ?? .number(tree.kind(node) == .label ? 1 : 0) != .number(1)
        let limit =
            wraps
            ? Code.size(try FrameTranslator.size(.horizontal, of: node, in: &method), .unlimited)
            : method.declare(.size(.unlimited, .unlimited), as: "unlimited", type: "CGSize")
        let fitted = method.views.view(node).call("sizeThatFits($0)", "sizeThatFits:$0", limit)
        return method.declare(fitted, as: wraps ? "wrappedSize" : "size", of: node, type: "CGSize")[axis.sizeName]
    }

    private static func adjustedInset(_ edge: Edge, of node: Int, in method: inout MethodContext) throws(Diagnostic)
        -> Code
    {
        guard method.tree.kind(node).scrolls else { return .zero }
        let inset = try statedInset(edge, of: node, in: &method)
        let avoids = try avoidsSafeArea(node, on: edge.axis, in: &method)
        guard avoids != .boolean(false) else { return inset }
        return inset + avoids.choosing(try overlap(edge, of: node, in: &method), else: .zero)
    }

    /// How much of the safe area's inset on one edge falls inside a view. The view's own `safeAreaInsets` would still
    /// be those of its previous frame.
    private static func overlap(_ edge: Edge, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        let (tree, parent, axis) = (method.tree, method.tree.parent(node), edge.axis)
        guard tree.controllerOrRoot(around: node) != node else { return safeArea(edge, around: node, in: &method) }
        guard !tree.kind(parent).scrolls else { return .zero }
        let outer = try method.nested { method throws(Diagnostic) in try overlap(edge, of: parent, in: &method) }
        guard outer != .zero, !(tree.isManaged(node) && method.isSizeOnTrial(axis, of: node)) else { return .zero }
        var distance = try FrameTranslator.origin(axis, of: node, in: &method)
        if edge == .end(of: axis) {
            guard !method.isSizeOnTrial(axis, of: parent) else { return .zero }
            let room = try FrameTranslator.magnitude(axis, of: parent, in: &method)
            let size = try FrameTranslator.size(axis, of: node, in: &method)
            distance = distance == .zero && size == room ? .zero : room - distance - size
        }
        guard distance != .zero else { return outer }
        let part = Code.builtin(.min, (outer - distance).atLeastZero, outer)
        return method.declare(part, as: "safe \(edge.rawValue)", of: node)
    }

    private static func statedInset(_ edge: Edge, of node: Int, in method: inout MethodContext) throws(Diagnostic)
        -> Code
    {
        let member = Edge.allCases.firstIndex(of: edge) ?? 0
        return try TermTranslator.setting(.contentInset, member, of: node, in: &method) ?? .zero
    }

    private static func avoidsSafeArea(_ node: Int, on axis: Axis, in method: inout MethodContext) throws(Diagnostic)
        -> Code
    {
        switch SafeAreaAvoidance(behavior: method.tree.constant(.insetAdjustment, of: node)?.text, on: axis) {
        case .never: return .boolean(false)
        case .always: return .boolean(true)
        case .whenItScrolls:
            let setting: Setting = axis == .vertical ? .bouncesVertically : .bouncesHorizontally
            let stated = try TermTranslator.setting(setting, of: node, as: .boolean, in: &method)
            let bounces = stated ?? .boolean(method.tree.kind(node).alwaysBounces(on: axis))
            guard bounces != .boolean(true) else { return bounces }
            return bounces.applying(.or, try overflows(axis, of: node, in: &method))
        }
    }

    /// Whether a scroll view's stated content is larger than the view, when it is tried without the safe area.
    private static func overflows(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code
    {
        let member = Int(axis.rawValue)
        guard method.tree.states(.contentSize, member, on: node) else { return .boolean(false) }
        let size = try FrameTranslator.magnitude(axis, of: node, in: &method)
        let start = try statedInset(.start(of: axis), of: node, in: &method)
        let end = try statedInset(.end(of: axis), of: node, in: &method)
        let content = try method.trying(.room(size - (start + end)), of: node, on: axis) { method throws(Diagnostic) in
            try TermTranslator.setting(.contentSize, member, of: node, in: &method) ?? .zero
        }
        guard content != size else { return .boolean(false) }
        return method.declare(content.applying(.greater, size), as: "\(axis) overflow", of: node, type: "Bool")
    }
}

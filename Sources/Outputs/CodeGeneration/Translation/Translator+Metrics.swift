import Expressions
import SourceText
import Templates

/// What views are asked at run time, and what `auto` is.
extension Translator {
    func metric(_ metric: Metric, of node: Int) throws(Diagnostic) -> Code {
        switch metric {
        case .container(let axis): return try container(axis, of: node)
        case .isRightToLeft: return try isRightToLeft(node)
        case .safeArea(let edge):
            let owner = scope.controllerOrRoot(around: scope.nodes.contains(node) ? node : scope.root)
            let insets = declare(
                scope.view(owner)["safeAreaInsets"], as: name("safeArea", of: owner), type: "UIEdgeInsets")
            return insets[edge.rawValue]
        case _ where !scope.nodes.contains(node): throw .inexpressible("a measure of a view outside this class")
        case .auto(let axis): return try auto(axis, of: node)
        case .fittedWidth:
            let width = try auto(.horizontal, of: node)
            let room = try container(.horizontal, of: scope.parent(node), isMarked: false)
            // A parent with no width sets no limit. A root with none shows nothing anyway.
            let isEmpty = scope.parent(node) == scope.root ? .boolean(room == .zero) : room.applying(.equal, .zero)
            return isEmpty.choosing(width, else: .builtin(.min, width, room))
        case .intrinsic(let axis): return try intrinsicSize(axis, of: node) ?? .number(-1)
        case .contentExtent(let axis): return try contentExtent(axis, of: node)
        case .adjustedContentInset(let edge):
            guard scope.kind(node).scrolls else { return .zero }
            let inset = try setting(.contentInset, Edge.allCases.firstIndex(of: edge) ?? 0, of: node) ?? .zero
            let behavior = scope.constant(.insetAdjustment, of: node)?.text ?? "automatic"
            let bounces = try setting(
                edge.axis == .vertical ? .bouncesVertically : .bouncesHorizontally, of: node, as: .boolean)
            let avoids =
                behavior == "always" || behavior == "automatic" && edge.axis == .vertical
                ? .boolean(true) : behavior == "never" ? .boolean(false) : bounces ?? Code.boolean(false)
            return try inset + avoids.choosing(self.metric(.safeArea(edge), of: node), else: .zero)
        case .baselineOffset(let baseline): return try baselineOffset(baseline, of: node)
        case .barHeight: return declare(scope.view(node)["bounds"].length(on: .vertical), as: name("height", of: node))
        }
    }

    func baselineOffset(_ baseline: FrameAttribute, of node: Int) throws(Diagnostic) -> Code {
        let isFirst = baseline == .firstBaseline
        guard node != Scope.container, scope.kind(node) != .textView else {
            throw .inexpressible("the baseline of a text view", advice: "place it by its top or bottom")
        }
        guard scope.kind(node) == .label else { return isFirst ? .zero : try size(.vertical, of: node) }
        let font = scope.view(node)["font"]
        return isFirst
            ? declare(.builtin(.ceil, font["ascender"]), as: name("ascent", of: node))
            : .builtin(.floor, try size(.vertical, of: node) + font["descender"])
    }

    /// `nil` where the view has none.
    private func intrinsicSize(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code? {
        let (shape, view, kind) = (scope.shape(node), scope.view(node), scope.kind(node))
        guard kind == .label || kind == .textView else {
            let hasSize =
                kind == .imageView
                ? shape.settings[Setting.Key(setting: .image)] != nil
                : kind.measuresContent || shape.laidOutClass.fixedIntrinsicSize(on: axis) != nil
            guard hasSize else { return nil }
            let size = declare(view["intrinsicContentSize"], as: name("size", of: node), type: "CGSize")[axis.sizeName]
            return kind == .imageView ? .builtin(.max, size, .zero) : size
        }
        // Text with markup that depends on a frame is refused where it is set.
        for setting in hasMarkup(node) ? [.font] : [Setting.text, .font] {
            guard let term = shape.settings[Setting.Key(setting: setting)],
                case .binding(let ordinal, []) = template.graph[term].term, shape.targets[ordinal].role == .property,
                try binding(ordinal, of: node).code.stage == .layout
            else { continue }
            throw Diagnostic.inexpressible("text that is measured and also depends on a frame")
                .located(at: scope.binding(ordinal, of: node).origin.position)
        }
        let lines = try setting(.numberOfLines, of: node) ?? .number(kind == .label ? 1 : 0)
        let wraps = axis == .vertical && lines != .number(1)
        let limit =
            wraps
            ? Code.size(try size(.horizontal, of: node), .unlimited)
            : declare(.size(.unlimited, .unlimited), as: "unlimited", type: "CGSize")
        let fitted = view.call("sizeThatFits($0)", "sizeThatFits:$0", limit)
        return declare(fitted, as: name(wraps ? "wrappedSize" : "size", of: node), type: "CGSize")[axis.sizeName]
    }

    func auto(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        try read(.auto(axis), of: node) { () throws(Diagnostic) in TypedCode(try measure(axis, of: node), .points) }
            .code
    }

    private func measure(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        if let intrinsic = try intrinsicSize(axis, of: node) { return intrinsic }
        let (kind, children) = (scope.kind(node), scope.children[node] ?? [])
        if kind == .imageView, children.isEmpty { return .zero }
        if kind == .stackView || !kind.scrolls && children.contains(where: scope.isManaged) {
            let view = scope.content(node)
            let smallest = Code("UIView.layoutFittingCompressedSize", "UILayoutFittingCompressedSize")
            let fitted =
                axis == .horizontal
                ? view.call("systemLayoutSizeFitting($0)", "systemLayoutSizeFittingSize:$0", smallest)
                : view.call(
                    "systemLayoutSizeFitting($0, withHorizontalFittingPriority: .required, "
                        + "verticalFittingPriority: .fittingSizeLevel)",
                    "systemLayoutSizeFittingSize:$0 withHorizontalFittingPriority:UILayoutPriorityRequired "
                        + "verticalFittingPriority:UILayoutPriorityFittingSizeLevel",
                    .size(try size(.horizontal, of: node), .zero))
            return declare(fitted, as: name("fitting size", of: node), type: "CGSize")[axis.sizeName]
        }
        let hasLabels = [Setting.text, .detailText].contains { scope.shape(node).settings[.init(setting: $0)] != nil }
        var ownHeight = Code.zero
        if kind.isRow, axis == .vertical, children.isEmpty || hasLabels {
            ownHeight =
                isFitting && node == scope.root
                ? Code("super.sizeThatFits(size).height", "[super sizeThatFits:size].height")
                : scope.view(node)["bounds"].length(on: axis)
            if children.isEmpty { return ownHeight }
        }
        guard kind.holdsRows ? axis == .vertical : !children.isEmpty else {
            return try container(axis, of: scope.parent(node))
        }
        return try trying(node, on: axis) { () throws(Diagnostic) in
            let content = try contentExtent(axis, of: node) + insets(axis, of: node)
            return ownHeight == .zero ? content : .builtin(.max, content, ownHeight)
        }
    }

    /// How far the visible children reach, leaving out what follows from the view's own size.
    func contentExtent(_ axis: Axis, of node: Int) throws(Diagnostic) -> Code {
        let children = scope.children[node] ?? []
        if scope.kind(node).scrolls, scope.kind(node) != .scrollView || children.contains(where: scope.isManaged) {
            return declare(
                scope.view(node)["contentSize"][axis.sizeName], as: name("content \(axis.sizeName)", of: node))
        }
        let outer = (current, marks)
        defer { (current, marks) = outer }
        var extent = Code.zero
        for child in children {
            (current, marks) = (child, [:])
            let isHidden = try isHidden(child)
            guard isHidden != .boolean(true) else { continue }
            marks = [:]
            let length = try size(axis, of: child)
            let isSkipped = isHidden.applying(.or, marks[axis] ?? .boolean(false))
            guard isSkipped != .boolean(true) else { continue }
            marks = [:]
            let start = try origin(axis, of: child)
            let isSigned = mayBeNegative(axis, of: child)
            let reach = (marks[axis] ?? .boolean(false)).choosing(
                isSigned ? .builtin(.abs, length) : length,
                else: start + (isSigned ? .builtin(.max, length, .zero) : length))
            let label = name("content \(axis.sizeName)", of: node)
            // A constant now and then keeps a long list of children from making one long call.
            if extent.operands.count >= 8 { extent = declare(extent, as: label) }
            extent = .builtin(.max, extent, isSkipped.choosing(.zero, else: reach))
        }
        return declare(extent, as: name("content \(axis.sizeName)", of: node))
    }
}

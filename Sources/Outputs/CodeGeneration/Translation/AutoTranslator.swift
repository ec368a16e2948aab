import Expressions
import SourceText
import Templates

/// Translates `auto`. `AutoSize` says where it comes from, and this says how an app measures that.
enum AutoTranslator {
    /// After this many children, their reach so far gets a constant, so that a long list does not make one long call.
    private static let operandLimit: Int = 8

    static func auto(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        try method.read(.auto(axis), of: node) { method throws(Diagnostic) in
            TypedCode(try measure(axis, of: node, in: &method), .points)
        }.code
    }

    /// How far a view's content reaches, without insets.
    static func contentExtent(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        let (tree, kind, label) = (method.tree, method.tree.kind(node), "content \(axis.sizeName)")
        if kind.scrolls, kind != .scrollView || tree.hasManagedChild(node) {
            return method.declare(method.views.view(node)["contentSize"][axis.sizeName], as: label, of: node)
        }
        var extent = Code.zero
        for child in tree.children(node) {
            guard let reach = try reach(axis, of: child, in: &method) else { continue }
            if extent.operands.count >= operandLimit { extent = method.declare(extent, as: label, of: node) }
            extent = .builtin(.max, extent, reach)
        }
        return method.declare(extent, as: label, of: node)
    }

    private static func measure(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Code {
        if let intrinsic = try MetricTranslator.intrinsicSize(axis, of: node, in: &method) { return intrinsic }
        let (tree, kind) = (method.tree, method.tree.kind(node))
        let hasChildren = !tree.children(node).isEmpty
        let scrollsSideways = tree.constant(.scrollDirection, of: node)?.text == "horizontal"
        let source = AutoSize(
            of: kind, on: axis, hasChildren: hasChildren,
            isFittedByConstraints: !kind.scrolls && tree.hasManagedChild(node),
            rowAxis: scrollsSideways ? .horizontal : .vertical)
        switch source {
        case .zero: return .zero
        case .parent:
            method.noteReading(axis, of: tree.parent(node))
            return try FrameTranslator.room(axis, inside: tree.parent(node), in: &method)
        case .constraints, .stack: return try fittingSize(axis, of: node, in: &method)
        case .scrolledContent, .children: return try contentSize(axis, of: node, in: &method)
        case .childrenOrLabels:
            let labels =
                method.purpose == .fitting && node == tree.root
                ? Code("super.sizeThatFits(size).height", "[super sizeThatFits:size].height")
                : method.views.view(node)["bounds"].length(on: axis)
            guard hasChildren else { return labels }
            let children = try contentSize(axis, of: node, in: &method)
            let hasLabels = tree.states(.text, on: node) || tree.states(.detailText, on: node)
            return hasLabels ? .builtin(.max, children, labels) : children
        }
    }

    private static func contentSize(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic)
        -> Code
    {
        try method.trying(.noSize, of: node, on: axis) { method throws(Diagnostic) in
            let extent = try contentExtent(axis, of: node, in: &method)
            return extent + (try MetricTranslator.adjustedInsets(axis, of: node, in: &method))
        }
    }

    /// The least size that UIKit's solver finds. A height is that at the view's own width.
    private static func fittingSize(_ axis: Axis, of node: Int, in method: inout MethodContext) throws(Diagnostic)
        -> Code
    {
        let view = method.views.content(node)
        let smallest = Code("UIView.layoutFittingCompressedSize", "UILayoutFittingCompressedSize")
        let fitted =
            axis == .horizontal
            ? view.call("systemLayoutSizeFitting($0)", "systemLayoutSizeFittingSize:$0", smallest)
            : view.call(
                "systemLayoutSizeFitting($0, withHorizontalFittingPriority: .required, "
                    + "verticalFittingPriority: .fittingSizeLevel)",
                "systemLayoutSizeFittingSize:$0 withHorizontalFittingPriority:UILayoutPriorityRequired "
                    + "verticalFittingPriority:UILayoutPriorityFittingSizeLevel",
                .size(try FrameTranslator.size(.horizontal, of: node, in: &method), .zero))
        return method.declare(fitted, as: "fitting size", of: node, type: "CGSize")[axis.sizeName]
    }

    /// How far a child reaches in its parent; `nil` if it never counts.
    private static func reach(_ axis: Axis, of child: Int, in method: inout MethodContext) throws(Diagnostic) -> Code? {
        let isHidden = try method.tracingDependence(of: child) { method throws(Diagnostic) in
            try GuardTranslator.isHidden(child, in: &method)
        }.value
        guard isHidden != .boolean(true) else { return nil }
        let size = try method.tracingDependence(of: child) { method throws(Diagnostic) in
            try FrameTranslator.size(axis, of: child, in: &method)
        }
        let isLeftOut = isHidden.applying(.or, size.dependence[axis])
        guard isLeftOut != .boolean(true) else { return nil }
        let origin = try method.tracingDependence(of: child) { method throws(Diagnostic) in
            try FrameTranslator.origin(axis, of: child, in: &method)
        }
        let reach = AutoSize.reach(
            from: origin.value, size: size.value, floats: origin.dependence[axis],
            mayBeNegative: FrameTranslator.mayBeNegative(axis, of: child, in: method))
        return isLeftOut.choosing(.zero, else: reach)
    }
}

extension Code: LayoutLength {
    var magnitude: Code { .builtin(.abs, self) }
    var atLeastZero: Code { .builtin(.max, self, .zero) }

    static func choose(_ condition: Code, then first: Code, else second: Code) -> Code {
        condition.choosing(first, else: second)
    }
}

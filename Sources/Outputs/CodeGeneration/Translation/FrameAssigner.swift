import Expressions
import SourceText
import Templates

/// Gives views their frames in the layout method. That is part of translation, since a frame that UIKit works out can
/// be read only after its ancestors have theirs.
enum FrameAssigner {
    /// Sets a view's frame, unless that has been done or is not the code's to do.
    static func place(_ node: Int, in method: inout MethodContext) throws(Diagnostic) {
        let tree = method.tree
        guard node != tree.root, !tree.isUnplaced(node), !method.hasDone(.setFrame(of: node)) else { return }
        var finals: [FrameAttribute: Int] = [:]
        for (ordinal, target) in tree.shape(node).targets.enumerated() {
            if case .finalFrame(let attribute) = target.role { finals[attribute] = ordinal }
        }
        if tree.isManaged(node) {
            guard let ordinal = finals.values.min() else { return }
            throw Diagnostic.inexpressible("a stylesheet's frame on a view that constraints or a container place")
                .located(at: tree.binding(ordinal, of: node).origin.position)
        }
        func part(_ attribute: FrameAttribute) throws(Diagnostic) -> Code {
            if let ordinal = finals[attribute] {
                return try TermTranslator.binding(ordinal, of: node, in: &method).code
            }
            return attribute.isSize
                ? try FrameTranslator.size(attribute.axis, of: node, in: &method)
                : try FrameTranslator.origin(attribute.axis, of: node, in: &method)
        }
        let size = (width: try part(.width), height: try part(.height))
        let origin = (x: try part(.left), y: try part(.top))
        let statements = try assignments(of: node, origin: origin, size: size, in: &method)
        method.perform(.setFrame(of: node), by: statements)
    }

    /// Has UIKit lay out a view that it manages, so that its frame can be read.
    static func settle(_ node: Int, in method: inout MethodContext) throws(Diagnostic) {
        let (tree, views) = (method.tree, method.views)
        guard method.purpose == .layout, node != tree.root else { return }
        var ancestor = tree.parent(node)
        while ancestor != tree.root, tree.isManaged(ancestor) { ancestor = tree.parent(ancestor) }
        try place(ancestor, in: &method)
        let holder = ancestor == tree.root ? tree.parent(node) : ancestor
        // The call of `super` has laid out the root's own subviews.
        guard views.content(holder) != views.view(tree.root) else { return }
        let call = views.content(holder).call("layoutIfNeeded()", "layoutIfNeeded")
        method.perform(.layOutChildren(of: holder), by: [.run(call)])
    }

    private static func assignments(
        of node: Int, origin: (x: Code, y: Code), size: (width: Code, height: Code), in method: inout MethodContext
    ) throws(Diagnostic) -> [Statement] {
        let (shape, view) = (method.tree.shape(node), method.views.view(node))
        // The frame of a view with a transform is undefined.
        if shape.targets.contains(where: { $0.name.hasPrefix("transform") || $0.name.hasPrefix("layer.transform") }) {
            let x = origin.x + size.width * (try FrameTranslator.anchor(.horizontal, of: node, in: &method))
            let y = origin.y + size.height * (try FrameTranslator.anchor(.vertical, of: node, in: &method))
            return [
                .assign(view["bounds"], .rectangle(width: size.width, height: size.height)),
                .assign(view["center"], .point(x, y)),
            ]
        }
        let frame = Code.rectangle(x: origin.x, y: origin.y, width: size.width, height: size.height)
        guard shape.placement == .tableAccessory else { return [.assign(view["frame"], frame)] }
        // A table makes room for its header or footer only when it is given one.
        let wanted = method.declare(.size(size.width, size.height), as: "size", of: node, type: "CGSize")
        let differs = Code("$0 != $1", "!CGSizeEqualToSize($0, $1)", view["frame"]["size"], wanted)
        let handover = Statement.assign(method.views.tableProperty(holding: node), view)
        return [.when(differs, [.assign(view["frame"], frame), handover])]
    }
}

import SourceText
import Templates

/// The sizes that are no subview's frame: a scroll view's content, and what the root asks of its owner.
enum SizeEmitter {
    static func contentSize(of node: Int, in context: inout EmitterContext) throws(Diagnostic) -> [Contribution] {
        guard context.tree.kind(node) == .scrollView, !context.tree.hasManagedChild(node) else { return [] }
        func length(_ axis: Axis) throws(Diagnostic) -> Code {
            if let stated = try context.setting(.contentSize, Int(axis.rawValue), of: node) { return stated }
            return try context.contentExtent(axis, of: node)
        }
        let size = Code.size(try length(.horizontal), try length(.vertical))
        return [.statements([.gap, .assign(context.views.view(node)["contentSize"], size)], in: .layout)]
    }

    /// Whoever owns the root gives it its frame, so what the root states becomes methods for the owner to call.
    static func rootMeasures(in context: inout EmitterContext) throws(Diagnostic) -> [Contribution] {
        let (tree, root) = (context.tree, context.tree.root)
        let viewClass = tree.shape(root).viewClass
        let stated = FrameAttribute.allCases.filter { tree.shape(root).ordinal(of: $0) != nil }
        guard context.home.isOwnClass, !stated.isEmpty, !tree.template.semantics.rootFillsOwner else { return [] }
        if viewClass.isController {
            return [.note("The source gives the controller's view a frame, which is up to its container.")]
        }
        let measuresItself = viewClass.kind.measuresContent || viewClass.kind == .textView
        if measuresItself || tree.hasManagedChild(root) && !stated.contains(where: \.isSize) {
            return [.note("The source gives the root a frame, which is up to its owner.")]
        }
        let size = Code.size(try context.size(.horizontal, of: root), try context.size(.vertical, of: root))
        var constants = context.takePrerequisites()
        let fitting = Contribution.statements(context.finished(constants + [.result(size)]), in: .fitting)

        let (x, y) = (try context.origin(.horizontal, of: root), try context.origin(.vertical, of: root))
        constants += context.takePrerequisites()
        guard x != .zero || y != .zero else { return [fitting] }
        return [fitting, .statements(context.finished(constants + [.result(.point(x, y))]), in: .origin)]
    }
}

import SourceText
import Templates

/// Something in a template that becomes a constraint.
enum ConstraintSource {
    /// A frame attribute of a view whose frame the code cannot set, such as the `width` of a view in a stack.
    case attribute(FrameAttribute, ordinal: Int, node: Int)
    case installed(InstalledConstraint)

    static func all(in tree: UnitTree) -> [ConstraintSource] {
        var sources: [ConstraintSource] = []
        // UIKit places a content view itself.
        for node in tree.nodes.dropFirst() where tree.isManaged(node) && !tree.isContentView(node) {
            for (ordinal, target) in tree.shape(node).targets.enumerated() {
                guard case .frame(let attribute) = target.role else { continue }
                sources.append(.attribute(attribute, ordinal: ordinal, node: node))
            }
        }
        for installed in tree.template.constraints where tree.nodes.contains(installed.holder) {
            if installed.constraint.isImplicit, tree.isContentView(installed.constraint.first.view) { continue }
            sources.append(.installed(installed))
        }
        return sources
    }

    func position(in tree: UnitTree) -> SourcePosition? {
        switch self {
        case .attribute(_, let ordinal, let node): tree.binding(ordinal, of: node).origin.position
        case .installed(let installed): installed.constraint.position
        }
    }
}

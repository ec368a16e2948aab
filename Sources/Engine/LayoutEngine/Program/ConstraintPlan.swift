import Cassowary
import SourceText
import Templates

/// What the engine needs of a constraint, as plain numbers.
struct ConstraintPlan {
    /// An attribute of one of a view's rectangles.
    struct Item {
        let node: NodeID
        let attribute: ConstraintAttribute
        let guide: LayoutGuide
        /// Whether it stands for a scroll view's content.
        let isContent: Bool
    }

    enum NumberSource {
        case constant(Double)
        case code(Int32)
    }

    let first: Item
    let second: Item?
    let holder: NodeID
    let relation: LinearRelation
    let hasGuard: Bool
    let multiplier: NumberSource
    let constant: NumberSource
    let priority: NumberSource

    var isDirectional: Bool { first.attribute.isDirectional || second?.attribute.isDirectional == true }

    init(_ installed: InstalledConstraint, in template: Template, source: (TermID) throws(Diagnostic) -> NumberSource)
        throws(Diagnostic)
    {
        func item(_ stated: ConstraintItem<Int>) -> Item {
            Item(
                node: NodeID(stated.view), attribute: stated.attribute, guide: stated.guide,
                isContent: installed.meansContent(stated, in: template))
        }
        let constraint = installed.constraint
        (first, second, holder) = (item(constraint.first), constraint.second.map(item), NodeID(installed.holder))
        relation = constraint.relation == .equal ? .equal : constraint.relation == .lessThanOrEqual ? .atMost : .atLeast
        hasGuard = constraint.condition != nil
        (multiplier, constant) = (try source(constraint.multiplier), try source(constraint.constant))
        priority = try source(constraint.priority)
    }
}

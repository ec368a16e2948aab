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

    struct Numbers {
        let multiplier: NumberSource
        let constant: NumberSource
        let priority: NumberSource
        /// Whether all three are constants that are not at fault, and the constraint holds on every screen.
        let alwaysHold: Bool

        init(
            of constraint: Constraint<Int, TermID>, in template: Template,
            source: (TermID) throws(Diagnostic) -> NumberSource
        ) throws(Diagnostic) {
            (multiplier, constant) = (try source(constraint.multiplier), try source(constraint.constant))
            priority = try source(constraint.priority)
            if case .constant(let multiplier) = multiplier, case .constant(let constant) = constant,
                case .constant(let priority) = priority, constraint.condition == nil, template.conditions.isEmpty
            {
                alwaysHold = (multiplier + constant).isFinite && priority > 0 && priority <= SolverPriority.required
            } else {
                alwaysHold = false
            }
        }
    }

    let first: Item
    let second: Item?
    let holder: NodeID
    let relation: LinearRelation
    let hasGuard: Bool
    let isDirectional: Bool

    init(_ installed: InstalledConstraint, in template: Template) {
        func item(_ stated: ConstraintItem<Int>) -> Item {
            Item(
                node: NodeID(stated.view), attribute: stated.attribute, guide: stated.guide,
                isContent: installed.meansContent(stated, in: template))
        }
        let constraint = installed.constraint
        (first, second, holder) = (item(constraint.first), constraint.second.map(item), NodeID(installed.holder))
        relation = constraint.relation == .equal ? .equal : constraint.relation == .lessThanOrEqual ? .atMost : .atLeast
        isDirectional = first.attribute.isDirectional || second?.attribute.isDirectional == true
        hasGuard = constraint.condition != nil
    }
}

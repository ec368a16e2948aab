import SourceText
import Templates

/// Spells a constraint with UIKit's anchors and layout guides.
enum ConstraintAnchors {
    /// One side of a constraint: a view or a layout guide, and the name of one of its attributes.
    private struct Anchor {
        let item: Code
        let attribute: String

        var code: Code { item[attribute + "Anchor"] }
        var attributeCode: Code { .choice(attribute, of: "NSLayoutConstraint.Attribute") }
    }

    /// The call that makes a constraint, with neither its priority nor its identifier.
    static func creation(of constraint: Constraint<Int, Code>, in context: EmitterContext) throws(Diagnostic) -> Code {
        let other = try secondItem(of: constraint, in: context.tree)
        let first = try anchor(constraint.first, in: context)
        let (relation, constant, isSize) = (
            constraint.relation.rawValue, constraint.constant, constraint.first.attribute.isSize
        )
        let selector = "constraint\(relation.capitalizingFirst)To"
        guard let other else {
            guard isSize else { throw .inexpressible("a position that is constrained to a number") }
            return first.code.call("constraint(\(relation)ToConstant: $0)", "\(selector)Constant:$0", constant)
        }
        let second = try anchor(other, in: context)
        let isScaled = constraint.multiplier != .number(1)
        var multiplier = constraint.multiplier
        if case .number(let number) = multiplier { multiplier = .ratio(number) }
        // Only the anchors of sizes take a multiplier.
        if isScaled, !isSize {
            return Code(
                "NSLayoutConstraint(item: $0, attribute: $1, relatedBy: $2, toItem: $3, attribute: $4, "
                    + "multiplier: $5, constant: $6)",
                "[NSLayoutConstraint constraintWithItem:$0 attribute:$1 relatedBy:$2 toItem:$3 attribute:$4 "
                    + "multiplier:$5 constant:$6]",
                first.item, first.attributeCode, .choice(relation, of: "NSLayoutConstraint.Relation"), second.item,
                second.attributeCode, multiplier, constant)
        }
        let swift = (isScaled ? ", multiplier: $1" : "") + (constant == .zero ? "" : ", constant: $2")
        let objectiveC = (isScaled ? " multiplier:$1" : "") + (constant == .zero ? "" : " constant:$2")
        return first.code.call(
            "constraint(\(relation)To: $0\(swift))", "\(selector)Anchor:$0\(objectiveC)", second.code, multiplier,
            constant)
    }

    /// The second item in a form that UIKit takes; `nil` if the constraint is to a number.
    private static func secondItem(of constraint: Constraint<Int, Code>, in tree: UnitTree) throws(Diagnostic)
        -> ConstraintItem<Int>?
    {
        let first = constraint.first
        guard constraint.multiplier != .zero, var second = constraint.second else { return nil }
        guard second.attribute.isSize != first.attribute.isSize else { return second }
        // UIKit refuses to pair a position with a size. To a child, its parent's far edge is the same number.
        guard second.attribute.isSize, second.view == tree.parent(first.view),
            second.attribute.axis == first.attribute.axis, !first.attribute.isDirectional
        else { throw .inexpressible("a constraint between a position and a size, which UIKit refuses") }
        second.attribute = ParentSide.end.constraintAttribute(on: second.attribute.axis)
        return second
    }

    /// Only Interface Builder can make margins follow the readable width. Code has a guide for it instead.
    private static func marginsGuide(of node: Int, in tree: UnitTree) -> String {
        var view: Int? = node
        while let inner = view, tree.nodes.contains(inner) {
            if tree.constant(.followsReadableWidth, of: inner) == .boolean(true) { return "readableContentGuide" }
            view = tree.constant(.preservesMargins, of: inner) == .boolean(true) ? tree.parent(inner) : nil
        }
        return "layoutMarginsGuide"
    }

    private static func anchor(_ item: ConstraintItem<Int>, in context: EmitterContext) throws(Diagnostic) -> Anchor {
        let (tree, views) = (context.tree, context.views)
        guard tree.nodes.contains(item.view) else {
            throw .inexpressible("a constraint between a row and a view outside it")
        }
        // Where a content view is no node of its own, its cell's node stands for it.
        let view = tree.template.semantics.listsContentViews ? views.view(item.view) : views.content(item.view)
        let attribute = item.attribute == .baseline ? "lastBaseline" : item.attribute.rawValue
        let scrolls = tree.kind(item.view).scrolls
        return switch (item.guide, item.attribute) {
        case (.view, _), (.aboveSafeArea, .top), (.belowSafeArea, .bottom): Anchor(item: view, attribute: attribute)
        case (.margins, _): Anchor(item: view[marginsGuide(of: item.view, in: tree)], attribute: attribute)
        case (.safeArea, _): Anchor(item: view["safeAreaLayoutGuide"], attribute: attribute)
        case (.scrollContent, _): Anchor(item: scrolls ? view["contentLayoutGuide"] : view, attribute: attribute)
        case (.scrollFrame, _): Anchor(item: scrolls ? view["frameLayoutGuide"] : view, attribute: attribute)
        case (.aboveSafeArea, .bottom): Anchor(item: view["safeAreaLayoutGuide"], attribute: "top")
        case (.belowSafeArea, .top): Anchor(item: view["safeAreaLayoutGuide"], attribute: "bottom")
        case (.aboveSafeArea, _), (.belowSafeArea, _): throw .inexpressible("this side of a top or bottom layout guide")
        }
    }
}

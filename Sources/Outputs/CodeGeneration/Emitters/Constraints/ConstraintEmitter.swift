import Expressions
import SourceText
import Templates

/// Makes a constraint, and keeps it in a property if it changes.
enum ConstraintEmitter {
    struct EmittedConstraint {
        var contributions: [Contribution] = []
        /// `nil` if nothing is left to activate.
        var activation: ConstraintActivation?
    }

    private static let required: Code = .number(1000)

    static func constraint(from source: ConstraintSource, in context: inout EmitterContext) throws(Diagnostic)
        -> EmittedConstraint
    {
        switch source {
        case .attribute(let attribute, let ordinal, let node):
            return try constraint(stating: attribute, ordinal: ordinal, of: node, in: &context)
        case .installed(let installed):
            let (stated, holder) = (installed.constraint, installed.holder)
            var constraint = Constraint<Int, Code>(
                stated.first, stated.relation, stated.second,
                multiplier: try context.value(stated.multiplier, of: holder, as: .points).code,
                constant: try context.value(stated.constant, of: holder, as: .points).code,
                priority: try context.value(stated.priority, of: holder, as: .points).code, at: nil)
            constraint.identifier = stated.identifier
            // A constraint is absent with its guard, and with either of its views.
            let viewGuards = [stated.first.view, stated.second?.view].map {
                $0.flatMap { context.template.conditions[$0] }
            }
            let isActive = try context.test(.all(([stated.condition] + viewGuards).compactMap { $0 }))
            return try emit(constraint, isActive: isActive, in: &context)
        }
    }

    private static func constraint(
        stating attribute: FrameAttribute, ordinal: Int, of node: Int, in context: inout EmitterContext
    ) throws(Diagnostic) -> EmittedConstraint {
        let (tree, template) = (context.tree, context.template)
        let (binding, placement) = (tree.binding(ordinal, of: node), tree.shape(node).placement)
        // `auto` is what UIKit gives a view that has no such constraint.
        if template.graph[binding.term].term == .metric(.auto(attribute.axis), of: []) { return EmittedConstraint() }
        if attribute.isSize, placement == .arranged {
            let size = try context.binding(ordinal, of: node).code
            return EmittedConstraint(contributions: [.assign(context.views.view(node)[attribute.name], size)])
        }
        var isActive = Code.boolean(true)
        if case .guarded(let choices, nil) = binding.origin {
            isActive = try context.test(.any(choices.map(\.condition)))
        }
        var constant = try context.binding(ordinal, of: node).code
        let side = attribute.countedFrom(isLegacy: template.options.isLegacy)
        // An attribute counts inward from the end. UIKit's constants count as if from left to right.
        if side.isEnd(isRightToLeft: false) {
            constant = if case .number(let number) = constant { .number(-number) } else { .prefix("-", constant) }
        }
        let parentSide = ConstraintItem(tree.parent(node), side.constraintAttribute(on: attribute.axis))
        // A stack hides a view by giving it no size, which a required size would forbid.
        let constraint = Constraint<Int, Code>(
            ConstraintItem(node, attribute.constraintAttribute), .equal, attribute.isSize ? nil : parentSide,
            multiplier: .number(1), constant: constant, priority: placement == .stacked ? .number(999) : required,
            at: nil)
        return try emit(constraint, isActive: isActive, in: &context)
    }

    private static func emit(_ constraint: Constraint<Int, Code>, isActive: Code, in context: inout EmitterContext)
        throws(Diagnostic) -> EmittedConstraint
    {
        guard constraint.multiplier.stage == .setUp, constraint.priority.stage == .setUp else {
            throw .inexpressible("a constraint whose multiplier or priority changes")
        }
        guard isActive != .boolean(false) else { return EmittedConstraint() }
        let constantStage = constraint.constant.stage
        var initial = constraint
        if constantStage != .setUp { initial.constant = .zero }
        let creation = try ConstraintAnchors.creation(of: initial, in: context)
        let isStored = constantStage != .setUp || isActive != .boolean(true)
        guard isStored || constraint.priority != required || constraint.identifier != nil else {
            return EmittedConstraint(activation: .always(creation))
        }
        guard !isStored || context.home.isOwnClass else { throw .inexpressible("a constraint that changes in a part") }

        let owner = context.views.names[constraint.first.view] ?? "own"
        let name = context.newName("\(owner) \(constraint.first.attribute.rawValue) constraint", noun: "Constraint")
        guard isStored else {
            let declaration = Statement.object(name, of: "NSLayoutConstraint", creation)
            return EmittedConstraint(
                contributions: [.statements([declaration], in: .attributes)]
                    + settings(of: constraint, on: .word(name)),
                activation: .always(.word(name)))
        }
        let stored = Code.optional(.own(name))
        var contributions: [Contribution] = [
            .variable(.init(name: name, type: "NSLayoutConstraint", value: nil, isPrivate: true, isOptional: true)),
            .statements([.assign(.own(name), creation)], in: .attributes),
        ]
        contributions += settings(of: constraint, on: stored)
        if constantStage != .setUp { contributions.append(.assign(stored["constant"], constraint.constant)) }
        if constantStage == .layout { contributions.append(.secondLayoutPass) }
        return isActive.stage == .setUp
            ? EmittedConstraint(contributions: contributions + [.assign(stored["isActive"], isActive)])
            : EmittedConstraint(contributions: contributions, activation: .switched(stored, isActive: isActive))
    }

    /// What no call that makes a constraint takes.
    private static func settings(of constraint: Constraint<Int, Code>, on object: Code) -> [Contribution] {
        var settings: [Contribution] = []
        if constraint.priority != required {
            settings.append(.assign(object["priority"], .priority(constraint.priority)))
        }
        if let identifier = constraint.identifier {
            settings.append(.assign(object["identifier"], .string(identifier)))
        }
        return settings
    }
}

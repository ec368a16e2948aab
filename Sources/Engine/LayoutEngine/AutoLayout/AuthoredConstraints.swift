import Expressions
import Templates

/// The constraints that the sources state: their numbers, and their rows in a system.
enum AuthoredConstraints {
    /// Writes one of the template's constraints, if it holds.
    static func add(_ index: Int, to system: inout ConstraintSystem, in context: inout LayoutContext) throws {
        let mapping = system.members.mapping
        guard let held = try evaluate(index, mapping: mapping, in: &context) else { return }
        let plan = context.constraints.plan(ofConstraint: index)
        let holder = mapping.view(of: plan.holder)
        let isMirrored = try plan.isDirectional && context.isRightToLeft(holder)
        // Mirrored positions count from the holder's right edge, which drops out unless it is multiplied.
        var holderShare = 0.0
        func add(_ item: ConstraintPlan.Item, times scale: Double) throws {
            let mirrors = isMirrored && !item.attribute.isSize && item.attribute.axis == .horizontal
            let anchor = ConstraintSystem.Anchor(
                view: mapping.view(of: item.node), attribute: item.attribute.physical(isMirrored: mirrors),
                guide: item.guide, isContent: item.isContent)
            try system.add(anchor, within: holder, times: mirrors ? -scale : scale, in: &context)
            if mirrors { holderShare += scale }
            if let member = system.members.member(anchor.view, in: context.tree) { system.noteNamed(member) }
        }
        try add(plan.first, times: 1)
        if let second = plan.second { try add(second, times: -held.multiplier) }
        try system.addSize(.horizontal, of: holder, times: holderShare, in: &context)
        system.equations.end(plan.relation, held.constant, priority: held.priority, because: .constraint(index))
    }

    /// The constraints that a view lists in the frame tree.
    static func held(by view: ViewID, in context: inout LayoutContext) throws -> [HeldConstraint] {
        let mapping = context.tree.mapping(of: view)
        let indexes: [Int] = context.constraints.constraints(heldBy: context.tree[view].node)
        var held: [HeldConstraint] = []
        held.reserveCapacity(indexes.count)
        for index in indexes {
            if let constraint = try evaluate(index, mapping: mapping, in: &context) { held.append(constraint) }
        }
        return held
    }

    /// A constraint with its numbers; `nil` if its guard fails, a view of it is absent, or a number is at fault.
    @inline(__always)
    static func evaluate(_ index: Int, mapping: NodeMapping, in context: inout LayoutContext) throws -> HeldConstraint?
    {
        try context.constraints.constant(at: index) ?? evaluateVariable(index, mapping: mapping, in: &context)
    }

    @inline(never)
    private static func evaluateVariable(_ index: Int, mapping: NodeMapping, in context: inout LayoutContext) throws
        -> HeldConstraint?
    {
        let plan = context.constraints.plan(ofConstraint: index)
        let view = mapping.view(of: plan.first.node)
        guard !plan.hasGuard || guardHolds(index, in: context.tree), !context.tree[view].isAbsent else { return nil }
        if let second = plan.second, context.tree[mapping.view(of: second.node)].isAbsent { return nil }

        context.faults.blame(constraint: index)
        defer { context.faults.blame(constraint: nil) }
        let numbers: ConstraintPlan.Numbers = context.constraints.numbers(ofConstraint: index)
        let multiplier = try number(numbers.multiplier, for: view, in: &context)
        let constant = try number(numbers.constant, for: view, in: &context)
        let priority = try number(numbers.priority, for: view, in: &context)
        if !multiplier.isFinite || !constant.isFinite {
            context.report(ValueFault(.notFinite, "a multiplier or a constant is infinite, or not a number"))
        } else if !(priority > 0 && priority <= SolverPriority.required) {
            context.report(
                ValueFault(.invalidConstraint, "a priority must be above 0 and at most 1000, not \(priority.text)"))
        } else {
            return HeldConstraint(index: index, multiplier: multiplier, constant: constant, priority: priority)
        }
        return nil
    }

    @inline(never)
    private static func guardHolds(_ index: Int, in tree: borrowing ViewTree) -> Bool {
        tree.template.constraints[index].constraint.condition?.holds(for: tree.traits) != false
    }

    private static func number(_ source: ConstraintPlan.NumberSource, for view: ViewID, in context: inout LayoutContext)
        throws
        -> Double
    {
        switch source {
        case .constant(let number): number
        case .code(let start): try Interpreter.number(from: start, for: view, in: &context)
        }
    }
}

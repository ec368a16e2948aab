import Cassowary
import Expressions
import Templates

/// Writing constraints as rows of a linear system, in which each view's position counts from its parent.
extension Evaluator {
    typealias Item = ConstraintRule.Item

    /// One edge of a rectangle in a view: so far from its start, plus so much of its size.
    private typealias Line = (offset: Double, share: Double)

    /// A constraint's numbers; `nil` if its guard fails, a view of it is absent, or a number is at fault.
    mutating func numbers(ofConstraint index: Int, shift: Int) throws -> (
        multiplier: Double, constant: Double, priority: Double
    )? {
        let rule = constraintRules[index]
        let view = rule.first.view + shift
        guard !rule.hasGuard || guardHolds(ofConstraint: index), !views[view].isAbsent,
            rule.second.map({ views[$0.view + shift].isAbsent }) != true
        else { return nil }
        activeConstraint = index
        defer { activeConstraint = nil }
        let (multiplier, constant) = (try number(rule.multiplier, in: view), try number(rule.constant, in: view))
        let priority = try number(rule.priority, in: view)
        if !multiplier.isFinite || !constant.isFinite {
            report(ValueFault("not-finite", "a multiplier or a constant is infinite, or not a number"))
        } else if !(priority > 0 && priority <= SolverPriority.required) {
            report(
                ValueFault("invalid-constraint", "a priority must be above 0 and at most 1000, not \(priority.text)"))
        } else {
            return (multiplier, constant, priority)
        }
        return nil
    }

    @inline(never)
    private func guardHolds(ofConstraint index: Int) -> Bool {
        program.template.constraints[index].constraint.condition?.holds(for: traits) != false
    }

    private mutating func number(_ source: ConstraintRule.NumberSource, in view: Int) throws -> Double {
        switch source {
        case .constant(let number): number
        case .code(let start): try number(from: start, in: view)
        }
    }

    mutating func addConstraint(_ index: Int, to solve: inout Solve) throws {
        guard let (multiplier, constant, priority) = try numbers(ofConstraint: index, shift: solve.shift) else {
            return
        }
        let rule = constraintRules[index]
        let holder = rule.holder + solve.shift
        let isMirrored = try rule.isDirectional && isRightToLeft(holder)
        // Mirrored positions count from the holder's right edge, which drops out unless it is multiplied.
        var holderShare = 0.0
        func add(_ stated: Item, times scale: Double) throws {
            var item = stated
            let mirrors = isMirrored && !item.attribute.isSize && item.attribute.axis == .horizontal
            (item.view, item.attribute) = (item.view + solve.shift, item.attribute.physical(isMirrored: mirrors))
            try self.add(item, in: holder, times: mirrors ? -scale : scale, to: &solve)
            if mirrors { holderShare += scale }
            if let member = solve.member(views[item.view], at: item.view) { solve.isUnnamed[member] = false }
        }
        try add(rule.first, times: 1)
        if let second = rule.second { try add(second, times: -multiplier) }
        try addSize(.horizontal, of: holder, times: holderShare, to: &solve)
        solve.end(rule.relation, constant, priority: priority, because: .constraint(index))
    }

    /// Adds an attribute of a view, in the coordinates of one of its ancestors or of itself, to the row being written.
    mutating func add(_ item: Item, in holder: Int, times scale: Double, to solve: inout Solve)
        throws
    {
        let axis = item.attribute.axis
        let isBaseline = item.attribute == .baseline || item.attribute == .firstBaseline
        let view = isBaseline ? try baselineView(of: item.view, isFirst: item.attribute == .firstBaseline) : item.view
        let (start, end) = try edges(of: item.guide, axis, of: view, in: &solve)
        let line: Line =
            switch item.attribute {
            case .left, .leading, .top: start
            case .right, .trailing, .bottom: end
            case .centerX, .centerY: ((start.offset + end.offset) / 2, (start.share + end.share) / 2)
            case .width, .height: (end.offset - start.offset, end.share - start.share)
            case .firstBaseline: try baseline(of: view, isFirst: true) ?? start
            case .baseline: try baseline(of: view, isFirst: false) ?? end
            }
        solve.constant += line.offset * scale
        if item.isContent {
            solve.add(contentVariable(axis, of: view, in: &solve), times: line.share * scale)
        } else {
            try addSize(axis, of: view, times: line.share * scale, to: &solve)
        }
        var inner = view
        while inner != holder, inner != View.viewport, !item.attribute.isSize {
            if let member = solve.member(views[inner], at: inner) {
                solve.add(solve.variable(SlotOffset.origin(axis), ofMember: member), times: scale)
            } else {
                solve.constant += try origin(axis, of: inner) * scale
            }
            inner = views[inner].parent
        }
    }

    mutating func addSize(_ axis: Axis, of view: Int, times scale: Double, to solve: inout Solve) throws {
        guard scale != 0 else { return }
        if let member = solve.member(views[view], at: view) {
            solve.add(solve.variable(SlotOffset.size(axis), ofMember: member), times: scale)
        } else if isSizeOnTrial(axis, of: view) {
            solve.add(try fittedVariable(axis, of: view, in: &solve), times: scale)
        } else {
            solve.constant += abs(try size(axis, of: view)) * scale
        }
    }

    /// The size of a view that is `auto`. Its own rules go straight to the system, since a row is being written.
    private mutating func fittedVariable(_ axis: Axis, of view: Int, in solve: inout Solve) throws -> LinearVariable {
        if let variable = solve.fittedSizes[NodeAxis(node: view, axis: axis)] { return variable }
        let covered = plan(of: view).kind == .stackView ? 0 : try childrenExtent(axis, of: view, skipsSolved: true)
        let variable = solve.system.addVariable()
        solve.fittedSizes[NodeAxis(node: view, axis: axis)] = variable
        let size = [LinearTerm(variable)]
        solve.system.add(size, .atLeast, 0, tag: 0)
        solve.system.add(size, .atLeast, covered, strength: .priority(SolverPriority.coversChildren), tag: 0)
        solve.system.add(size, .atMost, 0, strength: .priority(SolverPriority.fitting), tag: 0)
        return variable
    }

    private func contentVariable(_ axis: Axis, of view: Int, in solve: inout Solve) -> LinearVariable {
        if let variable = solve.contentSizes[NodeAxis(node: view, axis: axis)] { return variable }
        let variable = solve.system.addVariable()
        solve.contentSizes[NodeAxis(node: view, axis: axis)] = variable
        solve.system.add([LinearTerm(variable)], .atLeast, 0, tag: 0)
        return variable
    }

    private mutating func edges(of guide: LayoutGuide, _ axis: Axis, of view: Int, in solve: inout Solve) throws
        -> (start: Line, end: Line)
    {
        let insets: Insets =
            switch guide {
            case .view: plan(of: view).alignmentInsets
            case .margins: try layoutMargins(of: view, in: &solve)
            case .safeArea, .aboveSafeArea, .belowSafeArea: try overlappedSafeArea(of: view, in: &solve)
            case .scrollContent, .scrollFrame: .zero
            }
        let (start, end): (Line, Line) = ((insets.start(on: axis), 0), (-insets[.end(of: axis)], 1))
        return switch (guide, axis) {
        case (.aboveSafeArea, .vertical): ((0, 0), start)
        case (.belowSafeArea, .vertical): (end, (0, 1))
        default: (start, end)
        }
    }

    private mutating func baseline(of view: Int, isFirst: Bool) throws -> Line? {
        guard let (first, last) = try textBaselines(of: view, height: 0) else { return nil }
        // A control's text is centred, so its baselines move by half of what its height does.
        let isCentred = plan(of: view).kind == .button || plan(of: view).kind == .textField
        return isFirst ? (first, isCentred ? 0.5 : 0) : (-last, isCentred ? 0.5 : 1)
    }
}

extension ConstraintAttribute {
    func physical(isMirrored: Bool) -> ConstraintAttribute {
        !isDirectional ? self : (self == .leading) != isMirrored ? .left : .right
    }
}

import Cassowary
import Expressions
import SourceText
import Templates

/// Telling what is wrong with a system of constraints, and listing the constraints themselves.
extension Evaluator {
    /// The most constraints of one conflict that a message spells out.
    private static var longestConflict: Int { 50 }

    mutating func report(_ failure: SolverFailure, of solve: Solve, near view: Int) throws {
        if case .overBudget(let refusal) = failure { throw refusal }
        faultCount += 1
        guard level == Trial.none, !marks.contains(.failed) else { return }
        marks.insert(.failed)
        if case .conflict(let tags) = failure { return try report(tags, of: solve, as: .error) }
        diagnostics.add(
            .error(
                "not-finite", "the numbers in the constraints of \(quoted(name(of: view))) are too large to solve",
                at: program.template.nodes[views[view].source].position))
    }

    mutating func reportDoubts(about solution: Solution, of solve: Solve) throws {
        guard !marks.contains(.failed) else { return }
        for conflict in solution.conflicts.prefix(DiagnosticList.capacity) {
            try report(conflict.tags, of: solve, as: .warning)
        }
        // A constraint that was refused leaves its view free, which is no news.
        guard solution.hasAmbiguity, !diagnostics.hasErrors else { return }
        for (member, view) in solve.members.enumerated() where diagnostics.hasRoom(for: .warning) {
            // A stack settles its own ties, in the same way with or without constraints.
            guard !views[view].isAbsent, try !isInsideStack(view) else { continue }
            let free = ["x", "y", "width", "height"].enumerated().filter {
                solution.isAmbiguous(solve.variable($0.offset, ofMember: member))
            }
            guard !free.isEmpty else { continue }
            let values = free.map(\.element).joined(separator: ", ")
            diagnostics.add(
                .warning(
                    "ambiguous-layout", "the constraints of \(quoted(name(of: view))) leave its \(values) free",
                    at: program.template.nodes[views[view].source].position))
        }
    }

    /// Whether a view is a stack's, or inside one that a stack hides.
    private mutating func isInsideStack(_ view: Int) throws -> Bool {
        var inner = view
        while inner != View.viewport {
            if plan(of: inner).placement == .stacked, try inner == view || isHidden(inner) { return true }
            inner = views[inner].parent
        }
        return false
    }

    private func name(of view: Int) -> String { program.template.name(of: views[view].source) }

    private mutating func report(_ tags: [Int], of solve: Solve, as severity: Diagnostic.Severity) throws {
        guard diagnostics.hasRoom(for: severity) else { return }
        var (texts, position): ([String], SourcePosition?) = ([], nil)
        for tag in tags.prefix(Self.longestConflict) {
            let (text, place) = try describe(solve.reasons[tag], shift: solve.shift)
            let located = text + (place.map { " (\($0.file.name):\($0.line))" } ?? "")
            if !texts.contains(located) { texts.append(located) }
            if case .constraint = solve.reasons[tag] {
                position = place ?? position
            } else {
                position = position ?? place
            }
        }
        if tags.count > Self.longestConflict { texts.append("and \(tags.count - Self.longestConflict) more") }
        diagnostics.add(
            Diagnostic(
                severity, code: "unsatisfiable-layout",
                message: "required constraints conflict: \(texts.joined(separator: "; "))", at: position))
    }

    private mutating func describe(_ reason: Reason, shift: Int) throws -> (String, SourcePosition?) {
        switch reason {
        case .constraint(let index):
            let constraint = program.template.constraints[index].constraint
            let text = try constraint.text ?? spelling(ofConstraint: index, shift: shift)
            return (constraint.identifier.map { "\(quoted($0)): \(text)" } ?? text, constraint.position)
        case .attribute(let attribute, let view):
            let origin = slot(stating: attribute, of: view).flatMap {
                binding(at: $0, of: view).origin.chosen(for: traits)
            }
            return ("the attribute \(name(of: view)).\(attribute.name) = \(origin?.text ?? "")", origin?.position)
        case .stack(let view):
            return ("the arrangement of \(name(of: view))", program.template.nodes[views[view].source].position)
        case .nonNegative(let axis, let view):
            return ("\(name(of: view)).\(FrameAttribute.size(on: axis).name) >= 0", nil)
        case .wish: return ("no size is negative", nil)
        }
    }

    private mutating func spelling(ofConstraint index: Int, shift: Int) throws -> String {
        let (constraint, template) = (program.template.constraints[index].constraint, program.template)
        func spelling(_ item: ConstraintItem<Int>) -> String {
            "\(template.name(of: item.view))\(item.guide == .view ? "" : ".\(item.guide.rawValue)").\(item.attribute.rawValue)"
        }
        let (multiplier, constant, _) = try numbers(ofConstraint: index, shift: shift) ?? (1, 0, 0)
        var right = constant.text
        if let second = constraint.second {
            right = spelling(second) + (multiplier == 1 ? "" : " * \(multiplier.text)")
            if constant != 0 { right += " \(constant < 0 ? "-" : "+") \(abs(constant).text)" }
        }
        return "\(spelling(constraint.first)) \(constraint.relation.symbol) \(right)"
    }

    /// The constraints that a view holds, with their numbers.
    mutating func heldConstraints(of view: Int) throws -> [HeldConstraint] {
        let shift = view - views[view].source
        return try (program.constraintGroups.held[views[view].source] ?? []).compactMap { index in
            try numbers(ofConstraint: index, shift: shift).map {
                HeldConstraint(index: index, multiplier: $0.multiplier, constant: $0.constant, priority: $0.priority)
            }
        }
    }
}

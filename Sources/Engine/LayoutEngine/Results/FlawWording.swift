import Expressions
import SourceText
import Templates

/// Puts a flaw into words. It needs nothing of the layout but the flaw itself.
struct FlawWording {
    let template: Template

    func diagnostic(for kind: LayoutFlaw.Kind, at node: Int, severity: Diagnostic.Severity) -> Diagnostic {
        let (name, position) = (quoted(template.name(of: node)), template.nodes[node].position)
        func conflict(_ message: String, at position: SourcePosition?) -> Diagnostic {
            Diagnostic(severity, kind: .unsatisfiableLayout, message: message, at: position)
        }
        func ambiguity(_ message: String) -> Diagnostic {
            Diagnostic(severity, kind: .ambiguousLayout, message: message, at: position)
        }
        switch kind {
        case .conflict(let requirements, let unlisted):
            let (texts, position) = describe(requirements)
            let list = (texts + (unlisted > 0 ? ["and \(unlisted) more"] : [])).joined(separator: "; ")
            return conflict("required constraints conflict: \(list)", at: position)
        case .misfit(let axis):
            let size = FrameAttribute.size(on: axis).name
            return conflict("in \(name): a fixed \(size) cannot fit or fill its space, and stays fixed", at: position)
        case .freeFrame(let attributes):
            let parts = attributes.map { $0 == .left ? "x" : $0 == .top ? "y" : $0.name }
            return ambiguity("the constraints of \(name) leave its \(parts.joined(separator: ", ")) free")
        case .freeSize(let axis, let child):
            let (size, child) = (FrameAttribute.size(on: axis).name, quoted(template.name(of: child)))
            return ambiguity("in \(name): nothing decides the \(size) of \(child), so it is the least")
        case .contestedRoom(let count, let isLacking):
            let verb = isLacking ? "shrink" : "grow"
            return ambiguity("in \(name): \(count) children could \(verb), so the last does; give one a weight")
        }
    }

    /// The position is that of the last constraint, or else of the first other requirement that has one.
    private func describe(_ requirements: [LayoutFlaw.Requirement]) -> (texts: [String], position: SourcePosition?) {
        var texts: [String] = []
        var position: SourcePosition?
        for requirement in requirements {
            let (text, place) = describe(requirement)
            let located = text + (place.map { " (\($0.file.name):\($0.line))" } ?? "")
            if !texts.contains(located) { texts.append(located) }
            if case .constraint = requirement { position = place ?? position } else { position = position ?? place }
        }
        return (texts, position)
    }

    private func describe(_ requirement: LayoutFlaw.Requirement) -> (text: String, position: SourcePosition?) {
        switch requirement {
        case .constraint(let held):
            let constraint = template.constraints[held.index].constraint
            let text = constraint.text ?? spelling(of: held)
            return (constraint.identifier.map { "\(quoted($0)): \(text)" } ?? text, constraint.position)
        case .attribute(let attribute, let node, let origin):
            let text = "the attribute \(template.name(of: node)).\(attribute.name) = \(origin?.text ?? "")"
            return (text, origin?.position)
        case .stack(let node): return ("the arrangement of \(template.name(of: node))", template.nodes[node].position)
        case .nonNegativeSize(let axis, let node):
            return ("\(template.name(of: node)).\(FrameAttribute.size(on: axis).name) >= 0", nil)
        case .nonNegativeContent: return ("no size is negative", nil)
        }
    }

    private func spelling(of held: HeldConstraint) -> String {
        let constraint = template.constraints[held.index].constraint
        var right = held.constant.text
        if let second = constraint.second {
            right = spelling(of: second) + (held.multiplier == 1 ? "" : " * \(held.multiplier.text)")
            if held.constant != 0 { right += " \(held.constant < 0 ? "-" : "+") \(abs(held.constant).text)" }
        }
        return "\(spelling(of: constraint.first)) \(constraint.relation.symbol) \(right)"
    }

    private func spelling(of item: ConstraintItem<Int>) -> String {
        let guide = item.guide == .view ? "" : ".\(item.guide.rawValue)"
        return "\(template.name(of: item.view))\(guide).\(item.attribute.rawValue)"
    }
}

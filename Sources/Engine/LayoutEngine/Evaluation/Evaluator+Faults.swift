import Expressions
import SourceText
import Templates

/// Reporting what goes wrong in the slot being evaluated.
extension Evaluator {
    /// The most steps of a cycle that a message spells out.
    private static var longestCycle: Int { 200 }

    /// A slot as its source has it.
    struct Site {
        let name: String
        let origin: AttributeOrigin?
        let node: Template.Node

        var position: SourcePosition? { origin?.position ?? node.position }
    }

    var currentSite: Site {
        guard let index = activeConstraint else {
            return site(of: path.last ?? Step(view: current, offset: SlotOffset.size(.horizontal)))
        }
        let installed = program.template.constraints[index]
        let origin = AttributeOrigin.derived(installed.constraint.text ?? "", from: installed.constraint.position)
        return Site(name: "constraints", origin: origin, node: program.template.nodes[installed.holder])
    }

    func binding(at offset: Int, of view: Int) -> Template.Binding {
        let first = program.template.nodes[views[view].source].firstBinding
        return program.template.bindings[first + offset - plan(of: view).firstBindingSlot]
    }

    func site(of step: Step) -> Site {
        let (template, plan) = (program.template, plan(of: step.view))
        let node = template.nodes[max(views[step.view].source, 0)]
        var (name, offset) = ("layout", step.offset)
        if step.offset < SlotOffset.leafCount {
            let attribute = FrameAttribute.allCases[step.offset < 4 ? step.offset : step.offset - 2]
            (name, offset) = (attribute.name, slot(stating: attribute, of: step.view) ?? offset)
        }
        let ordinal = offset - plan.firstBindingSlot
        guard ordinal >= 0 else { return Site(name: name, origin: nil, node: node) }
        guard ordinal < template.shapes[node.shape].targets.count else {
            return Site(name: "constraints", origin: nil, node: node)
        }
        return Site(
            name: template.shapes[node.shape].targets[ordinal].name,
            origin: template.bindings[node.firstBinding + ordinal].origin, node: node)
    }

    /// Reports a fault, unless it follows from another, or from a size that a trial only assumes.
    mutating func report(_ fault: ValueFault, naming name: String? = nil) {
        faultCount += 1
        guard level == Trial.none, !marks.contains(.failed) else { return }
        // Nothing is known of a guessed value, so it is not certain that the app would fail.
        let isDoubtful = marks.contains(.guessed) && fault.code != "limit-exceeded"
        add(fault, severity: isDoubtful ? .warning : .error, naming: name)
        if !isDoubtful { marks.insert(.failed) }
    }

    mutating func warn(_ fault: ValueFault, naming name: String? = nil) {
        faultCount += 1
        if level == Trial.none { add(fault, severity: .warning, naming: name) }
    }

    /// - Parameter name: The word in the attribute that the diagnostic points at.
    mutating func add(_ fault: ValueFault, severity: Diagnostic.Severity, naming name: String?) {
        guard diagnostics.hasRoom(for: severity) else { return }
        let site = currentSite
        let position = name.flatMap { site.origin?.position(of: $0) } ?? site.position
        diagnostics.add(.fault(fault, in: site.name, severity: severity, at: position))
    }

    /// What stands for a number that is not finite. Only a property or a parameter may keep one.
    @inline(never)
    mutating func checked(_ number: Double, at step: Step) -> Double {
        let ordinal = step.offset - plan(of: step.view).firstBindingSlot
        if ordinal >= 0 {
            let role = program.template.shapes[views[step.view].plan].targets[ordinal].role
            if role == .property || role == .parameter { return number }
        }
        report(ValueFault("not-finite", "the result is \(number.isNaN ? "not a number (NaN)" : "infinite")"))
        return 0
    }

    /// Reports a result that no slot holds, such as a frame that has overflowed in rounding.
    @inline(never)
    mutating func reportNotFinite(_ result: String, of view: Int) {
        let (template, node) = (program.template, views[view].source)
        let message = "the \(result) of \(quoted(template.name(of: node))) is infinite or not a number"
        diagnostics.add(.error("not-finite", message, at: template.nodes[node].position))
    }

    @inline(never)
    mutating func reportCycle(from start: Int) {
        faultCount += 1
        guard diagnostics.hasRoom(for: .error) else { return }
        var names: [String] = []
        var last: (view: Int, name: String)?
        for index in start..<min(path.count, start + Self.longestCycle) where path[index].view != View.viewport {
            let site = site(of: path[index])
            // A size and the `auto` in it are one attribute to the reader.
            if let last, last == (path[index].view, site.name) { continue }
            last = (path[index].view, site.name)
            names.append("\(site.node.id.map { "#\($0)" } ?? site.node.className).\(site.name)")
        }
        let first = site(of: path[start])
        let rest = path.count - start - Self.longestCycle
        let steps = names + (rest > 0 ? ["\(rest) more"] : []) + names.prefix(1)
        diagnostics.add(
            .error(
                "cycle", "\(quoted(first.name)) depends on itself, in a cycle: \(steps.joined(separator: " → "))",
                at: first.position))
    }
}

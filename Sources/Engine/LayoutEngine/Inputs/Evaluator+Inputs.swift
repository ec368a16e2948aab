import Expressions
import SourceText
import Templates

/// What one of a template's free names stands for in one stamp.
enum BoundInput {
    case unbound
    case constant(Value)
    case state(Value)
    /// The start of the name is known, but not the member that it goes on to.
    indirect case broken(ValueFault)
}

/// Looking up the names that a request supplies.
extension Evaluator {
    func bind(_ input: Input, in stamp: Int) -> BoundInput {
        switch input.namespace {
        case .appColors: return resources.appColor(named: input.name).map { .constant(.color($0)) } ?? .unbound
        case .systemColors: return resources.systemColor(named: input.name).map { .constant(.color($0)) } ?? .unbound
        case .rowState, .values: break
        }
        var row = stamp
        while let outer = stamps[row].outer {
            if let found = lookUp(input.name, in: stamps[row].state, as: BoundInput.state) { return found }
            row = outer
        }
        guard input.namespace == .values else { return .unbound }
        let found =
            lookUp(input.name, in: environment.state, as: BoundInput.state)
            ?? lookUp(input.name, in: environment.constants, as: BoundInput.constant)
        switch found {
        case .state?, .constant?: return found ?? .unbound
        default: return resources.value(named: input.name).map(BoundInput.constant) ?? found ?? .unbound
        }
    }

    private func lookUp(_ name: String, in members: [String: Value], as bound: (Value) -> BoundInput) -> BoundInput? {
        guard !members.isEmpty else { return nil }
        if let whole = members[name] { return bound(whole) }
        guard let (value, rest) = Value.longestKey(startingPath: name[...], in: members) else { return nil }
        do {
            return bound(try value.member(at: rest))
        } catch {
            return .broken(ValueFault(error.code, "\(quoted(name)): \(error.message)", suggestion: error.suggestion))
        }
    }

    func isBound(_ input: Int, in view: Int) -> Bool {
        switch inputs[stamps[views[view].stamp].inputOffset + input] {
        case .constant, .state: true
        case .unbound, .broken: false
        }
    }

    mutating func value(ofInput input: Int, in view: Int) -> Value {
        switch inputs[stamps[views[view].stamp].inputOffset + input] {
        case .constant(let value): return value
        case .state(let value):
            marks.insert(.readsState)
            return value
        case .unbound: return unknown(program.template.inputs[input], fault: nil, in: view)
        case .broken(let fault): return unknown(program.template.inputs[input], fault: fault, in: view)
        }
    }

    /// Reports a name that nothing supplies, even after another fault, and gives what stands for it.
    @inline(never)
    private mutating func unknown(_ input: Input, fault: ValueFault?, in view: Int) -> Value {
        let severity = program.template.options.unknownSeverity
        faultCount += 1
        marks.insert(severity == .error ? .failed : .guessed)
        let step = path.last ?? Step(view: view, offset: 0)
        // Each row of a table would otherwise search for the same suggestion.
        if unknownNames.isFirstMention(of: input.name, atJob: views[step.view].firstJob + step.offset) {
            unknownNames.declare(input, in: &missing)
            if diagnostics.hasRoom(for: severity) {
                let viewClass = program.template.shapes[views[view].plan].viewClass
                let fault = fault ?? unknownNames.fault(for: input, on: viewClass, row: stamps[views[view].stamp].state)
                add(fault, severity: severity, naming: input.name)
            }
        }
        return .assumed(input.name.hasPrefix("strings.") ? String(input.name.dropFirst(8)) : input.name)
    }

    /// Reports the colours, images and fonts that the last operation did not find.
    @inline(never)
    mutating func reportAbsences() {
        for (kind, name) in resources.takeAbsences() {
            let severity = kind == .color ? program.template.options.unknownSeverity : .warning
            faultCount += 1
            guard level == Trial.none else { continue }
            if severity == .error { marks.insert(.failed) }
            UnknownNames.declare(kind, named: name, in: &missing)
            guard diagnostics.hasRoom(for: severity) else { continue }
            add(unknownNames.fault(for: kind, named: name), severity: severity, naming: name)
        }
    }
}

import Expressions
import SourceText
import Templates

/// What the template's free names stand for, in the layout itself and in each row.
struct InputBindings {
    private enum Meaning {
        case unbound
        case constant(Value)
        case state(Value)
        /// A string that the locale lacks, in the source language.
        case untranslated(Value)
        /// The start of the name is known, but not the member that it goes on to.
        indirect case broken(ValueFault)
    }

    private struct StampInputs {
        /// Where a template's input stands in `meanings`, less that input's own index.
        let offset: Int
        let rowState: [String: Value]
        /// The stamp that it is inside.
        let outer: StampID?
    }

    let resources: AppResources

    private let inputs: [Input]
    private let state: [String: Value]
    private let constants: [String: Value]
    private var stamps: [StampInputs] = []
    private var meanings: [Meaning] = []
    private var unknownNames: UnknownNames

    init(program: Program, environment: Environment, byteLimit: Int) {
        resources = AppResources(environment: environment, program: program, byteLimit: byteLimit)
        inputs = program.template.inputs
        state = environment.state
        constants = environment.constants
        unknownNames = UnknownNames(template: program.template, environment: environment)
    }

    var missing: MissingDeclarations { unknownNames.missing }

    /// Looks up the inputs of the next stamp.
    mutating func addStamp(binding range: Range<Int>, state: [String: Value], inside outer: StampID?) {
        stamps.append(StampInputs(offset: meanings.count - range.lowerBound, rowState: state, outer: outer))
        for input in inputs[range] { meanings.append(lookUp(input, from: StampID(stamps.count - 1))) }
    }

    /// Gives the next stamp the inputs of the one round it.
    mutating func addStamp(sharing outer: StampID) {
        stamps.append(StampInputs(offset: stamps[outer.index].offset, rowState: [:], outer: outer))
    }

    func isBound(_ input: Int, in stamp: StampID) -> Bool {
        switch meaning(of: input, in: stamp) {
        case .constant, .state, .untranslated: true
        case .unbound, .broken: false
        }
    }

    static func value(of input: Int, for view: ViewID, in context: inout LayoutContext) -> Value {
        switch context.inputs.meaning(of: input, in: context.tree[view].stamp) {
        case .constant(let value): return value
        case .state(let value):
            context.mark(.readsState)
            return value
        case .untranslated(let value):
            warnOfUntranslated(context.inputs.inputs[input], in: &context)
            return value
        case .unbound: return guess(context.inputs.inputs[input], fault: nil, for: view, in: &context)
        case .broken(let fault): return guess(context.inputs.inputs[input], fault: fault, for: view, in: &context)
        }
    }

    /// Reports the colours, images and fonts that the last operation did not find.
    @inline(never)
    static func reportAbsences(in context: inout LayoutContext) {
        for (kind, name) in context.inputs.resources.takeAbsences() {
            let severity = kind == .color ? context.tree.template.options.unknownSeverity : .warning
            context.faults.countEncounter()
            guard !context.restsOnTrial else { continue }
            if severity == .error { context.mark(.failed) }
            context.inputs.unknownNames.declare(kind, named: name)
            guard context.faults.hasRoom(for: severity) else { continue }
            context.list(context.inputs.unknownNames.fault(for: kind, named: name), as: severity, pointingAt: name)
        }
    }

    /// Warns of each `?name` in a stylesheet that the request's `conditions` do not answer.
    static func warnOfMissingConditions(in context: inout LayoutContext) {
        let conditions = context.tree.traits.conditions
        for (name, position) in context.tree.template.flags where conditions[name.lowercased()] == nil {
            guard context.faults.hasRoom(for: .warning) else { return }
            context.faults.add(
                .warning(
                    .unknownCondition, "'conditions' has no \(quoted(name)), so it is taken for false",
                    suggestion: nearestName(to: name, among: context.environment.conditions.keys), at: position))
        }
    }

    @inline(never)
    private static func warnOfUntranslated(_ input: Input, in context: inout LayoutContext) {
        let (key, locale) = (quoted(input.name.dropFirst("strings.".count)), quoted(context.environment.locale))
        let message = "the locale \(locale) has no string with the key \(key), so the source language's is shown"
        context.list(ValueFault(.missingString, message), as: .warning, pointingAt: input.name)
    }

    /// Reports a name that nothing supplies, even after another fault, and gives what stands for it.
    @inline(never)
    private static func guess(_ input: Input, fault: ValueFault?, for view: ViewID, in context: inout LayoutContext)
        -> Value
    {
        let severity = context.tree.template.options.unknownSeverity
        context.faults.countEncounter()
        context.mark(severity == .error ? .failed : .guessed)
        // Each row of a table would otherwise search for the same suggestion.
        if context.inputs.unknownNames.isFirstMention(of: input.name, inAttribute: context.currentAttribute(else: view))
        {
            context.inputs.unknownNames.declare(input)
            if context.faults.hasRoom(for: severity) {
                let (names, viewClass) = (context.inputs.unknownNames, context.tree.shape(of: view).viewClass)
                let row = context.inputs.stamps[context.tree[view].inputStamp.index].rowState
                let fault = fault ?? names.fault(for: input, on: viewClass, row: row)
                context.list(fault, as: severity, pointingAt: input.name)
            }
        }
        return .assumed(input.name.hasPrefix("strings.") ? String(input.name.dropFirst(8)) : input.name)
    }

    @inline(__always)
    private func meaning(of input: Int, in stamp: StampID) -> Meaning { meanings[stamps[stamp.index].offset + input] }

    private func lookUp(_ input: Input, from stamp: StampID) -> Meaning {
        switch input.namespace {
        case .appColors: return resources.appColor(named: input.name).map { .constant(.color($0)) } ?? .unbound
        case .systemColors: return resources.systemColor(named: input.name).map { .constant(.color($0)) } ?? .unbound
        case .rowState, .values: break
        }
        var row = stamps[stamp.index]
        while let outer = row.outer {
            if let found = Self.lookUp(input, in: row.rowState, as: Meaning.state) { return found }
            row = stamps[outer.index]
        }
        guard input.namespace == .values else { return .unbound }
        let found =
            Self.lookUp(input, in: state, as: Meaning.state)
            ?? Self.lookUp(input, in: constants, as: Meaning.constant) ?? .unbound
        switch found {
        case .state, .constant, .untranslated: return found
        case .unbound, .broken:
            if let text = resources.untranslatedString(named: input.name) { return .untranslated(text) }
            return resources.value(named: input.name).map(Meaning.constant) ?? found
        }
    }

    private static func lookUp(_ input: Input, in members: [String: Value], as bound: (Value) -> Meaning) -> Meaning? {
        guard !members.isEmpty else { return nil }
        let name = input.name
        if let whole = members[name] { return bound(whole) }
        guard let (value, rest) = Value.longestKey(startingPath: name[...], in: members) else { return nil }
        if input.mayBeAbsent { return bound(value.optionalMember(at: rest) ?? .null) }
        do {
            return bound(try value.member(at: rest))
        } catch {
            return .broken(ValueFault(error.kind, "\(quoted(name)): \(error.message)", suggestion: error.suggestion))
        }
    }
}

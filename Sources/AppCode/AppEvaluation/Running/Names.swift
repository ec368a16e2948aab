import AppSyntax
import SourceText

/// Finds what a bare name means: a local, a member of `self` or of a type around it, a type, a global, or else a
/// member that `self` has from outside the app.
struct Names {
    private let evaluation: Evaluation
    private let surroundings: Surroundings

    init(_ evaluation: Evaluation, in surroundings: Surroundings) {
        self.evaluation = evaluation
        self.surroundings = surroundings
    }

    private var site: Site { surroundings.site }
    private var receiver: AppValue {
        surroundings.variables["self"]?.value
            ?? (surroundings.receiver.isUnset ? evaluation.topLevel?.receiver : nil) ?? surroundings.receiver
    }

    /// A local variable, or one of a script's top level that no member hides.
    private func variable(_ name: String) -> Cell? {
        if let local = surroundings.variables[name] { return local }
        guard let cell = evaluation.topLevel?.variables[name] else { return nil }
        let members = Members(evaluation, at: site, offset: 0)
        return holders.contains { members.variable(name, of: $0) != nil } ? nil : cell
    }

    /// `self`, and then the types whose static members are in scope. In Objective-C, members need their receiver.
    private var holders: [AppValue] {
        guard site.language == .swift else { return [] }
        var (holders, type): ([AppValue], AppType?) = ([], site.type)
        holders.reserveCapacity(4)
        if case let receiver = receiver, !receiver.isUnset { holders.append(receiver) }
        while let next = type {
            holders.append(.type(next))
            type = next.enclosing
        }
        return holders
    }

    func read(_ name: String, at offset: Int) -> AppValue {
        if let cell = variable(name) {
            return cell.value.mapOptions { $0.isUnset ? .unknown(Unknown(type: cell.type, name: name)) : $0 }
        }
        if name == "self" || name == "super" { return receiver.isUnset ? .anything : receiver }
        if name == "Self" { return evaluation.index.type(of: receiver).map(AppValue.type) ?? .anything }
        let members = Members(evaluation, at: site, offset: offset)
        if let variable = instanceVariable(name, members) { return members.read(variable, of: receiver) }
        for holder in holders {
            if let value = members.declared(name, of: holder) { return value }
        }
        let isCapitalized = name.startsWithCapital
        if isCapitalized, let type = evaluation.index.declaredType(named: name, at: site) { return .type(type) }
        if let global = global(name) { return members.read(global, of: .unset) }
        if isCapitalized { return .type(evaluation.index.external(name)) }
        return site.language == .swift ? members.undeclared(name, of: receiver) : .unknown(Unknown(name: name))
    }

    func assign(_ value: AppValue, to name: String, at offset: Int) {
        if let cell = variable(name) {
            return evaluation.heap.write(Coercion(evaluation, at: site).coerce(value, to: cell.type), to: cell)
        }
        let members = Members(evaluation, at: site, offset: offset)
        if let variable = instanceVariable(name, members) { return members.write(value, to: variable, of: receiver) }
        if let holder = holders.first(where: { members.variable(name, of: $0) != nil }) {
            return members.assign(value, to: name, of: holder)
        }
        if let global = global(name) { return members.write(value, to: global, of: .unset) }
        if site.language == .swift, name != "_" { members.assign(value, to: name, of: receiver) }
    }

    func result(of call: Call) -> AppValue {
        let calls = Calls(evaluation)
        if let cell = surroundings.variables[call.name], case .function? = cell.value.options.first {
            return calls.result(ofValue: cell.value, call)
        }
        if call.name == "Self" { return calls.result(ofValue: read("Self", at: call.offset), call) }
        var call = call
        for holder in holders {
            call.receiver = holder
            if let value = calls.declaredResult(of: call) { return value }
        }
        call.receiver = .unset
        if let value = calls.resultOfGlobal(call) { return value }
        if let cell = variable(call.name) { return calls.result(ofValue: cell.value, call) }
        // A class's name may start with a small letter or an underscore.
        if site.language == .swift,
            call.name.startsWithCapital || evaluation.index.appClass(named: call.name, near: site.file) != nil
        {
            return calls.construct(
                evaluation.index.declaredType(named: call.name, at: site) ?? evaluation.index.external(call.name), call)
        }
        if site.language == .swift { call.receiver = receiver }
        return calls.externalResult(of: call)
    }

    /// In Objective-C, `_name` is where the property `name` is stored, and reading it runs no method.
    private func instanceVariable(_ name: String, _ members: Members) -> Member<VariableDeclaration>? {
        guard site.language == .objectiveC else { return nil }
        return (name.hasPrefix("_") ? members.variable(String(name.dropFirst()), of: receiver) : nil)
            ?? members.variable(name, of: receiver)
    }

    private func global(_ name: String) -> Member<VariableDeclaration>? {
        evaluation.index.globals.variables[name]?.closest {
            $0.site.closeness(to: site.file, isPrivate: $0.declaration.modifiers.contains(.isPrivate))
        }
    }
}

import AppSyntax

/// Starts code that nothing in a run has called.
struct EntryPoints {
    private let evaluation: Evaluation

    init(_ evaluation: Evaluation) { self.evaluation = evaluation }

    func run(_ user: CodeUser, on object: AppObject?) {
        let coercion = Coercion(evaluation, at: user.site)
        func receiver(_ modifiers: Modifiers) -> AppValue {
            guard let type = user.site.type else { return .unset }
            if modifiers.contains(.isStatic) { return .type(object?.type ?? type) }
            if let object { return .object(object) }
            // An instance of its own lets the code keep what it stores in it.
            let isConcrete = type.kind == .class || type.kind == .structure
            return isConcrete
                ? .object(evaluation.heap.makeObject(type, isShared: true)) : .unknown(Unknown(type: type))
        }
        switch user {
        case .function(let member):
            let arguments = member.declaration.parameters.map { coercion.unknown($0.type, named: $0.name) }
            _ = Invocation(evaluation).run(
                member, on: receiver(member.declaration.modifiers), with: arguments, isEntry: true)
        case .variable(let member):
            let (variable, members) = (
                member.declaration, Members(evaluation, at: member.site, offset: member.declaration.offset)
            )
            let receiver = receiver(variable.modifiers)
            let value = members.read(member, of: receiver)
            guard variable.accessors.didSet != nil || variable.accessors.setter != nil else { return }
            let isKnownObject = variable.modifiers.contains(.isOutlet) && value.object != nil
            members.write(
                isKnownObject ? value : coercion.unknown(variable.type, named: variable.name), to: member, of: receiver)
        }
    }
}

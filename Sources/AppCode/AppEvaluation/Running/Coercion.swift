import AppSyntax

/// Makes use of a type that code states: it gives `.name` a meaning, and an unknown value its members.
struct Coercion {
    /// Marks the first argument of an implicit member as what it is called on.
    static let chainLabel: String = "#receiver"

    private let evaluation: Evaluation
    private let site: Site

    init(_ evaluation: Evaluation, at site: Site) {
        self.evaluation = evaluation
        self.site = site
    }

    func type(_ name: TypeName?) -> AppType? { name.flatMap { evaluation.index.type($0, at: site) } }

    /// Whether what has this result makes a part of the screen that is being built, and so is worth following in full.
    func givesPart(_ result: TypeName?, on receiver: AppValue) -> Bool {
        guard let builder = evaluation.builder, let result else { return false }
        let isOwn = ["Self", "instancetype"].contains(result.last)
        return (isOwn ? evaluation.index.type(of: receiver) : type(result.arguments.last ?? result)).map(builder.isPart)
            == true
    }

    func unknown(_ name: TypeName?, named hint: String) -> AppValue { coerce(.unknown(Unknown(name: hint)), to: name) }

    func coerce(_ value: AppValue, to name: TypeName?) -> AppValue {
        guard let name, value.needsType else { return value }
        guard let elementName = name.arguments.last, !name.path.isEmpty else { return coerce(value, to: type(name)) }
        return value.mapOptions { option in
            switch option {
            case .array(let items): return .array(items.map { coerce($0, to: type(elementName)) })
            case .unknown(var unknown):
                (unknown.type, unknown.element) = (type(name), type(elementName))
                return .unknown(unknown)
            default: return coerce(option, to: type(name))
            }
        }
    }

    func coerce(_ value: AppValue, to type: AppType?) -> AppValue {
        guard let type else { return value }
        return value.mapOptions { option in
            switch option {
            case .unknown(var unknown):
                if let standIn = evaluation.standIns.first(where: { $0.type === type }) { return .object(standIn) }
                // A type that is known already may be the more exact one.
                let isVaguer =
                    type.isExternal && unknown.type?.isExternal == false
                    || unknown.type.map { evaluation.index.isKind($0, of: type) } == true
                if !isVaguer { unknown.type = type }
                return .unknown(unknown)
            case .implicit(let name, let arguments): return member(name, arguments, of: type) ?? option
            default: return option
            }
        }
    }

    private func member(_ name: String, _ arguments: [CallArgument]?, of type: AppType) -> AppValue? {
        let value: AppValue? = evaluation.nested {
            guard let arguments else { return Members(evaluation, at: site, offset: 0).read(name, of: .type(type)) }
            if let base = arguments.first, base.label == Self.chainLabel {
                let receiver = coerce(base.value, to: type)
                let rest = Array(arguments.dropFirst())
                return Calls(evaluation).result(
                    of: Call(receiver: receiver, name: name, arguments: rest, site: site, offset: 0))
            }
            return Calls(evaluation).result(
                of: Call(receiver: .type(type), name: name, arguments: arguments, site: site, offset: 0))
        }
        // A case of one of UIKit's enumerations is best kept as its name.
        return type.isExternal && arguments == nil && value?.isUnknown == true ? nil : value
    }

    /// The value of `value as? Type`.
    func cast(_ value: AppValue, to name: TypeName) -> AppValue {
        guard let type = type(name) else { return value }
        return coerce(value, to: name).mapOptions { isInstance($0, of: type) == false ? .null : $0 }
    }

    /// `nil` if that cannot be told.
    func isInstance(_ value: AppValue, of type: AppType) -> Bool? {
        if value.isNull { return false }
        guard let object = value.object else { return nil }
        if evaluation.index.isKind(object.type, of: type) { return true }
        return type.kind == .class && !object.type.isExternal ? false : nil
    }
}

extension AppValue {
    fileprivate var needsType: Bool {
        switch self {
        case .unknown, .implicit, .array, .oneOf: true
        default: false
        }
    }
}

/// One line of a method.
enum Statement {
    case constant(String, type: String, Code)
    case assign(Code, Code)
    case run(Code)
    case result(Code)
    /// Activates constraints.
    case activate([Code])
    case when(Code, [Statement])
    /// Runs a layout a second time, for what its first run has changed.
    case twice([Statement])
    /// Declares a closure, by the name and the type of its one parameter.
    case closure(String, parameter: String, type: String, [Statement])
    case gap

    var codes: [Code] {
        switch self {
        case .constant(_, _, let code), .run(let code), .result(let code): [code]
        case .assign(let target, let value): [target, value]
        case .activate(let codes): codes
        case .when(let test, let body): [test] + body.flatMap(\.codes)
        case .twice(let body), .closure(_, _, _, let body): body.flatMap(\.codes)
        case .gap: []
        }
    }

    var stage: Stage { Code.array(codes).stage }

    func renaming(_ names: [String: String]) -> Statement {
        switch self {
        case .constant(let name, let type, let code): .constant(names[name] ?? name, type: type, code.renaming(names))
        case .assign(let target, let value): .assign(target.renaming(names), value.renaming(names))
        case .run(let code): .run(code.renaming(names))
        case .result(let code): .result(code.renaming(names))
        case .activate(let codes): .activate(codes.map { $0.renaming(names) })
        case .when(let test, let body): .when(test.renaming(names), body.map { $0.renaming(names) })
        case .twice(let body): .twice(body.map { $0.renaming(names) })
        case .closure(let name, let parameter, let type, let body):
            .closure(name, parameter: parameter, type: type, body.map { $0.renaming(names) })
        case .gap: .gap
        }
    }

    /// Declares an object that only the next few statements use.
    static func object(_ name: String, of type: String, _ value: Code) -> Statement {
        .run(Code("let \(name) = $0", "\(type) *\(name) = $0", value))
    }
}

extension [Statement] {
    /// These statements without the constants that nothing reads, and without needless gaps.
    var pruned: [Statement] {
        var (read, kept): (Set<String>, [Statement]) = ([], [])
        for statement in reversed() {
            if case .constant(let name, _, _) = statement, !read.contains(name) { continue }
            if case .gap = statement, case .gap = kept.last ?? .gap { continue }
            read.formUnion(statement.codes.flatMap(\.locals))
            kept.append(statement)
        }
        if case .gap? = kept.last { kept.removeLast() }
        return kept.reversed()
    }
}

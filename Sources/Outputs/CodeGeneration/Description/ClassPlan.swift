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
    case gap

    var codes: [Code] {
        switch self {
        case .constant(_, _, let code), .run(let code), .result(let code): [code]
        case .assign(let target, let value): [target, value]
        case .activate(let codes): codes
        case .when(let test, let body): [test] + body.flatMap(\.codes)
        case .twice(let body): body.flatMap(\.codes)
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

/// Everything that one generated class holds. Both printers read this, and nothing else.
struct ClassPlan {
    enum Kind {
        case view, controller, tableCell, tableHeader
    }

    struct Property {
        let name: String
        /// Its type in Swift, without a question mark.
        let type: String
        /// `nil` for one that starts empty.
        let value: Code?
        var isPrivate = false
        var isOptional = false
        var isObject = true
    }

    let name: String
    let superclass: String
    let kind: Kind
    /// What the superclass's initializer must be told, as in a cell's style.
    var superInitializer: Code?
    /// Whether the superclass lacks the `init(frame:)` that a view's class would override.
    var hasOwnInitializer = false
    var state: [Property] = []
    var stateName = "state"
    /// The values of a stylesheet's custom keys.
    var constants: [Property] = []
    var views: [Property] = []
    /// What setting up or layout fills in, such as a constraint that changes.
    var variables: [Property] = []
    /// Adds the views to their parents.
    var hierarchy: [Statement] = []
    /// Targets, delegates and cell classes.
    var wiring: [Statement] = []
    var attributes: [Statement] = []
    var updates: [Statement] = []
    var layout: [Statement] = []
    /// The bodies of `sizeThatFits` and `origin(in:)`, where the root states a size or a position.
    var fitting: [Statement] = []
    var origin: [Statement] = []
    /// What is left for the app to do.
    var notes: [String] = []
    var modules: Set<String> = ["UIKit"]
    /// The app's own classes that it uses.
    var appClasses: Set<String> = []

    var setUp: [Statement] { (hierarchy + [.gap] + attributes + [.gap] + wiring).pruned }
    var followsTraits: Bool {
        (updates + layout).flatMap(\.codes).contains { $0.contains { $0 == .own("traitCollection") } }
    }
    var needsUpdate: Bool { !updates.isEmpty || !state.isEmpty || followsTraits }
}

extension ClassPlan.Property {
    init(name: String, holding value: TypedCode) {
        self.init(
            name: name, type: value.type.name, value: value.code == .null ? nil : value.code,
            isOptional: value.isOptional, isObject: [.color, .font, .image].contains(value.type))
    }
}

/// The calls that tie a class's methods together.
extension ClassPlan {
    var layoutMethod: String { kind == .controller ? "viewDidLayoutSubviews" : "layoutSubviews" }

    var startingCalls: [Statement] {
        ((setUp.isEmpty ? [] : ["setUp"]) + (needsUpdate ? ["update"] : [])).map { .run(Code.this.call("\($0)()", $0)) }
    }

    var invalidation: Statement {
        .run((kind == .controller ? Code.own("view") : .this).call("setNeedsLayout()", "setNeedsLayout"))
    }
}

/// One line of a method.
enum Statement {
    case constant(String, type: String, Code)
    case assign(Code, Code)
    case run(Code)
    case result(Code)
    /// Activates constraints.
    case activate([Code])
    case gap

    var codes: [Code] {
        switch self {
        case .constant(_, _, let code), .run(let code), .result(let code): [code]
        case .assign(let target, let value): [target, value]
        case .activate(let codes): codes
        case .gap: []
        }
    }

    var stage: Stage { Code.array(codes).stage }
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
    }

    let name: String
    let superclass: String
    let kind: Kind
    /// What the superclass's initializer must be told, as in a cell's style.
    var superInitializer: Code?
    var state: [Property] = []
    var views: [Property] = []
    var constraints: [Property] = []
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

    var setUp: [Statement] { (hierarchy + [.gap] + attributes + [.gap] + wiring).pruned }
    var followsTraits: Bool {
        (updates + layout).flatMap(\.codes).contains { $0.contains { $0 == .own("traitCollection") } }
    }
    var needsUpdate: Bool { !updates.isEmpty || !state.isEmpty || followsTraits }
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

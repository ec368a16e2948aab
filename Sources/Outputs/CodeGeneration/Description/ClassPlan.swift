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

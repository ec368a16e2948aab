import Expressions
import SourceText
import Templates

/// Works out the class for one unit of a template.
final class Planner {
    let scope: Scope
    let classNames: [String]
    /// Writes the layout method. What turns out not to need layout goes to an earlier method instead.
    let translator: Translator
    var result: ClassPlan
    private(set) var faults = DiagnosticList()
    /// The properties that a view's initializer has taken.
    var consumed: [Int: Set<String>] = [:]
    /// What must wait for every frame and corner radius.
    var finishing: [Statement] = []
    var detachedViews: [Code] = []
    /// The constraints that come and go.
    var switched: [(constraint: Code, isActive: Code)] = []
    /// The parts of views, such as a cell's `backgroundView`, that the code has made.
    var madeParts: Set<Code> = []
    /// Whether layout sets a constraint's constant, on which what it has measured by then may depend.
    var needsSecondPass = false

    var template: Template { scope.template }

    init(_ scope: Scope, classNames: [String]) {
        self.scope = scope
        self.classNames = classNames
        translator = Translator(scope, isFitting: false)
        let root = scope.shape(scope.root).viewClass
        let kind: ClassPlan.Kind =
            root.isController
            ? .controller
            : root.kind == .tableViewCell ? .tableCell : root.kind == .tableViewHeaderFooter ? .tableHeader : .view
        result = ClassPlan(name: classNames[scope.unit], superclass: scope.className(scope.root), kind: kind)
    }

    func plan() throws(Diagnostic) -> ClassPlan {
        try attempt(at: template.nodes[scope.root].position, declareDetachedViews)
        for node in scope.nodes {
            try scope.budget.allocate(bytes: 1024)
            try attempt(at: template.nodes[node].position) { () throws(Diagnostic) in
                try declare(node)
                try install(node)
                try translator.place(node)
                try setProperties(of: node)
                try applyNotes(template.codeNotes[node] ?? [], to: scope.object(node))
            }
            translator.statements.append(.gap)
            result.attributes.append(.gap)
        }
        try installConstraints()
        for node in scope.nodes {
            try attempt(at: template.nodes[node].position) { () throws(Diagnostic) in try setContentSize(of: node) }
        }
        try attempt(at: template.nodes[scope.root].position, measureRoot)
        result.layout = translator.body(endingWith: finishing)
        if needsSecondPass { result.layout = [.twice(result.layout)] }
        result.notes += omissions
        (result.state, result.stateName) = (scope.state, scope.stateName)
        return result
    }

    /// Notes a fault and goes on, so that one answer lists them all. Only the budget stops the work.
    func attempt(at position: SourcePosition?, _ work: () throws(Diagnostic) -> Void) throws(Diagnostic) {
        do { try work() } catch {
            if error.code == "limit-exceeded" || error.code == Budget.timeLimitCode { throw error }
            faults.add(error.located(at: position))
        }
    }

    /// Puts a statement in the first method that can run it.
    func emit(_ statement: Statement) {
        switch statement.stage {
        case .setUp: result.attributes.append(statement)
        case .update: result.updates.append(statement)
        case .layout: translator.statements.append(statement)
        }
    }

    private func setContentSize(of node: Int) throws(Diagnostic) {
        guard scope.kind(node) == .scrollView, !(scope.children[node] ?? []).contains(where: scope.isManaged) else {
            return
        }
        translator.current = node
        let lengths = try Axis.allCases.map { axis throws(Diagnostic) in
            let stated = try translator.setting(.contentSize, Int(axis.rawValue), of: node)
            return if let stated { stated } else { try translator.contentExtent(axis, of: node) }
        }
        translator.statements += [.gap, .assign(scope.view(node)["contentSize"], .size(lengths[0], lengths[1]))]
    }

    /// Whoever owns the root gives it its frame, so what the root states becomes answers for the owner to ask.
    private func measureRoot() throws(Diagnostic) {
        let (root, shape) = (scope.root, scope.shape(scope.root))
        let stated = FrameAttribute.allCases.filter { shape.ordinal(of: $0) != nil }
        guard scope.part == nil, !stated.isEmpty, !template.semantics.rootFillsOwner else { return }
        if shape.viewClass.isController {
            return result.notes.append("The source gives the controller's view a frame, which is up to its container.")
        }
        let measuresItself = shape.viewClass.kind.measuresContent || shape.viewClass.kind == .textView
        let isManaged = (scope.children[root] ?? []).contains(where: scope.isManaged)
        if measuresItself || isManaged && !stated.contains(where: \.isSize) {
            if !stated.isEmpty { result.notes.append("The source gives the root a frame, which is up to its owner.") }
            return
        }
        let sizing = Translator(scope, isFitting: true)
        let size = Code.size(try sizing.size(.horizontal, of: root), try sizing.size(.vertical, of: root))
        result.fitting = sizing.body(endingWith: [.result(size)])
        let origin = [("x", try sizing.origin(.horizontal, of: root)), ("y", try sizing.origin(.vertical, of: root))]
        guard origin.contains(where: { $0.1 != .zero }) else { return }
        result.origin = sizing.body(endingWith: [.result(.structure("CGPoint", origin))])
    }
}

extension Scope {
    /// The class as code names it, without a module.
    func className(_ node: Int) -> String {
        let name = template.nodes[node].className.split(separator: ".").last.map(String.init) ?? ""
        return Self.isPath(name) ? name : shape(node).viewClass.isController ? "UIViewController" : "UIView"
    }
}

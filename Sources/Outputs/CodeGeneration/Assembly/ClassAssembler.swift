import SourceText
import Templates

/// Works out the class for one unit of a template. It decides in what order the emitters run, and takes what one
/// returns to another that needs it.
struct ClassAssembler {
    private typealias Emit<Result> = (inout EmitterContext) throws(Diagnostic) -> Result

    private let tree: UnitTree
    /// The name of each unit's class.
    private let classNames: [String]
    private var context: EmitterContext
    private var builder: PlanBuilder
    private var faults: DiagnosticList = DiagnosticList()

    init(_ tree: UnitTree, home: CodeHome, literals: LiteralTranslator, classNames: [String]) {
        self.tree = tree
        self.classNames = classNames
        context = EmitterContext(tree, home: home, literals: literals)
        builder = PlanBuilder(name: classNames[tree.unit], tree: tree)
    }

    /// The plan is of no use if there are faults. Only the budget throws.
    consuming func assemble() throws(Diagnostic) -> (plan: ClassPlan, faults: [Diagnostic]) {
        let detached = try attempt(at: position(of: tree.root), DetachedViewEmitter.views)
        add(detached?.contributions ?? [])
        for node in tree.nodes {
            try context.literals.budget.allocate(bytes: 1024)
            try addView(node, detachedViews: detached?.references ?? [])
            add([.statements([.gap], in: .layout), .statements([.gap], in: .attributes)])
        }
        try addConstraints()
        for node in tree.nodes {
            try emit(at: position(of: node)) { context throws(Diagnostic) in
                try SizeEmitter.contentSize(of: node, in: &context)
            }
        }
        builder.finishLayout(by: context.finished)

        context.beginFittingMethods()
        add(try attempt(at: position(of: tree.root), SizeEmitter.rootMeasures) ?? [])
        return (builder.plan(with: context.state), faults.inSourceOrder)
    }

    private mutating func addView(_ node: Int, detachedViews: [Code]) throws(Diagnostic) {
        let classNames = classNames
        let declaration = try attempt(at: position(of: node)) { context throws(Diagnostic) in
            var declaration = try ViewEmitter.declaration(of: node, in: &context)
            declaration.contributions += HierarchyEmitter.rowRegistrations(
                of: node, classNames: classNames, in: context)
            declaration.contributions += try HierarchyEmitter.installation(of: node, in: &context)
            try context.requireFrame(of: node)
            return declaration
        }
        guard let declaration else { return }
        add(declaration.contributions)
        for task in PropertyTask.all(of: node, in: tree, except: declaration.initializedProperties) {
            try emit(at: task.position) { context throws(Diagnostic) in try PropertyEmitter.emit(task, in: &context) }
        }
        try emit(at: position(of: node)) { context throws(Diagnostic) in
            try ConnectionEmitter.connections(
                context.tree.notes(node), of: context.views.object(node), detachedViews: detachedViews, in: &context)
        }
    }

    private mutating func addConstraints() throws(Diagnostic) {
        var activations: [ConstraintActivation] = []
        for source in ConstraintSource.all(in: tree) {
            let constraint = try attempt(at: source.position(in: tree)) { context throws(Diagnostic) in
                try ConstraintEmitter.constraint(from: source, in: &context)
            }
            add(constraint?.contributions ?? [])
            if let activation = constraint?.activation { activations.append(activation) }
        }
        add(ConstraintActivation.contributions(for: activations))
    }

    private func position(of node: Int) -> SourcePosition? { tree.template.nodes[node].position }

    private mutating func emit(at position: SourcePosition?, _ emit: Emit<[Contribution]>) throws(Diagnostic) {
        add(try attempt(at: position, emit) ?? [])
    }

    /// Notes an emitter's fault and goes on, so that one answer lists them all.
    private mutating func attempt<Result>(at position: SourcePosition?, _ emit: Emit<Result>) throws(Diagnostic)
        -> Result?
    {
        do { return try emit(&context) } catch {
            if error.isForLimit { throw error }
            faults.add(error.located(at: position))
            return nil
        }
    }

    /// Adds contributions, after the constants and frames that their values rest on.
    private mutating func add(_ contributions: [Contribution]) {
        builder.add(.statements(context.takePrerequisites(), in: .layout))
        for contribution in contributions { builder.add(contribution) }
    }
}

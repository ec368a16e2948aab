import Templates

/// Gathers what the emitters return into the plan of a class.
struct PlanBuilder {
    private var plan: ClassPlan
    private var afterLayout: [Statement] = []
    private var madeParts: Set<Code> = []
    private var needsSecondPass: Bool = false

    init(name: String, tree: UnitTree) {
        let root = tree.shape(tree.root).viewClass
        let kind: ClassPlan.Kind =
            switch root.kind {
            case _ where root.isController: .controller
            case .tableViewCell: .tableCell
            case .tableViewHeaderFooter: .tableHeader
            default: .view
            }
        plan = ClassPlan(name: name, superclass: tree.className(tree.root), kind: kind)
    }

    mutating func add(_ contribution: Contribution) {
        switch contribution {
        case .statements(let statements, let section): append(statements, to: section)
        case .view(let property): plan.views.append(property)
        case .variable(let property): plan.variables.append(property)
        case .constant(let property): plan.constants.append(property)
        case .part(let part, let creation):
            if madeParts.insert(part).inserted { plan.attributes.append(.assign(part, creation)) }
        case .superInitializer(let call, let lacksInitWithFrame):
            plan.superInitializer = call
            plan.hasOwnInitializer = lacksInitWithFrame
        case .secondLayoutPass: needsSecondPass = true
        case .module(let name): plan.modules.insert(name)
        case .appClass(let name): plan.appClasses.insert(name)
        case .note(let text): plan.notes.append(text)
        }
    }

    /// Ends the layout method, to which nothing more can be added.
    mutating func finishLayout(by finish: ([Statement]) -> [Statement]) {
        let body = finish(plan.layout + afterLayout)
        plan.layout = needsSecondPass ? [.twice(body)] : body
    }

    func plan(with state: StateTable) -> ClassPlan {
        var plan = plan
        plan.state = state.properties
        plan.stateName = state.name
        return plan
    }

    private mutating func append(_ statements: [Statement], to section: Contribution.Section) {
        switch section {
        case .hierarchy: plan.hierarchy += statements
        case .attributes: plan.attributes += statements
        case .wiring: plan.wiring += statements
        case .updates: plan.updates += statements
        case .layout: plan.layout += statements
        case .afterLayout: afterLayout += statements
        case .fitting: plan.fitting += statements
        case .origin: plan.origin += statements
        }
    }
}

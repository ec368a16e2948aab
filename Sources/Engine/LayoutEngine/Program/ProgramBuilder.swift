import Expressions
import SourceText
import Templates
import Typesetting

/// Fills in a program's tables.
struct ProgramBuilder {
    var assembler: Assembler
    var plans: [ViewPlan] = []
    var settings: [SettingSource] = []
    var defaultFonts: [Font] = []
    var views: [View] = []
    var slots: [Slot] = []
    var jobs: [Job] = []
    var variables: [VariableBinding] = []
    var texts: [ShapedText?] = []
    var constraintGroups: ConstraintGroups
    var constraintNumbers: [(multiplier: NumberSource, constant: NumberSource, priority: NumberSource)] = []
    /// The memo of each stack's settings, by its shape and their terms.
    var stackMemos: [[Int]: Int] = [:]
    var warnings = DiagnosticList()
    var byteCount = 0

    private let template: Template
    private let typesetter: Typesetter
    private let budget: Budget
    /// The groups of constraints whose slots each node has.
    private let ledGroups: [Int: [Int]]
    private var statedSettings: [SettingSet] = []
    /// Each shape's terms that every one of its nodes needs, looked up once.
    private var shapeTerms: [(frame: [TermID?], text: TermID?, font: TermID?)] = []

    init(template: Template, typesetter: Typesetter, budget: Budget) {
        assembler = Assembler(graph: template.graph, budget: budget)
        constraintGroups = ConstraintGroups(template)
        ledGroups = Dictionary(grouping: constraintGroups.groups.indices) { [constraintGroups] in
            constraintGroups.groups[$0].leader
        }
        self.template = template
        self.typesetter = typesetter
        self.budget = budget
    }

    mutating func build() throws(Diagnostic) {
        for shape in template.shapes { try plan(shape) }
        plans.append(ViewPlan(viewportWithFirstSetting: settings.count))
        settings += repeatElement(.absent, count: Setting.sourceCount)

        var lastChildren = Array(repeating: -1, count: template.nodes.count)
        for unit in template.units {
            for index in unit.nodes {
                try add(index)
                guard index > unit.nodes.lowerBound, let parent = template.nodes[index].parent else { continue }
                (views[index].parent, views[index].previous) = (parent, lastChildren[parent])
                if lastChildren[parent] < 0 {
                    views[parent].firstChild = index
                } else {
                    views[lastChildren[parent]].next = index
                }
                lastChildren[parent] = index
            }
        }
        try addConstraints()
        jobs += (0..<SlotOffset.leafCount).map { $0 == SlotOffset.size(.vertical) ? .viewportHeight : .none }
    }

    private mutating func addConstraints() throws(Diagnostic) {
        for (index, group) in constraintGroups.groups.enumerated() {
            for (member, node) in group.members.enumerated() {
                (views[node].group, views[node].member) = (index, member)
            }
        }
        for constraint in template.constraints.lazy.map(\.constraint) {
            constraintNumbers.append(
                (
                    try source(of: constraint.multiplier), try source(of: constraint.constant),
                    try source(of: constraint.priority)
                ))
        }
    }

    private mutating func source(of term: TermID) throws(Diagnostic) -> NumberSource {
        if let number = template.graph.constantValue(of: term)?.numberValue { return .constant(number) }
        guard case .number(let start) = try assembler.job(for: term, asNumber: true) else { return .constant(0) }
        return .code(start)
    }

    private mutating func hold(bytes: Int) throws(Diagnostic) {
        try budget.allocate(bytes: bytes)
        byteCount += bytes
    }

    private mutating func plan(_ shape: Shape) throws(Diagnostic) {
        try hold(bytes: Setting.sourceCount * MemoryLayout<SettingSource>.stride)
        let plan = ViewPlan(shape, firstSetting: settings.count)
        settings += repeatElement(.absent, count: Setting.sourceCount)
        for (key, term) in shape.settings {
            settings[plan.firstSetting + key.setting.sourceIndex(member: key.member)] = try source(of: term, in: plan)
        }
        plans.append(plan)
        statedSettings.append(SettingSet(shape.settings.keys.lazy.map(\.setting)))

        let font = shape.laidOutClass.property(plan.kind.isRow ? "textLabel.font" : "font")?.defaultValue
        defaultFonts.append(font?.font ?? .standard)
        let frame = [FrameAttribute.left, .top, .width, .height].map { shape.frame[$0] }
        shapeTerms.append((frame, shape.settings[.init(setting: .text)], shape.settings[.init(setting: .font)]))
    }

    private mutating func source(of term: TermID, in plan: ViewPlan) throws(Diagnostic) -> SettingSource {
        let isNumber = template.graph[term].type.isNumeric
        if let ordinal = ownOrdinal(term) {
            let slot = Int32(plan.firstBindingSlot + ordinal)
            return isNumber ? .numberSlot(slot) : .valueSlot(slot)
        }
        return switch try assembler.job(for: term, asNumber: isNumber) {
        case .number(let start): .numberCode(start)
        case .value(let start, _): .valueCode(start)
        default: .absent
        }
    }

    /// The binding that a term is no more than a read of.
    private func ownOrdinal(_ term: TermID) -> Int? {
        if case .binding(let ordinal, let path) = template.graph[term].term, path.isEmpty { ordinal } else { nil }
    }

    /// A shape's term for one node: a read of a binding is that binding's term.
    private func resolved(_ term: TermID, for node: Template.Node) -> TermID {
        ownOrdinal(term).map { template.bindings[node.firstBinding + $0].term } ?? term
    }

    private mutating func add(_ index: Int) throws(Diagnostic) {
        let node = template.nodes[index]
        let (plan, targets) = (plans[node.shape], template.shapes[node.shape].targets)
        try hold(bytes: MemoryLayout<View>.stride + (plan.firstBindingSlot + targets.count) * 32)
        let (firstSlot, firstVariable) = (slots.count, variables.count)

        for offset in 0..<plan.firstBindingSlot {
            if offset < 4, node.isSolved {
                addSlot(job: .solved(UInt8(offset)))
            } else if offset < 4, let term = shapeTerms[node.shape].frame[offset] {
                try addSlot(for: resolved(term, for: node), asNumber: true, checksNumber: true)
            } else {
                addSlot(job: plan.job(at: offset))
            }
        }
        for (ordinal, target) in targets.enumerated() {
            try addBinding(template.bindings[node.firstBinding + ordinal], to: target, at: slots.count - firstSlot)
        }
        // A group is evaluated even if nothing reads it, since its constraints may conflict.
        for group in ledGroups.isEmpty ? [] : ledGroups[index] ?? [] {
            constraintGroups.groups[group].slot = slots.count - firstSlot
            variables.append(VariableBinding(slot: Int32(slots.count - firstSlot), kind: .number, isReported: false))
            addSlot(job: .group(Int32(group)))
        }
        views.append(
            View(source: index, plan: node.shape, firstSlot: firstSlot, variables: firstVariable..<variables.count))
        views[index].isRounded = node.isSolved || plan.placement == .stacked || plan.placement == .lima
        views[index].statedSettings = statedSettings[node.shape]
        if plan.kind == .stackView { views[index].settingsMemo = settingsMemo(ofStack: node) }
        texts.append(try constantText(of: node))
    }

    private mutating func settingsMemo(ofStack node: Template.Node) -> Int {
        var key = [node.shape]
        for (ordinal, target) in template.shapes[node.shape].targets.enumerated() where target.role == .property {
            let term = template.bindings[node.firstBinding + ordinal].term
            guard template.graph[term].isUniform else { return -1 }
            if target.type != .string { key.append(term.index) }
        }
        let memo = stackMemos[key] ?? stackMemos.count
        stackMemos[key] = memo
        return memo
    }

    private mutating func addBinding(_ binding: Template.Binding, to target: Shape.Target, at offset: Int)
        throws(Diagnostic)
    {
        let isReported = target.role == .property
        guard isReported || target.role == .parameter else {
            return try addSlot(for: binding.term, asNumber: true, checksNumber: true)
        }
        try addSlot(for: binding.term, asNumber: target.type.isNumeric, checksNumber: false)
        guard let constant = template.graph.constantValue(of: binding.term) else {
            let kind: VariableBinding.Kind =
                target.type == .boolean ? .boolean : target.type.isNumeric ? .number : .value
            return variables.append(VariableBinding(slot: Int32(offset), kind: kind, isReported: isReported))
        }
        if let fault = typesetter.approximation(in: constant) {
            warnings.add(.fault(fault, in: target.name, severity: .warning, at: binding.origin.position))
        }
    }

    /// - Parameter checksNumber: Whether a constant that cannot be part of a frame is left to fail when it is read.
    private mutating func addSlot(for term: TermID, asNumber: Bool, checksNumber: Bool) throws(Diagnostic) {
        let constant = template.graph.constantValue(of: term)
        if let constant, !asNumber {
            slots.append(Slot(constant: Double(assembler.index(ofConstant: constant, of: term))))
        } else if let number = constant?.numberValue, number.isFinite || !checksNumber {
            slots.append(Slot(constant: number))
        } else {
            return addSlot(job: try assembler.job(for: term, asNumber: asNumber))
        }
        jobs.append(.none)
    }

    private mutating func addSlot(job: Job) {
        slots.append(Slot())
        jobs.append(job)
    }

    private mutating func constantText(of node: Template.Node) throws(Diagnostic) -> ShapedText? {
        let (_, textTerm, fontTerm) = shapeTerms[node.shape]
        guard let textTerm, let text = template.graph.constantValue(of: resolved(textTerm, for: node)) else {
            return nil
        }
        var font = defaultFonts[node.shape]
        if let fontTerm, case .string = text {
            guard let stated = template.graph.constantValue(of: resolved(fontTerm, for: node))?.font else { return nil }
            font = stated
        }
        let shaped = typesetter.shape(text, font: font)
        try hold(bytes: shaped?.byteCost ?? 0)
        return shaped
    }
}

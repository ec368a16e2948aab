import Expressions
import SourceText
import Templates
import Typesetting

/// Fills in a program's tables.
struct ProgramBuilder {
    /// What every node of a shape needs of it, looked up once.
    private final class Outline {
        let statedSettings: SettingSet
        let frame: [Source?]
        let recipes: [Recipe]
        let text: Source?
        let font: Source?
        let targets: [Target]
        let mayHaveAlignmentInsets: Bool

        init(
            statedSettings: SettingSet, frame: [Source?], recipes: [Recipe], text: Source?, font: Source?,
            targets: [Target], mayHaveAlignmentInsets: Bool
        ) {
            (self.statedSettings, self.frame, self.recipes) = (statedSettings, frame, recipes)
            (self.text, self.font, self.targets) = (text, font, targets)
            self.mayHaveAlignmentInsets = mayHaveAlignmentInsets
        }
    }

    /// What one of a shape's bindings sets, as plain numbers.
    private struct Target {
        /// `nil` unless it is a property or a parameter.
        let kind: VariableBinding.Kind?
        /// An index into the names of the properties.
        let name: Int
        let isProperty: Bool
        let isListed: Bool
        let isString: Bool

        init(_ target: Shape.Target, name: Int) {
            let kind: VariableBinding.Kind =
                target.type == .boolean ? .boolean : target.type.isNumeric ? .number : .value
            self.kind = target.role == .property || target.role == .parameter ? kind : nil
            self.name = name
            (isProperty, isListed, isString) = (target.role == .property, !target.isForChecks, target.type == .string)
        }
    }

    /// The numbers of a template's node, which are cheap to copy.
    private struct Node {
        let shape: Int
        let firstBinding: Int
        let isSolved: Bool

        @inline(__always)
        init(_ node: borrowing Template.Node) {
            (shape, firstBinding, isSolved) = (node.shape, node.firstBinding, node.isSolved)
        }
    }

    /// A shape's term, which for a read of the node's own binding is that binding's.
    private enum Source {
        case term(TermID)
        case binding(ordinal: Int)
    }

    private enum Use: Int {
        static var count: Int { 3 }

        case value, number
        /// A number in a frame. A constant that is not finite is left to fail when it is read.
        case length
    }

    let ios18Sizes: [SizePlan]
    let ios26Sizes: [SizePlan]
    private(set) var assembler: Assembler
    private(set) var plans: [ViewPlan] = []
    private(set) var settings: [SettingSource] = []
    private(set) var statedSlots: [SlotKey?] = []
    private(set) var properties = ReportedProperties()
    private(set) var defaultFonts: [Font] = []
    private(set) var views: [ViewRecord] = []
    private(set) var sceneBars: [NodeID] = []
    private(set) var slots: [Slot] = []
    private(set) var slotStarts: [Int32] = [0]
    private(set) var recipes: [Recipe] = []
    private(set) var variableStarts: [Int32] = [0]
    private(set) var variables: [VariableBinding] = []
    private(set) var texts: [ShapedText?] = []
    private(set) var constraintGroups: ConstraintGroups
    private(set) var constraintPlans: [ConstraintPlan] = []
    private(set) var constraintNumbers: [ConstraintPlan.Numbers] = []
    /// The memo of each container's settings, by its shape and their terms.
    private(set) var settingsMemos: [[Int]: MemoID] = [:]
    private(set) var blocks: BlockPlans = BlockPlans()
    private(set) var warnings = DiagnosticList()
    private(set) var byteCount = 0

    private let template: Template
    private let graph: TermGraph
    /// The term of each of the template's bindings.
    private let bindingTerms: [TermID]
    private let typesetter: Typesetter
    private let budget: Budget
    /// The groups of constraints whose slots each node has.
    private let ledGroups: [NodeID: [GroupID]]
    private var outlines: [Outline] = []
    /// What each term has become, in each of its uses.
    private var knownSlots: [(slot: Slot, recipe: Recipe)?]
    /// Whether each term is a constant that needs no warning, once that is known.
    private var isPlainConstant: [Bool]

    init(template: Template, typesetter: Typesetter, budget: Budget) {
        assembler = Assembler(graph: template.graph, budget: budget)
        ios18Sizes = SizePlan.all(of: template.shapes, in: .iOS18)
        ios26Sizes = SizePlan.all(of: template.shapes, in: .iOS26)
        constraintGroups = ConstraintGroups(template)
        ledGroups = Dictionary(grouping: constraintGroups.ids) { [constraintGroups] in constraintGroups[$0].leader }
        knownSlots = Array(repeating: nil, count: template.graph.count * Use.count)
        isPlainConstant = Array(repeating: false, count: template.graph.count)
        self.template = template
        graph = template.graph
        bindingTerms = template.bindings.map(\.term)
        self.typesetter = typesetter
        self.budget = budget
    }

    mutating func build() throws(Diagnostic) {
        for shape in template.shapes { try plan(shape) }
        reserveRoom()
        var lastChildren = [Int?](repeating: nil, count: template.nodes.count)
        for unit in template.units {
            for index in unit.nodes {
                try add(index)
                guard let parent = template.nodes[index].parent, parent >= unit.nodes.lowerBound else { continue }
                views[index].parent = ViewID(prototypeOf: parent)
                // A scene's bars are in a list of their own, so that no container takes them for its content.
                guard plans[Int(views[index].shape)].part != .sceneBar else {
                    sceneBars.append(NodeID(index))
                    continue
                }
                views[index].previous = lastChildren[parent].map(ViewID.init(prototypeOf:))
                if let previous = lastChildren[parent] {
                    views[previous].next = ViewID(prototypeOf: index)
                } else {
                    views[parent].firstChild = ViewID(prototypeOf: index)
                }
                lastChildren[parent] = index
            }
        }
        blocks = try BlockPlans(template, assembler: &assembler)
        for parent in blocks.byParent.keys { views[parent.index].holdsBlocks = true }
        try addConstraints()
        addViewport()
    }

    private mutating func reserveRoom() {
        let (nodeCount, bindingCount) = (template.nodes.count, bindingTerms.count)
        let slotCount: Int = template.nodes.indices.reduce(bindingCount) {
            $0 + outlines[template.nodes[$1].shape].recipes.count
        }
        slots.reserveCapacity(slotCount + constraintGroups.ids.count + SlotKey.commonCount)
        recipes.reserveCapacity(slots.capacity)
        views.reserveCapacity(nodeCount)
        texts.reserveCapacity(nodeCount)
        properties.entries.reserveCapacity(bindingCount)
    }

    /// Each layout fills in the viewport's size, unless its height is to fit the content.
    private mutating func addViewport() {
        plans.append(.viewport)
        statedSlots += ViewPlan.viewport.statedSlots(among: [])
        for offset in 0..<SlotKey.commonCount {
            addSlot(recipe: SlotKey(offset: offset) == .size(.vertical) ? .viewportHeight : .none)
        }
        slotStarts.append(Int32(slots.count))
    }

    private mutating func addConstraints() throws(Diagnostic) {
        for group in constraintGroups.ids {
            for (place, node) in constraintGroups[group].members.enumerated() {
                views[node.index].membership = ViewRecord.Membership(group: group, place: Int32(place))
            }
        }
        try hold(bytes: template.constraints.count * 96)
        for installed in template.constraints {
            let numbers = try ConstraintPlan.Numbers(of: installed.constraint, in: template) {
                term throws(Diagnostic) in
                try source(of: term)
            }
            constraintPlans.append(ConstraintPlan(installed, in: template))
            constraintNumbers.append(numbers)
        }
    }

    private mutating func source(of term: TermID) throws(Diagnostic) -> ConstraintPlan.NumberSource {
        if let number = graph.constantValue(of: term)?.numberValue { return .constant(number) }
        guard case .number(let start) = try assembler.recipe(for: term, asNumber: true) else { return .constant(0) }
        return .code(start)
    }

    private mutating func hold(bytes: Int) throws(Diagnostic) {
        try budget.allocate(bytes: bytes)
        byteCount += bytes
    }

    private mutating func plan(_ shape: Shape) throws(Diagnostic) {
        try hold(bytes: Setting.sourceCount * MemoryLayout<SettingSource>.stride)
        let (plan, firstSetting) = (ViewPlan(shape), settings.count)
        settings += repeatElement(.absent, count: Setting.sourceCount)
        for (key, term) in shape.settings {
            settings[firstSetting + key.setting.sourceIndex(member: key.member)] = try self.source(
                of: term, in: plan)
        }
        plans.append(plan)
        statedSlots += plan.statedSlots(among: shape.targets)

        let font = shape.laidOutClass.property(plan.kind.isRow ? "textLabel.font" : "font")?.defaultValue
        defaultFonts.append(font?.font ?? .standard)
        func source(_ term: TermID?) -> Source? { term.map { ownOrdinal($0).map(Source.binding) ?? .term($0) } }
        let showsImage: Bool = plan.kind == .imageView && shape.settings[.init(setting: .image)] != nil
        let sizes: [SizePlan] = [ios18Sizes, ios26Sizes].flatMap { $0[(2 * outlines.count)...].prefix(2) }
        outlines.append(
            Outline(
                statedSettings: SettingSet(shape.settings.keys.lazy.map(\.setting)),
                frame: [FrameAttribute.left, .top, .width, .height].map { source(shape.frame[$0]) },
                recipes: plan.recipes,
                text: source(shape.settings[.init(setting: .text)]),
                font: source(shape.settings[.init(setting: .font)]),
                targets: zip(shape.targets, properties.names.count...).map(Target.init),
                mayHaveAlignmentInsets: showsImage || sizes.contains(where: \.hasInsets)))
        properties.names += shape.targets.map(\.name)
    }

    private mutating func source(of term: TermID, in plan: ViewPlan) throws(Diagnostic) -> SettingSource {
        let isNumber = graph[term].type.isNumeric
        if let ordinal = ownOrdinal(term) {
            let slot = plan.binding(ordinal)
            return isNumber ? .numberSlot(slot) : .valueSlot(slot)
        }
        return switch try assembler.recipe(for: term, asNumber: isNumber) {
        case .number(let start): .numberCode(start)
        case .value(let start, _): .valueCode(start)
        default: .absent
        }
    }

    /// The binding that a term is no more than a read of.
    private func ownOrdinal(_ term: TermID) -> Int? {
        if case .binding(let ordinal, let path) = graph[term].term, path.isEmpty { ordinal } else { nil }
    }

    private func resolved(_ source: Source, firstBinding: Int) -> TermID {
        switch source {
        case .term(let term): term
        case .binding(let ordinal): bindingTerms[firstBinding + ordinal]
        }
    }

    private mutating func add(_ index: Int) throws(Diagnostic) {
        let node = Node(template.nodes[index])
        let (plan, outline) = (plans[node.shape], outlines[node.shape])
        let targets: [Target] = outline.targets
        try hold(bytes: MemoryLayout<ViewRecord>.stride + outline.recipes.count * 32 + targets.count * 64)
        let firstSlot = slots.count

        for offset in outline.recipes.indices {
            let key = SlotKey(offset: offset)
            if key.isInFrame, node.isSolved, let attribute = key.attribute {
                addSlot(recipe: attribute.isSize ? .solvedSize(attribute.axis) : .solvedOrigin(attribute.axis))
            } else if key.isInFrame, let source = outline.frame[offset] {
                try addSlot(for: resolved(source, firstBinding: node.firstBinding), as: .length)
            } else {
                addSlot(recipe: outline.recipes[offset])
            }
        }
        var valueCount = 0
        for ordinal in targets.indices {
            let (binding, target) = (node.firstBinding + ordinal, targets[ordinal])
            guard let kind = target.kind else {
                try addSlot(for: bindingTerms[binding], as: .length)
                continue
            }
            let constant = try addValue(binding, as: kind, to: target, at: plan.binding(ordinal))
            guard target.isProperty else { continue }
            properties.entries.append(
                ReportedProperties.Entry(
                    name: target.name, constant: constant, isOptional: template.hasOptionalBindings,
                    isListed: target.isListed, binding: binding, variable: valueCount))
            if constant == nil { valueCount += 1 }
        }
        properties.starts.append(properties.entries.count)
        // A group is evaluated even if nothing reads it, since its constraints may conflict.
        for group in ledGroups.isEmpty ? [] : ledGroups[NodeID(index)] ?? [] {
            let key = SlotKey(offset: slots.count - firstSlot)
            constraintGroups.assign(key, to: group)
            variables.append(VariableBinding(slot: key, kind: .number, isReported: false))
            addSlot(recipe: .group(group))
        }
        slotStarts.append(Int32(slots.count))
        variableStarts.append(Int32(variables.count))
        var view = ViewRecord(
            node: NodeID(index), shape: node.shape, plan: plan, statedSettings: outline.statedSettings,
            isSolved: node.isSolved)
        view.mayHaveAlignmentInsets = outline.mayHaveAlignmentInsets
        if plan.container.withLayout({ $0.sharesSettings(stating: outline.statedSettings) }) {
            view.settingsMemo = settingsMemo(of: node)
        }
        views.append(view)
        texts.append(try constantText(of: node, outline: outline))
    }

    /// `nil` if any of the node's properties may differ from view to view, as one that reads a frame does.
    private mutating func settingsMemo(of node: Node) -> MemoID? {
        var key = [node.shape]
        let targets: [Target] = outlines[node.shape].targets
        for ordinal in targets.indices where targets[ordinal].kind != nil {
            let term = bindingTerms[node.firstBinding + ordinal]
            guard graph[term].isUniform else { return nil }
            if !targets[ordinal].isString { key.append(term.index) }
        }
        let memo = settingsMemos[key] ?? MemoID(settingsMemos.count)
        settingsMemos[key] = memo
        return memo
    }

    /// Adds a property or a parameter, and gives its term if that is a constant.
    private mutating func addValue(_ binding: Int, as kind: VariableBinding.Kind, to target: Target, at key: SlotKey)
        throws(Diagnostic)
        -> TermID?
    {
        let term = bindingTerms[binding]
        try addSlot(for: term, as: kind == .value ? .value : .number)
        if isPlainConstant[term.index] { return term }
        guard let constant = graph.constantValue(of: term) else {
            variables.append(VariableBinding(slot: key, kind: kind, isReported: target.isProperty))
            return nil
        }
        if let fault = typesetter.approximation(in: constant) {
            let position = template.bindings[binding].origin.position
            warnings.add(.fault(fault, in: properties.names[target.name], severity: .warning, at: position))
        } else {
            isPlainConstant[term.index] = true
        }
        return term
    }

    private mutating func addSlot(for term: TermID, as use: Use) throws(Diagnostic) {
        let key = term.index * Use.count + use.rawValue
        if knownSlots[key] == nil { knownSlots[key] = try newSlot(for: term, as: use) }
        guard let (slot, recipe) = knownSlots[key] else { return }
        slots.append(slot)
        recipes.append(recipe)
    }

    @inline(never)
    private mutating func newSlot(for term: TermID, as use: Use) throws(Diagnostic) -> (slot: Slot, recipe: Recipe) {
        if let constant = graph.constantValue(of: term) {
            if use == .value {
                return (Slot(constant: Double(assembler.index(ofConstant: constant, of: term))), .none)
            }
            if let number = constant.numberValue, number.isFinite || use == .number {
                return (Slot(constant: number), .none)
            }
        }
        let recipe: Recipe = try assembler.recipe(for: term, asNumber: use != .value)
        guard case .number(let start) = recipe else { return (Slot(), recipe) }
        return (Slot(), CommonLength.recipe(for: assembler.code[Int(start)...]) ?? recipe)
    }

    private mutating func addSlot(recipe: Recipe) {
        slots.append(Slot())
        recipes.append(recipe)
    }

    private mutating func constantText(of node: Node, outline: Outline) throws(Diagnostic) -> ShapedText? {
        func constant(_ source: Source) -> Value? {
            graph.constantValue(of: resolved(source, firstBinding: node.firstBinding))
        }
        guard let text = outline.text.flatMap(constant) else { return nil }
        var font = defaultFonts[node.shape]
        if let source = outline.font, case .string = text {
            guard let stated = constant(source)?.font else { return nil }
            font = stated
        }
        let shaped = try typesetter.shape(text, font: font, budget: budget)
        try hold(bytes: shaped?.byteCost ?? 0)
        return shaped
    }
}

import Buffers
import Expressions
import SourceText
import Templates
import Typesetting

/// One layout of a program. Each slot is evaluated when it is first read, and then remembered.
struct Evaluator: ~Copyable {
    /// How many slots may wait for each other on the machine's stack.
    private static var depthLimit: Int { 64 }

    let program: Program
    let environment: Environment
    let traits: Traits
    let resources: AppResources
    let budget: Budget
    let isLegacy: Bool
    let lengthensText: Bool
    let mayHaveSafeArea: Bool
    // The program's tables that are read most, held here to save a step.
    let code: [Instruction]
    let plans: [ViewPlan]
    let jobs: [Job]
    let settings: [SettingSource]
    let statedSlots: [Int32]
    let texts: [ShapedText?]
    let constraintRules: [ConstraintRule]
    let hasOptionalBindings: Bool

    var views = FlatBuffer<View>()
    var slots = FlatBuffer<Slot>()
    var stamps: [Stamp] = []
    /// The table or collection whose outlet is being read, to find its rows.
    var tableToFill: Int?
    var inputs: [BoundInput] = []
    var computedValues: [Value] = []
    var memos: [Memo]
    /// What an arrangement has given each view, before its own slots read it. It is zero where a cycle cut that short.
    var placed = FlatBuffer<Rect>()
    /// For each hidden view, its nearest visible sibling on each side, once known.
    var visibleSiblings = FlatBuffer<Int>()
    var curves = CurvePool()
    var stackSettings = FlatBuffer<StackSettings>()
    var limaSettings = FlatBuffer<LimaSettings>()
    /// The content sizes that constraints have given scroll views.
    var solvedContent: [NodeAxis: Double] = [:]
    /// What fitting a view's height found of a group's widths, by the group's first member.
    var fittedWidths: [Int: FittedWidths] = [:]

    var numbers = FlatBuffer<Double>()
    var values: [Value] = []
    var stackItems = FlatBuffer<StackItem>()
    var limaItems = FlatBuffer<LimaItem>()
    var path = FlatBuffer<Step>()
    var trials = FlatBuffer<Trial>()
    /// The slots whose values rest on a trial.
    var trail = FlatBuffer<Int>()

    /// The view whose slot is being evaluated, and what has gone into that slot so far.
    var current = View.viewport
    var marks = Marks()
    var level = Trial.none
    /// The constraint whose numbers are being evaluated.
    var activeConstraint: Int?
    private var depth = 0
    private var unspentSteps = 0

    var diagnostics = DiagnosticList()
    var missing: MissingDeclarations
    /// How many faults and warnings have been met, listed or not.
    var faultCount = 0
    var unknownNames: UnknownNames

    init(program: Program, environment: Environment, budget: Budget) {
        self.program = program
        self.environment = environment
        self.budget = budget
        traits = environment.traits
        resources = AppResources(environment: environment, program: program, byteLimit: budget.limits.valueBytes)
        lengthensText = environment.locale == Environment.longTextLocale
        mayHaveSafeArea = environment.safeArea != .zero || program.plans.contains { $0.controllerKind != nil }
        isLegacy = program.template.options.isLegacy
        (code, plans, jobs, settings) = (program.code, program.plans, program.jobs, program.settings)
        (statedSlots, texts, constraintRules) = (program.statedSlots, program.texts, program.constraintRules)
        hasOptionalBindings = program.template.hasOptionalBindings
        memos = Array(repeating: Memo(), count: program.memoReadsInputs.count)
        missing = program.template.missing
        unknownNames = UnknownNames(template: program.template, environment: environment)
        stackSettings.pad(to: program.settingsMemoCount, with: StackSettings())
        limaSettings.pad(to: program.settingsMemoCount, with: LimaSettings())
        if program.settingsMemoCount > 0 { curves.reserve(views: program.views.count) }
        diagnostics.add(contentsOf: program.template.diagnostics + program.warnings)
    }

    @inline(__always)
    func plan(of view: Int) -> ViewPlan { plans[views[view].plan] }

    /// The slot of the binding that states a frame attribute.
    @inline(__always)
    func slot(stating attribute: FrameAttribute, of view: Int) -> Int? {
        let slot = statedSlots[views[view].plan &* ViewPlan.statedSlotCount &+ Int(attribute.rawValue)]
        return slot < 0 ? nil : Int(slot)
    }

    @inline(__always)
    mutating func read(_ offset: Int, of view: Int) throws -> Double {
        let index = views[view].firstSlot &+ offset
        if slots[index].state != .done { try demand(offset, of: view) }
        let slot = slots[index]
        marks.formUnion(view == current ? slot.marks : slot.marks.intersection(.shared))
        level = min(level, slot.level)
        return slot.value
    }

    /// Gives a slot that nobody has asked for yet a value that the slot being evaluated has found on its way.
    /// That saves evaluating it, and may be done only when it would read nothing more than has been read.
    @inline(__always)
    mutating func offer(_ value: Double, to offset: Int, of view: Int) {
        let index = views[view].firstSlot &+ offset
        guard level == Trial.none, value.isFinite, slots[index].state == .idle,
            views[view].group < 0 || offset >= SlotOffset.auto(.horizontal)
        else { return }
        var slot = Slot(constant: value)
        slot.marks = view == current ? marks : marks.intersection(.shared)
        slots[index] = slot
    }

    /// What went into a slot that has just been read.
    func marks(at offset: Int, of view: Int) -> Marks { slots[views[view].firstSlot + offset].marks }

    /// Runs work from the top, where no slot waits for it. Work that is suspended starts again once the slots that it
    /// waited for are done, so a chain of any length needs only a bounded stack.
    @inline(__always)
    mutating func settle<Result>(_ work: (inout Evaluator) throws -> Result) throws
        -> Result
    {
        while true {
            do {
                return try work(&self)
            } catch is Suspension {
                try finishPath()
            }
        }
    }

    private mutating func finishPath() throws {
        while path.count > 0 {
            (depth, current, marks, level) = (0, View.viewport, [], Trial.none)
            numbers.truncate(to: 0)
            stackItems.truncate(to: 0)
            limaItems.truncate(to: 0)
            values.removeAll(keepingCapacity: true)
            do {
                try finishLastStep()
            } catch is Suspension {
                continue
            }
        }
    }

    @inline(never)
    private mutating func demand(_ offset: Int, of view: Int) throws {
        let index = views[view].firstSlot + offset
        if slots[index].state == .busy, !mayReenter(step: Int(slots[index].level)) {
            reportCycle(from: Int(slots[index].level))
            slots[index] = Slot(constant: 0)
            slots[index].marks = .failed
            return
        }
        (slots[index].state, slots[index].level) = (.busy, Int32(truncatingIfNeeded: path.count))
        path.append(Step(view: view, offset: offset))
        guard depth < Self.depthLimit else { throw Suspension() }
        try finishLastStep()
    }

    /// A slot that set off a trial, by asking for the size on trial, may well have a value under its assumption.
    private func mayReenter(step: Int) -> Bool {
        guard let trial = trials.last, step < trial.step else { return false }
        let view = path[step].view
        switch jobs[views[view].firstJob + path[step].offset] {
        // An empty view takes its parent's size, and so starts no trial of its own.
        case .auto(let axis):
            return views[view].firstChild < 0 && [.view, .control].contains(plan(of: view).kind)
                && fittingGroups(axis, of: view) == nil
        case .stackCurve, .overflows: return false
        case .lima(let offset): return offset < SlotOffset.auto(.horizontal)
        default: return true
        }
    }

    @inline(__always)
    private mutating func finishLastStep() throws {
        let step = path[path.count &- 1]
        let reader = (current, marks, level, depth)
        (current, marks, level, depth) = (step.view, [], Trial.none, depth &+ 1)
        var slot = Slot(constant: try perform(jobs[views[step.view].firstJob &+ step.offset], for: step.view))
        if !slot.value.isFinite { slot.value = checked(slot.value, at: step) }

        let index = views[step.view].firstSlot &+ step.offset
        slot.marks = marks
        if level != Trial.none, !marks.contains(.failed) {
            slot.level = level
            trail.append(index)
        }
        slots[index] = slot
        path.removeLast()
        (current, marks, level, depth) = reader
    }

    @inline(__always)
    private mutating func perform(_ job: Job, for view: Int) throws -> Double {
        switch job {
        case .number(let start): return try number(from: start, in: view)
        case .value(let start, let memo): return try storeValue(from: start, memo: Int(memo), in: view)
        case .auto(let axis): return try auto(axis, of: view)
        case .viewportHeight: return try read(SlotOffset.auto(.vertical), of: View.root)
        case .stacked(let attribute): return try stacked(attribute, of: view)
        case .solved(let offset): return try solved(Int(offset), of: view)
        case .group(let index):
            try solveGroup(Int(index), ledBy: view)
            return 0
        case .lima(let offset): return try limaSlot(Int(offset), of: view)
        case .stackCurve(let axis): return Double(try stackCurve(axis, of: view))
        case .rowSize(let axis): return try rowSize(axis, of: view)
        case .rowOrigin(let axis): return try rowOrigin(axis, of: view)
        case .arrangement(let axis): return try arrange(view, on: axis)
        case .scrollContainer(let axis): return try scrollContainer(axis, of: view)
        case .contentExtent(let axis): return try measureContent(axis, of: view)
        case .overflows(let axis): return try overflows(axis, of: view) ? 1 : 0
        case .none: return 0
        }
    }

    private mutating func arrange(_ view: Int, on axis: Axis) throws -> Double {
        if plan(of: view).kind.holdsRows { requireAllRows() }
        return switch plan(of: view).kind {
        case .tableView: try arrangeTable(view)
        case .collectionView: try arrangeFlow(view)
        default: try arrangeStack(view, on: axis)
        }
    }

    /// Tells the budget of the memory that curves have taken, once it is worth a call.
    @inline(__always)
    mutating func chargeCurves() throws {
        if let bytes = curves.takeUnchargedBytes() { try budget.allocate(bytes: bytes) }
    }

    @inline(__always)
    mutating func spend(steps: Int) throws {
        unspentSteps &+= steps
        guard unspentSteps > 16384 else { return }
        let due = unspentSteps
        unspentSteps = 0
        try budget.spend(steps: due)
    }
}

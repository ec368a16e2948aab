import Expressions
import SourceText
import Templates

/// All that a translator may touch while it turns terms into code for one method.
///
/// Translators keep no state. Where the engine fills a slot with a number, they have this declare a constant, so
/// constants come out in the order of dependency.
struct MethodContext {
    typealias Work<Result> = (inout MethodContext) throws(Diagnostic) -> Result

    enum Purpose {
        /// The method sets frames. A value that turns out to need none can be used in an earlier method too.
        case layout
        /// The method is offered a `size` for the root, and may change no view.
        case fitting
    }

    private static let depthLimit: Int = 200
    private static let sizeLimit: Int = 1000

    let tree: UnitTree
    let views: ViewReferences
    let literals: LiteralTranslator
    let purpose: Purpose
    private(set) var state: StateTable
    /// The node whose term is being translated. Terms name other views by the way from this one.
    private(set) var reader: Int
    private var body: MethodBody
    private var slots: SlotTable = SlotTable()
    /// When the value being translated follows from the size of the reader's parent.
    private var dependence: ParentDependence = ParentDependence()
    /// The part of a frame that is being worked out.
    private var goal: (node: Int, attribute: FrameAttribute)?
    private var depth: Int = 0

    var template: Template { tree.template }
    var app: AppFacts { literals.app }
    var budget: Budget { literals.budget }

    init(_ tree: UnitTree, views: ViewReferences, literals: LiteralTranslator, state: StateTable, purpose: Purpose) {
        self.tree = tree
        self.views = views
        self.literals = literals
        self.state = state
        self.purpose = purpose
        reader = tree.root
        body = MethodBody(namer: views.names.namer)
    }

    // MARK: Constants, statements and state

    mutating func declare(_ code: Code, as name: String, type: String = "CGFloat") -> Code {
        body.declare(code, as: name, type: type)
    }

    /// Declares something of a view's, under a name such as `titleWidth`.
    mutating func declare(_ code: Code, as what: String, of node: Int, type: String = "CGFloat") -> Code {
        declare(code, as: name(what, of: node), type: type)
    }

    /// Declares a length that has no name in the source, and names it for the frame that first needs it; `nil` if no
    /// frame is being worked out.
    mutating func declareUnnamed(_ code: Code) -> Code? {
        guard let (node, attribute) = goal else { return nil }
        guard !code.operands.isEmpty else { return code }
        let role = attribute.isSize ? "area \(attribute.name)" : "offset \(attribute.axis.originName)"
        return body.declareProvisionally(code, as: name(role, of: node))
    }

    private func name(_ what: String, of node: Int) -> String {
        "\(slots.restsOnTrial ? "fitted" : "") \(views.names[node] ?? "") \(what)"
    }

    func hasDone(_ chore: MethodBody.Chore) -> Bool { body.hasDone(chore) }
    mutating func perform(_ chore: MethodBody.Chore, by statements: [Statement]) { body.perform(chore, by: statements) }
    mutating func takePending() -> [Statement] { body.takePending() }
    func finished(_ statements: [Statement]) -> [Statement] { body.finished(statements) }

    mutating func addState(_ key: String, label: String, startingAs first: TypedCode) throws(Diagnostic) -> TypedCode {
        try state.add(key, label: label, startingAs: first)
    }

    // MARK: Going deeper

    /// Bounds the recursion, and the memory, of whatever can call itself.
    mutating func nested<Result>(_ work: Work<Result>) throws(Diagnostic) -> Result {
        try budget.allocate(bytes: 48)
        guard depth < Self.depthLimit else {
            throw .inexpressible("an expression that depends on others \(Self.depthLimit) levels deep")
        }
        depth += 1
        defer { depth -= 1 }
        return try work(&self)
    }

    mutating func reading<Result>(from node: Int, _ work: Work<Result>) throws(Diagnostic) -> Result {
        let outer = reader
        reader = node
        defer { reader = outer }
        return try work(&self)
    }

    /// Works out one part of a view's frame, once.
    mutating func read(_ attribute: FrameAttribute, of node: Int, _ work: Work<Code>) throws(Diagnostic) -> Code {
        let axis = attribute.axis
        return try read(attribute.isSize ? .size(axis) : .origin(axis), of: node) { method throws(Diagnostic) in
            let outer = method.goal
            method.goal = (node, attribute)
            defer { method.goal = outer }
            let code = try work(&method)
            let label = attribute.isSize ? axis.sizeName : axis.originName
            return TypedCode(method.declare(code, as: label, of: node), .points)
        }.code
    }

    /// Works out a slot once, or once for each trial that it rests on.
    mutating func read(_ slot: SlotTable.Slot, of node: Int, _ work: Work<TypedCode>) throws(Diagnostic) -> TypedCode {
        let key = SlotTable.Key(node: node, slot: slot)
        let entry = if let known = slots[key] { known } else { try fill(key, work) }
        // What has no constant of its own is written out for each reader.
        try budget.allocate(bytes: entry.value.code.size * 48)
        slots.rest(on: entry)
        if node == reader { dependence.formUnion(entry.dependence) }
        return entry.value
    }

    private mutating func fill(_ key: SlotTable.Key, _ work: Work<TypedCode>) throws(Diagnostic) -> SlotTable.Entry {
        guard let opening = slots.open(key) else {
            throw .error(.cycle, "a value of \(quoted(template.name(of: key.node))) depends on itself", at: nil)
        }
        defer { slots.close(opening) }
        var (value, dependence) = try tracingDependence(of: key.node) { method throws(Diagnostic) in
            try method.nested(work)
        }
        guard value.code.size <= Self.sizeLimit else {
            throw .inexpressible("an expression of over \(Self.sizeLimit) terms")
        }
        for axis in Axis.allCases { dependence[axis] = declare(dependence[axis], as: "floats", type: "Bool") }
        return slots.store(value, dependence: dependence, in: opening)
    }

    /// Translates two branches of which only one will count.
    mutating func branch(on test: Code, _ first: Work<TypedCode>, else second: Work<TypedCode>) throws(Diagnostic)
        -> TypedCode
    {
        if case .boolean(let holds) = test { return try holds ? first(&self) : second(&self) }
        let before = dependence
        var left = try nested(first)
        let leftDependence = dependence
        dependence = before
        var right = try nested(second)
        for axis in Axis.allCases { dependence[axis] = test.choosing(leftDependence[axis], else: dependence[axis]) }
        if left.code == .null { left = TypedCode(.null, right.type, isOptional: true) }
        if left.type != right.type { right = try literals.convert(right, to: left.type) }
        return TypedCode(
            test.choosing(left.code, else: right.code), left.type, isOptional: left.isOptional || right.isOptional)
    }

    // MARK: Finding `auto`

    /// Translates something of a view's, and says when that follows from the size of its parent.
    mutating func tracingDependence<Result>(of node: Int, _ work: Work<Result>) throws(Diagnostic) -> (
        value: Result, dependence: ParentDependence
    ) {
        let outer = dependence
        dependence = ParentDependence()
        defer { dependence = outer }
        let value = try reading(from: node, work)
        return (value, dependence)
    }

    /// Notes that a view's size is being read, which matters if it is the reader's parent.
    mutating func noteReading(_ axis: Axis, of node: Int) {
        if node == tree.parent(reader) { dependence[axis] = .boolean(true) }
    }

    mutating func trying(_ assumption: SlotTable.Assumption, of node: Int, on axis: Axis, _ work: Work<Code>)
        throws(Diagnostic) -> Code
    {
        slots.beginTrial(of: node, on: axis, assuming: assumption)
        defer { slots.endTrial() }
        return try work(&self)
    }

    mutating func isSizeOnTrial(_ axis: Axis, of node: Int) -> Bool { slots.isSizeOnTrial(axis, of: node) }
    mutating func assumedRoom(_ axis: Axis, of node: Int) -> Code? { slots.assumedRoom(axis, of: node) }
}

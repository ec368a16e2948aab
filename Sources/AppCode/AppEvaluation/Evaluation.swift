import AppSyntax
import SourceText

/// One run through some of an app's code, which works out what can be known and treats the rest as unknown.
///
/// It always ends: it has fuel, which every step burns, and once that is gone every value is unknown. Fuel does not
/// depend on the machine, so neither does the outcome.
package final class Evaluation {
    private static let totalFuel: Int = 300_000
    /// For one method that is started from outside, so that an endless one does not starve the others.
    private static let entryFuel: Int = 20_000
    private static let globalFuel: Int = 1500
    /// Evaluation recurses, and this bounds its stack.
    private static let deepest: Int = 160

    package let index: CodeIndex
    package let heap = Heap()
    let vocabularies: [any Vocabulary]
    /// `nil` in the runs that it makes itself.
    let models: ModelSampler?
    /// The objects that stand for every instance of their types, wherever code makes or is handed one.
    package var standIns: [AppObject] = []
    /// Is told of each object that an initializer has made.
    var onConstruction: ((AppObject) -> Void)?
    /// The first fault in each file in which a body that was needed could not be read.
    package private(set) var faults: [Diagnostic] = []
    /// Whether some code was left unread for want of fuel.
    package private(set) var wasCutShort = false

    private var fuel = Evaluation.totalFuel
    /// The fuel that the work at hand must leave, and the fuel that its entry point must.
    private var reserve = 0
    private var entryReserve = 0
    private var depth = 0
    private var running: [ObjectIdentifier] = []
    private var finished: Set<ObjectIdentifier> = []
    private var globals: [ObjectIdentifier: Cell] = [:]
    private(set) var isMakingGlobal = false

    package init(_ index: CodeIndex, vocabularies: [any Vocabulary], models: ModelSampler?) {
        self.index = index
        self.vocabularies = vocabularies
        self.models = models
    }

    /// Calls a method as the system would. Gives `nil` if the app has none of that name with those labels.
    @discardableResult
    package func send(_ name: String, _ arguments: [CallArgument] = [], to object: AppObject) -> AppValue? {
        guard let site = object.type.site else { return nil }
        let call = Call(receiver: .object(object), name: name, arguments: arguments, site: site, offset: 0)
        return withAllowance(Self.entryFuel * 3) { Calls(self).resultOfAppMethod(call) }
    }

    /// Runs code with nothing known of its arguments. A variable is read, and then given an unknown value.
    /// - Parameter receiver: By default, any instance of the type that declares it.
    package func run(_ user: CodeUser, on receiver: AppObject? = nil) {
        withAllowance(receiver == nil ? Self.entryFuel / 4 : Self.entryFuel) {
            EntryPoints(self).run(user, on: receiver)
        }
    }

    /// Sets a property as code outside the object would.
    package func assign(_ value: AppValue, to name: String, of receiver: AppValue, at site: Site, offset: Int) {
        withAllowance(Self.entryFuel) { Members(self, at: site, offset: offset).assign(value, to: name, of: receiver) }
    }

    /// Runs something that the app may or may not do.
    package func perhaps(_ work: () -> Void) {
        _ = either([true, false]) {
            if $0 { work() }
            return .unset
        }
    }

    /// Tries each of several possibilities from the same state, and gives what any of them gave.
    package func either<Choice>(_ choices: [Choice], _ work: (Choice) -> AppValue) -> AppValue {
        if choices.count == 1 { return work(choices[0]) }
        let mark = heap.mark
        var (values, branches): ([AppValue], [Heap.Changes]) = ([], [])
        for choice in choices {
            values.append(work(choice))
            branches.append(changes(since: mark))
            heap.undo(to: mark)
        }
        heap.merge(branches)
        return .any(of: values)
    }

    /// Calls a closure or a function that code has passed.
    package func call(_ function: AppValue, with arguments: [AppValue], like call: Call) -> AppValue {
        Calls(self).result(
            ofValue: function,
            Call(
                receiver: .unset, name: "", arguments: arguments.map { CallArgument($0) }, site: call.site,
                offset: call.offset))
    }

    /// Gives `.name` its meaning as a member of a type.
    package func resolve(_ value: AppValue, as typeName: String, at site: Site) -> AppValue {
        Coercion(self, at: site).coerce(value, to: index.external(typeName))
    }

    /// Whether a function or a closure has been entered.
    package func hasRun(_ code: AnyObject) -> Bool { finished.contains(ObjectIdentifier(code)) }

    /// Burns fuel. Gives whether there is any left.
    @discardableResult
    package func spend(_ steps: Int = 1) -> Bool {
        fuel -= steps
        if fuel <= 0 { wasCutShort = true }
        return fuel > reserve
    }

    package func apply(_ symbol: String, _ left: AppValue, _ right: AppValue) -> AppValue {
        Operators.apply(symbol, left, right)
    }

    /// `nil` if that cannot be told.
    package func areEqual(_ left: AppValue, _ right: AppValue) -> Bool? { Operators.equal(left, right) }

    /// Runs work that may burn only some of the fuel that is left.
    package func withAllowance<Output>(_ steps: Int, _ work: () -> Output) -> Output {
        let outer = (reserve, entryReserve)
        reserve = max(reserve, fuel - steps)
        entryReserve = reserve
        defer { (reserve, entryReserve) = outer }
        return work()
    }

    /// Follows a call as far as it is worth it; `nil` if that is not at all.
    func making(_ effort: Effort, _ work: () -> AppValue?) -> AppValue? {
        let (outer, before) = (reserve, fuel)
        switch effort {
        case .none: return nil
        case .whole: return work()
        case .limited(let steps):
            reserve = max(outer, fuel - steps)
            defer { reserve = outer }
            return work()
        case .ownFuel(let steps):
            guard fuel > reserve else { return nil }
            reserve = max(entryReserve, fuel - steps)
            defer { reserve = max(entryReserve, outer - (before - fuel)) }
            return work()
        }
    }

    /// Goes one level deeper, or gives `nil` if there is no fuel or no stack for that.
    func nested<Output>(_ work: () -> Output) -> Output? {
        guard spend(), depth < Self.deepest else { return nil }
        depth += 1
        defer { depth -= 1 }
        return work()
    }

    /// Runs a function or an accessor, unless it is already running twice over. Twice lets one helper serve nested views.
    func entering(_ declaration: AnyObject, _ work: () -> AppValue) -> AppValue? {
        let identity = ObjectIdentifier(declaration)
        guard running.count(where: { $0 == identity }) < 2 else { return nil }
        running.append(identity)
        defer { running.removeLast() }
        finished.insert(identity)
        return nested(work)
    }

    func isRunning(_ declaration: AnyObject) -> Bool { running.contains(ObjectIdentifier(declaration)) }

    func changes(since mark: Heap.Mark) -> Heap.Changes {
        spend(heap.writeCount(since: mark) / 4)
        return heap.changes(since: mark)
    }

    /// The cell of a global or a static variable. As in Swift, it gets its value when it is first needed.
    func cell(ofGlobal variable: VariableDeclaration, initialValue: () -> AppValue) -> Cell {
        if let known = globals[ObjectIdentifier(variable)] { return known }
        // It has its own allowance, since it is kept, and must not depend on who happens to need it first.
        let (outer, before) = ((isMakingGlobal, reserve, entryReserve), fuel)
        (isMakingGlobal, reserve, entryReserve) = (
            true, max(0, fuel - Self.globalFuel), max(0, fuel - Self.entryFuel / 4)
        )
        defer { (isMakingGlobal, reserve, entryReserve) = (outer.0, max(outer.2, outer.1 - (before - fuel)), outer.2) }
        globals[ObjectIdentifier(variable)] = heap.makePermanentCell(.anything)
        let cell = heap.makePermanentCell(initialValue())
        globals[ObjectIdentifier(variable)] = cell
        return cell
    }

    func content(of body: Body) -> Body.Content {
        let content = body.content
        if let fault = content.fault, !faults.contains(where: { $0.position?.file === fault.position?.file }) {
            faults.append(fault)
        }
        return content
    }
}

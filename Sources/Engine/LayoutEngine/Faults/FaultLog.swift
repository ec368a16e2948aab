import Expressions
import SourceText
import Templates

/// What has gone wrong in one layout. Whether a fault deserves reporting is for `LayoutContext.report` to decide.
struct FaultLog {
    /// The most steps of a cycle that a message spells out.
    static var longestCycle: Int { 200 }

    /// How many faults and warnings have been met, listed or not.
    private(set) var encounters: Int = 0
    private var diagnostics: DiagnosticList
    private var flaws: [Diagnostic: LayoutFlaw] = [:]
    /// The constraint whose numbers are being evaluated. Faults are then its own, and not those of any attribute.
    private var blamedConstraint: Int?

    init(_ diagnostics: [Diagnostic]) { self.diagnostics = DiagnosticList(diagnostics) }

    var hasErrors: Bool { diagnostics.hasErrors }

    /// Whether another diagnostic would be kept. Ask before work that only words one.
    func hasRoom(for severity: Diagnostic.Severity) -> Bool { diagnostics.hasRoom(for: severity) }

    mutating func countEncounter() { encounters += 1 }
    mutating func blame(constraint index: Int?) { blamedConstraint = index }
    mutating func add(_ diagnostic: Diagnostic) { diagnostics.add(diagnostic) }

    mutating func add(_ flaw: LayoutFlaw) {
        guard hasRoom(for: flaw.diagnostic.severity), flaws[flaw.diagnostic] == nil else { return }
        flaws[flaw.diagnostic] = flaw
        add(flaw.diagnostic)
    }

    mutating func add(
        _ fault: ValueFault, as severity: Diagnostic.Severity, at slot: SlotID, pointingAt word: String?,
        in tree: borrowing ViewTree
    ) {
        guard hasRoom(for: severity) else { return }
        let source =
            if let blamedConstraint { SlotSource(constraint: blamedConstraint, of: tree.template) } else {
                SlotSource(slot, in: tree)
            }
        let position = word.flatMap { source.origin?.position(of: $0) } ?? source.position
        add(.fault(fault, in: source.name, severity: severity, at: position))
    }

    /// Reports a result that no slot holds, such as a frame that has overflowed in rounding.
    @inline(never)
    mutating func addNotFinite(_ result: String, of view: ViewID, in tree: borrowing ViewTree) {
        let message = "the \(result) of \(quoted(tree.name(of: view))) is infinite or not a number"
        add(.error(.notFinite, message, at: tree.position(of: view)))
    }

    /// - Parameter slots: The first slots of the cycle, which has `length` in all.
    mutating func addCycle(_ slots: [SlotID], length: Int, in tree: borrowing ViewTree) {
        countEncounter()
        guard hasRoom(for: .error) else { return }
        var names: [String] = []
        var last: (view: ViewID, name: String)?
        for slot in slots where slot.view != .viewport {
            let source = SlotSource(slot, in: tree)
            // A size and the `auto` in it are one attribute to the reader.
            if let last, last == (slot.view, source.name) { continue }
            last = (slot.view, source.name)
            names.append("\(source.node.id.map { "#\($0)" } ?? source.node.className).\(source.name)")
        }
        let (first, rest) = (SlotSource(slots[0], in: tree), length - slots.count)
        let steps = names + (rest > 0 ? ["\(rest) more"] : []) + names.prefix(1)
        let message = "\(quoted(first.name)) depends on itself, in a cycle: \(steps.joined(separator: " → "))"
        add(.error(.cycle, message, at: first.position))
    }

    /// Adds the budget's refusal. It goes first, since a list that is full would drop it.
    mutating func addRefusal(_ refusal: Diagnostic) {
        diagnostics = DiagnosticList([refusal] + diagnostics.inSourceOrder)
    }

    func outcome(of tree: FrameTree?, missing: MissingDeclarations) -> LayoutOutcome {
        let listed = diagnostics.inSourceOrder
        return LayoutOutcome(
            tree: hasErrors ? nil : tree, diagnostics: listed, flaws: listed.compactMap { flaws[$0] }, missing: missing)
    }
}

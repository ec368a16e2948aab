import SourceText

/// Where a run stands, what it has spent, and what it has refused or passed over.
final class Ledger {
    let budget: Budget
    /// Whether the code at hand may or may not run.
    var isInDoubt: Bool = false
    private(set) var faults: DiagnosticList = DiagnosticList()
    /// The limit that has stopped the run.
    private(set) var limit: Diagnostic?

    private let file: SourceFile
    /// Where each running statement starts. One that is in doubt has the place of the statement that cast the doubt.
    private var statements: [Int] = []
    /// One refusal says enough of a statement.
    private var refusals: [Int: Diagnostic] = [:]

    init(file: SourceFile, budget: Budget) {
        self.file = file
        self.budget = budget
    }

    var statementOffset: Int { statements.last ?? 0 }
    var depth: Int { statements.count }
    var errors: [Diagnostic] { faults.inSourceOrder.filter { $0.severity == .error } }

    /// The faults, without the warnings at places that have an error.
    var report: [Diagnostic] {
        let refused = Set(errors.map(\.position))
        return faults.inSourceOrder.filter { $0.severity == .error || !refused.contains($0.position) }
    }

    /// - Parameter offset: 0 stands for the statement at hand.
    func position(_ offset: Int = 0) -> SourcePosition { file.position(offset == 0 ? statementOffset : offset) }

    func beginStatement(at offset: Int) { statements.append(isInDoubt ? statementOffset : offset) }

    func endStatement() { statements.removeLast() }

    func add(_ fault: Diagnostic) {
        if fault.isForLimit { limit = limit ?? fault } else { faults.add(fault) }
    }

    /// Gives `nil`, and keeps the fault, if the work has one.
    @discardableResult
    func recording<Output>(_ work: () throws(Diagnostic) -> Output) -> Output? {
        do { return try work() } catch { add(error) }
        return nil
    }

    /// Refuses the statement at hand.
    /// - Parameter name: That of the view, the property or the call that could move a frame.
    @discardableResult
    func refuse(through name: String) -> Diagnostic {
        let what = isInDoubt ? "depends on what is not known" : "cannot be run"
        let message = "this statement \(what), and could change the layout through \(quoted(name))"
        let refusal = refusals[statementOffset] ?? .error(.unsupportedSwift, message, at: position())
        refusals[statementOffset] = refusal
        faults.add(refusal)
        return refusal
    }

    func skipStatement() { faults.add(.warning(.skippedStatement, "this statement is not run", at: position())) }

    /// The faults of a function count only if it makes a view.
    func forgetFaults() { (faults, refusals) = (DiagnosticList(), [:]) }
}

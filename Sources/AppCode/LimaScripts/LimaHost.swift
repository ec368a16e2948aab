import AppEvaluation
import AppSyntax
import SourceText

/// Holds a run to the request's limits, and judges each statement: whether it was run, was passed over, or must be refused.
final class LimaHost: ScriptHost {
    /// About what the heap keeps of each step.
    private static let bytesOfStep: Int = 32
    /// The most operators that the parser allows in a row.
    private static let longestChain: Int = 416

    private let views: DeclaredViews
    private let properties: PropertySetter
    private let terms: Terms
    private let ledger: Ledger
    /// For each running statement, how many changes the views had had when it began.
    private var changesBefore: [Int] = []
    /// The last `break` or `continue` that may or may not have run, until its loop ends.
    private var doubtfulJump: (word: String, depth: Int)?

    init(views: DeclaredViews, properties: PropertySetter, terms: Terms, ledger: Ledger) {
        (self.views, self.properties, self.terms, self.ledger) = (views, properties, terms, ledger)
    }

    var isInDoubt: Bool {
        get { ledger.isInDoubt }
        set { ledger.isInDoubt = newValue }
    }

    func spend(_ steps: Int) -> Bool {
        guard ledger.limit == nil else { return false }
        do { try ledger.budget.allocate(bytes: steps * Self.bytesOfStep) } catch { ledger.add(error) }
        return ledger.limit == nil
    }

    /// A level of views takes up to four of the evaluation's, and the longest chain of operators takes the rest.
    func allows(depth: Int) -> Bool {
        guard depth > Self.longestChain else { return true }
        do { try ledger.budget.checkNesting((depth - Self.longestChain) / 4, of: "calls", at: ledger.position()) } catch
        { ledger.add(error) }
        return ledger.limit == nil
    }

    func beginStatement(at offset: Int) {
        ledger.beginStatement(at: offset)
        changesBefore.append(views.changeCount)
    }

    func end(_ statement: Statement, giving value: AppValue) {
        defer { ledger.endStatement() }
        let hasChangedViews = changesBefore.removeLast() < views.changeCount
        switch statement {
        case .variable(let pattern, _, _):
            guard case .name(let name) = pattern.kind else { return }
            if name == "_", value.term?.call != nil { ledger.skipStatement() }
            if name != "_" { views.name(value, name, isOutlet: false) }
        case .expression(let expression): end(expression, giving: value)
        case .breakOut where isInDoubt: doubtfulJump = ("break", ledger.depth)
        case .nextRound where isInDoubt: doubtfulJump = ("continue", ledger.depth)
        case .iteration, .loop:
            guard let (word, depth) = doubtfulJump, depth > ledger.depth else { return }
            doubtfulJump = nil
            if hasChangedViews { ledger.refuse(through: word) }
        default: break
        }
    }

    private func end(_ expression: Expression, giving value: AppValue) {
        // A list of children would take the view, or a variable would hold it, only at times.
        if isInDoubt, let view = views.first(in: value) { ledger.refuse(through: views.className(of: view)) }
        switch expression.kind {
        case .assignment(let target, nil, _):
            if let name = target.keyPath, name != "view", !name.contains(".") {
                views.name(value, name, isOutlet: true)
            }
        case .call(let callee, _):
            guard let term = value.term, term.call != nil, !term.isWarnedOf else { return }
            term.isWarnedOf = true
            if callee.keyPath?.hasPrefix("super.") != true { ledger.skipStatement() }
        default: break
        }
    }

    func noteUndecidedStatement() { ledger.skipStatement() }

    func review(_ value: AppValue, of expression: Expression) -> AppValue { terms.review(value, of: expression) }

    func apply(_ operation: ScriptOperation, to operands: [CallArgument], at offset: Int) -> AppValue? {
        let value = TermOperators(terms: terms, ledger: ledger).apply(operation, to: operands, at: offset)
        // No formula can choose between views.
        guard case .failure? = value?.term?.reading, let view = views.first(in: .tuple(operands)) else { return value }
        return Term(.failure(ledger.refuse(through: views.className(of: view)))).value
    }

    func assign(_ value: AppValue, to name: String, of holder: AppValue, at offset: Int) -> AppValue? {
        if let (view, path) = holder.term?.property {
            properties.set("\(path).\(name)", of: view, to: value, at: offset)
            return nil
        }
        if let view = views.first(in: value) ?? views.first(in: holder) {
            ledger.refuse(through: views.className(of: view))
        } else if let word = Harmless.layoutWord(in: holder.term?.call ?? "") {
            ledger.refuse(through: word)
        } else {
            ledger.skipStatement()
        }
        return terms.spoiled(holder)
    }
}

import Expressions
import SourceText
import Templates

/// Relations, their arithmetic and their tags.
extension BlockParser {
    private static let relations: [(sign: String, relation: ConstraintRelation)] = [
        ("==", .equal), ("<=", .lessThanOrEqual), (">=", .greaterThanOrEqual),
    ]

    /// Makes a constraint, which is not installed yet.
    mutating func relation(allowsCommaTags: Bool) throws(Diagnostic) -> Int {
        let start = token.range.lowerBound
        var left = try sum()
        guard var relation = Self.relations.first(where: { take($0.sign) })?.relation else {
            throw unexpected(for: "'==', '<=' or '>='")
        }
        var right = try sum()
        let written = start..<lastEnd
        if !left.isBare { (left, right, relation) = (right, left, relation.reversed) }
        guard left.isBare, let first = left.item else {
            let reason = left.item == nil && right.item == nil ? "names no view" : "needs a bare attribute on one side"
            throw invalid(written, reason)
        }
        if let reason = ConstraintDraft.mismatch(of: first, and: right.item) { throw invalid(written, reason) }
        guard [right.multiplier, right.constant].allSatisfy({ $0.literal?.isFinite ?? true }) else {
            throw invalid(written, "has a number that is not finite")
        }

        var draft = ConstraintDraft(
            first, relation, right.item, multiplier: right.item == nil ? 1 : right.multiplier.number,
            constant: right.constant.number, priority: 1000, at: position(start))
        (draft.text, draft.identifier) = (lexer.text(in: written), groups.last?.name)
        while take("^") || allowsCommaTags && take(",") { try tag(&draft) }
        try budget.allocate(bytes: 512)
        return reader.store.add(draft, host: host, views: reader.views)
    }

    private mutating func tag(_ draft: inout ConstraintDraft) throws(Diagnostic) {
        if case .string = token.kind {
            draft.identifier = try expectString()
            return
        }
        let start = token.range.lowerBound
        let priority = try sum()
        guard priority.item == nil, priority.constant.literal.map({ $0 > 0 && $0 <= 1000 }) ?? true else {
            let written = quoted(lexer.text(in: start..<lastEnd))
            throw fault(.invalidConstraint, "a priority is above 0 and at most 1000, not \(written)", at: start)
        }
        draft.priority = priority.constant.number
    }

    private mutating func sum() throws(Diagnostic) -> LinearForm {
        let start = token.range.lowerBound
        var form = try product()
        while let operation: InfixOperator = take("+") ? .add : take("-") ? .subtract : nil {
            let operand = try product()
            form = try combine(form, operation, operand, from: start)
        }
        return form
    }

    private mutating func product() throws(Diagnostic) -> LinearForm {
        let start = token.range.lowerBound
        var form = try factor()
        while let operation: InfixOperator = take("*") ? .multiply : take("/") ? .divide : nil {
            let operand = try factor()
            form = try combine(form, operation, operand, from: start)
        }
        return form
    }

    private mutating func factor() throws(Diagnostic) -> LinearForm {
        let start = token.range.lowerBound
        try budget.spend()
        if take("-") {
            let operand = try nested { parser throws(Diagnostic) in try parser.factor() }
            return try combine(LinearForm(0), .subtract, operand, from: start)
        }
        guard take("(") else { return try operand() }
        let form = try nested { parser throws(Diagnostic) in try parser.sum() }
        try expect(")")
        return form
    }

    private func combine(_ left: LinearForm, _ operation: InfixOperator, _ right: LinearForm, from start: Int)
        throws(Diagnostic) -> LinearForm
    {
        guard let form = left.applying(operation, right) else {
            throw invalid(start..<lastEnd, "does not reduce to attribute * multiplier + constant")
        }
        try checkNesting(form.depth)
        if form.depth > 0 { try budget.allocate(bytes: 128) }
        return form
    }

    /// A fault of form, unless a misspelled name is the likelier cause.
    private func invalid(_ range: Range<Int>, _ reason: String) -> Diagnostic {
        doubt.map(fault(for:))
            ?? fault(.invalidConstraint, "\(quoted(lexer.text(in: range))) \(reason)", at: range.lowerBound)
    }
}

import Expressions
import SourceText
import Templates

/// The value of `constraint(…)` or `vfl-constraint(…)`.
struct StyleConstraint {
    let drafts: [ConstraintDraft]
    /// What a listing of the rules says of it.
    let listed: Value

    init(relation text: String, constant: Double, multiplier: Double) throws(ValueFault) {
        var reader = ConstraintScanner(text)
        let first = try reader.item()
        guard let first, let relation = reader.relation() else { throw reader.fault("'item.attribute ==' to start it") }
        let second = try reader.item()
        try reader.expectEnd()
        if let reason = ConstraintDraft.mismatch(of: first, and: second) {
            let advice = second == nil ? "relates a position to a number; relate it to one of __superView" : reason
            throw ValueFault(.invalidConstraint, "\(quoted(text)) \(advice)")
        }
        var draft = ConstraintDraft(
            first, relation, second, multiplier: .literal(second == nil ? 1 : multiplier), constant: .literal(constant),
            priority: 1000, at: nil)
        draft.text =
            text + (multiplier == 1 ? "" : " * \(multiplier.text)") + (constant == 0 ? "" : " + \(constant.text)")
        drafts = [draft]
        listed = .object([
            "constraint": .string(text), "constant": .number(constant), "multiplier": .number(multiplier),
        ])
    }

    init(visualFormat text: String) throws(ValueFault) {
        var format = VisualFormat(text)
        drafts = try format.constraints()
        listed = .object(["vfl": .string(text)])
    }
}

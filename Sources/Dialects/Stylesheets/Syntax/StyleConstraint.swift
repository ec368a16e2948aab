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

/// The words that both forms of constraint are made of. Spaces between them mean nothing.
struct ConstraintScanner {
    let text: String
    private var rest: Substring

    private static let relations: [(sign: String, relation: ConstraintRelation)] = [
        ("==", .equal), ("<=", .lessThanOrEqual), (">=", .greaterThanOrEqual),
        ("=", .equal), ("<", .lessThanOrEqual), (">", .greaterThanOrEqual),
    ]

    init(_ text: String) {
        self.text = text
        rest = text.drop(while: \.isWhitespace)
    }

    mutating func take(_ sign: String) -> Bool {
        guard rest.starts(with: sign) else { return false }
        rest = rest.dropFirst(sign.count).drop(while: \.isWhitespace)
        return true
    }

    mutating func expect(_ sign: String) throws(ValueFault) {
        guard take(sign) else { throw fault("'\(sign)'") }
    }

    func expectEnd() throws(ValueFault) {
        guard rest.isEmpty else { throw fault("the end") }
    }

    mutating func relation() -> ConstraintRelation? {
        Self.relations.first { take($0.sign) }?.relation
    }

    mutating func number() -> Double? {
        let unsigned = rest.trimmingPrefix("-")
        let digits = rest[..<unsigned.prefix(while: { $0.isNumber || $0 == "." }).endIndex]
        guard let number = Double(digits), number.isFinite, take(String(digits)) else { return nil }
        return number
    }

    mutating func view() throws(ValueFault) -> ViewReference {
        if take("__self") { return .host }
        if take("__superView") || take("__superview") { return .superviewOfHost }
        guard !rest.starts(with: "__"), take("_") else { throw fault("__self, __superView or _id") }
        return .id(word())
    }

    /// `nil` for `__constant`.
    mutating func item() throws(ValueFault) -> ConstraintDraft.Item? {
        if take("__constant") {
            if take(".") { try expect("notAnAttribute") }
            return nil
        }
        let view = try view()
        try expect(".")
        let name = word()
        if let attribute = name == "lastBaseline" ? .baseline : ConstraintAttribute(rawValue: name) {
            return .init(view, attribute)
        }
        let inMargins: [ConstraintAttribute] = [.left, .right, .top, .bottom, .leading, .trailing, .centerX, .centerY]
        let names = inMargins.map { $0.rawValue + ($0.rawValue.hasPrefix("center") ? "WithinMargins" : "Margin") }
        if let index = names.firstIndex(of: name) { return .init(view, inMargins[index], of: .margins) }
        throw ValueFault(
            .invalidConstraint, "unknown attribute \(quoted(name)) in \(quoted(text))",
            suggestion: nearestName(to: name, among: ConstraintAttribute.allCases.map(\.rawValue) + names))
    }

    func fault(_ wanted: String) -> ValueFault {
        let found = rest.isEmpty ? "the end" : quoted(rest)
        return ValueFault(.invalidConstraint, "in \(quoted(text)): expected \(wanted) but found \(found)")
    }

    private mutating func word() -> String {
        let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
        rest = rest[word.endIndex...].drop(while: \.isWhitespace)
        return word.camelCased
    }
}

import Expressions
import SourceText

/// The words that the visual format and a stylesheet's constraints are made of. Spaces between them mean nothing.
package struct ConstraintScanner {
    let text: String
    private var rest: Substring
    /// The numbers that code has named; `nil` in a stylesheet, which spells a view as `_id`.
    private let metrics: [String: Double]?

    private static let relations: [(sign: String, relation: ConstraintRelation)] = [
        ("==", .equal), ("<=", .lessThanOrEqual), (">=", .greaterThanOrEqual),
        ("=", .equal), ("<", .lessThanOrEqual), (">", .greaterThanOrEqual),
    ]

    package init(_ text: String, metrics: [String: Double]? = nil) {
        self.metrics = metrics
        self.text = text
        rest = text.drop(while: \.isWhitespace)
    }

    package mutating func take(_ sign: String) -> Bool {
        guard rest.starts(with: sign) else { return false }
        rest = rest.dropFirst(sign.count).drop(while: \.isWhitespace)
        return true
    }

    package mutating func expect(_ sign: String) throws(ValueFault) {
        guard take(sign) else { throw fault("'\(sign)'") }
    }

    package func expectEnd() throws(ValueFault) {
        guard rest.isEmpty else { throw fault("the end") }
    }

    package mutating func relation() -> ConstraintRelation? {
        Self.relations.first { take($0.sign) }?.relation
    }

    package mutating func number() -> Double? {
        if case let name = String(rest.prefix(while: Self.continuesName)), let number = metrics?[name], take(name) {
            return number
        }
        let unsigned = rest.trimmingPrefix("-")
        let digits = rest[..<unsigned.prefix(while: { $0.isNumber || $0 == "." }).endIndex]
        guard let number = Double(digits), number.isFinite, take(String(digits)) else { return nil }
        return number
    }

    package mutating func view() throws(ValueFault) -> ViewReference {
        if metrics != nil {
            guard case let name = String(rest.prefix(while: Self.continuesName)), !name.isEmpty, take(name) else {
                throw fault("a view's name")
            }
            return .id(name)
        }
        if take("__self") { return .host }
        if take("__superView") || take("__superview") { return .superviewOfHost }
        guard !rest.starts(with: "__"), take("_") else { throw fault("__self, __superView or _id") }
        return .id(word())
    }

    /// `nil` for `__constant`.
    package mutating func item() throws(ValueFault) -> ConstraintDraft.Item? {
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

    package func fault(_ wanted: String) -> ValueFault {
        let found = rest.isEmpty ? "the end" : quoted(rest)
        return ValueFault(.invalidConstraint, "in \(quoted(text)): expected \(wanted) but found \(found)")
    }

    private static func continuesName(_ character: Character) -> Bool {
        character.isLetter || character.isNumber || character == "_"
    }

    private mutating func word() -> String {
        let word = rest.prefix { Self.continuesName($0) || $0 == "-" }
        rest = rest[word.endIndex...].drop(while: \.isWhitespace)
        return word.camelCased
    }
}

extension StringProtocol {
    /// `avatar-view--corner-radius` as `avatarView.cornerRadius`.
    package var camelCased: String {
        guard utf8.contains(UInt8(ascii: "-")) else { return String(self) }
        var (result, dashes) = ("", 0)
        for scalar in unicodeScalars {
            if scalar == "-" {
                dashes += 1
                continue
            }
            // A mark stays on its dash, rather than join those of the letter before.
            if dashes > 0, scalar.isMark { result += "-" } else if dashes > 1 { result += "." }
            result += dashes == 1 && !result.isEmpty ? scalar.properties.uppercaseMapping : String(scalar)
            dashes = 0
        }
        return result
    }
}

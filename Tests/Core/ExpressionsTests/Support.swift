import Expressions
import SourceText

/// An app with one colour, one image, one font and one text style.
struct SampleContext: OperationContext {
    var byteLimit = 1000

    func color(named name: String) -> Color? { name == "brand" ? Color(hex: "#123456") : nil }
    func imageSize(named name: String) -> Size? { name == "logo" ? Size(width: 30, height: 20) : nil }
    func font(named name: String) -> Font? { name == "House Sans" ? Font(family: name, size: 0) : nil }

    func textStyle(named name: String) -> Font? {
        var headline = Font(size: 20, weight: .semibold)
        headline.leading = 25
        return name == "headline" ? headline : nil
    }

    func reportMissing(_ resource: ResourceKind, named name: String) throws(ValueFault) {
        throw ValueFault(DiagnosticCode(rawValue: "unknown-\(resource)") ?? .other, name)
    }
}

func parse(_ text: String, nestingLimit: Int = 128) throws(SyntaxFault) -> Syntax? {
    try ParsedExpression.parse(text, nestingLimit: nestingLimit).syntax
}

/// The value of an expression whose names are those of `Syntax.values`.
func evaluate(_ text: String) throws -> Value? {
    try parse(text)?.value()
}

extension Value {
    static func numbers(_ members: [String: Double]) -> Value { .object(members.mapValues(Value.number)) }
}

extension Syntax {
    /// The tree, with every grouping written out.
    var grouped: String {
        func joined(_ items: [Syntax]) -> String { items.map(\.grouped).joined(separator: ", ") }
        return switch kind {
        case .number(let number): number.text
        case .string(let string): "'\(string)'"
        case .name(let name): name
        case .negation(let operand): "(-\(operand.grouped))"
        case .not(let operand): "(!\(operand.grouped))"
        case .percentage(let operand): "(\(operand.grouped)%)"
        case .chain(let first, let rest):
            rest.reduce(first.grouped) { "(\($0) \($1.infix.rawValue) \($1.operand.grouped))" }
        case .range(let lower, let upper, let includesUpper):
            "(\(lower?.grouped ?? "")\(includesUpper ? "..." : "..<")\(upper?.grouped ?? ""))"
        case .conditional(let condition, let yes, let no): "(\(condition.grouped) ? \(yes.grouped) : \(no.grouped))"
        case .call(let callee, let arguments): "\(callee.grouped)(\(joined(arguments)))"
        case .element(let base, let index): "\(base.grouped)[\(index.grouped)]"
        case .member(let name, let base): "(\(base.grouped)).\(name)"
        case .array(let items): "[\(joined(items))]"
        case .list(let items): "(\(joined(items)))"
        }
    }

    static let values: [String: Value] = [
        "nil": .null, "true": .boolean(true), "false": .boolean(false), "guess": .assumed("guess"),
        "user": .object(["name": .string("Ana"), "home.town": .string("Oslo"), "age": .number(30)]),
        "box": .numbers(["x": 1, "y": 2, "width": 3, "height": 4]),
        "long": .string(String(repeating: "x", count: 600)),
    ]

    /// Applies the operations straight from the tree, with no template between. A percentage is of 1.
    func value() throws -> Value {
        func apply(_ operation: Operation, _ operands: [Syntax]) throws -> Value {
            try operation.apply(to: operands.map { try $0.value() }, in: SampleContext())
        }
        switch kind {
        case .number(let number): return .number(number)
        case .string(let string): return .string(string)
        case .name(let path): return try Value.object(Self.values).member(at: path[...])
        case .negation(let operand): return try apply(.negate, [operand])
        case .not(let operand): return try apply(.not, [operand])
        case .percentage(let operand): return .number(try operand.value().asNumber() / 100)
        case .chain(let first, let rest):
            return try rest.reduce(first.value()) {
                try Operation.infix($1.infix).apply(to: [$0, $1.operand.value()], in: SampleContext())
            }
        case .range(let lower, let upper, let includesUpper):
            let range = Operation.range(hasLower: lower != nil, hasUpper: upper != nil, includesUpper: includesUpper)
            return try apply(range, [lower, upper].compactMap(\.self))
        case .conditional(let condition, let yes, let no): return try apply(.conditional, [condition, yes, no])
        case .call(let callee, let arguments):
            if let function = Builtin(rawValue: callee.grouped) { return try apply(.builtin(function), arguments) }
            return try apply(.call(name: callee.grouped), [callee] + arguments)
        case .element(let base, let index): return try apply(.element, [base, index])
        case .member(let name, let base): return try apply(.member(name), [base])
        case .array(let items): return try apply(.array, items)
        case .list(let items): return try apply(.list, items)
        }
    }
}

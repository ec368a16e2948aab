import Expressions
import SourceText
import Templates

/// A value that the Swift computes from literals and from names that the request supplies.
///
/// It stays a tree until a property takes it, since that property's type says what its names are likely to hold.
struct Computation {
    /// An operator and its right operand, which starts at the offset.
    typealias Link = (infix: InfixOperator, operand: Computation, offset: Int)

    indirect enum Kind {
        case constant(Value)
        case name(String, offset: Int)
        case localized(key: String, text: String)
        case symbol(named: Computation)
        /// Operators of one precedence, applied from the left. A long sum is flat, so it does not count as nesting.
        case chain(Computation, [Link])
        case operation(Operation, [Computation], offset: Int)
        /// A call of one of the request's `functions`.
        case call(String, [Computation], offset: Int)
    }

    /// The bytes after which a spelling leaves its further operands out.
    private static let longestSpelling: Int = 256

    let kind: Kind
    let depth: Int
    /// How many values it holds. A `let` that is read twice counts twice, so this can far exceed the source.
    private let size: Int
    /// For a chain of the source's operators, where its expression starts.
    private var start: Int?

    init(_ kind: Kind) {
        self.kind = kind
        let operands = kind.operands
        depth = 1 + operands.reduce(0) { max($0, $1.depth) }
        size = operands.reduce(1) { min($0 + $1.size, 1 << 40) }
    }

    /// Applies an operator to it. Those of one precedence in one expression make one chain.
    func followed(by link: Link, inExpressionAt offset: Int) -> Computation {
        var chain = Computation(.chain(self, [link]))
        if case .chain(let first, let rest) = kind, let start, start == offset, rest.count < 512,
            rest[0].infix.precedence == link.infix.precedence
        {
            chain = Computation(.chain(first, rest + [link]))
        }
        chain.start = offset
        return chain
    }

    /// Operands with the same operator between them all.
    init(_ first: Computation, _ infix: InfixOperator, _ others: [Computation], at offset: Int) {
        self.init(.chain(first, others.map { (infix, $0, offset) }))
    }

    static func number(_ number: Double) -> Computation { Computation(.constant(.number(number))) }
    static func text(_ text: String) -> Computation { Computation(.constant(.string(text))) }

    /// The value of a property of a type.
    func formula(as type: ValueType, budget: Budget) throws(Diagnostic) -> Formula {
        try budget.allocate(bytes: size * 2 * MemoryLayout<Formula.Step>.stride)
        var formula = Formula()
        append(to: &formula.steps, expecting: type, inPropertyOf: type)
        return formula
    }

    /// How a message shows it.
    var spelling: String {
        var text = ""
        spell(into: &text)
        return text
    }

    private func append(to steps: inout [Formula.Step], expecting type: ValueType, inPropertyOf property: ValueType) {
        func add(_ operand: Computation, as type: ValueType) {
            operand.append(to: &steps, expecting: type, inPropertyOf: property)
        }
        switch kind {
        case .constant(let value): steps.append(.constant(value))
        case .name(let name, let offset): steps += [.position(offset), .name(name, expected: type)]
        case .localized(let key, let text): steps.append(.localized(key, else: text))
        case .symbol(let name):
            add(name, as: .any)
            steps.append(.symbol)
        case .chain(let first, let rest):
            add(first, as: rest[0].infix.operandType(forResult: type, besideLiteral: rest[0].operand.literalType))
            for (infix, operand, offset) in rest {
                let addsNumbers = infix.addsNumbers(forResult: type, inAttributeOf: property)
                let conversion: [Formula.Step] = addsNumbers ? [.apply(.convert(.points), operandCount: 1)] : []
                steps += [.position(offset)] + conversion
                add(operand, as: infix.operandType(forResult: type, besideLiteral: first.literalType))
                steps += [.position(offset)] + conversion
                steps.append(.apply(.infix(infix), operandCount: 2))
            }
        case .operation(let operation, let operands, let offset):
            for (index, operand) in operands.enumerated() {
                add(operand, as: operation.operandType(at: index, forResult: type))
            }
            steps += [.position(offset), .apply(operation, operandCount: operands.count)]
        case .call(let name, let arguments, let offset):
            for argument in arguments { add(argument, as: .any) }
            steps += [.position(offset), .call(name, operandCount: arguments.count)]
        }
    }

    private var literalType: ValueType? {
        switch kind {
        case .constant(.string): .string
        case .constant(.number): .number(.double)
        default: nil
        }
    }

    private func spell(into text: inout String) {
        /// The operands between two marks, with a separator before each but the first.
        func list(_ opening: String, _ closing: String, separator: (Int) -> String = { _ in ", " }) {
            text += opening
            for (index, operand) in kind.operands.enumerated() {
                if index > 0 { text += separator(index - 1) }
                guard text.utf8.count < Self.longestSpelling else {
                    text += "…"
                    break
                }
                operand.spell(into: &text)
            }
            text += closing
        }
        switch kind {
        case .constant(.number(let number)): text += "\(number)"
        case .constant(let value): text += quoted(value.text)
        case .name(let name, _): text += name
        case .localized(let key, _): text += "NSLocalizedString(\(quoted(key)))"
        case .symbol: list("UIImage(", ")")
        case .chain(_, let rest): list("(", ")") { " \(rest[$0].infix.rawValue) " }
        case .call(let name, _, _): list("\(name)(", ")")
        case .operation(.builtin(let function), _, _): list("\(function.rawValue)(", ")")
        case .operation(.negate, _, _): list("-", "")
        case .operation(.not, _, _): list("!", "")
        case .operation(.conditional, _, _): list("(", ")") { $0 == 0 ? " ? " : " : " }
        case .operation(.element, _, _): list("", "]") { _ in "[" }
        case .operation: list("[", "]")
        }
    }
}

extension Computation.Kind {
    fileprivate var operands: [Computation] {
        switch self {
        case .constant, .name, .localized: []
        case .symbol(let name): [name]
        case .chain(let first, let rest): [first] + rest.map(\.operand)
        case .operation(_, let operands, _), .call(_, let operands, _): operands
        }
    }
}

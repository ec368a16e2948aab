import Expressions

// A name that the request supplies has no declared type. How it is used hints at one, which guides suggestions, guesses
// and generated code. These rules are the same in every language.

extension InfixOperator {
    /// What an operand is likely to be.
    /// - Parameter literal: The type of the other operand, if that is a literal.
    package func operandType(forResult result: ValueType, besideLiteral literal: ValueType?) -> ValueType {
        switch self {
        case .and, .or: .boolean
        case .coalesce: result
        case .add where result.isNumeric: .points
        case .add, .equal, .notEqual: literal ?? .any
        default: .points
        }
    }

    /// Whether this is a `+` where only a number will do. It cannot be joining text, so its operands are converted, and
    /// the engine can add them without looking.
    package func addsNumbers(forResult result: ValueType, inAttributeOf attribute: ValueType) -> Bool {
        self == .add && (result == .points || result == attribute && result.isNumeric)
    }
}

extension Operation {
    /// What an operand is likely to be.
    package func operandType(at index: Int, forResult result: ValueType) -> ValueType {
        switch self {
        case .negate, .range, .builtin: .points
        case .not: .boolean
        case .conditional: index == 0 ? .boolean : result
        case .element: index == 0 ? .array(of: result) : .any
        case .array, .list: result.element
        default: .any
        }
    }
}

extension ValueType {
    /// The type of an array's elements, or of an option set's options.
    fileprivate var element: ValueType {
        switch self {
        case .array(let element): element
        case .options(let type): .enumeration(type)
        default: .any
        }
    }
}

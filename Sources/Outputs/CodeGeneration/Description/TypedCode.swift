import Expressions

/// An expression with the type that it has in the generated code.
struct TypedCode {
    let code: Code
    let type: ValueType
    /// Whether it may be nil.
    let isOptional: Bool

    init(_ code: Code, _ type: ValueType, isOptional: Bool = false) {
        self.code = code
        self.type = type
        self.isOptional = isOptional
    }

    /// The value, with an empty one for nil.
    var unwrapped: Code { isOptional ? .infix(code, .coalesce, .empty(type)) : code }
}

import SourceText

/// What a Swift expression stands for.
indirect enum Operand {
    case computed(Computation)
    case string(String)
    case localized(key: String, text: String)
    /// `.name`, whose meaning depends on the property that takes it.
    case member(String)
    /// A key path that no `let` binds, and where it is written.
    case name(String, offset: Int)
    case view(Int)
    /// A closure, by the index of its brace.
    case closure(Int)
    case action(title: Operand?, image: Operand?)
    /// A type's constant that has not been read yet, by the index of its value.
    case deferred(Int)
    /// Swift that is outside the subset, which is a fault only if layout needs it.
    case unreadable(Diagnostic)

    /// The operand as a part of a larger value, or as the value of a property.
    /// - Parameter position: Where a fault in that is reported.
    func computation(at position: SourcePosition, budget: Budget) throws(Diagnostic) -> Computation {
        try budget.allocate(bytes: 64)
        switch self {
        case .computed(let computation):
            try budget.checkNesting(computation.depth, of: "expressions", at: position)
            return computation
        case .name(let name, let offset): return Computation(.name(name, offset: offset))
        case .string(let text), .member(let text): return .text(text)
        case .localized(let key, let text): return Computation(.localized(key: key, text: text))
        case .unreadable(let fault): throw fault
        case .view, .closure, .action, .deferred:
            throw .error(.invalidValue, "a view or a closure cannot be a value here", at: position)
        }
    }
}

struct Argument {
    let label: String?
    let value: Operand
    /// The index of its first token.
    let start: Int
    let position: SourcePosition
}

extension [Argument] {
    subscript(label label: String?) -> Operand? { first { $0.label == label }?.value }
}

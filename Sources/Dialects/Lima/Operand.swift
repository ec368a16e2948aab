import SourceText

/// What a Swift expression stands for.
indirect enum Operand {
    /// An expression in Layout's language.
    case code(String)
    case string(String)
    case localized(key: String, text: String)
    /// `.name`, whose meaning depends on the property that takes it.
    case member(String)
    /// A key path that no `let` binds.
    case name(String)
    case view(Int)
    /// A closure, by the index of its brace.
    case closure(Int)
    case action(title: Operand?, image: Operand?)
    /// A type's constant that has not been read yet, by the index of its value.
    case deferred(Int)
    /// Swift that is outside the subset, which is a fault only if layout needs it.
    case unreadable(Diagnostic)

    /// A string as Layout's language writes it.
    static func literal(_ text: String) -> String {
        let bytes = text.utf8.flatMap { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: "'") ? [0x5C, $0] : [$0] }
        return "'\(String(decoding: bytes, as: UTF8.self))'"
    }
}

struct Argument {
    let label: String?
    let value: Operand
    /// The index of its first token.
    let start: Int
}

extension [Argument] {
    subscript(label label: String?) -> Operand? { first { $0.label == label }?.value }
}

/// A Scheme value. Whatever has parts is an index into a table, so no value owns another: cycles cannot leak, and
/// freeing a long list takes no stack.
enum Datum {
    case empty
    case unspecified
    case boolean(Bool)
    case number(Double)
    case string(Int)
    case symbol(Symbol)
    case pair(Int)
    case closure(Int)
    case primitive(Int)
    /// A view, `blank`, or what a combinator makes of them.
    case layout(Int)

    var isEmpty: Bool { if case .empty = self { true } else { false } }
    var isTrue: Bool { if case .boolean(false) = self { false } else { true } }

    var keyword: Keyword? {
        if case .symbol(let symbol) = self { symbol.keyword } else { nil }
    }
}

/// A value, and the byte of the source that it came from.
struct Located {
    var datum: Datum
    var offset: Int
}

struct Pair {
    let first: Located
    let rest: Datum
}

/// An interned name. The keywords come first.
struct Symbol: Hashable {
    let index: Int

    private static let keywords = Keyword.allCases
    private static let keywordCount = keywords.count

    var keyword: Keyword? { index < Self.keywordCount ? Self.keywords[index] : nil }
}

enum Keyword: String, CaseIterable {
    case quote, quasiquote, unquote, define, lambda, `if`, cond, `else`, begin, `let`
    case unquoteSplicing = "unquote-splicing"
    case set = "set!"
    case sequentialLet = "let*"
}

/// How tightly an operator binds, from the loosest.
enum Precedence: Int, Comparable {
    case assignment, conditional, custom, disjunction, conjunction, bitwise, comparison, coalescing, cast, range
    case addition, multiplication, shift, prefix

    init(of symbol: String, in language: CodeLanguage) {
        switch symbol {
        case "=": self = .assignment
        case "?": self = .conditional
        case "==", "!=", "<", ">", "<=", ">=", "===", "!==", "~=": self = .comparison
        case "+", "-", "&+", "&-": self = .addition
        case "*", "/", "%", "&*": self = .multiplication
        case "&&": self = .conjunction
        case "||": self = .disjunction
        case "??": self = .coalescing
        case "...", "..<": self = .range
        case "<<", ">>": self = .shift
        case "&": self = language == .swift ? .multiplication : .bitwise
        case "|", "^": self = language == .swift ? .addition : .bitwise
        default: self = symbol.utf8.last == UInt8(ascii: "=") ? .assignment : .custom
        }
    }

    /// What the right operand must bind at least as tightly as.
    var ofRightOperand: Precedence {
        self <= .conditional || self == .coalescing ? self : Precedence(rawValue: rawValue + 1) ?? .prefix
    }

    static func < (left: Precedence, right: Precedence) -> Bool { left.rawValue < right.rawValue }

    func joining(_ left: Expression, _ symbol: String, _ right: Expression) -> Expression.Kind {
        guard self == .assignment else { return .infix(left, symbol, right) }
        return .assignment(left, symbol == "=" ? nil : String(symbol.dropLast()), right)
    }
}

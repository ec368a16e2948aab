import SourceText

/// A parsed expression, with no name resolved yet.
package struct Syntax: Sendable {
    package indirect enum Kind: Sendable {
        case number(Double)
        case string(String)
        /// A name, dots included.
        case name(String)
        case negation(Syntax)
        case not(Syntax)
        case percentage(Syntax)
        /// Operators of one precedence, applied from the left. A long sum is flat, so it does not count as nesting.
        case chain(Syntax, [(infix: InfixOperator, operand: Syntax)])
        case range(Syntax?, Syntax?, includesUpper: Bool)
        case conditional(Syntax, then: Syntax, else: Syntax)
        case call(Syntax, arguments: [Syntax])
        case element(of: Syntax, at: Syntax)
        /// A member of something other than a name: `rows[0].title`.
        case member(String, of: Syntax)
        case array([Syntax])
        /// Values between commas, which make one flat array.
        case list([Syntax])
    }

    package let kind: Kind
    /// Where it stands in the text that it was parsed from, in UTF-8 bytes.
    package let range: Range<Int>

    package init(_ kind: Kind, at range: Range<Int>) {
        self.kind = kind
        self.range = range
    }
}

/// How tightly an operator binds, loosest first.
package enum Precedence: Int, Sendable, Comparable {
    case list, conditional, disjunction, conjunction, comparison, coalescing, range, sum, product, prefix, postfix

    package var tighter: Precedence { Precedence(rawValue: rawValue + 1) ?? self }

    package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

package enum InfixOperator: String, Sendable, CaseIterable {
    case multiply = "*"
    case divide = "/"
    case remainder = "%"
    case add = "+"
    case subtract = "-"
    case coalesce = "??"
    case less = "<"
    case lessOrEqual = "<="
    case greater = ">"
    case greaterOrEqual = ">="
    case equal = "=="
    case notEqual = "!="
    case and = "&&"
    case or = "||"

    package var precedence: Precedence {
        switch self {
        case .multiply, .divide, .remainder: .product
        case .add, .subtract: .sum
        case .coalesce: .coalescing
        case .less, .lessOrEqual, .greater, .greaterOrEqual, .equal, .notEqual: .comparison
        case .and: .conjunction
        case .or: .disjunction
        }
    }
}

/// Why a text is no expression, and where in it.
package struct SyntaxFault: Error, Sendable {
    package let kind: DiagnosticCode
    package let message: String
    /// In UTF-8 bytes from the start of the text.
    package let offset: Int

    package init(_ message: String, kind: DiagnosticCode = .syntaxError, at offset: Int) {
        self.kind = kind
        self.message = message
        self.offset = offset
    }
}

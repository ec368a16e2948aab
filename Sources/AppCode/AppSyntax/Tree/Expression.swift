/// An expression of either language. Objective-C's are written as their Swift counterparts: `[a b:c]` is `a.b(c)`.
///
/// What makes no difference to a value is left out: `try`, `await`, `!`, the `?` of a chain, and generic arguments.
package final class Expression: Sendable {
    package enum Kind: Sendable {
        case name(String)
        case number(Double)
        /// The pieces of a string literal: its `text`s, and what is interpolated between them.
        case interpolation([Expression])
        case text(String)
        case boolean(Bool)
        case null
        case array([Expression])
        case dictionary([(key: Expression, value: Expression)])
        case tuple([Argument])
        case closure(Body)
        /// `.name`, whose type is given by where it is used.
        case implicitMember(String)
        case member(Expression, String)
        case call(Expression, [Argument])
        case index(Expression, [Argument])
        case keyPath([String])
        case prefix(String, Expression)
        case infix(Expression, String, Expression)
        /// The operator is that of a compound assignment, without its `=`.
        case assignment(Expression, String?, Expression)
        case conditional(Expression, Expression, Expression)
        case cast(Expression, TypeName)
        case typeTest(Expression, TypeName)
        /// An `if` or a `switch` that gives a value.
        case statement(Statement)
        /// In a pattern, `let` or `var`: the names inside are bound, not read.
        case binding(Expression)
        /// Whether the system is at least this version of iOS.
        case available(Double)
        /// Something that has no value to us, such as a selector or a macro.
        case opaque
    }

    package let kind: Kind
    /// Where it starts in its file.
    package let offset: Int
    /// The longest way down from it, which bounds the stack that walking or freeing it takes.
    let height: Int

    init(_ kind: Kind, at offset: Int, above child: Expression? = nil) {
        self.kind = kind
        self.offset = offset
        height = (child?.height ?? 0) + 1
    }
}

package struct Argument: Sendable {
    package let label: String?
    package let value: Expression
    /// Whether it is a closure after the parentheses, which may fill a parameter of any label.
    package var isTrailing = false
    /// Where its label starts, in Swift.
    var labelOffset: Int?

    package var offset: Int { labelOffset ?? value.offset }
}

/// A type as it is written. `[A]` is `Array<A>`, `[A: B]` is `Dictionary<A, B>`, and whether it is optional is left out.
package struct TypeName: Sendable, Hashable {
    /// A function's or a tuple's type, which has no name.
    package static let unnamed = TypeName(path: [])

    /// Such as `["UIFont", "Weight"]`.
    package var path: [String]
    package var arguments: [TypeName] = []

    package init(path: [String], arguments: [TypeName] = []) {
        self.path = path
        self.arguments = arguments
    }

    package var last: String { path.last ?? "" }
}

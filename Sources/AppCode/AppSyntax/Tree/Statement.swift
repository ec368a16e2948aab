package indirect enum Statement: Sendable {
    case expression(Expression)
    /// A local variable. The pattern is a name, or a tuple of them.
    case variable(pattern: Expression, TypeName?, Expression?)
    case function(FunctionDeclaration)
    case branch([Condition], then: [Statement], else: [Statement])
    case requirement([Condition], else: [Statement])
    case selection(Expression, [SwitchCase])
    case iteration(pattern: Expression, over: Expression, where: Expression?, [Statement])
    /// Runs the body, and then the step, while the conditions hold.
    case loop([Condition], [Statement], step: [Expression])
    /// A `do`, with the bodies of its `catch` clauses.
    case block([Statement], handlers: [[Statement]])
    case deferred([Statement])
    case exit(Expression?)
    case raise
    case breakOut
    case nextRound
    /// In a script, each statement but a function is inside one of these, with the offset at which it starts.
    case placed(Statement, at: Int)
}

package enum Condition: Sendable {
    case test(Expression)
    /// `let name = value`, which holds unless the value is `nil`.
    case unwrap(pattern: Expression, Expression)
    case match(pattern: Expression, Expression)
}

package struct SwitchCase: Sendable {
    /// Empty for `default`.
    package var patterns: [Expression]
    package var condition: Expression?
    package var body: [Statement]
}

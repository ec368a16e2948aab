import AppSyntax

/// Takes charge of the run of a script, which must be exact where that of an app's code may guess.
///
/// With a host, every call is followed, and the host's limits take the place of fuel. A value that is not known is handed to the
/// host, which gives it a `term`: either a way to compute it later, or the reason why there is none.
package protocol ScriptHost: AnyObject {
    /// Whether the code at hand may or may not run.
    var isInDoubt: Bool { get set }

    /// Gives whether the run may go on.
    func spend(_ steps: Int) -> Bool
    /// Gives whether the run may go deeper than this.
    func allows(depth: Int) -> Bool

    func beginStatement(at offset: Int)
    /// - Parameter value: That of an expression, or of a new variable.
    func end(_ statement: Statement, giving value: AppValue)
    /// The statement at hand has branches, and which of them runs is not known.
    func noteUndecidedStatement()

    /// Is shown the value of each expression, and gives the one to go on with.
    func review(_ value: AppValue, of expression: Expression) -> AppValue
    /// `nil` leaves the operation to the evaluation.
    func apply(_ operation: ScriptOperation, to operands: [CallArgument], at offset: Int) -> AppValue?
    /// Sets a member of what is no object.
    /// - Returns: What the variable that it came from is to hold from now on; `nil` if that stays.
    func assign(_ value: AppValue, to name: String, of holder: AppValue, at offset: Int) -> AppValue?
}

package enum ScriptOperation {
    case prefix(String)
    case infix(String)
    case conditional
    case interpolation
    case element
}

import Expressions
import Templates

/// One step of postfix code. Numbers and Booleans live on a stack of doubles, and other values on a stack of their own.
enum Instruction {
    case number(Double)
    case add, subtract, multiply, divide
    /// Adds a constant, which is most of a layout's arithmetic.
    case offset(Double)
    case infix(InfixOperator)
    case negate, not, truncate, truth
    /// Picks one of two numbers by a third, all three already evaluated.
    case select
    case unary(Builtin)
    case binary(Builtin)

    case frame(FrameAttribute, FrameReading, Route)
    case container(Axis, Route)
    case metric(Metric, Route)
    case numberBinding(Int32, Route)
    case valueBinding(Int32, Route)
    case numberInput(Int32)
    case valueInput(Int32)
    case isBound(Int32)
    case condition(Int32)

    case constant(Int32)
    case apply(operation: Int32, operandCount: Int32)
    case boxNumber, boxBoolean, unbox
    /// Stands for an expression whose fault has been reported.
    case fail

    case jump(Int32)
    case jumpIfZero(Int32)
    case end
}

/// The way to the view that an instruction reads. The commonest paths need no table.
struct Route: Equatable {
    static let own = Route(index: -1)
    static let parent = Route(index: -2)
    static let previous = Route(index: -3)
    static let next = Route(index: -4)

    /// For any other path, an index into the program's `paths`.
    let index: Int32
}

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

    case frame(FrameAttribute, FrameReading, PathID)
    case room(Axis, PathID)
    case metric(Metric, PathID)
    case numberBinding(Int32, PathID)
    case valueBinding(Int32, PathID)
    case numberInput(Int32)
    case valueInput(Int32)
    case isBound(Int32)
    case condition(Int32)
    /// The item of the loop that has this unit, and its index.
    case item(Int32)
    case itemIndex(Int32)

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
struct PathID: Equatable {
    static var own: PathID { PathID(index: -1) }
    static var parent: PathID { PathID(index: -2) }
    static var previous: PathID { PathID(index: -3) }
    static var next: PathID { PathID(index: -4) }

    /// For any other path, an index into the program's `paths`.
    let index: Int32
}

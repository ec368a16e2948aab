import AppEvaluation
import Expressions
import Templates

/// A number that only layout can tell, such as `bounds.width - 32`. It is kept as a formula, in postfix order.
package struct Length: Hashable {
    package enum Step: Hashable {
        case number(Double)
        case frame(FrameAttribute, of: ObjectReference)
        case safeArea(Edge, of: ObjectReference)
        /// The size that the view's content asks for.
        case fitted(Axis, of: ObjectReference)
        case apply(Operation, operandCount: Int)
    }

    /// A loop could otherwise double a formula in each round.
    private static let mostSteps: Int = 4000

    package let steps: [Step]

    package init(_ steps: [Step]) { self.steps = steps }

    /// `nil` unless the value is a number or a length. Of several, the first is taken.
    package init?(_ value: AppValue) {
        let first = value.options[0]
        guard let length = first.payload(Length.self) ?? first.amount.map({ Length([.number($0)]) }) else { return nil }
        self = length
    }

    package func value(in evaluation: Evaluation) -> AppValue { .foreign(self, evaluation.index.external("CGFloat")) }

    /// `nil` unless at least one operand is a length, and the others are numbers.
    static func applying(_ operation: Operation, to operands: [AppValue], in evaluation: Evaluation) -> AppValue? {
        guard operands.contains(where: { $0.options[0].payload(Length.self) != nil }) else { return nil }
        let lengths = operands.compactMap(Length.init)
        let steps = lengths.flatMap(\.steps) + [.apply(operation, operandCount: operands.count)]
        evaluation.spend(steps.count / 16)
        return lengths.count == operands.count && steps.count <= mostSteps
            ? Length(steps).value(in: evaluation) : .anything
    }

    /// Its value, if each thing that it reads has the given one.
    package func evaluated(reading read: (Step) -> Double) -> Double {
        var stack: [Double] = []
        for step in steps {
            switch step {
            case .number(let number): stack.append(number)
            case .apply(let operation, let count):
                let operands = stack.suffix(count).map(Value.number)
                stack.removeLast(count)
                stack.append((try? operation.apply(to: operands, in: ConstantContext(byteLimit: 0)))?.numberValue ?? 0)
            case .frame, .safeArea, .fitted: stack.append(read(step))
            }
        }
        return stack.last.flatMap { $0.isFinite ? $0 : nil } ?? 0
    }
}

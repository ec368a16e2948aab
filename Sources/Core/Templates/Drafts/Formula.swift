import Expressions

/// An expression in postfix order. Unlike text, it can name a view that has no id.
package struct Formula: Sendable, Hashable {
    package enum Step: Sendable, Hashable {
        case constant(Value)
        /// The request's string with this key, or else the text, or else the key.
        case localized(String, else: String? = nil)
        /// The app's colour of this name, or else the operand.
        case appColor(String)
        case frame(FrameAttribute, of: NodePath)
        case metric(Metric, of: NodePath)
        /// A parameter of this view or of its parent.
        case parameter(String, ofParent: Bool)
        /// The first of two operands where the guard holds, and otherwise the second. Only one is evaluated.
        case choose(Guard)
        case condition(Guard)
        /// The view's size as it is reported, which a stylesheet may have set after layout.
        case finalSize(Axis)
        /// A call of one of the request's `functions`.
        case call(String, operandCount: Int)
        case apply(Operation, operandCount: Int)
    }

    package var steps: [Step]

    package init(_ steps: [Step] = []) {
        self.steps = steps
    }
}

import Expressions

/// An expression in postfix order: each step takes its operands from those before it. This is how every language but
/// Layout's own hands over a value that is not a constant.
package struct Formula: Sendable, Hashable {
    package enum Step: Sendable, Hashable {
        /// Gives no value. The steps that follow were written at this offset of the attribute's file.
        case position(Int)
        case constant(Value)
        /// A constant such as `true` or `UIFont.Weight.bold`, a case of the attribute's type, or else a key path in the
        /// request's state and constants.
        case name(String, expected: ValueType)
        /// The request's string with this key, or else the text, or else the key.
        case localized(String, else: String? = nil)
        /// The value of this name, where the app's code supplies one, or else the operand.
        case supplied(String)
        /// The app's colour of this name, or else the operand.
        case appColor(String)
        /// The SF Symbol that the operand names.
        case symbol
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

    /// Where in its file a name is first read, if the formula says.
    func offset(ofName name: String) -> Int? {
        var offset: Int?
        for step in steps {
            if case .position(let start) = step { offset = start }
            if case .name(name, _) = step { return offset }
        }
        return nil
    }
}

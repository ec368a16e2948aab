import Expressions
import SourceText

package typealias ConstraintDraft = Constraint<ViewReference, ConstraintNumber>

extension ConstraintDraft {
    /// Why UIKit would refuse to relate two items.
    package static func mismatch(of first: Item, and second: Item?) -> String? {
        let attribute = first.attribute
        guard let second else {
            if first.view == .superview { return "has View() with no other view to be the superview of" }
            return attribute.isSize ? nil : "relates a position to a number; relate it to a position of View()"
        }
        let pair = [attribute, second.attribute]
        if first.view == .superview, second.view == .superview { return "has View() on both sides" }
        if attribute.isSize != second.attribute.isSize { return "relates a position to a size" }
        if !attribute.isSize, attribute.axis != second.attribute.axis { return "relates positions on different axes" }
        let mixesSides = pair.contains(where: \.isDirectional) && pair.contains { $0 == .left || $0 == .right }
        return mixesSides ? "relates left or right to leading or trailing" : nil
    }
}

/// A view, as seen from the one that declares a constraint.
package enum ViewReference: Sendable, Hashable {
    case host
    case superviewOfHost
    /// Found as `#id` is.
    case id(String)
    /// The superview of the constraint's other view.
    case superview
}

/// A number in a constraint, which may come from the request.
package indirect enum ConstraintNumber: Sendable, ExpressibleByIntegerLiteral {
    case literal(Double)
    /// A key path in state or constants, and what it is if neither has it.
    case name(String, fallback: Double?)
    case infix(ConstraintNumber, InfixOperator, ConstraintNumber)

    package init(integerLiteral value: Int) {
        self = .literal(Double(value))
    }
}

/// Constraint text that has not been read yet.
package struct ConstraintText: Sendable {
    package let text: String
    /// Where a byte of the text stands in its file.
    package let position: @Sendable (Int) -> SourcePosition?
    /// How many of its host's children stand before it, which decides the order that blocks run in.
    package var childrenBefore = Int.max

    package init(_ text: String, position: @escaping @Sendable (Int) -> SourcePosition?) {
        self.text = text
        self.position = position
    }
}

import Expressions
import Templates

/// A number in a constraint, with what is known of it worked out.
struct Quantity {
    let number: ConstraintNumber
    /// How deeply its operations nest.
    var depth = 0

    init(_ number: ConstraintNumber) {
        self.number = number
    }

    var literal: Double? { if case .literal(let value) = number { value } else { nil } }

    func applying(_ operation: InfixOperator, _ other: Quantity) -> Quantity {
        // Adding 0 turns a negative zero into a plain one.
        if let left = literal, let right = other.literal { return Quantity(.literal(operation.apply(left, right) + 0)) }
        let isSum = operation == .add || operation == .subtract
        if other.literal == (isSum ? 0 : 1) || literal == 0 && !isSum { return self }
        if literal == 0 && operation == .add || literal == 1 && operation == .multiply { return other }
        var result = Quantity(.infix(number, operation, other.number))
        result.depth = max(depth, other.depth) + 1
        return result
    }
}

/// One side of a relation, reduced to `item × multiplier + constant`.
struct LinearForm {
    private(set) var item: ConstraintDraft.Item?
    private(set) var multiplier = Quantity(0)
    private(set) var constant = Quantity(0)
    /// Whether it is an attribute with no arithmetic.
    private(set) var isBare = false

    init(_ item: ConstraintDraft.Item) {
        (self.item, multiplier, isBare) = (item, Quantity(1), true)
    }

    init(_ number: ConstraintNumber) {
        constant = Quantity(number)
    }

    var depth: Int { max(multiplier.depth, constant.depth) }

    /// `nil` if the result has two attributes, or is not linear in its one.
    func applying(_ operation: InfixOperator, _ other: LinearForm) -> LinearForm? {
        var result = self
        result.isBare = false
        result.constant = constant.applying(operation, other.constant)
        if operation == .add || operation == .subtract {
            if let item, let second = other.item, item.view != second.view || item.attribute != second.attribute {
                return nil
            }
            (result.item, result.multiplier) = (item ?? other.item, multiplier.applying(operation, other.multiplier))
        } else if other.item == nil {
            if item != nil { result.multiplier = multiplier.applying(operation, other.constant) }
        } else {
            return item == nil && operation == .multiply ? other.applying(.multiply, self) : nil
        }
        return result
    }
}

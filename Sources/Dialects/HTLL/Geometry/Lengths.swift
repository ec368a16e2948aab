import Expressions
import SourceText
import Templates

/// Arithmetic on the lengths along one axis of one parent, with equal terms stored once.
struct Lengths {
    /// An index into `terms`. A term's operands come before it.
    typealias ID = Int

    enum Term: Hashable {
        case number(Double)
        /// The parent's length.
        case whole
        /// The intrinsic length of the node with this index, or -1.
        case intrinsic(Int)
        case infix(InfixOperator, ID, ID)
        case larger(ID, ID)

        var operands: (ID, ID)? {
            switch self {
            case .number, .whole, .intrinsic: nil
            case .infix(_, let left, let right), .larger(let left, let right): (left, right)
            }
        }
    }

    static let zero = 0
    static let whole = 1

    private(set) var terms: [Term] = [.number(0), .whole]
    private var ids: [Term: ID] = [.number(0): zero, .whole: whole]
    /// For each term, whether it cannot be below 0.
    private var isNonNegative = [true, true]

    private mutating func add(_ term: Term, isNonNegative: Bool) -> ID {
        if let known = ids[term] { return known }
        ids[term] = terms.count
        terms.append(term)
        self.isNonNegative.append(isNonNegative)
        return terms.count - 1
    }

    private func constant(_ id: ID) -> Double? {
        if case .number(let number) = terms[id] { number } else { nil }
    }

    mutating func number(_ number: Double) -> ID { add(.number(number), isNonNegative: number >= 0) }

    /// The length that a node's content gives it.
    mutating func fitted(_ node: Int, mayBeAbsent: Bool) -> ID {
        clamped(add(.intrinsic(node), isNonNegative: !mayBeAbsent))
    }

    mutating func sum(_ left: ID, _ right: ID) -> ID {
        left == Self.zero ? right : right == Self.zero ? left : infix(left, .add, right)
    }

    /// What is left of a length, or 0 if too much is taken.
    mutating func remainder(_ length: ID, less taken: ID) -> ID {
        clamped(taken == Self.zero ? length : infix(length, .subtract, taken))
    }

    mutating func scaled(_ length: ID, by factor: Double) -> ID {
        factor == 0 ? Self.zero : factor == 1 ? length : infix(length, .multiply, number(factor))
    }

    mutating func share(_ length: ID, among count: Int) -> ID { infix(length, .divide, number(Double(count))) }

    mutating func larger(_ left: ID, _ right: ID) -> ID {
        if let left = constant(left), let right = constant(right) { return number(max(left, right)) }
        if left == right || right == Self.zero && isNonNegative[left] { return left }
        if left == Self.zero, isNonNegative[right] { return right }
        return add(.larger(left, right), isNonNegative: isNonNegative[left] || isNonNegative[right])
    }

    private mutating func clamped(_ length: ID) -> ID { larger(length, Self.zero) }

    private mutating func infix(_ left: ID, _ infix: InfixOperator, _ right: ID) -> ID {
        if let left = constant(left), let right = constant(right) { return number(infix.apply(left, right)) }
        return add(
            .infix(infix, left, right), isNonNegative: infix != .subtract && isNonNegative[left] && isNonNegative[right]
        )
    }
}

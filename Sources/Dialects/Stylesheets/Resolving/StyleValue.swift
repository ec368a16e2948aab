import Expressions
import Templates

/// A value with its variables put in, and as much of it worked out as needs no view and no request.
final class StyleValue {
    enum Kind {
        case constant(Value)
        /// A bare word in camel case, which the property's type gives a meaning.
        case word(String)
        case percent(Double)
        case degrees(Double)
        case localized(String)
        case condition(Guard)
        /// These three take `operands`.
        case operation(Operation)
        case plugin(String)
        case font
        case constraint(StyleConstraint)
    }

    let kind: Kind
    let operands: [StyleValue]
    /// About how large it is when written out. Shared parts count each time.
    let byteCount: Int
    let depth: Int
    let hasPercentage: Bool
    let hasGradient: Bool

    init(_ kind: Kind, _ operands: [StyleValue] = [], isGradient: Bool = false) {
        var (bytes, isPercentage) = (32, false)
        switch kind {
        case .constant(let value): bytes += value.byteCount(upTo: .max)
        case .word(let text), .localized(let text), .plugin(let text): bytes += text.utf8.count
        case .constraint(let constraint):
            bytes += constraint.drafts.count * 256 + constraint.listed.byteCount(upTo: .max)
        case .percent: isPercentage = true
        case .degrees, .condition, .operation, .font: break
        }
        self.kind = kind
        self.operands = operands
        byteCount = operands.reduce(bytes) { $0 + $1.byteCount }
        depth = 1 + (operands.map(\.depth).max() ?? 0)
        hasPercentage = isPercentage || operands.contains(where: \.hasPercentage)
        hasGradient = isGradient || operands.contains(where: \.hasGradient)
    }

    convenience init(_ number: Double) {
        self.init(.constant(.number(number)))
    }

    /// What it is, if that needs no working out.
    var constant: Value? {
        switch kind {
        case .constant(let value): value
        case .degrees(let angle): .number(angle)
        case .word("none"): .array([])
        case .word(let word): word.hasPrefix("flexible") ? .array([.string(word)]) : .string(word)
        default: nil
        }
    }

    /// Its text, if it is a string or a word.
    var text: String? {
        switch kind {
        case .constant(.string(let text)), .word(let text): text
        default: nil
        }
    }

    /// The expression that gives it.
    /// - Parameter whole: What `100%` is; `nil` to leave percentages as they are, for a listing.
    func formula(percentOf whole: [Formula.Step]?) -> Formula {
        var steps: [Formula.Step] = []
        append(to: &steps, percentOf: whole)
        return Formula(steps)
    }

    private func append(to steps: inout [Formula.Step], percentOf whole: [Formula.Step]?) {
        func apply(_ operation: Operation, _ count: Int) { steps.append(.apply(operation, operandCount: count)) }
        let isListed = whole == nil && hasPercentage
        for (index, operand) in operands.enumerated() {
            operand.append(to: &steps, percentOf: whole)
            // A font's words are joined as they stand.
            if case .font = kind, index == 0, !isListed { steps.append(.constant(.string(" "))) }
        }
        switch kind {
        case .constant, .degrees, .word: steps.append(.constant(constant ?? .null))
        case .constraint(let constraint): steps.append(.constant(constraint.listed))
        case .localized(let key): steps.append(.localized(key))
        case .condition(let test): steps.append(.condition(test))
        case .operation(let operation): apply(operation, operands.count)
        case .font: isListed ? apply(.object(["family", "size"]), 2) : apply(.font, 3)
        case .plugin(let name) where isListed:
            apply(.array, operands.count)
            steps.append(.constant(.string(name)))
            apply(.object(["arguments", "function"]), 2)
        case .plugin(let name): steps.append(.call(name, operandCount: operands.count))
        case .percent(let share):
            guard let whole else { return steps.append(.constant(.object(["percent": .number(share)]))) }
            steps += whole + [.constant(.number(share))]
            apply(.infix(.multiply), 2)
            steps.append(.constant(.number(100)))
            apply(.infix(.divide), 2)
        }
    }
}

import Expressions

/// The operators of both languages, on values that may be known only in part.
enum Operators {
    static func apply(_ symbol: String, to operand: AppValue) -> AppValue {
        switch symbol {
        case "!": AppValue(operand.truth.map(!))
        case "+": operand
        default: .anything
        }
    }

    static func apply(_ symbol: String, _ left: AppValue, _ right: AppValue) -> AppValue {
        switch symbol {
        case "==", "===": AppValue(equal(left, right))
        case "!=", "!==": AppValue(equal(left, right).map(!))
        default: .combining([left, right]) { applyToSingle(symbol, $0[0], $0[1]) }
        }
    }

    private static func applyToSingle(_ symbol: String, _ left: AppValue, _ right: AppValue) -> AppValue {
        switch (left, right) {
        case (.number(let first), .number(let second)): arithmetic(symbol, first, second)
        case (.text, _) where symbol == "+", (_, .text) where symbol == "+": .text(.joining([left.text, right.text]))
        case (.array(let first), .array(let second)) where symbol == "+" && first.count + second.count <= 256:
            .array(first + second)
        default: .anything
        }
    }

    private static func arithmetic(_ symbol: String, _ left: Double, _ right: Double) -> AppValue {
        let result: Double
        switch symbol {
        case "+": result = left + right
        case "-": result = left - right
        case "*": result = left * right
        case "/": result = left / right
        case "%": result = left.truncatingRemainder(dividingBy: right)
        case "<": return .boolean(left < right)
        case ">": return .boolean(left > right)
        case "<=": return .boolean(left <= right)
        case ">=": return .boolean(left >= right)
        case "..<", "...":
            guard abs(left) < 1e9, abs(right - left) < 256, left == left.rounded() else { return .anything }
            return .array(stride(from: left, to: symbol == "..." ? right + 0.5 : right, by: 1).map(AppValue.number))
        default: return .anything
        }
        return result.isFinite ? .number(result) : .anything
    }

    /// `nil` if that cannot be told.
    static func equal(_ left: AppValue, _ right: AppValue) -> Bool? {
        let answers = Set(
            left.options.flatMap { first in right.options.map { equalSingles(first, $0) ?? equalSingles($0, first) } })
        return answers.count == 1 ? answers.first ?? nil : nil
    }

    private static func equalSingles(_ left: AppValue, _ right: AppValue) -> Bool? {
        switch (left, right) {
        case (.unknown, _), (_, .unknown), (.unset, _), (_, .unset), (.text(.data), _), (_, .text(.data)): return nil
        case (.null, .implicit("none", _)), (.implicit("none", _), .null): return true
        case (.null, _): return right.isNull
        case (.number(let first), .number(let second)): return first == second
        case (.boolean(let truth), _): return right.truth.map { $0 == truth }
        case (.text(let first), .text(let second)):
            if first == second, first.isLocalized { return true }
            if first.isLocalized, second == .literal("") { return false }
            return left.literal.flatMap { first in right.literal.map { first == $0 } }
        case (.object(let first), .object(let second)):
            return first === second ? true : first.isShared && second.isShared ? false : nil
        case (.enumCase(_, let first, let payload), .enumCase(_, let second, _)):
            return first != second ? false : payload.isEmpty ? true : nil
        case (.enumCase(let type, let first, _), .implicit(let second, nil)):
            return type.members.cases.contains { $0.declaration.name == second } ? first == second : nil
        case (.implicit(let first, nil), .implicit(let second, nil)): return first == second
        // Objective-C spells `.pad` as `UIUserInterfaceIdiomPad`.
        case (.implicit(let first, nil), .type(let type)) where type.isExternal:
            return type.name.lowercased().hasSuffix(first.lowercased())
        default: return nil
        }
    }
}

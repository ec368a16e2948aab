import AppEvaluation

/// Conversions between numbers, and the functions of arithmetic.
struct NumberVocabulary: Vocabulary {
    private static let integers: Set<String> = ["Int", "UInt", "Int32", "Int64", "UInt32", "UInt64"]
    private static let wrappers: Set<String> = ["CGFloat", "Double", "Float", "NSNumber", "UILayoutPriority"]
    fileprivate static let priorities: [String: Double] = [
        "required": 1000, "defaultHigh": 750, "defaultLow": 250, "fittingSizeLevel": 50,
    ]
    fileprivate static let priorityNames: [String] = Array(priorities.keys)
    private static let roundings: [String: FloatingPointRoundingRule] = [
        "floor": .down, "floorf": .down, "ceil": .up, "ceilf": .up, "round": .toNearestOrAwayFromZero,
        "roundf": .toNearestOrAwayFromZero,
    ]

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        if receiver.number != nil {
            return ["rawValue", "floatValue", "doubleValue", "intValue", "integerValue"].contains(name) ? receiver : nil
        }
        guard case .type(let type) = receiver else { return nil }
        if type.name == "UILayoutPriority" { return Self.priorities[name].map(AppValue.number) }
        return name == "zero" && (Self.wrappers.contains(type.name) || Self.integers.contains(type.name))
            ? .number(0) : nil
    }

    /// As in `.defaultLow + 1`.
    func apply(_ symbol: String, _ left: AppValue, _ right: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard let first = left.amount, let second = right.amount else { return nil }
        return evaluation.apply(symbol, .number(first), .number(second))
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if call.name == "init", let name = call.typeName, let value = call[0],
            Self.integers.contains(name) || Self.wrappers.contains(name)
        {
            return value.mapOptions {
                $0.number.map { .number(Self.integers.contains(name) ? $0.rounded(.towardZero) : $0) } ?? $0
            }
        }
        if call.name == "rounded", let number = call.receiver.number {
            let rule: FloatingPointRoundingRule? = ["up": .up, "down": .down][call[0]?.constantName ?? ""]
            return .number(number.rounded(rule ?? .toNearestOrAwayFromZero))
        }
        guard call.isGlobal || call.typeName == "Swift", !call.arguments.isEmpty else { return nil }
        // What only layout can tell is `FrameVocabulary`'s.
        guard !call.arguments.contains(where: { $0.value.options[0].payload(Length.self) != nil }) else { return nil }
        let function: ([Double]) -> Double?
        switch call.name {
        case "min", "MIN", "fmin", "fminf": function = { $0.min() }
        case "max", "MAX", "fmax", "fmaxf": function = { $0.max() }
        case "abs", "ABS", "fabs": function = { abs($0[0]) }
        default:
            guard let rule = Self.roundings[call.name] else { return nil }
            function = { $0[0].rounded(rule) }
        }
        return .combining(call.arguments.map(\.value)) { values in
            let numbers = values.compactMap(\.number)
            return (numbers.count == values.count ? function(numbers) : nil).map(AppValue.number) ?? .anything
        }
    }
}

extension AppValue {
    /// As a length or a priority, which code may give by name.
    package var amount: Double? {
        if let number { return number }
        if caseName(among: ["zero"]) != nil { return 0 }
        return caseName(among: NumberVocabulary.priorityNames).flatMap { NumberVocabulary.priorities[$0] }
    }
}

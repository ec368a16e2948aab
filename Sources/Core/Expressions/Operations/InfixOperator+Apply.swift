import Glibc

extension InfixOperator {
    /// Whether the result is true or false.
    package var isPredicate: Bool { precedence <= .comparison }

    /// Applies the operator to numbers, of which true is 1 and false is 0.
    package func apply(_ left: Double, _ right: Double) -> Double {
        switch self {
        case .add: left + right
        case .subtract: left - right
        case .multiply: left * right
        case .divide: left / right
        case .remainder: fmod(left, right)
        case .coalesce: left
        case .less: left < right ? 1 : 0
        case .lessOrEqual: left <= right ? 1 : 0
        case .greater: left > right ? 1 : 0
        case .greaterOrEqual: left >= right ? 1 : 0
        case .equal: left == right ? 1 : 0
        case .notEqual: left != right ? 1 : 0
        case .and: left != 0 && right != 0 ? 1 : 0
        case .or: left != 0 || right != 0 ? 1 : 0
        }
    }

    func apply(_ left: Value, _ right: Value, byteLimit: Int) throws(ValueFault) -> Value {
        switch (self, left, right) {
        case (.coalesce, .null, _), (.coalesce, .assumed, _): return right
        case (.coalesce, _, _): return left
        case (.equal, _, _): return .boolean(left.equals(right))
        case (.notEqual, _, _): return .boolean(!left.equals(right))
        case (.add, .array, .array): return try Value.array([left, right]).within(byteLimit).flattened
        case (.add, .array, .assumed), (.add, .assumed, .assumed): return left
        case (.add, .assumed, .array): return right
        case (.add, .string, _), (.add, _, .string):
            return .string(try Value.joinedText(of: [left, right], byteLimit: byteLimit))
        default:
            let result = apply(try left.asNumber(), try right.asNumber())
            return isPredicate ? .boolean(result != 0) : .number(result)
        }
    }
}

extension Value {
    /// Equality as `==` has it. JSON has no colours, enums or images, so a string equals the one that it names.
    fileprivate func equals(_ other: Value) -> Bool {
        if let left = numberValue, let right = other.numberValue { return left == right }
        switch (self, other) {
        case (.string(let name), .enumCase), (.string(let name), .image): return name == other.text
        case (.string(let name), .color(let color)): return (Color(hex: name) ?? Color(name: name))?.hex == color.hex
        case (.enumCase, .string), (.image, .string), (.color, .string): return other.equals(self)
        case (.color(let left), .color(let right)): return left.hex == right.hex
        case (.array(let left), .array(let right)): return left.elementsEqual(right) { $0.equals($1) }
        default: return self == other
        }
    }
}

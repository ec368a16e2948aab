import Expressions

extension TermGraph {
    func resultType(of operation: Operation, _ operands: [TermID]) -> ValueType {
        switch operation {
        case .infix(.add):
            let types = operands.map { self[$0].type }
            return types.allSatisfy(\.isNumeric) ? .points : types.contains(.string) ? .string : .any
        case .infix(.coalesce): return self[operands[0]].type.isNumeric ? self[operands[0]].type : .any
        case .infix(let infix): return infix.isPredicate ? .boolean : .points
        case .negate: return .points
        case .not, .hasImage: return .boolean
        case .conditional: return commonType(operands[1], operands[2])
        case .builtin(let function): return function == .rgb || function == .rgba ? .color : .points
        case .interpolate, .percentEncode, .format: return .string
        case .font: return .font
        case .attributedText: return .attributedText
        case .convert(let type): return type
        case .array, .list, .range, .element, .member, .optionalMember, .object, .replacingMembers, .call: return .any
        }
    }

    func commonType(_ first: TermID, _ second: TermID) -> ValueType {
        switch (self[first].type, self[second].type) {
        case (let left, let right) where left == right: left
        case (.number, .number): .points
        default: .any
        }
    }

    /// Refuses an operand that cannot be the number that the operation needs, whatever the request holds.
    func checkTypes(of operands: [TermID], for operation: Operation) throws(ValueFault) {
        let numbers: ArraySlice<TermID> =
            switch operation {
            case .infix(.add), .infix(.equal), .infix(.notEqual), .infix(.coalesce): []
            case .infix, .negate, .not, .builtin, .range, .convert(.number), .convert(.boolean): operands[...]
            case .conditional: operands.prefix(1)
            default: []
            }
        for operand in numbers where !self[operand].type.isNumeric && self[operand].type != .any {
            let found = constantValue(of: operand)?.summary ?? "a value of type \(self[operand].type.name)"
            throw ValueFault(.typeMismatch, "expected a number but found \(found)")
        }
    }
}

extension ValueType {
    /// Whether a value of this type fits in a `Double`.
    package var isNumeric: Bool {
        switch self {
        case .number, .boolean: true
        default: false
        }
    }

    /// Whether converting to the other type would change nothing.
    func isRepresented(as other: ValueType) -> Bool {
        switch (self, other) {
        case (.number, .number(let wanted)): !wanted.isInteger || self == other
        case (_, .any), (_, .reference): true
        default: self == other
        }
    }
}

extension Value {
    var staticType: ValueType {
        switch self {
        case .number: .points
        case .boolean: .boolean
        case .string: .string
        case .color: .color
        case .font: .font
        case .image: .image
        case .attributedText: .attributedText
        case .enumCase(_, let type): .enumeration(type)
        case .null, .array, .object, .range, .function, .assumed: .any
        }
    }
}

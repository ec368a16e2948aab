import SourceText

/// A pure step of an expression: values in, one value out.
package enum Operation: Sendable, Hashable {
    case infix(InfixOperator)
    case negate
    case not
    /// `condition ? a : b`. All three are evaluated.
    case conditional
    case builtin(Builtin)
    case array
    /// An array of the operands, with those that are arrays spliced in.
    case list
    case range(hasLower: Bool, hasUpper: Bool, includesUpper: Bool)
    case element
    /// The member at a dotted path.
    case member(String)
    /// The same member, or nil if it is absent.
    case optionalMember(String)
    /// An object with these members.
    case object([String])
    /// The first operand, an object, with these members replaced by the other operands.
    case replacingMembers([String])
    /// Calls the first operand, a format string or a function, by the name that the source gave it.
    case call(name: String)
    /// The operands' texts, joined.
    case interpolate
    /// The operand's text, as one part of a URL.
    case percentEncode
    case format(LocalFormat)
    /// The font that the operands' words describe.
    case font
    /// HTML. The operands are the font, colour and alignment that it inherits, then its pieces.
    case attributedText
    /// Whether an image of that name exists.
    case hasImage
    /// The operand as a value of that type, or a fault.
    case convert(ValueType)

    package func apply(to operands: [Value], in context: some OperationContext) throws(ValueFault) -> Value {
        let first = operands.first ?? .null
        let last = operands.last ?? .null
        switch self {
        case .infix(let infix): return try infix.apply(first, last, byteLimit: context.byteLimit)
        case .negate: return .number(-(try first.asNumber()))
        case .not: return .boolean(try first.asNumber() == 0)
        case .conditional: return try first.asNumber() != 0 ? operands[1] : last
        case .builtin(let function): return try Self.call(function, with: operands)
        case .array: return try Value.array(operands).within(context.byteLimit)
        case .list: return try Value.array(operands).within(context.byteLimit).flattened
        case .range(let hasLower, let hasUpper, let includesUpper):
            return .range(try IndexRange(hasLower ? first : nil, hasUpper ? last : nil, includesUpper: includesUpper))
        case .element: return try first.element(at: last)
        case .member(let path): return try first.member(at: path[...])
        case .optionalMember(let path): return first.optionalMember(at: path[...]) ?? .null
        case .percentEncode:
            if let fault = first.inexactIdentifier { throw fault }
            return try Value.string(Value.joinedText(of: operands, byteLimit: context.byteLimit).percentEncoded)
                .within(context.byteLimit)
        case .format(let format): return .string(try context.text(of: operands, as: format))
        case .object(let names): return .object(Dictionary(zip(names, operands)) { $1 })
        case .replacingMembers(let names):
            guard case .object(let members) = first else { throw .mismatch(expected: "an object", found: first) }
            return .object(members.merging(zip(names, operands.dropFirst())) { $1 })
        case .call(let name):
            return try Self.call(first, named: name, with: Array(operands.dropFirst()), byteLimit: context.byteLimit)
        case .interpolate: return .string(try Value.joinedText(of: operands, byteLimit: context.byteLimit))
        case .font: return .font(try FontReader.font(from: operands, in: context))
        case .attributedText: return .attributedText(try AttributedText(operands: operands, in: context))
        case .hasImage: return .boolean(try context.imageSize(named: first.text) != nil)
        case .convert(let type): return try first.converted(to: type, in: context)
        }
    }

    private static func call(_ function: Builtin, with arguments: [Value]) throws(ValueFault) -> Value {
        if let fault = function.arityFault(count: arguments.count) { throw fault }
        let numbers = try arguments.map { argument throws(ValueFault) in try argument.asNumber() }
        if function == .rgb || function == .rgba {
            let alpha = function == .rgba ? numbers[3] : 1
            return .color(Color(red: numbers[0] / 255, green: numbers[1] / 255, blue: numbers[2] / 255, alpha: alpha))
        }
        return .number(
            numbers.count == 1 ? function.apply(numbers[0], 0) : numbers.dropFirst().reduce(numbers[0], function.apply))
    }

    private static func call(
        _ callee: Value, named name: String, with arguments: [Value], byteLimit: Int
    ) throws(ValueFault) -> Value {
        do throws(ValueFault) {
            switch callee {
            case .string(let format): return .string(try FormatString(format).format(arguments, byteLimit: byteLimit))
            case .function(let function): return try function.call(arguments).within(byteLimit)
            case .assumed: return callee
            default: throw .mismatch(expected: "a function or a format string", found: callee)
            }
        } catch {
            throw ValueFault(error.kind, "calling \(quoted(name)): \(error.message)")
        }
    }
}

/// What operations need to know of the request.
package protocol OperationContext {
    /// The bytes of one string or array.
    var byteLimit: Int { get }

    /// A colour of the app's or of the system's.
    func color(named name: String) throws(ValueFault) -> Color?
    func imageSize(named name: String) throws(ValueFault) -> Size?
    /// A Dynamic Type style, at the request's text size.
    func textStyle(named name: String) throws(ValueFault) -> Font?
    /// A font of the app's.
    func font(named name: String) throws(ValueFault) -> Font?
    /// Notes that nothing has this name. It throws if layout cannot go on without it.
    func reportMissing(_ resource: ResourceKind, named name: String) throws(ValueFault)
    /// The result of a formatting function, in the request's locale.
    func text(of arguments: [Value], as format: LocalFormat) throws(ValueFault) -> String
}

extension OperationContext {
    /// Only a layout has a locale.
    package func text(of arguments: [Value], as format: LocalFormat) throws(ValueFault) -> String {
        throw ConstantContext.refusal
    }
}

package enum ResourceKind: Sendable {
    case color, image, font
}

/// The context before there is a request: whatever would depend on one is refused.
package struct ConstantContext: OperationContext {
    package static let refusal = ValueFault(.notConstant, "the value depends on the request")

    package let byteLimit: Int

    package init(byteLimit: Int) {
        self.byteLimit = byteLimit
    }

    package func color(named name: String) throws(ValueFault) -> Color? { throw Self.refusal }
    package func imageSize(named name: String) throws(ValueFault) -> Size? { throw Self.refusal }
    package func textStyle(named name: String) throws(ValueFault) -> Font? { throw Self.refusal }
    package func font(named name: String) throws(ValueFault) -> Font? { throw Self.refusal }
    package func reportMissing(_ resource: ResourceKind, named name: String) throws(ValueFault) { throw Self.refusal }
}

extension ValueFault {
    package static func mismatch(expected: String, found: Value) -> ValueFault {
        ValueFault(.typeMismatch, "expected \(expected) but found \(found.summary)")
    }

    package static func argumentCount(of function: String, expected: ClosedRange<Int>, found: Int) -> ValueFault {
        let wanted = (expected.upperBound > expected.lowerBound ? "at least " : "") + String(expected.lowerBound)
        let noun = expected.lowerBound == 1 ? "argument" : "arguments"
        return ValueFault(.argumentCount, "\(quoted(function)) takes \(wanted) \(noun), not \(found)")
    }

    static var tooManyMarks: ValueFault {
        let refusal = Diagnostic.tooManyMarks(at: nil)
        return ValueFault(refusal.kind, refusal.message)
    }

    static func tooLarge(limit: Int) -> ValueFault {
        ValueFault(.limitExceeded, "a string or array grows too large: the limit is \(byteCountText(limit))")
    }
}

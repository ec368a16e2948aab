import Expressions
import SourceText
import Templates

/// Translates operators, built-in functions, lists and objects.
enum OperationTranslator {
    static func apply(
        _ operation: Operation, to operands: [TermID], for type: ValueType, in method: inout MethodContext
    )
        throws(Diagnostic) -> TypedCode
    {
        let (literals, graph) = (method.literals, method.template.graph)
        func operand(_ index: Int, as type: ValueType = .any) throws(Diagnostic) -> TypedCode {
            try TermTranslator.translate(operands[index], as: type, in: &method)
        }
        func all(from start: Int = 0, as type: ValueType = .any) throws(Diagnostic) -> [TypedCode] {
            try operands.indices.dropFirst(start).map { index throws(Diagnostic) in try operand(index, as: type) }
        }
        switch operation {
        case .convert(let target): return try operand(0, as: target)
        case .infix(let infix): return try apply(infix, operands[0], operands[1], for: type, in: &method)
        case .negate: return TypedCode(.prefix("-", try operand(0, as: .points).code), .points)
        case .not: return TypedCode(try operand(0, as: .boolean).code.negated, .boolean)
        case .conditional:
            let test = try operand(0, as: .boolean).code
            // The engine evaluates both sides of `?:`, so a percentage on either ties the value to the parent's size.
            let (first, second) = (try operand(1, as: type), try operand(2, as: type))
            return try method.branch(on: test, { _ in first }, else: { _ in second })
        case .builtin(let function): return try builtin(function, of: all(as: .points).map(\.code))
        case .interpolate: return try literals.joined(all())
        case .attributedText:
            // The first three operands are the font, the colour and the alignment, which plain text takes from its view.
            let pieces = try all(from: 3)
            for case .string(let text) in pieces.map(\.code) where text.mayBeMarkup { throw .markupChosenByState }
            return try literals.joined(pieces)
        case .font: return try font(from: operands, in: &method)
        case .hasImage:
            let name = graph.constantValue(of: operands[0])?.text ?? ""
            return TypedCode(.boolean(literals.app.imageNames.contains(name)), .boolean)
        case .element:
            let (list, index) = (try operand(0), try operand(1, as: .number(.integer)).code)
            if case .array(let element) = list.type { return self.element(of: list.code, at: index, type: element) }
        case .member(let path), .optionalMember(let path): return try member(path, of: operand(0))
        case .array, .list:
            let wanted: ValueType = if case .array(let element) = type { element } else { .any }
            let items = try all(as: wanted)
            if items.count == 1, operation == .list, case .array = items[0].type { return items[0] }
            return try literals.array(items)
        case .object(["effect", "style"]):
            let values = operands.compactMap(graph.constantValue)
            guard values.count == 2 else { break }
            return try literals.literal(.object(["effect": values[0], "style": values[1]]), as: type)
        case .object(let names):
            guard case .structure(let structure) = type else { break }
            let fields = Dictionary(zip(names, try all(as: .points).map(\.code))) { $1 }
            let codes = structure.fields.map { ($0.name, fields[$0.name] ?? .number($0.defaultValue)) }
            return TypedCode(.structure(structure.name, codes), type)
        case .call(let name):
            return try FormatTranslator.call(operands[0], named: name, with: operands.dropFirst(), in: &method)
        case .range: throw .inexpressible("a range", advice: "put the part of the array in state")
        case .percentEncode: return TypedCode(percentEncoded(try literals.joined(all()).unwrapped), .string)
        case .format(let format): return try LocalFormatTranslator.call(format, with: Array(operands), in: &method)
        case .replacingMembers: break
        }
        throw .inexpressible("this use of a list or an object", advice: "put its result in state")
    }

    private static func apply(
        _ infix: InfixOperator, _ first: TermID, _ second: TermID, for type: ValueType, in method: inout MethodContext
    ) throws(Diagnostic) -> TypedCode {
        let literals = method.literals
        func value(_ term: TermID, as type: ValueType = .any) throws(Diagnostic) -> TypedCode {
            try TermTranslator.translate(term, as: type, in: &method)
        }
        switch infix {
        case .and, .or:
            let left = try value(first, as: .boolean).code
            return TypedCode(left.applying(infix, try value(second, as: .boolean).code), .boolean)
        case .coalesce:
            let left = try value(first)
            guard left.code != .null else { return try value(second, as: type) }
            guard left.isOptional else { return left }
            let right = try value(second, as: left.type)
            return TypedCode(.infix(left.code, .coalesce, right.code), left.type, isOptional: right.isOptional)
        case .equal, .notEqual:
            let left = try value(first)
            let right = try value(second, as: left.type.isNumeric || left.type == .string ? .any : left.type)
            let isEqual = try equality(left, right, literals: literals)
            return TypedCode(infix == .equal ? isEqual : isEqual.negated, .boolean)
        case .add:
            let hint: ValueType = type.isNumeric ? .points : .any
            let (left, right) = (try value(first, as: hint), try value(second, as: hint))
            if left.type == .string || right.type == .string { return try literals.joined([left, right]) }
            let sum = try literals.convert(left, to: .points).code + literals.convert(right, to: .points).code
            return TypedCode(sum, .points)
        default:
            let (left, right) = (try value(first, as: .points).code, try value(second, as: .points).code)
            return TypedCode(left.applying(infix, right), infix.isPredicate ? .boolean : .points)
        }
    }

    private static func equality(_ left: TypedCode, _ right: TypedCode, literals: LiteralTranslator) throws(Diagnostic)
        -> Code
    {
        if left.code == .null || right.code == .null {
            let other = left.code == .null ? right : left
            return other.code == .null
                ? .boolean(true) : other.isOptional ? .infix(other.code, .equal, .null) : .boolean(false)
        }
        if left.type.isNumeric, right.type.isNumeric, left.type != .boolean || right.type != .boolean {
            let number = try literals.convert(left, to: .points).code
            return number.applying(.equal, try literals.convert(right, to: .points).code)
        }
        guard left.type == right.type else {
            throw .inexpressible("comparing a \(left.type.name) with a \(right.type.name)")
        }
        switch left.type {
        case .enumeration where left.code.operands.isEmpty && right.code.operands.isEmpty:
            return .boolean(left.code == right.code)
        case .boolean, .enumeration: return .infix(left.code, .equal, right.code)
        default: return Code("($0 == $1)", "[$0 isEqual:$1]", left.code, right.code)
        }
    }

    private static func builtin(_ function: Builtin, of numbers: [Code]) throws(Diagnostic) -> TypedCode {
        if function == .rgb || function == .rgba {
            let channels = numbers.prefix(3).map { $0.applying(.divide, .number(255)) }
            return TypedCode(.color(channels + [function == .rgba ? numbers[3] : .number(1)]), .color)
        }
        guard numbers.count <= 32 else { throw .inexpressible("a call with over 32 arguments") }
        let code = numbers.dropFirst().reduce(numbers[0]) { .builtin(function, $0, $1) }
        return TypedCode(numbers.count == 1 ? .builtin(function, code) : code, .points)
    }

    private static func percentEncoded(_ text: Code) -> Code {
        let unreserved: Code = .string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")
        return Code(
            "($0.addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: $1)) ?? String())",
            "[$0 stringByAddingPercentEncodingWithAllowedCharacters:[NSCharacterSet characterSetWithCharactersInString:$1]]",
            text, unreserved)
    }

    /// State may hold an index past the end, which must not stop the app. The element is then an empty one.
    private static func element(of list: Code, at index: Code, type: ValueType) -> TypedCode {
        let exists = Code("$0.indices.contains($1)", "((NSUInteger)($1) < $0.count)", list, index)
        // Swift would take a literal list of whole numbers for integers.
        let element =
            type.isNumeric
            ? Code("CGFloat($0[$1])", "[[$0 objectAtIndex:$1] doubleValue]", list, index)
            : Code("$0[$1]", "[$0 objectAtIndex:$1]", list, index)
        return TypedCode(exists.choosing(element, else: .empty(type)), type)
    }

    private static func member(_ path: String, of value: TypedCode) throws(Diagnostic) -> TypedCode {
        switch (value.type, path) {
        case (.array, "count"): return TypedCode(Code("CGFloat($0.count)", "(CGFloat)$0.count", value.code), .points)
        case (.array, "isEmpty"): return TypedCode(Code("$0.isEmpty", "($0.count == 0)", value.code), .boolean)
        case (.string, "isEmpty"): return TypedCode(Code("$0.isEmpty", "($0.length == 0)", value.unwrapped), .boolean)
        case (.structure(let structure), _) where value.code.operands.count == 1:
            // It comes from state. A rectangle's members are nested in code, but not in a template.
            guard structure.name.hasSuffix("Insets") || structure.fields.count == 2,
                structure.fields.contains(where: { $0.name == path })
            else { break }
            return TypedCode(value.code[path], .points)
        case (.structure(let structure), _):
            guard let index = structure.fields.firstIndex(where: { $0.name == path }), case .idiom = value.code,
                value.code.operands.count == structure.fields.count
            else { break }
            return TypedCode(value.code.operands[index], .points)
        default: break
        }
        throw .inexpressible("the member \(quoted(path)) of a \(value.type.name)", advice: "put it in state")
    }

    /// A font from its words. State may give its size, or choose among words, which then makes one font of each choice.
    private static func font(from terms: [TermID], in method: inout MethodContext) throws(Diagnostic) -> TypedCode {
        var words: [Value] = []
        var size: Code?
        for (index, term) in terms.enumerated() {
            switch method.template.graph[term].term {
            case .constant(let value): words.append(value)
            case .apply(.conditional, let operands):
                var (first, second) = (terms, terms)
                (first[index], second[index]) = (operands[1], operands[2])
                let test = try TermTranslator.translate(operands[0], as: .boolean, in: &method).code
                return try method.branch(on: test) { method throws(Diagnostic) in
                    try font(from: first, in: &method)
                } else: { method throws(Diagnostic) in
                    try font(from: second, in: &method)
                }
            default:
                let value = try TermTranslator.translate(term, in: &method)
                if value.type == .font, terms.count == 1 { return value }
                guard value.type.isNumeric, size == nil else {
                    throw .inexpressible("a font whose words come from state", advice: "put the whole font in state")
                }
                size = try method.literals.convert(value, to: .points).code
                words.append(.number(LiteralTranslator.unknownFontSize))
            }
        }
        return try method.literals.font(from: words, size: size)
    }
}

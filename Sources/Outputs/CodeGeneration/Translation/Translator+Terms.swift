import Expressions
import SourceText
import Templates

/// Expressions, which are dynamically typed in a template and statically typed in code.
extension Translator {
    func number(_ term: TermID) throws(Diagnostic) -> Code { try translate(term, as: .points).code }

    func translate(_ term: TermID, as type: ValueType = .any) throws(Diagnostic) -> TypedCode {
        try nested { () throws(Diagnostic) in try convert(unconverted(term, for: type), to: type) }
    }

    private func unconverted(_ term: TermID, for type: ValueType) throws(Diagnostic) -> TypedCode {
        switch template.graph[term].term {
        case .constant(let value): return try literal(value, as: type)
        case .input(let index): return try input(template.inputs[index], for: type)
        case .isBound(let index): return TypedCode(.boolean(isBound(template.inputs[index])), .boolean)
        case .condition(let condition): return TypedCode(try test(condition), .boolean)
        case .binding(let ordinal, let path):
            return try following(path[...], from: current) { node throws(Diagnostic) in try binding(ordinal, of: node) }
        case .frame(let attribute, let path, let reading):
            return try following(path[...], from: current) { node throws(Diagnostic) in
                TypedCode(try frame(attribute, of: node, as: reading), .points)
            }
        case .metric(let metric, let path):
            return try following(path[...], from: current) { node throws(Diagnostic) in
                TypedCode(try self.metric(metric, of: node), template.graph[term].type)
            }
        case .choose(let test, let first, let second):
            if case .isBound(let index) = template.graph[test].term, let key = template.inputs[index].stringKey,
                case .string(let fallback)? = template.graph.constantValue(of: second)
            {
                return localized(key, else: fallback)
            }
            return try branch(on: translate(test, as: .boolean).code) { () throws(Diagnostic) in
                try translate(first, as: type)
            } else: { () throws(Diagnostic) in
                try translate(second, as: type)
            }
        case .apply(let operation, let operands): return try apply(operation, operands, for: type)
        case .invalid: throw .inexpressible("an expression with a fault")
        }
    }

    private func apply(_ operation: Operation, _ operands: [TermID], for type: ValueType) throws(Diagnostic)
        -> TypedCode
    {
        switch operation {
        case .convert(let target): return try translate(operands[0], as: target)
        case .infix(let infix): return try apply(infix, operands[0], operands[1], for: type)
        case .negate: return TypedCode(.prefix("-", try number(operands[0])), .points)
        case .not: return TypedCode(try translate(operands[0], as: .boolean).code.negated, .boolean)
        case .conditional:
            let test = try translate(operands[0], as: .boolean).code
            // The engine evaluates both branches, so both leave their marks.
            let (first, second) = (try translate(operands[1], as: type), try translate(operands[2], as: type))
            return try branch(on: test, { first }, else: { second })
        case .builtin(let function):
            let numbers = try operands.map(number)
            if function == .rgb || function == .rgba {
                let channels = numbers.prefix(3).map { $0.applying(.divide, .number(255)) }
                return TypedCode(.color(channels + [function == .rgba ? numbers[3] : .number(1)]), .color)
            }
            guard numbers.count <= 32 else { throw .inexpressible("a call with over 32 arguments") }
            let code = numbers.dropFirst().reduce(numbers[0]) { .builtin(function, $0, $1) }
            return TypedCode(numbers.count == 1 ? .builtin(function, code) : code, .points)
        case .interpolate: return try joined(operands.map { term throws(Diagnostic) in try translate(term) })
        case .attributedText:
            let pieces = try operands.dropFirst(3).map { term throws(Diagnostic) in try translate(term) }
            for case .string(let text) in pieces.map(\.code) where text.contains(where: { $0 == "<" || $0 == "&" }) {
                throw .inexpressible("HTML that state chooses", advice: "set attributedText in the app")
            }
            return try joined(pieces)
        case .font: return try font(from: operands.map { .term($0) })
        case .hasImage:
            let name = template.graph.constantValue(of: operands[0])?.text ?? ""
            return TypedCode(.boolean(scope.app.imageNames.contains(name)), .boolean)
        case .element:
            let (list, index) = (try translate(operands[0]), try translate(operands[1], as: .number(.integer)).code)
            guard case .array(let element) = list.type else { break }
            let unboxed = element.isNumeric ? "[[$0 objectAtIndex:$1] doubleValue]" : "[$0 objectAtIndex:$1]"
            return TypedCode(Code("$0[$1]", unboxed, list.code, index), element)
        case .member(let path): return try member(path, of: translate(operands[0]))
        case .array, .list:
            let wanted: ValueType = if case .array(let element) = type { element } else { .any }
            let items = try operands.map { term throws(Diagnostic) in try translate(term, as: wanted) }
            if items.count == 1, operation == .list, case .array = items[0].type { return items[0] }
            return try array(items)
        case .object(["effect", "style"]):
            let values = operands.compactMap(template.graph.constantValue)
            guard values.count == 2 else { break }
            return try literal(.object(["effect": values[0], "style": values[1]]), as: type)
        case .object(let names):
            guard case .structure(let structure) = type else { break }
            let fields = Dictionary(zip(names, try operands.map(number))) { $1 }
            let codes = structure.fields.map { ($0.name, fields[$0.name] ?? .number($0.defaultValue)) }
            return TypedCode(.structure(structure.name, codes), type)
        case .call(let name):
            return try formatted(operands[0], named: name, with: operands.dropFirst())
        case .range: throw .inexpressible("a range", advice: "put the part of the array in state")
        case .replacingMembers: break
        }
        throw .inexpressible("this use of a list or an object", advice: "put its result in state")
    }

    private func apply(_ infix: InfixOperator, _ first: TermID, _ second: TermID, for type: ValueType)
        throws(Diagnostic)
        -> TypedCode
    {
        switch infix {
        case .and, .or:
            let left = try translate(first, as: .boolean).code
            return TypedCode(left.applying(infix, try translate(second, as: .boolean).code), .boolean)
        case .coalesce:
            let left = try translate(first)
            guard left.code != .null else { return try translate(second, as: type) }
            guard left.isOptional else { return left }
            let right = try translate(second, as: left.type)
            return TypedCode(.infix(left.code, .coalesce, right.code), left.type, isOptional: right.isOptional)
        case .equal, .notEqual:
            let left = try translate(first)
            let right = try translate(second, as: left.type.isNumeric || left.type == .string ? .any : left.type)
            let isEqual = try equality(left, right)
            return TypedCode(infix == .equal ? isEqual : isEqual.negated, .boolean)
        case .add:
            let hint: ValueType = type.isNumeric ? .points : .any
            let (left, right) = (try translate(first, as: hint), try translate(second, as: hint))
            if left.type == .string || right.type == .string { return try joined([left, right]) }
            return TypedCode(try convert(left, to: .points).code + convert(right, to: .points).code, .points)
        default:
            return TypedCode(try number(first).applying(infix, number(second)), infix.isPredicate ? .boolean : .points)
        }
    }

    private func equality(_ left: TypedCode, _ right: TypedCode) throws(Diagnostic) -> Code {
        if left.code == .null || right.code == .null {
            let other = left.code == .null ? right : left
            return other.code == .null
                ? .boolean(true) : other.isOptional ? .infix(other.code, .equal, .null) : .boolean(false)
        }
        if left.type.isNumeric, right.type.isNumeric, left.type != .boolean || right.type != .boolean {
            return try convert(left, to: .points).code.applying(.equal, convert(right, to: .points).code)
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

    private func member(_ path: String, of value: TypedCode) throws(Diagnostic) -> TypedCode {
        switch (value.type, path) {
        case (.array, "count"): return TypedCode(Code("CGFloat($0.count)", "(CGFloat)$0.count", value.code), .points)
        case (.array, "isEmpty"): return TypedCode(Code("$0.isEmpty", "($0.count == 0)", value.code), .boolean)
        case (.string, "isEmpty"): return TypedCode(Code("$0.isEmpty", "($0.length == 0)", value.unwrapped), .boolean)
        case (.structure(let structure), _) where value.code.operands.count == 1:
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

    func joined(_ values: [TypedCode]) throws(Diagnostic) -> TypedCode {
        if values.count == 1, values[0].type == .string { return values[0] }
        var pieces: [Code.TextPiece] = []
        for value in values where value.code != .null {
            switch (value.type, value.code) {
            case (_, .number(let number)): pieces.append(.init(code: .string(number.text)))
            case (_, .text(let inner)): pieces += inner
            case (.string, _): pieces.append(.init(code: value.unwrapped))
            case (.boolean, _): pieces.append(.init(code: value.code.choosing(.string("true"), else: .string("false"))))
            case (.number, _): pieces.append(.init(code: try convert(value, to: .points).code, isNumber: true))
            default: throw .inexpressible("a \(value.type.name) inside a text")
            }
        }
        let literals = pieces.compactMap { if case .string(let text) = $0.code { text } else { nil } }
        return TypedCode(literals.count == pieces.count ? .string(literals.joined()) : .text(pieces), .string)
    }

    func convert(_ value: TypedCode, to type: ValueType) throws(Diagnostic) -> TypedCode {
        if type == .any || value.type == type { return value }
        if case .string(let text) = value.code, type != .string { return try literal(.string(text), as: type) }
        switch (value.type, type) {
        case (_, .number) where value.code == .null: return TypedCode(.zero, type)
        case (_, .boolean) where value.code == .null: return TypedCode(.boolean(false), type)
        case _ where value.code == .null: return TypedCode(.null, type, isOptional: true)
        case (.boolean, .number): return TypedCode(value.code.choosing(.number(1), else: .zero), type)
        case (.number, .boolean): return TypedCode(value.code.applying(.notEqual, .zero), type)
        case (.number(let old), .number(let new)):
            guard old.isInteger != new.isInteger else { return TypedCode(value.code, type) }
            if case .number(let number) = value.code { return TypedCode(.number(number.rounded(.towardZero)), type) }
            let cast =
                new.isInteger
                ? Code("Int($0)", "(NSInteger)($0)", value.code) : Code("CGFloat($0)", "(CGFloat)($0)", value.code)
            return TypedCode(cast, type)
        case (.number, .string), (.boolean, .string), (.number, .attributedText): return try joined([value])
        case (.string, .attributedText): return value
        case (.string, .selector): return TypedCode(value.unwrapped, type)
        case (.string, .image): return TypedCode(.image(named: value.unwrapped), type, isOptional: true)
        case (.array, .array(of: .any)): return value
        default: throw .inexpressible("turning a \(value.type.name) into a \(type.name) while the app runs")
        }
    }
}

extension TypedCode {
    /// The value, with an empty one for nil.
    var unwrapped: Code {
        let empty: Code = type == .image ? .new("UIImage") : type == .color ? .color(.clear) : .string("")
        return isOptional ? .infix(code, .coalesce, empty) : code
    }
}

import Expressions
import SourceText
import Templates

/// Translates the names that a template leaves to the app. Each is one of its resources, or a property of `State`.
enum InputTranslator {
    static func input(_ input: Input, for wanted: ValueType, in method: inout MethodContext) throws(Diagnostic)
        -> TypedCode
    {
        let (name, literals) = (input.name, method.literals)
        if input.namespace == .appColors || input.namespace == .systemColors { return literals.color(named: name) }
        if let known = method.state[name] { return known }
        let sample = sample(named: name, in: method)
        if sample == nil {
            if let key = input.stringKey { return literals.localized(key, notes: method.tree.notes(method.reader)) }
            if name.hasPrefix("UIColor.") { return literals.color(named: String(name.dropFirst(8))) }
            if name.hasPrefix("UIFont.") { return try literals.font(from: [.string(String(name.dropFirst(7)))]) }
            guard input.argumentCount == nil else {
                throw .inexpressible("the function \(quoted(name))", advice: "define it in 'functions'")
            }
        }
        var type = method.state.expectedType(of: name) ?? wanted
        if [.any, .attributedText, .selector].contains(type) || input.argumentCount != nil { type = .string }
        if case .number = type { type = .points }
        if type == .image, case .string(let text)? = sample, text.isWebAddress { type = .string }
        var first = try firstValue(of: name, like: sample, type: type, literals: literals)
        // A text style needs the view's traits, which the initializer of `State` cannot reach.
        if first.code.stage != .setUp { first = try literals.literal(.font(.standard), as: .font) }
        // One item may lack what another has.
        if [.string, .color].contains(first.type), method.state.mayBeAbsent(name) {
            first = TypedCode(first.code, first.type, isOptional: true)
        }
        return try method.addState(name, label: name, startingAs: first)
    }

    /// One of the request's `conditions`, whose names ignore letter case.
    static func flag(named name: String, in method: inout MethodContext) throws(Diagnostic) -> Code {
        let key = "?" + name.lowercased()
        if let known = method.state[key] { return known.code }
        let isOn = method.app.conditions.contains { $0.key.lowercased() == name.lowercased() && $0.value }
        return try method.addState(key, label: name, startingAs: TypedCode(.boolean(isOn), .boolean)).code
    }

    static func isBound(_ input: Input, in method: MethodContext) -> Bool {
        switch input.namespace {
        case .appColors: method.app.colorNames.contains(input.name)
        case .systemColors: true
        case .rowState: method.app.rowValues[input.name] != nil
        case .values: input.stringKey != nil || sample(named: input.name, in: method) != nil
        }
    }

    /// The value that the request gives a name. In a row, the rows' own state comes first.
    static func sample(named name: String, in method: MethodContext) -> Value? {
        let app = method.app
        for values in method.tree.unit == 0 ? [app.values] : [app.rowValues, app.values] {
            if let value = values[name] ?? (try? Value.object(values).member(at: name[...])) { return value }
        }
        return nil
    }

    /// What a property starts as. A sample's own type wins over the one that its uses suggest.
    private static func firstValue(of name: String, like sample: Value?, type: ValueType, literals: LiteralTranslator)
        throws(Diagnostic) -> TypedCode
    {
        switch (sample, type) {
        case (.number?, _), (.boolean?, _), (.array?, _): try literals.literal(sample ?? .null, as: .any)
        case (.string?, .number), (.string?, .boolean): try literals.literal(sample ?? .null, as: .string)
        case (let sample?, _) where sample != .null: try literals.literal(sample, as: type)
        case (_, .number): TypedCode(.zero, type)
        case (_, .boolean): TypedCode(.boolean(false), type)
        case (_, .enumeration(let cases)): try literals.literal(.string(cases.cases.first ?? ""), as: type)
        case (_, .options): try literals.literal(.array([]), as: type)
        case (_, .font): try literals.literal(.font(.standard), as: type)
        case (_, .string), (_, .color), (_, .image): TypedCode(.null, type, isOptional: true)
        default:
            throw .inexpressible("\(quoted(name)) of the type \(type.name)", advice: "give an example in 'state'")
        }
    }
}

extension Input {
    /// The key of the localized string that it names, if it names one.
    var stringKey: String? { namespace == .values && name.hasPrefix("strings.") ? String(name.dropFirst(8)) : nil }
}

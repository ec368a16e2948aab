import Expressions
import SourceText
import Templates

/// Translates calls of format strings, such as `strings.left(count)`.
enum FormatTranslator {
    static func call(
        _ callee: TermID, named name: String, with terms: ArraySlice<TermID>, in method: inout MethodContext
    )
        throws(Diagnostic) -> TypedCode
    {
        let format = try TermTranslator.translate(callee, as: .string, in: &method).unwrapped
        let arguments = try terms.map { term throws(Diagnostic) in try TermTranslator.translate(term, in: &method) }
        guard arguments.count <= 32 else { throw .inexpressible("a call with over 32 arguments") }
        let example = example(of: callee, in: method)
        let codes = try arguments.indices.map { index throws(Diagnostic) in
            try argument(index, of: arguments, for: example, named: name, literals: method.literals)
        }
        let slots = (0...codes.count).map { "$\($0)" }.joined(separator: ", ")
        // Only the localized call chooses among plural forms.
        let (swift, objectiveC) =
            if case .function? = example {
                ("String.localizedStringWithFormat(", "localizedStringWithFormat")
            } else { ("String(format: ", "stringWithFormat") }
        return TypedCode(
            .idiom(swift: "\(swift)\(slots))", objectiveC: "[NSString \(objectiveC):\(slots)]", [format] + codes),
            .string)
    }

    /// The format as the request has it.
    private static func example(of callee: TermID, in method: MethodContext) -> Value? {
        guard case .input(let index) = method.template.graph[callee].term else {
            return method.template.graph.constantValue(of: callee)
        }
        let input = method.template.inputs[index]
        return InputTranslator.sample(named: input.name, in: method) ?? input.stringKey.flatMap(method.app.string)
    }

    /// An argument of the type that the format reads it as, since any other would crash the app. That type is found
    /// by trying the format with a text, a whole number and a fraction.
    private static func argument(
        _ index: Int, of arguments: [TypedCode], for format: Value?, named name: String, literals: LiteralTranslator
    ) throws(Diagnostic) -> Code {
        let given = arguments[index]
        guard let format else {
            if given.type == .string { return given.unwrapped }
            throw .inexpressible(
                "a number for \(quoted(name)), whose format is not known", advice: "send it in 'strings'")
        }
        func text(with value: Value) -> Value? {
            var values = [Value](repeating: .number(7), count: arguments.count)
            values[index] = value
            return literals.result(of: .call(name: name), on: [format] + values)
        }
        guard let whole = text(with: .number(7)), !readsCharacters(format.text) else {
            throw .inexpressible(
                "the call of \(quoted(name))", advice: "give its format a %@ or a number for each argument")
        }
        if text(with: .string("text")) != nil { return try literals.convert(given, to: .string).unwrapped }
        let number = try literals.convert(given, to: .points).code
        return text(with: .number(7.75)) == whole
            ? Code("Int($0)", "(long)$0", number) : Code("Double($0)", "(double)$0", number)
    }

    /// Whether a format has a `%s` or a `%c`, for which Foundation takes no string.
    private static func readsCharacters(_ format: String) -> Bool {
        format.split(separator: "%%").contains { part in
            part.split(separator: "%", omittingEmptySubsequences: false).dropFirst().contains {
                $0.first { $0.isLetter || $0 == "@" }.map("sScC".contains) == true
            }
        }
    }
}

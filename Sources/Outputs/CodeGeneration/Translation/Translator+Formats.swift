import Expressions
import SourceText
import Templates

/// Calls of format strings, such as `strings.left(count)`.
extension Translator {
    func formatted(_ callee: TermID, named name: String, with terms: ArraySlice<TermID>) throws(Diagnostic) -> TypedCode
    {
        let format = try translate(callee, as: .string).unwrapped
        let arguments = try terms.map { term throws(Diagnostic) in try translate(term) }
        guard arguments.count <= 32 else { throw .inexpressible("a call with over 32 arguments") }
        let example = example(of: callee)
        let codes = try arguments.indices.map { index throws(Diagnostic) in
            try argument(index, of: arguments, for: example, named: name)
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

    private func example(of callee: TermID) -> Value? {
        guard case .input(let index) = template.graph[callee].term else {
            return template.graph.constantValue(of: callee)
        }
        let input = template.inputs[index]
        return sample(named: input.name) ?? input.stringKey.flatMap(scope.app.string)
    }

    /// An argument of the type that the format reads it as, since any other would crash the app.
    private func argument(_ index: Int, of arguments: [TypedCode], for format: Value?, named name: String)
        throws(Diagnostic) -> Code
    {
        func text(with value: Value) -> Value? {
            var values = [Value](repeating: .number(7), count: arguments.count)
            values[index] = value
            let context = ConstantContext(byteLimit: scope.budget.limits.valueBytes)
            return format.flatMap { try? Operation.call(name: name).apply(to: [$0] + values, in: context) }
        }
        let given = arguments[index]
        guard let format else {
            if given.type == .string { return given.unwrapped }
            throw .inexpressible(
                "a number for \(quoted(name)), whose format is not known", advice: "send it in 'strings'")
        }
        guard let whole = text(with: .number(7)), !Self.readsCharacters(format.text) else {
            throw .inexpressible(
                "the call of \(quoted(name))", advice: "give its format a %@ or a number for each argument")
        }
        if text(with: .string("text")) != nil { return try convert(given, to: .string).unwrapped }
        let number = try convert(given, to: .points).code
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

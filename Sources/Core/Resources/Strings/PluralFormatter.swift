import CUnicode
import Expressions
import SourceText

/// A plural text with its formats parsed, and the rules that choose between them.
final class PluralFormatter {
    /// A variable at one argument.
    private struct Use: Hashable {
        let name: String
        let argument: Int
    }

    /// The formats of each category, and the index of the argument that picks one.
    private struct Choice {
        let formats: [String: FormatString]
        let argument: Int?
    }

    /// Variables may name each other, so one text could otherwise expand without end.
    private static let expansionLimit = 32

    private let whole: Choice
    private let choices: [Use: Choice]
    private let argumentCount: Int
    /// ICU's rules.
    private let rules: OpaquePointer?

    init(_ text: PluralText, locale: String, byteLimit: Int) throws(ValueFault) {
        var unread: [(name: String, argument: Int)] = []
        var (argumentCount, parsedBytes) = (0, 0)
        func parse(_ forms: [String: String], from first: Int) throws(ValueFault) -> [String: FormatString] {
            var formats: [String: FormatString] = [:]
            for (category, form) in forms.sorted(by: { $0.key < $1.key }) {
                parsedBytes += form.utf8.count
                guard parsedBytes <= byteLimit else { throw .formattedTextTooLong(limit: byteLimit) }
                let format = try FormatString(form, firstArgument: first)
                formats[category] = format
                unread += format.variables
                argumentCount = max(argumentCount, format.argumentCount)
            }
            return formats
        }

        let formats = try parse(text.forms.texts, from: 0)
        let counts = text.variables.isEmpty || formats.count > 1
        let whole = Choice(
            formats: formats, argument: counts ? formats.values.compactMap(\.firstNumberArgument).min() ?? 0 : nil)
        var choices: [Use: Choice] = [:]
        while let (name, place) = unread.popLast() {
            let use = Use(name: name, argument: place)
            guard choices[use] == nil else { continue }
            guard choices.count < Self.expansionLimit else { throw Self.tooManyVariables }
            guard let variable = text.variables[name] else { throw .noPluralRule(for: name) }
            let argument = variable.argument ?? place
            let forms = variable.forms.texts.mapValues { variable.spelling($0, position: "\(argument + 1)$") }
            choices[use] = Choice(formats: try parse(forms, from: argument), argument: argument)
        }
        self.whole = whole
        self.choices = choices
        self.argumentCount = ([whole] + choices.values).reduce(argumentCount) { max($0, ($1.argument ?? 0) + 1) }
        rules = fw_plural_rules_open(LocaleName(text.locale ?? locale).identifier)
    }

    deinit {
        fw_plural_rules_close(rules)
    }

    func format(_ arguments: [Value], byteLimit: Int) throws(ValueFault) -> String {
        guard arguments.count == argumentCount else { throw .argumentCount(arguments.count, expected: argumentCount) }
        var expansions = 0
        func expand(_ choice: Choice?) throws(ValueFault) -> String {
            guard let choice, let format = try pick(from: choice, arguments: arguments) else { return "" }
            return try format.format(arguments, byteLimit: byteLimit) { (name, place) throws(ValueFault) in
                expansions += 1
                guard expansions <= Self.expansionLimit else { throw Self.tooManyVariables }
                return try expand(choices[Use(name: name, argument: place)])
            }
        }
        return try expand(whole)
    }

    private func pick(from choice: Choice, arguments: [Value]) throws(ValueFault) -> FormatString? {
        guard let index = choice.argument else { return choice.formats["other"] }
        let number = try FormatString.number(at: index, in: arguments, for: "a plural form")
        // Foundation takes `zero` for 0 in every language, if the text has that form.
        if number == 0, let zero = choice.formats["zero"] { return zero }
        return choice.formats[String(cString: fw_plural_category(rules, number))] ?? choice.formats["other"]
    }

    private static var tooManyVariables: ValueFault {
        ValueFault(.limitExceeded, "the string expands too many plural variables: the limit is \(expansionLimit)")
    }
}

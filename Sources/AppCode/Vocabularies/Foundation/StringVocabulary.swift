import AppEvaluation
import Expressions

/// `String` and `NSString`.
struct StringVocabulary: Vocabulary {
    private static let types: Set<String> = ["String", "NSString", "NSMutableString", "Substring", "StaticString"]
    private static let cases: [(stem: String, letterCase: AppText.LetterCase)] = [
        ("uppercase", .upper), ("lowercase", .lower), ("capitalized", .capitalized),
    ]
    /// What leaves a text as long as it was, or nearly.
    private static let neutral: Set<String> = [
        "description", "trimmingCharacters", "stringByTrimmingCharactersInSet", "copy", "mutableCopy", "stringValue",
        "precomposedStringWithCanonicalMapping", "UTF8String",
    ]

    var speaksOfUnknowns: Bool { true }

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard case .text(let text) = receiver else { return dataResult(of: name, on: receiver) }
        if Self.neutral.contains(name) { return receiver }
        if let letterCase = Self.letterCase(of: name) { return .text(.cased(letterCase, text).simplified) }
        switch name {
        case "isEmpty": return AppValue(receiver.literal?.isEmpty ?? (text.isLocalized ? false : nil))
        case "count", "length": return receiver.literal.map { .number(Double($0.count)) }
        default: return nil
        }
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if Self.types.contains(call.madeTypeName ?? "") { return made(by: call) }
        guard case .text(let text) = call.receiver else { return dataResult(of: call.name, on: call.receiver) }
        let first = call[0] ?? .anything
        switch call.name {
        case "appending", "stringByAppendingString": return appending(first, to: text)
        case "appendingFormat", "stringByAppendingFormat": return appending(formatted(by: call), to: text)
        case "append", "appendString", "appendFormat":
            call.replaceReceiver?(appending(call.name == "appendFormat" ? formatted(by: call) : first, to: text))
            return .unset
        case "replacingOccurrences", "stringByReplacingOccurrencesOfString", "replacing":
            guard let word = first.literal, !word.isEmpty else { return .text(.data(name: "")) }
            return (call[1] ?? .anything).mapOptions { .text(.replacing(word, in: text, with: $0.text).simplified) }
        case "hasPrefix", "hasSuffix", "contains", "containsString", "isEqualToString":
            guard let whole = call.receiver.literal, let part = first.literal else { return .anything }
            let holds =
                switch call.name {
                case "hasPrefix": whole.hasPrefix(part)
                case "hasSuffix": whole.hasSuffix(part)
                case "isEqualToString": whole == part
                default: whole.contains(part)
                }
            return .boolean(holds)
        default: return member(call.name, of: call.receiver, in: evaluation)
        }
    }

    /// Data keeps its name through a change of case, since the name is all that tells what it is.
    private func dataResult(of name: String, on receiver: AppValue) -> AppValue? {
        guard receiver.isUnknown, Self.neutral.contains(name) || Self.letterCase(of: name) != nil else { return nil }
        return receiver
    }

    private static func letterCase(of name: String) -> AppText.LetterCase? {
        guard name.utf8.count >= 9, ["upper", "lower", "capit", "localized"].contains(where: name.hasPrefix) else {
            return nil
        }
        return cases.first { name.lowercased().contains($0.stem) }?.letterCase
    }

    private func appending(_ value: AppValue, to text: AppText) -> AppValue {
        value.mapOptions { .text(.joining([text, $0.text])) }
    }

    private func made(by call: Call) -> AppValue? {
        if call.name.hasSuffix("WithFormat") || call["format"] != nil { return formatted(by: call) }
        guard ["init", "string", "stringWithString"].contains(call.name) else { return nil }
        guard let first = call.arguments.first else { return .text(.literal("")) }
        let isPlain = [nil, "describing", "string", "stringLiteral"].contains(first.label)
        return isPlain ? first.value.mapOptions { .text($0.text) } : .text(.data(name: ""))
    }

    private func formatted(by call: Call) -> AppValue {
        let rest = call.arguments.dropFirst().filter { $0.label != "locale" }.map(\.value)
        // A wrapper hands its variadic arguments on as one array, or as C's `va_list`.
        let arguments = rest.count == 1 ? rest[0].options[0].elements ?? rest : rest
        return .combining([call[0] ?? .anything] + arguments) { parts in
            guard parts[0].literal != nil || parts[0].text.isLocalized else {
                return .text(.data(name: parts[0].text.dataName ?? ""))
            }
            return .text(.formatted(parts[0].text, arguments: parts.dropFirst().map(\.text)).simplified)
        }
    }
}

extension AppText {
    /// With what can be worked out at once done, so that the result can serve as a key or a name.
    fileprivate var simplified: AppText {
        switch self {
        case .cased(let letterCase, .literal(let text)): return .literal(letterCase.applied(to: text))
        case .replacing(let word, .literal(let text), .literal(let other)) where other.utf8.count <= 64:
            return .joining([.literal(String(text.replacing(word, with: other).prefix(8192)))])
        case .formatted(.literal(let format), let arguments):
            let values = arguments.compactMap { argument -> Value? in
                switch argument {
                case .literal(let text): .string(text)
                case .number(let number): .number(number)
                default: nil
                }
            }
            guard values.count == arguments.count, let text = try? FormatString(format).format(values, byteLimit: 8192)
            else { return bounded }
            return .literal(text)
        default: return bounded
        }
    }
}

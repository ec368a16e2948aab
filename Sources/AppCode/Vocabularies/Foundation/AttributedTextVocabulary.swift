import AppEvaluation
import Expressions

/// `NSAttributedString` and `AttributedString`, as an object that holds a text and what bears on the text's size.
///
/// Ranges are seldom known, so one style serves a whole text. Where it has several fonts, each counts as a possibility.
struct AttributedTextVocabulary: Vocabulary {
    /// The cells of such an object that hold its style, beside `font`.
    static let measures: [String] = [
        "lineSpacing", "lineHeightMultiple", "minimumLineHeight", "maximumLineHeight", "kern",
    ]
    private static let types: Set<String> = ["NSAttributedString", "NSMutableAttributedString", "AttributedString"]

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard let text = receiver.object, Self.types.contains(text.type.name), name == "copy" || name == "mutableCopy"
        else { return nil }
        return .object(evaluation.heap.copy(text))
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if call.name == "init", let name = call.madeTypeName, Self.types.contains(name) {
            let text = call.receiver.object ?? evaluation.heap.makeObject(evaluation.index.external(name))
            evaluation.heap.write(.text(.literal("")), to: "string", of: text)
            if let first = call.arguments.first {
                let isText = [nil, "string", "attributedString", "stringLiteral", "markdown"].contains(first.label)
                append(
                    isText ? first.value : first.label == "attachment" ? .text(.literal("")) : .anything, to: text,
                    in: evaluation)
            }
            apply(call["attributes"] ?? .null, to: text, isWhole: true, in: evaluation)
            return .object(text)
        }
        if call.name == "init" && call.typeName == "AttributeContainer"
            || call.name == "merging" && call.receiver.object?.type.name == "AttributeContainer"
        {
            let container: AppObject =
                call.receiver.object.map(evaluation.heap.copy)
                ?? evaluation.heap.makeObject(evaluation.index.external("AttributeContainer"))
            apply(call[0] ?? .null, to: container, isWhole: true, in: evaluation)
            return .object(container)
        }
        guard let text = call.receiver.object, Self.types.contains(text.type.name) else { return nil }
        switch call.name {
        case "append", "appendAttributedString", "insert", "insertAttributedString":
            append(call[0] ?? .anything, to: text, in: evaluation)
        case "addAttributes", "setAttributes", "mergeAttributes":
            apply(call[0] ?? .null, to: text, isWhole: false, in: evaluation)
        case "addAttribute":
            apply(.dictionary([(call[0] ?? .null, call["value"] ?? .null)]), to: text, isWhole: false, in: evaluation)
        case "replaceCharacters", "replaceCharactersInRange", "deleteCharacters", "deleteCharactersInRange":
            evaluation.heap.write(
                text["string"].mapOptions { .text(.joining([$0.text, .data(name: "")])) }, to: "string", of: text)
        default: return member(call.name, of: call.receiver, in: evaluation)
        }
        return .unset
    }

    private func append(_ other: AppValue, to text: AppObject, in evaluation: Evaluation) {
        let words = other.mapOptions { $0.object?["string"] ?? $0 }
        let isFirst = text["string"].literal == ""
        evaluation.heap.write(
            .combining([text["string"], words]) { .text(.joining($0.map(\.text))) }, to: "string", of: text)
        for name in ["font"] + Self.measures {
            let added = other.mapOptions { $0.object?[name] ?? .unset }
            if !added.isUnset || !isFirst {
                evaluation.heap.write(isFirst ? added : .any(of: [text[name], added]), to: name, of: text)
            }
        }
    }

    /// - Parameter isWhole: Whether the attributes are surely for all of the text.
    private func apply(_ attributes: AppValue, to text: AppObject, isWhole: Bool, in evaluation: Evaluation) {
        func set(_ name: String, _ value: AppValue) {
            let replaces = isWhole || name != "font"
            if !value.isUnset {
                evaluation.heap.write(replaces ? value : .any(of: [text[name], value]), to: name, of: text)
            }
        }
        _ = evaluation.either(attributes.options) { attributes in
            if attributes.isUnknown { set("font", .anything) }
            if let container = attributes.object { set("font", container["font"]) }
            guard case .dictionary(let pairs) = attributes else { return .unset }
            for (key, value) in pairs.reversed() {
                let name = key.constantName?.lowercased() ?? key.externalPath.last?.lowercased() ?? ""
                if name == "font" || name == "nsfontattributename" { set("font", value) }
                if name == "kern" || name == "nskernattributename" { set("kern", value) }
                guard let paragraph = value.object else { continue }
                for measure in Self.measures { set(measure, paragraph[measure]) }
            }
            return .unset
        }
    }
}

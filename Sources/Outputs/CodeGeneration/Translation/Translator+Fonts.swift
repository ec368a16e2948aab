import Expressions
import SourceText
import Templates

/// Fonts. A template describes one in words, which are read here so that the app need not.
extension Translator {
    enum FontPart {
        case term(TermID)
        case value(Value)
    }

    /// Stands for a size that only the app will know. What the words make of it shows how they scale it.
    private static let unknownSize = 1024.0

    func font(from parts: [FontPart]) throws(Diagnostic) -> TypedCode {
        var (values, size): ([Value], Code?) = ([], nil)
        for (index, part) in parts.enumerated() {
            guard case .term(let term) = part else {
                if case .value(let value) = part { values.append(value) }
                continue
            }
            func font(with term: TermID) throws(Diagnostic) -> TypedCode {
                try self.font(from: parts[..<index] + [.term(term)] + parts[(index + 1)...])
            }
            switch template.graph[term].term {
            case .constant(let value): values.append(value)
            case .apply(.conditional, let terms):
                let test = try translate(terms[0], as: .boolean).code
                return try branch(on: test) { () throws(Diagnostic) in
                    try font(with: terms[1])
                } else: { () throws(Diagnostic) in
                    try font(with: terms[2])
                }
            default:
                let value = try translate(term)
                if value.type == .font, parts.count == 1 { return value }
                guard value.type.isNumeric, size == nil else {
                    throw .inexpressible("a font whose words come from state", advice: "put the whole font in state")
                }
                size = try convert(value, to: .points).code
                values.append(.number(Self.unknownSize))
            }
        }
        let names = FontNames(scope)
        let font: Font
        do { font = try FontReader.font(from: values, in: names) } catch {
            throw .error(error.code, error.message, suggestion: error.suggestion, at: nil)
        }
        if let size { return TypedCode(try .font(font, size: size * .number(font.size / Self.unknownSize)), .font) }
        var named = font
        named.family = names.unknownFamily ?? font.family
        guard let (name, style) = names.style, font.leading != nil || font.size == style.size else {
            return TypedCode(try .font(named, size: .number(font.size)), .font)
        }
        let preferred = Code(
            "UIFont.preferredFont(forTextStyle: $0, compatibleWith: $1)",
            "[UIFont preferredFontForTextStyle:$0 compatibleWithTraitCollection:$1]",
            .choice(name, of: "UIFont.TextStyle"),
            .own("traitCollection"))
        let scaled = preferred["pointSize"] * .number(font.size / style.size)
        return TypedCode(named == style ? preferred : try .font(named, size: scaled), .font)
    }
}

/// Answers what a font's words ask, and remembers which text style they named.
final class FontNames: OperationContext {
    private let scope: Scope
    private(set) var style: (name: String, font: Font)?
    private(set) var unknownFamily: String?

    init(_ scope: Scope) { self.scope = scope }

    var byteLimit: Int { scope.budget.limits.valueBytes }

    func color(named name: String) -> Color? { scope.template.catalog.systemColor(named: name)?.light }
    func imageSize(named name: String) -> Size? { nil }
    func font(named name: String) -> Font? { scope.app.fonts[name] }
    func reportMissing(_ resource: ResourceKind, named name: String) { unknownFamily = name }

    func textStyle(named name: String) -> Font? {
        guard let font = scope.template.catalog.textStyle(named: name, at: .large) else { return nil }
        style = (scope.template.catalog.textStyleNames.first { $0.lowercased() == name.lowercased() } ?? name, font)
        return font
    }
}

extension Code {
    static func font(_ font: Font, size: Code) throws(Diagnostic) -> Code {
        guard font.width == .standard else { throw .inexpressible("a \(font.width.rawValue) font") }
        guard font.family == Font.systemFamily else {
            let face = [
                font.weight == .regular ? nil : font.weight.rawValue.capitalizingFirst, font.isItalic ? "Italic" : nil,
            ]
            .compactMap { $0 }.joined(separator: " ")
            let family = (swift: ".family: $0", objectiveC: "UIFontDescriptorFamilyAttribute: $0")
            return Code(
                "UIFont(descriptor: UIFontDescriptor(fontAttributes: [\(family.swift)\(face.isEmpty ? "" : ", .face: $1")]), size: $2)",
                "[UIFont fontWithDescriptor:[UIFontDescriptor fontDescriptorWithFontAttributes:@{\(family.objectiveC)"
                    + "\(face.isEmpty ? "" : ", UIFontDescriptorFaceAttribute: $1")}] size:$2]",
                .string(font.family), .string(face), size)
        }
        switch (font.isItalic, font.weight) {
        case (false, .regular): return Code("UIFont.systemFont(ofSize: $0)", "[UIFont systemFontOfSize:$0]", size)
        case (true, .regular):
            return Code("UIFont.italicSystemFont(ofSize: $0)", "[UIFont italicSystemFontOfSize:$0]", size)
        case (true, let weight):
            let upright = try Code.font(Font(weight: weight), size: size)["fontDescriptor"]
            return Code(
                "UIFont(descriptor: $0.withSymbolicTraits($0.symbolicTraits.union(.traitItalic)) ?? $0, size: 0)",
                "[UIFont fontWithDescriptor:[$0 fontDescriptorWithSymbolicTraits:"
                    + "$0.symbolicTraits | UIFontDescriptorTraitItalic] size:0]", upright)
        case (false, let weight):
            return Code(
                "UIFont.systemFont(ofSize: $0, weight: $1)", "[UIFont systemFontOfSize:$0 weight:$1]", size,
                .choice(weight.rawValue, of: "UIFont.Weight"))
        }
    }
}

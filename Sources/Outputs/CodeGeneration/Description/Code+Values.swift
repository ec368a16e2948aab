import Expressions
import SourceText

/// Images, colours and fonts, in both spellings.
extension Code {
    /// What shows nothing, and stands in where a value of the type is missing.
    static func empty(_ type: ValueType) -> Code {
        switch type {
        case .number: .zero
        case .image: .new("UIImage")
        case .color: .color(.clear)
        default: .string("")
        }
    }

    static let automaticDimension: Code = Code("UITableView.automaticDimension", "UITableViewAutomaticDimension")

    static func image(named name: Code) -> Code { Code("UIImage(named: $0)", "[UIImage imageNamed:$0]", name) }

    /// - Parameter table: `nil` for `Localizable`.
    static func localized(_ key: String, else text: String, table: String?, comment: Code = .string("")) -> Code {
        Code(
            "NSLocalizedString($0, \(table == nil ? "" : "tableName: $3, ")value: $1, comment: $2)",
            "NSLocalizedStringWithDefaultValue($0, $3, [NSBundle mainBundle], $1, $2)", .string(key), .string(text),
            comment, table.map(Code.string) ?? .null)
    }

    static func systemColor(_ name: String) -> Code {
        let short = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
        return Code("UIColor.\(short == "tint" ? "tintColor" : short)", "UIColor.\(short)Color")
    }

    static func color(_ channels: [Code]) -> Code {
        .idiom(
            swift: "UIColor(red: $0, green: $1, blue: $2, alpha: $3)",
            objectiveC: "[UIColor colorWithRed:$0 green:$1 blue:$2 alpha:$3]", channels)
    }

    static func color(_ color: Color) -> Code {
        if let name = Color.fixed.first(where: { $0.value == color })?.key {
            return Code("UIColor.\(name)", "[UIColor \(name)Color]")
        }
        return .color(
            [color.red, color.green, color.blue, color.alpha].map { .number((Double($0) * 1000).rounded() / 1000) })
    }

    static func font(_ font: Font, size: Code) throws(Diagnostic) -> Code {
        guard font.width == .standard else { throw .inexpressible("a \(font.width.rawValue) font") }
        guard font.family == Font.systemFamily else { return namedFont(font, size: size) }
        switch (font.isItalic, font.weight) {
        case (false, .regular): return Code("UIFont.systemFont(ofSize: $0)", "[UIFont systemFontOfSize:$0]", size)
        case (true, .regular):
            return Code("UIFont.italicSystemFont(ofSize: $0)", "[UIFont italicSystemFontOfSize:$0]", size)
        case (true, let weight):
            let upright = try Code.font(Font(weight: weight), size: size)["fontDescriptor"]
            return .font(descriptor: upright, addingItalic: true, size: .zero)
        case (false, let weight):
            return Code(
                "UIFont.systemFont(ofSize: $0, weight: $1)", "[UIFont systemFontOfSize:$0 weight:$1]", size,
                .choice(weight.rawValue, of: "UIFont.Weight"))
        }
    }

    /// A text style's font with another weight, slant or size. Only the style's own descriptor carries its leading.
    static func font(_ font: Font, varying style: Font, whose preferred: Code) -> Code {
        var descriptor = preferred["fontDescriptor"]
        if font.weight != style.weight {
            descriptor = descriptor.call(
                "addingAttributes([.traits: [UIFontDescriptor.TraitKey.weight: UIFont.Weight$0]])",
                "fontDescriptorByAddingAttributes:@{UIFontDescriptorTraitsAttribute: @{UIFontWeightTrait: @($0)}}",
                .choice(font.weight.rawValue, of: "UIFont.Weight"))
        }
        let size = font.size == style.size ? .zero : preferred["pointSize"] * .number(font.size / style.size)
        return .font(descriptor: descriptor, addingItalic: font.isItalic, size: size)
    }

    /// A size of 0 keeps the descriptor's own.
    private static func font(descriptor: Code, addingItalic: Bool, size: Code) -> Code {
        guard addingItalic else {
            return Code("UIFont(descriptor: $0, size: $1)", "[UIFont fontWithDescriptor:$0 size:$1]", descriptor, size)
        }
        return Code(
            "UIFont(descriptor: $0.withSymbolicTraits($0.symbolicTraits.union(.traitItalic)) ?? $0, size: $1)",
            "[UIFont fontWithDescriptor:[$0 fontDescriptorWithSymbolicTraits:"
                + "$0.symbolicTraits | UIFontDescriptorTraitItalic] size:$1]", descriptor, size)
    }

    private static func namedFont(_ font: Font, size: Code) -> Code {
        let weight = font.weight == .regular ? [] : [font.weight.rawValue.capitalizingFirst]
        let face = (weight + (font.isItalic ? ["Italic"] : [])).joined(separator: " ")
        let swift = ".family: $0" + (face.isEmpty ? "" : ", .face: $1")
        let objectiveC =
            "UIFontDescriptorFamilyAttribute: $0" + (face.isEmpty ? "" : ", UIFontDescriptorFaceAttribute: $1")
        return Code(
            "UIFont(descriptor: UIFontDescriptor(fontAttributes: [\(swift)]), size: $2)",
            "[UIFont fontWithDescriptor:[UIFontDescriptor fontDescriptorWithFontAttributes:@{\(objectiveC)}] size:$2]",
            .string(font.family), .string(face), size)
    }
}

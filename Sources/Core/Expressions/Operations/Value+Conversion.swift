import SourceText

extension Value {
    /// The value as a number, where it is one. Booleans count as 1 and 0.
    package var numberValue: Double? {
        switch self {
        case .number(let number): number
        case .boolean(let flag): flag ? 1 : 0
        case .assumed: 0
        default: nil
        }
    }

    package func asNumber() throws(ValueFault) -> Double {
        guard let number = numberValue else { throw .mismatch(expected: "a number", found: self) }
        return number
    }

    /// The value as a property of that type holds it. JSON's forms become typed values here.
    package func converted(to type: ValueType, in context: some OperationContext) throws(ValueFault) -> Value {
        switch type {
        case .any, .reference: return self
        case .number(let kind): return .number(kind.isInteger ? try asNumber().rounded(.towardZero) : try asNumber())
        case .boolean:
            guard let number = numberValue else { throw .mismatch(expected: "true or false", found: self) }
            return .boolean(number != 0)
        case .string, .url: return .string(try asText(in: context))
        case .selector: return .string(try asSelector(in: context))
        case .attributedText: return .attributedText(try AttributedText([self], base: .init(), in: context))
        case .color: return try asColor(in: context)
        case .font: return .font(try FontReader.font(from: [self], in: context))
        case .image: return try asImage(in: context)
        case .visualEffect(let styles): return try asVisualEffect(styles: styles)
        case .enumeration(let cases): return try asCase(of: cases)
        case .options(let options):
            let chosen = try elements.map { element throws(ValueFault) in try element.asCase(of: options).text }
            return .array(Set(chosen).sorted().map { .enumCase($0, of: options) })
        case .structure(let structure): return try asStructure(structure)
        case .array(let elementType):
            if self == .null { return .null }
            return .array(
                try elements.map { item throws(ValueFault) in try item.converted(to: elementType, in: context) })
        }
    }

    /// An array's elements; any other value is the one element of its own.
    private var elements: [Value] {
        switch self {
        case .array(let elements): elements
        case .assumed: []
        default: [self]
        }
    }

    private func asText(in context: some OperationContext) throws(ValueFault) -> String {
        self == .null ? "" : try Self.joinedText(of: [self], byteLimit: context.byteLimit)
    }

    /// Objective-C's spelling: a name alone, or a label and a colon for each argument. Empty text is no action.
    private func asSelector(in context: some OperationContext) throws(ValueFault) -> String {
        if case .assumed(let name) = self { return name }
        let text = try asText(in: context)
        let labels = text.unicodeScalars.split(separator: ":")
        let areNames = labels.allSatisfy { label in
            label.first.map { $0 == "_" || $0.properties.isXIDStart } == true
                && label.allSatisfy(\.properties.isXIDContinue)
        }
        guard areNames, !text.hasPrefix(":"), !text.contains(":") || text.hasSuffix(":") else {
            throw ValueFault(
                .invalidValue,
                "\(quoted(text)) is no selector (write a method's name, with a colon for each argument: 'didTap:')")
        }
        return text
    }

    private func asColor(in context: some OperationContext) throws(ValueFault) -> Value {
        switch self {
        case .color: return self
        case .assumed: return .color(.clear)
        case .string(let name):
            if let color = Color(hex: name) ?? Color(name: name) { return .color(color) }
            if name.hasPrefix("#") { throw .malformedColor(name) }
            if let color = try context.color(named: name) { return .color(color) }
            try context.reportMissing(.color, named: name)
            return .color(.clear)
        case .object(let members):
            guard case .array(let stops)? = members["gradient"] else { break }
            return .object([
                "gradient": .array(try stops.map { stop throws(ValueFault) in try stop.asColor(in: context) })
            ])
        default: break
        }
        throw .mismatch(expected: "a colour", found: self)
    }

    private func asImage(in context: some OperationContext) throws(ValueFault) -> Value {
        switch self {
        case .image, .null: return self
        case .string(""): return .null
        case .assumed(let name): return .image(Image(name: name, size: .zero))
        case .string(let name):
            if let size = try context.imageSize(named: name) { return .image(Image(name: name, size: size)) }
            if !name.isWebAddress { try context.reportMissing(.image, named: name) }
            return .image(Image(name: name, size: .zero))
        case .object(let members):
            let name = members["name"] ?? members["url"]
            if let width = members["width"]?.numberValue, let height = members["height"]?.numberValue {
                return .image(Image(name: name?.text ?? "", size: Size(width: width, height: height)))
            }
            if case .string(let name)? = name { return try Value.string(name).asImage(in: context) }
            if members["color"] != nil || members["gradient"] != nil { return self }
        default: break
        }
        throw .mismatch(expected: "an image", found: self)
    }

    private func asCase(of type: EnumType) throws(ValueFault) -> Value {
        switch self {
        case .enumCase(_, type): return self
        case .assumed: return type.cases.first.map { .enumCase($0, of: type) } ?? .null
        case .string(let name):
            guard type.cases.contains(name) else { throw .unknownCase(name, of: type) }
            return .enumCase(name, of: type)
        default: throw .mismatch(expected: "a case of \(type.name)", found: self)
        }
    }

    /// An effect is `{"effect": "UIBlurEffect", "style": "dark"}`; a style alone is a blur.
    private func asVisualEffect(styles: EnumType) throws(ValueFault) -> Value {
        if self == .null { return .null }
        var members: [String: Value] = if case .object(let members) = self { members } else { ["style": self] }
        members["style"] = try (members["style"] ?? .string("regular")).asCase(of: styles)
        members["effect"] = members["effect"] ?? .string("UIBlurEffect")
        return .object(members)
    }

    private func asStructure(_ type: StructureType) throws(ValueFault) -> Value {
        var fields = Dictionary(type.fields.map { ($0.name, Value.number($0.defaultValue)) }) { $1 }
        if case .assumed = self { return .object(fields) }
        guard case .object(let members) = self else { throw .mismatch(expected: "a \(type.name)", found: self) }
        for (name, member) in members.sorted(by: { $0.key < $1.key }) {
            guard fields.updateValue(.number(try member.asNumber()), forKey: name) != nil else {
                throw ValueFault(
                    .unknownMember, "\(type.name) has no member \(quoted(name))",
                    suggestion: nearestName(to: name, among: type.fields.map(\.name)))
            }
        }
        return .object(fields)
    }
}

extension ValueFault {
    package static func malformedColor(_ text: String) -> ValueFault {
        ValueFault(.unknownColor, "\(quoted(text)) is no colour ('#' takes 3, 4, 6 or 8 hexadecimal digits)")
    }

    package static func unknownCase(_ name: String, of type: EnumType) -> ValueFault {
        let nearest = nearestName(to: name, among: type.cases)
        let choices = nearest == nil && type.cases.count <= 16 ? " (it has \(type.cases.joined(separator: ", ")))" : ""
        return ValueFault(.unknownName, "\(type.name) has no case \(quoted(name))\(choices)", suggestion: nearest)
    }
}

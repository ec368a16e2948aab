import Expressions
import SourceText
import Templates

/// Constants, and the names that the app supplies.
extension Translator {
    func literal(_ value: Value, as type: ValueType) throws(Diagnostic) -> TypedCode {
        if case .string(let name) = value {
            switch type {
            case .image: return TypedCode(name.isEmpty ? .null : .image(named: .string(name)), type, isOptional: true)
            case .color where Color(hex: name) ?? Color(name: name) == nil: return color(named: name)
            case .font: return try font(from: [.value(value)])
            case .url: throw .inexpressible("a URL", advice: "load it in the app")
            case .attributedText, .selector: return TypedCode(.string(name), type == .selector ? type : .string)
            default: break
            }
        }
        if case .array(let items) = value, type == .array(of: .image) {
            return try array(items.map { item throws(Diagnostic) in try literal(item, as: .image) })
        }
        if value == .null { return try convert(TypedCode(.null, .any, isOptional: true), to: type) }
        let converted: Value
        do {
            converted = try value.converted(to: type, in: ConstantContext(byteLimit: scope.budget.limits.valueBytes))
        } catch {
            throw .error(error.code, error.message, suggestion: error.suggestion, at: nil)
        }
        switch (converted, type) {
        case (.null, _): return TypedCode(.null, type, isOptional: true)
        case (.number(let number), _): return TypedCode(.number(number), type == .any ? .points : type)
        case (.boolean(let flag), _): return TypedCode(.boolean(flag), .boolean)
        case (.string(let text), .any), (.string(let text), .string): return TypedCode(.string(text), .string)
        case (.color(let color), _): return TypedCode(.color(color), .color)
        case (.font(let font), _): return TypedCode(try .font(font, size: .number(font.size)), .font)
        case (.image(let image), _):
            let symbol = Code("UIImage(systemName: $0)", "[UIImage systemImageNamed:$0]", .string(image.name))
            return TypedCode(image.isSymbol ? symbol : .image(named: .string(image.name)), .image, isOptional: true)
        case (.enumCase(let name, let cases), _): return TypedCode(.choice(name, of: cases.name), .enumeration(cases))
        case (.array(let items), .options(let cases)):
            return TypedCode(.options(items.map(\.text), of: cases.name), type)
        case (.array(let items), _):
            let element: ValueType = if case .array(let element) = type { element } else { .any }
            return try array(items.map { item throws(Diagnostic) in try literal(item, as: element) })
        case (.object(let members), .visualEffect):
            let style = Code.choice(members["style"]?.text ?? "", of: "UIBlurEffect.Style")
            let blur = Code("UIBlurEffect(style: $0)", "[UIBlurEffect effectWithStyle:$0]", style)
            let vibrancy = Code("UIVibrancyEffect(blurEffect: $0)", "[UIVibrancyEffect effectForBlurEffect:$0]", blur)
            return TypedCode(members["effect"]?.text == "UIVibrancyEffect" ? vibrancy : blur, type)
        case (.object(let members), .any):
            let types = ["CGPoint", "CGSize", "CGVector", "CGRect", "UIEdgeInsets"].compactMap(
                template.catalog.type(named:))
            for case .structure(let structure) in types where Set(structure.fields.map(\.name)) == Set(members.keys) {
                return try literal(converted, as: .structure(structure))
            }
        case (.object(let members), .structure(let structure)):
            let fields = structure.fields.map {
                ($0.name, Code.number(members[$0.name]?.numberValue ?? $0.defaultValue))
            }
            guard members.keys.allSatisfy(fields.map(\.0).contains) else { break }
            return TypedCode(.structure(structure.name, fields), type)
        case (.attributedText(let text), _) where text.runs.count <= 1 && !hasMarkup(current):
            return TypedCode(.string(text.string), .string)
        case (.attributedText, _):
            throw .inexpressible("HTML that state chooses", advice: "set attributedText in the app")
        default: break
        }
        throw .inexpressible("\(converted.summary) as a \(type.name)")
    }

    /// Whether a view's attributed text is more than plain text.
    func hasMarkup(_ node: Int) -> Bool {
        scope.shape(node).targets.enumerated().contains { ordinal, target in
            guard target.type == .attributedText else { return false }
            let origin = scope.binding(ordinal, of: node).origin
            return if case .value = origin { true } else { origin.text.contains { $0 == "<" || $0 == "&" } }
        }
    }

    func array(_ items: [TypedCode]) throws(Diagnostic) -> TypedCode {
        let types = Set(items.map(\.type))
        let isMixed = types == [.string, .image]
        guard types.count <= 1 || isMixed, types.isSubset(of: [.string, .points, .color, .image]) else {
            throw .inexpressible("a list of anything but strings, numbers, colours or images")
        }
        let codes = items.map { $0.type == .points ? Code("$0", "@($0)", $0.code) : $0.unwrapped }
        return TypedCode(.array(codes), .array(of: isMixed ? .any : types.first ?? .string))
    }

    private func color(named name: String) -> TypedCode {
        let short = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
        guard !scope.app.colorNames.contains(name), template.catalog.systemColor(named: name) != nil else {
            let code = Code("UIColor(named: $0)", "[UIColor colorNamed:$0]", .string(name))
            return TypedCode(code, .color, isOptional: true)
        }
        return TypedCode(Code("UIColor.\(short == "tint" ? "tintColor" : short)", "UIColor.\(short)Color"), .color)
    }

    func localized(_ key: String, else fallback: String? = nil) -> TypedCode {
        var comment = ""
        for case .comment(let text, key) in template.codeNotes[current] ?? [] { comment = text }
        // Foundation would show the key in place of an empty text.
        if fallback == "" { return TypedCode(.string(""), .string) }
        guard let fallback, fallback != key else {
            let code = Code(
                "NSLocalizedString($0, comment: $1)", "NSLocalizedString($0, $1)", .string(key), .string(comment))
            return TypedCode(code, .string)
        }
        // Xcode keeps a XIB's translations in a table of the XIB's name.
        let file = template.nodes[0].position?.file.name ?? ""
        let table = [".xib", ".storyboard"].contains(where: file.hasSuffix) ? Code.string(file.fileStem) : .null
        let code = Code(
            "NSLocalizedString($0, \(table == .null ? "" : "tableName: $3, ")value: $1, comment: $2)",
            "NSLocalizedStringWithDefaultValue($0, $3, [NSBundle mainBundle], $1, $2)", .string(key),
            .string(fallback), .string(comment), table)
        return TypedCode(code, .string)
    }

    func sample(named name: String) -> Value? {
        for values in scope.unit == 0 ? [scope.app.values] : [scope.app.rowValues, scope.app.values] {
            if let value = values[name] ?? (try? Value.object(values).member(at: name[...])) { return value }
        }
        return nil
    }

    func isBound(_ input: Input) -> Bool {
        switch input.namespace {
        case .appColors: scope.app.colorNames.contains(input.name)
        case .systemColors: true
        case .rowState: scope.app.rowValues[input.name] != nil
        case .values: input.stringKey != nil || sample(named: input.name) != nil
        }
    }

    func input(_ input: Input, for wanted: ValueType) throws(Diagnostic) -> TypedCode {
        if input.namespace == .appColors || input.namespace == .systemColors { return color(named: input.name) }
        if let known = scope.stateValues[input.name] { return known }
        let sample = sample(named: input.name)
        if sample == nil {
            if let key = input.stringKey { return localized(key) }
            if input.name.hasPrefix("UIColor.") { return color(named: String(input.name.dropFirst(8))) }
            if input.name.hasPrefix("UIFont.") {
                return try font(from: [.value(.string(String(input.name.dropFirst(7))))])
            }
            guard input.argumentCount == nil else {
                throw .inexpressible("the function \(quoted(input.name))", advice: "define it in 'functions'")
            }
        }
        let expected = scope.expectedTypes[input.name] ?? wanted
        let isText = [.any, .attributedText, .selector].contains(expected) || input.argumentCount != nil
        var type: ValueType = isText ? .string : expected
        if case .number = type { type = .points }
        var first: TypedCode
        switch (sample, type) {
        case (.number?, _), (.boolean?, _), (.array?, _): first = try literal(sample ?? .null, as: .any)
        case (.string?, .number), (.string?, .boolean): first = try literal(sample ?? .null, as: .string)
        case (let sample?, _) where sample != .null: first = try literal(sample, as: type)
        case (_, .number): first = TypedCode(.zero, type)
        case (_, .boolean): first = TypedCode(.boolean(false), type)
        case (_, .enumeration(let cases)): first = try literal(.string(cases.cases.first ?? ""), as: type)
        case (_, .options): first = try literal(.array([]), as: type)
        case (_, .font): first = try literal(.font(.standard), as: type)
        case (_, .string), (_, .color), (_, .image): first = TypedCode(.null, type, isOptional: true)
        default:
            throw .inexpressible("\(quoted(input.name)) of the type \(type.name)", advice: "give an example in 'state'")
        }
        if first.code.stage != .setUp { first = try literal(.font(.standard), as: .font) }
        return try addState(input.name, first)
    }

    func flag(named name: String) throws(Diagnostic) -> Code {
        let key = "?" + name.lowercased()
        if let known = scope.stateValues[key] { return known.code }
        let isOn = scope.app.conditions.contains { $0.key.lowercased() == name.lowercased() && $0.value }
        return try addState(key, label: name, TypedCode(.boolean(isOn), .boolean)).code
    }

    private func addState(_ key: String, label: String? = nil, _ first: TypedCode) throws(Diagnostic) -> TypedCode {
        guard scope.part == nil else { throw .inexpressible("\(quoted(key)) in a part, which has no state") }
        let name = scope.stateNamer.name(label ?? key)
        scope.state.append(ClassPlan.Property(name: name, holding: first))
        let value = TypedCode(
            Code("$0.\(name)", "$0.\(name)", .own(scope.stateName)), first.type, isOptional: first.isOptional)
        scope.stateValues[key] = value
        return value
    }
}

extension Input {
    var stringKey: String? { namespace == .values && name.hasPrefix("strings.") ? String(name.dropFirst(8)) : nil }
}

extension Code {
    static func image(named name: Code) -> Code { Code("UIImage(named: $0)", "[UIImage imageNamed:$0]", name) }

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
}

import Expressions
import SourceText
import Templates

private enum ValueFunction: String, CaseIterable {
    case rgb, rgba, hsl, hsla, linearGradient, font, rect, point, size, edgeInsets
    case transformScale, transformTranslate, transformRotate
    case locale, image, vector, condition, constraint, vflConstraint

    var arity: ClosedRange<Int> {
        switch self {
        case .transformRotate, .locale, .image, .condition, .vflConstraint: 1...1
        case .linearGradient, .font, .point, .size, .transformScale, .transformTranslate: 2...2
        case .rgb, .hsl: 3...4
        case .rgba, .hsla, .rect, .edgeInsets: 4...4
        case .constraint: 1...3
        case .vector: 0...Int.max
        }
    }
}

/// The functions of the language, and plugins.
extension ValueResolver {
    func call(_ written: String, with arguments: [StyleValue], at position: SourcePosition) throws(ValueFault)
        -> StyleValue
    {
        let (name, plugins) = (written.camelCased, compilation.options.functions)
        let function = ValueFunction(rawValue: name)
        guard let arity = function?.arity ?? plugins[name].map({ $0.parameters.count...$0.parameters.count }) else {
            let known =
                compilation.diagnostics.hasRoom(for: .error)
                ? ValueFunction.allCases.map(\.rawValue) + plugins.keys : []
            throw ValueFault(
                .unknownFunction, "unknown function \(quoted(written)) (a plugin is an entry of 'functions')",
                suggestion: nearestName(to: name, among: known))
        }
        guard arity.contains(arguments.count) else {
            let nearest = arguments.count < arity.lowerBound ? arity.lowerBound : arity.upperBound
            throw .argumentCount(of: written, expected: nearest...nearest, found: arguments.count)
        }
        let transform = ["a", "b", "c", "d", "tx", "ty"]
        let (zero, one) = (StyleValue(0), StyleValue(1))
        switch function {
        case nil: return StyleValue(.plugin(name), arguments)
        case .rgb, .rgba:
            let channels = zip(arguments + [one], [255.0, 255, 255, 1]).map { $0.scaled(to: $1) }
            return try apply(.builtin(.rgba), channels)
        case .hsl, .hsla: return try color(hsl: arguments + [one])
        case .linearGradient:
            let stops = try apply(.array, arguments.map(color))
            return try apply(.object(["gradient"]), [stops], isGradient: true)
        case .font:
            let family = try text(arguments[0])
            let isSystem = ["system", "-apple-system", "applesystem"].contains(family.lowercased())
            let named = StyleValue(.constant(.string(isSystem ? Font.systemFamily : family)))
            return StyleValue(.font, [named, try length(arguments[1])])
        case .rect: return try structure(["x", "y", "width", "height"], arguments)
        case .point: return try structure(["x", "y"], arguments)
        case .size: return try structure(["width", "height"], arguments)
        case .edgeInsets: return try structure(["left", "top", "right", "bottom"], arguments)
        case .transformScale:
            return try structure(
                transform, [arguments[0].scaled(to: 1), zero, zero, arguments[1].scaled(to: 1), zero, zero])
        case .transformTranslate: return try structure(transform, [one, zero, zero, one] + arguments)
        case .transformRotate:
            var angle = arguments[0]
            if case .degrees(let degrees) = angle.kind { angle = StyleValue(degrees * .pi / 180) }
            let (cosine, sine) = (try apply(.builtin(.cos), [angle]), try apply(.builtin(.sin), [angle]))
            return try structure(transform, [cosine, sine, apply(.negate, [sine]), cosine, zero, zero])
        case .locale: return StyleValue(.localized(try text(arguments[0])))
        case .image:
            if arguments[0].hasGradient { return arguments[0] }
            if case .localized = arguments[0].kind { return try apply(.object(["name"]), arguments) }
            if case .constant(.string) = arguments[0].kind { return try apply(.object(["name"]), arguments) }
            return try apply(.object(["color"]), [color(arguments[0])])
        case .vector:
            guard !arguments.contains(where: \.isVector) else {
                throw ValueFault(.invalidValue, "a vector cannot hold another vector")
            }
            return try apply(.array, arguments)
        case .condition: return StyleValue(.condition(try condition(arguments[0], at: position).test ?? .all([])))
        case .constraint:
            let numbers = try arguments.dropFirst().map(number) + [0, 1].dropFirst(arguments.count - 1)
            let relation = try text(arguments[0])
            return StyleValue(.constraint(try .init(relation: relation, constant: numbers[0], multiplier: numbers[1])))
        case .vflConstraint: return StyleValue(.constraint(try .init(visualFormat: text(arguments[0]))))
        }
    }

    /// An operation, or its result if that is known already.
    private func apply(_ operation: Operation, _ operands: [StyleValue], isGradient: Bool = false) throws(ValueFault)
        -> StyleValue
    {
        let constants = operands.compactMap(\.constant)
        if constants.count == operands.count {
            do {
                let result = try operation.apply(to: constants, in: ConstantContext(byteLimit: limits.valueBytes))
                return StyleValue(.constant(result), isGradient: isGradient || operands.contains(where: \.hasGradient))
            } catch {
                guard error == ConstantContext.refusal else { throw error }
            }
        }
        return StyleValue(.operation(operation), operands, isGradient: isGradient)
    }

    private func structure(_ names: [String], _ members: [StyleValue]) throws(ValueFault) -> StyleValue {
        try apply(.object(names), members.map(length))
    }

    private func length(_ value: StyleValue) throws(ValueFault) -> StyleValue {
        value.hasPercentage ? value : try apply(.convert(.points), [value])
    }

    private func color(_ value: StyleValue) throws(ValueFault) -> StyleValue {
        guard !value.hasGradient else { throw ValueFault(.typeMismatch, "expected a colour but found a gradient") }
        return try apply(.convert(.color), [value])
    }

    private func text(_ value: StyleValue) throws(ValueFault) -> String {
        guard let text = value.text else { throw value.mismatch(expected: "text in quotes") }
        return text
    }

    /// A number that is written out, perhaps in quotes.
    private func number(_ value: StyleValue) throws(ValueFault) -> Double {
        if case .number(let number)? = value.constant { return number }
        let digits = value.text.map { $0.hasSuffix("px") || $0.hasSuffix("pt") ? String($0.dropLast(2)) : $0 }
        guard let number = digits.flatMap({ Double($0) }), number.isFinite else {
            throw value.mismatch(expected: "a number")
        }
        return number
    }

    private func color(hsl arguments: [StyleValue]) throws(ValueFault) -> StyleValue {
        let numbers = try zip(arguments, [360.0, 100, 100, 1]).map { $0.scaled(to: $1) }.map(number)
        let (saturation, lightness) = (min(max(numbers[1] / 100, 0), 1), min(max(numbers[2] / 100, 0), 1))
        let hour = numbers[0].truncatingRemainder(dividingBy: 360) / 30 + 12
        let channels = [0.0, 8, 4].map { phase in
            let place = (phase + hour).truncatingRemainder(dividingBy: 12)
            return lightness - saturation * min(lightness, 1 - lightness) * max(-1, min(place - 3, 9 - place, 1))
        }
        return StyleValue(
            .constant(.color(Color(red: channels[0], green: channels[1], blue: channels[2], alpha: numbers[3]))))
    }
}

extension StyleValue {
    /// A percentage as that share of a number; any other value as it is.
    fileprivate func scaled(to whole: Double) -> StyleValue {
        if case .percent(let share) = kind { StyleValue(share * whole / 100) } else { self }
    }

    fileprivate var isVector: Bool {
        switch kind {
        case .constant(.array), .operation(.array): true
        default: false
        }
    }

    func mismatch(expected: String) -> ValueFault {
        let found = constant?.summary ?? (hasPercentage ? "a percentage" : "the result of a call")
        return ValueFault(.typeMismatch, "expected \(expected) but found \(found)")
    }
}

import Expressions
import SourceText

/// Equal keys lower to the same term, unless the expression names a particular view.
struct LoweredText: Hashable {
    let shape: Int
    let scope: Int?
    let ordinal: Int
    let text: ExactText
    let isLayoutText: Bool

    func hash(into hasher: inout Hasher) {
        hasher.combine(shape &+ ordinal &<< 20 &+ (scope ?? -1) &<< 40)
        hasher.combine(text)
    }
}

/// The attribute being lowered, and how far lowering has got.
struct AttributeSite {
    let node: Int
    let shape: Int
    let ordinal: Int
    let target: Shape.Target
    /// The text that the syntax at hand came from: the attribute, or a macro.
    var origin: AttributeOrigin
    var depth = 0
    /// Whether the term would differ for another view of this shape, or came with a diagnostic.
    var isParticular = false
    /// Whether the text may be a resource's name rather than an expression, so that its faults are not reported.
    var isTentative = false
    /// The inputs that have no fallback.
    var requiredInputs: [Int] = []
    var activeMacros: [(name: String, scope: Int)] = []
    var expandedMacros: [String: TermID] = [:]
    var activeCalls: [(name: String, arguments: [String: TermID], position: Int)] = []
}

/// Reading an attribute's text in the way that its type asks for.
extension TemplateBuilder {
    mutating func lowerBinding(_ ordinal: Int, of index: Int, origin: AttributeOrigin) throws(Diagnostic) -> TermID {
        let shape = nodes[index].node.shape
        let text = origin.text
        let key = LoweredText(
            shape: shape, scope: nodes[index].scope, ordinal: ordinal, text: ExactText(text: text),
            isLayoutText: origin.isLayoutText)
        // Most attributes of a large layout end here.
        if case .attribute = origin, let term = loweredTexts[key] { return term }
        let target = shapes[shape].targets[ordinal]
        if target.role == .ignored { return graph.invalid() }
        var site = AttributeSite(node: index, shape: shape, ordinal: ordinal, target: target, origin: origin)
        switch origin {
        case .value(let value, _): return apply(.convert(target.type), [graph.constant(value)], at: nil, in: &site)
        case .localized(let key, _, _):
            let name = Name(text: "strings.\(key)", offset: 0, expected: .string)
            let string = input(name, in: .values, else: graph.constant(.string(text)))
            return apply(.convert(target.type), [string], at: nil, in: &site)
        case .formula(let formula, _), .styled(let formula, _, _): return try lower(formula, at: &site)
        case .guarded(let choices, let fallback): return try lower(choices, else: fallback, ordinal: ordinal, of: index)
        case .attribute, .derived, .expression: break
        }
        if origin.isLayoutText, target.type == .string,
            !text.utf8.contains(where: { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") })
        {
            return graph.constant(.string(text))
        }
        if let term = loweredTexts[key] { return term }

        try budget.allocate(bytes: 64 + text.utf8.count * 16)
        let value =
            switch target.type {
            case _ where !origin.isLayoutText: try lowerExpression(text, expecting: target.type, at: &site)
            case .string, .url, .selector: try lowerText(text, at: &site)
            case .font: apply(.font, try lowerParts(of: text, at: &site), at: nil, in: &site)
            case .attributedText: try lowerAttributedText(text, at: &site)
            case .color: try lowerColor(text, at: &site)
            case .image: try lowerImage(text, at: &site)
            default: try lowerExpression(text, expecting: target.type, at: &site)
            }
        let term = apply(.convert(target.type), [value], at: nil, in: &site)
        if !site.isParticular { loweredTexts[key] = term }
        return term
    }

    private mutating func lower(
        _ choices: [(condition: Guard, origin: AttributeOrigin)], else fallback: AttributeOrigin?, ordinal: Int,
        of index: Int
    ) throws(Diagnostic) -> TermID {
        var term: TermID
        if let fallback {
            term = try lowerBinding(ordinal, of: index, origin: fallback)
        } else {
            term = unstatedValue(ordinal, ofShape: nodes[index].node.shape)
            hasOptionalBindings = true
        }
        for (condition, origin) in choices.reversed() {
            try budget.allocate(bytes: 256)
            let chosen = try lowerBinding(ordinal, of: index, origin: origin)
            term = graph.choose(graph.add(.condition(condition), type: .boolean), then: chosen, else: term)
        }
        return term
    }

    /// What a view has where an attribute's guards all fail.
    private mutating func unstatedValue(_ ordinal: Int, ofShape shape: Int) -> TermID {
        let target = shapes[shape].targets[ordinal]
        if case .frame(let attribute) = target.role { return unstated(attribute, ofShape: shape) }
        if case .finalFrame(let attribute) = target.role { return graph.frame(attribute) }
        return defaultProperty(target.name, ofShape: shape, at: []) ?? graph.constant(.null)
    }

    mutating func parse(_ text: String) -> Result<ParsedExpression, SyntaxFault> {
        if let parsed = parsedTexts[ExactText(text: text)] { return parsed }
        let limit = budget.limits.nesting
        let parsed = Result { () throws(SyntaxFault) in try ParsedExpression.parse(text, nestingLimit: limit) }
        parsedTexts[ExactText(text: text)] = parsed
        return parsed
    }

    mutating func lowerExpression(_ text: String, expecting type: ValueType, at site: inout AttributeSite)
        throws(Diagnostic) -> TermID
    {
        switch parse(text) {
        case .success(let parsed):
            guard let syntax = parsed.syntax else { return graph.constant(.null) }
            return try lower(syntax, expecting: type, at: &site)
        case .failure(let fault):
            return report(ValueFault(fault.code, fault.message), at: fault.offset, in: &site)
        }
    }

    private mutating func lowerParts(of text: String, at site: inout AttributeSite) throws(Diagnostic) -> [TermID] {
        let parts: [TextPart]
        do {
            parts = try TextPart.parse(text, nestingLimit: budget.limits.nesting)
        } catch {
            return [report(ValueFault(error.code, error.message), at: error.offset, in: &site)]
        }
        let expected: ValueType = site.target.type == .font || site.target.type == .image ? site.target.type : .string
        var terms: [TermID] = []
        for part in parts {
            switch part {
            case .literal(let literal): terms.append(graph.constant(.string(literal)))
            case .expression(let parsed, _):
                guard let syntax = parsed.syntax else { continue }
                terms.append(
                    try lower(syntax, expecting: parts.count > 1 && expected == .image ? .string : expected, at: &site))
            }
        }
        return terms
    }

    /// Text with interpolations. One that stands alone keeps its type.
    private mutating func lowerText(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        let parts = try lowerParts(of: text, at: &site)
        return parts.count == 1 ? parts[0] : apply(.interpolate, parts, at: nil, in: &site)
    }

    private mutating func lowerAttributedText(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID
    {
        let name = site.target.name
        let owner = String(name.dropLast(name.split(separator: ".").last?.count ?? 0))
        let sources =
            name.hasSuffix("ttributedTitle")
            ? [["titleLabel.font"], ["normalTitleColor", "titleColor"], []]
            : [["\(owner)font"], ["\(owner)textColor"], ["\(owner)textAlignment"]]
        let inherited = sources.map { paths in
            firstStated(paths, ofShape: site.shape) ?? paths.last.flatMap {
                defaultProperty($0, ofShape: site.shape, at: [])
            }
                ?? graph.constant(.null)
        }
        return apply(.attributedText, inherited + (try lowerParts(of: text, at: &site)), at: nil, in: &site)
    }

    /// A colour is an expression, or the name of an asset, which need not parse as one.
    private mutating func lowerColor(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        let words =
            text.split(separator: "//", maxSplits: 1).first?.split(separator: " ").joined(separator: " ") ?? text
        let isAssetName = words.allSatisfy { $0.isLetter || $0.isNumber || "-_.:/ ".contains($0) }
        switch parse(text) {
        case .success(let parsed):
            if case .name? = parsed.syntax?.kind { break }
            if isAssetName { return graph.constant(.string(words)) }
        case .failure:
            if isAssetName { return graph.constant(.string(words)) }
            if text.contains("{") { return try lowerText(text, at: &site) }
        }
        return try lowerExpression(text, expecting: .color, at: &site)
    }

    /// An image is the one of that name; failing that, an expression whose names are all known.
    private mutating func lowerImage(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        if text.contains(where: { $0 == "{" || $0 == "}" }) { return try lowerText(text, at: &site) }
        let name = graph.constant(.string(text))
        guard case .success(let parsed) = parse(text), let syntax = parsed.syntax else { return name }
        let named = apply(.convert(.image), [name])
        var expression = named
        switch syntax.kind {
        case .conditional, .string, .element, .member:
            expression = apply(.convert(.image), [try lower(syntax, expecting: .image, at: &site)], at: nil, in: &site)
        default:
            site.isTentative = true
            let value = try lower(syntax, expecting: .image, at: &site)
            site.isTentative = false
            guard graph[value].term != .invalid, [.any, .string, .image].contains(graph[value].type) else {
                return name
            }
            expression = apply(.convert(.image), [value])
            for input in site.requiredInputs {
                expression = graph.choose(graph.add(.isBound(input), type: .boolean), then: expression, else: named)
            }
        }
        return graph.choose(apply(.hasImage, [name]), then: named, else: expression)
    }

    /// Adds an operation on the user's operands, or reports why it cannot work.
    mutating func apply(_ operation: Operation, _ operands: [TermID], at offset: Int?, in site: inout AttributeSite)
        -> TermID
    {
        do {
            return try graph.apply(operation, to: operands, byteLimit: budget.limits.valueBytes)
        } catch {
            return report(error, at: offset, in: &site)
        }
    }

    /// Reports a fault at a byte of the text at hand, or else at the attribute, and gives the term that stands for it.
    mutating func report(_ fault: ValueFault, at offset: Int?, in site: inout AttributeSite) -> TermID {
        site.isParticular = true
        guard !site.isTentative, compilation.diagnostics.hasRoom(for: .error) else { return graph.invalid() }
        var (fault, offset) = (fault, offset)
        if let outermost = site.activeCalls.first, let innermost = site.activeCalls.last {
            let message = "in the function \(quoted(innermost.name)): \(fault.message)"
            (fault, offset) = (ValueFault(fault.code, message, suggestion: fault.suggestion), outermost.position)
        }
        let position = offset.flatMap(site.origin.position(at:)) ?? site.origin.position
        compilation.report(.fault(fault, in: site.target.name, at: position))
        return graph.invalid()
    }
}

import Expressions
import SourceText

/// Reads an attribute in Layout's own syntax, in the way that its type asks for: `red` is a word in a text, a colour in
/// a colour, and a name in a length.
struct TextLowering {
    private let expressions: ExpressionLowering
    private let terms: TermBuilder
    private let budget: Budget

    init(expressions: ExpressionLowering, terms: TermBuilder, budget: Budget) {
        self.expressions = expressions
        self.terms = terms
        self.budget = budget
    }

    func lower(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        try budget.allocate(bytes: 64 + text.utf8.count * 16)
        let value: TermID
        switch site.target.type {
        case .string, .url, .selector: value = try lowerText(text, at: &site)
        case .font: value = site.apply(.font, try lowerParts(of: text, at: &site), at: nil)
        case .attributedText: value = try lowerAttributedText(text, at: &site)
        case .color: value = try lowerColor(text, at: &site)
        case .image: value = try lowerImage(text, at: &site)
        default: value = try expressions.lower(text: text, expecting: site.target.type, at: &site)
        }
        return site.converting(value)
    }

    private func lowerParts(of text: String, at site: inout AttributeSite) throws(Diagnostic) -> [TermID] {
        let parts: [TextPart]
        do {
            parts = try TextPart.parse(text, nestingLimit: budget.limits.nesting)
        } catch {
            return [site.report(ValueFault(error.kind, error.message), at: error.offset)]
        }
        let expected: ValueType = site.target.type == .font || site.target.type == .image ? site.target.type : .string
        let encodesValues =
            parts.count > 1 && site.target.role == .property
            && site.shape.shape.viewClass.isTapAddress(site.target.name)
        var lowered: [TermID] = []
        for part in parts {
            switch part {
            case .literal(let literal): lowered.append(terms.constant(.string(literal)))
            case .expression(let parsed, _):
                guard let syntax = parsed.syntax else { continue }
                let value = try expressions.lower(
                    syntax, expecting: parts.count > 1 && expected == .image ? .string : expected, at: &site)
                lowered.append(encodesValues ? site.apply(.percentEncode, [value], at: syntax.range.lowerBound) : value)
            }
        }
        return lowered
    }

    /// Text with interpolations. One that stands alone keeps its type.
    private func lowerText(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        let parts = try lowerParts(of: text, at: &site)
        return parts.count == 1 ? parts[0] : site.apply(.interpolate, parts, at: nil)
    }

    /// HTML, which starts out in the font, the colour and the alignment of the view that shows it.
    private func lowerAttributedText(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        let (name, properties) = (site.target.name, site.shape.properties)
        let owner = String(name.dropLast(name.split(separator: ".").last?.count ?? 0))
        let sources =
            name.hasSuffix("ttributedTitle")
            ? [["titleLabel.font"], ["normalTitleColor", "titleColor"], []]
            : [["\(owner)font"], ["\(owner)textColor"], ["\(owner)textAlignment"]]
        let inherited = sources.map { paths in
            properties.firstStated(paths) ?? paths.last.flatMap { properties.unstated($0) } ?? terms.constant(.null)
        }
        return site.apply(.attributedText, inherited + (try lowerParts(of: text, at: &site)), at: nil)
    }

    /// A colour is an expression, or the name of an asset, which need not parse as one.
    private func lowerColor(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        let words =
            text.split(separator: "//", maxSplits: 1).first?.split(separator: " ").joined(separator: " ") ?? text
        let isAssetName = words.allSatisfy { $0.isLetter || $0.isNumber || "-_.:/ ".contains($0) }
        switch expressions.parse(text) {
        case .success(let parsed):
            if case .name? = parsed.syntax?.kind { break }
            if isAssetName { return terms.constant(.string(words)) }
        case .failure:
            if isAssetName { return terms.constant(.string(words)) }
            if text.contains("{") { return try lowerText(text, at: &site) }
        }
        return try expressions.lower(text: text, expecting: .color, at: &site)
    }

    /// An image is the one of that name; failing that, an expression whose names are all known.
    private func lowerImage(_ text: String, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        if text.hasBraces { return try lowerText(text, at: &site) }
        let name = terms.constant(.string(text))
        guard case .success(let parsed) = expressions.parse(text), let syntax = parsed.syntax else { return name }
        let named = terms.apply(.convert(.image), [name])
        var expression = named
        switch syntax.kind {
        case .conditional, .string, .element, .member:
            expression = site.apply(
                .convert(.image), [try expressions.lower(syntax, expecting: .image, at: &site)], at: nil)
        default:
            site.isTentative = true
            let value = try expressions.lower(syntax, expecting: .image, at: &site)
            site.isTentative = false
            guard terms[value].term != .invalid, [.any, .string, .image].contains(terms[value].type) else {
                return name
            }
            expression = terms.apply(.convert(.image), [value])
            for input in site.requiredInputs {
                expression = terms.choose(terms.isBound(input: input), then: expression, else: named)
            }
        }
        return terms.choose(terms.apply(.hasImage, [name]), then: named, else: expression)
    }
}

extension String {
    var hasBraces: Bool {
        var text: String = self
        return text.withUTF8 { $0.contains { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "}") } }
    }
}

import Expressions
import SourceText
import Templates

/// Builds attributed text run by run. The HTML is read here, so that the app only joins the runs.
enum MarkupEmitter {
    typealias Attribute = (key: String, value: Code)

    /// `nil` if the binding is not markup that can be read now.
    static func text(_ ordinal: Int, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> [Contribution]?
    {
        let term = context.tree.binding(ordinal, of: node).term
        guard let marked = try MarkedText.reading(term, of: node, in: &context) else { return nil }
        let stem = context.views.names[node] ?? "styled"
        let name = context.newName("\(stem) text", noun: "Text")
        var statements: [Statement] = []
        // A font that never changes is written out in each run. One that does is looked up once.
        var baseFont: MarkedText.BaseFont?
        if let font = marked.font, font.code.stage != .setUp, !marked.text.runs.isEmpty {
            let fontName = context.newName("\(stem) font", noun: "Font")
            statements.append(.object(fontName, of: "UIFont", font.code))
            baseFont = (font.example, .word(fontName))
        }
        statements.append(.object(name, of: "NSMutableAttributedString", .new("NSMutableAttributedString")))
        for run in marked.text.runs {
            var attributes: [Attribute] = [("font", try font(run.style.font, relativeTo: baseFont))]
            attributes += decorations(of: run.style, in: marked)
            if let (paragraph, creation) = paragraph(of: run.style, named: "\(stem) paragraph", in: &context) {
                statements += creation
                attributes.append(("paragraphStyle", paragraph))
            }
            let piece = attributedString(try marked.code(for: run.text, literals: context.literals), attributes)
            statements.append(.run(Code.word(name).call("append($0)", "appendAttributedString:$0", piece)))
        }
        let stage = Code.array(statements.flatMap(\.codes)).stage
        guard stage != .layout else { throw .inexpressible("HTML that depends on a frame") }

        let path = context.tree.shape(node).targets[ordinal].name
        let setting = try SetterEmitter.set(path, of: node, to: TypedCode(.word(name), .attributedText), in: &context)
        // The text is a local variable, so it must be set in the method that builds it.
        let section: Contribution.Section = stage == .update ? .updates : .attributes
        return ([.statements(statements, in: section)] + setting).map { contribution in
            if case .statements(let statements, _) = contribution {
                .statements(statements, in: section)
            } else {
                contribution
            }
        }
    }

    static func attributedString(_ text: Code, _ attributes: [Attribute]) -> Code {
        let swift = attributes.enumerated().map { ".\($1.key): $\($0 + 1)" }.joined(separator: ", ")
        let objectiveC = attributes.enumerated().map { "NS\($1.key.capitalizingFirst)AttributeName: $\($0 + 1)" }
        return .idiom(
            swift: "NSAttributedString(string: $0, attributes: [\(swift)])",
            objectiveC:
                "[[NSAttributedString alloc] initWithString:$0 attributes:@{\(objectiveC.joined(separator: ", "))}]",
            [text] + attributes.map(\.value))
    }

    private static func font(_ font: Font, relativeTo base: MarkedText.BaseFont?) throws(Diagnostic) -> Code {
        guard let (example, code) = base else { return try .font(font, size: .number(font.size)) }
        if font == example ?? .standard { return code }
        guard let example else { throw .inexpressible("HTML that changes a font which comes from state") }
        return try .font(font, size: code["pointSize"] * .number(font.size / example.size))
    }

    private static func decorations(of style: AttributedText.Style, in marked: MarkedText) -> [Attribute] {
        func boxed(_ number: Double) -> Code { Code("$0", "@($0)", .number(number)) }
        var attributes: [Attribute] = []
        // Black is what text has when nothing colours it, and the view's own colour adapts to the appearance.
        if style.color != .black { attributes.append(("foregroundColor", marked.code(for: style.color))) }
        if let color = style.backgroundColor { attributes.append(("backgroundColor", .color(color))) }
        let line = Code("NSUnderlineStyle.single.rawValue", "@(NSUnderlineStyleSingle)")
        if style.isUnderlined { attributes.append(("underlineStyle", line)) }
        if style.isStruckThrough { attributes.append(("strikethroughStyle", line)) }
        if style.baselineOffset != 0 { attributes.append(("baselineOffset", boxed(style.baselineOffset))) }
        if style.kern != 0 { attributes.append(("kern", boxed(style.kern))) }
        if let link = style.link { attributes.append(("link", .string(link))) }
        return attributes
    }

    /// A run's paragraph style; `nil` if it needs none.
    private static func paragraph(of style: AttributedText.Style, named text: String, in context: inout EmitterContext)
        -> (style: Code, creation: [Statement])?
    {
        let lengths: [(name: String, length: Double)] = [
            ("lineSpacing", style.lineSpacing), ("paragraphSpacing", style.paragraphSpacing),
            ("firstLineHeadIndent", style.firstLineIndent), ("headIndent", style.indent),
            ("lineHeightMultiple", style.lineHeightMultiple), ("minimumLineHeight", style.minimumLineHeight),
            ("maximumLineHeight", style.maximumLineHeight),
        ]
        var settings: [Attribute] = lengths.filter { $0.length != 0 }.map { ($0.name, .number($0.length)) }
        if style.alignment != "natural" {
            settings.append(("alignment", .choice(style.alignment, of: "NSTextAlignment")))
        }
        guard !settings.isEmpty else { return nil }
        let name = context.newName(text, noun: "Paragraph")
        let creation = Statement.object(name, of: "NSMutableParagraphStyle", .new("NSMutableParagraphStyle"))
        return (.word(name), [creation] + settings.map { .assign(Code.word(name)[$0.key], $0.value) })
    }
}

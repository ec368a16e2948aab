import Expressions
import SourceText
import Templates

/// Text with markup. The HTML is read here, so that the app only joins the runs.
extension Planner {
    /// Attributed text in which some characters, a font and a colour stand for what only the app will know.
    private struct Draft {
        var text = AttributedText(runs: [])
        /// What the characters from `firstMark` on stand for.
        var values: [TypedCode] = []
        var font: (example: Font?, code: Code)?
        var color: Code?
    }

    /// The start of a plane for private use.
    private static let firstMark: UInt32 = 0x100000
    private static let markedColor = Color(red: 1.0 / 1024, green: 0, blue: 0, alpha: 1.0 / 1024)

    /// Whether the binding was such a text.
    func setMarkup(_ ordinal: Int, of node: Int) throws(Diagnostic) -> Bool {
        guard var draft = try draft(of: scope.binding(ordinal, of: node).term, in: node) else { return false }
        let stem = scope.names[node] ?? "styled"
        let name = scope.newName("\(stem) text", noun: "Text")
        var statements: [Statement] = []
        if let (example, code) = draft.font, code.stage != .setUp, !draft.text.runs.isEmpty {
            let fontName = scope.newName("\(stem) font", noun: "Font")
            statements.append(.object(fontName, of: "UIFont", code))
            draft.font = (example, .word(fontName))
        } else {
            draft.font = nil
        }
        statements.append(.object(name, of: "NSMutableAttributedString", .new("NSMutableAttributedString")))
        for run in draft.text.runs {
            let attributes =
                try attributes(of: run.style, in: draft) + paragraph(run.style, of: stem, into: &statements)
            let swift = attributes.enumerated().map { ".\($1.key): $\($0 + 1)" }.joined(separator: ", ")
            let objectiveC = attributes.enumerated().map { "NS\($1.key.capitalizingFirst)AttributeName: $\($0 + 1)" }
            let piece = Code.idiom(
                swift: "NSAttributedString(string: $0, attributes: [\(swift)])",
                objectiveC:
                    "[[NSAttributedString alloc] initWithString:$0 attributes:@{\(objectiveC.joined(separator: ", "))}]",
                [try string(run.text, in: draft)] + attributes.map(\.value))
            statements.append(.run(Code.word(name).call("append($0)", "appendAttributedString:$0", piece)))
        }
        let stage = Code.array(statements.flatMap(\.codes)).stage
        guard stage != .layout else { throw .inexpressible("HTML that depends on a frame") }

        let (shape, start) = (scope.shape(node), result.attributes.count)
        result.attributes += statements
        try set(
            shape.targets[ordinal].name, of: scope.object(node), shape.viewClass,
            to: TypedCode(.word(name), .attributedText))
        if stage == .update {
            result.updates += result.attributes[start...]
            result.attributes.removeSubrange(start...)
        }
        return true
    }

    private func draft(of term: TermID, in node: Int) throws(Diagnostic) -> Draft? {
        if case .apply(.convert, let operands) = template.graph[term].term {
            return try draft(of: operands[0], in: node)
        }
        guard case .apply(.attributedText, let operands) = template.graph[term].term else {
            guard case .attributedText(let text)? = try constant(term, of: node) else { return nil }
            return Draft(text: text)
        }
        var draft = Draft()
        var values = try operands.prefix(3).map { operand throws(Diagnostic) in try constant(operand, of: node) ?? .null
        }
        if case .binding = template.graph[operands[0]].term {
            let example: Font? = if case .font(let font) = values[0] { font } else { nil }
            draft.font = (example, try translator.translate(operands[0], as: .font).code)
        }
        values[1] = .color(.black)
        if case .binding = template.graph[operands[1]].term {
            (draft.color, values[1]) = (
                try translator.translate(operands[1], as: .color).unwrapped, .color(Self.markedColor)
            )
        }
        for operand in operands.dropFirst(3) {
            let value = try translator.joined([translator.translate(operand)])
            if case .string(let text) = value.code {
                values.append(.string(text))
                continue
            }
            guard !value.code.contains(where: { if case .string(let text) = $0 { text.contains("<") } else { false } }),
                let mark = Unicode.Scalar(Self.firstMark + UInt32(clamping: min(draft.values.count, 0x10000)))
            else { throw .inexpressible("HTML that state chooses", advice: "set attributedText in the app") }
            values.append(.string(String(mark)))
            draft.values.append(value)
        }
        guard case .attributedText(let text)? = try? Operation.attributedText.apply(to: values, in: FontNames(scope)),
            draft.values.isEmpty
                || text.string.unicodeScalars.count(where: { $0.value >= Self.firstMark }) == draft.values.count
        else { throw .inexpressible("HTML with an expression inside a tag", advice: "set attributedText in the app") }
        draft.text = text
        return draft
    }

    /// A run's text, with the values in place of their marks.
    private func string(_ text: String, in draft: Draft) throws(Diagnostic) -> Code {
        var (pieces, plain): ([TypedCode], String) = ([], "")
        for scalar in text.unicodeScalars {
            let index = Int(scalar.value) - Int(Self.firstMark)
            guard draft.values.indices.contains(index) else {
                plain.unicodeScalars.append(scalar)
                continue
            }
            pieces += (plain.isEmpty ? [] : [TypedCode(.string(plain), .string)]) + [draft.values[index]]
            plain = ""
        }
        return try translator.joined(pieces + (plain.isEmpty ? [] : [TypedCode(.string(plain), .string)])).unwrapped
    }

    private func font(_ font: Font, in draft: Draft) throws(Diagnostic) -> Code {
        guard let (example, code) = draft.font else { return try .font(font, size: .number(font.size)) }
        if font == example ?? .standard { return code }
        guard let example else { throw .inexpressible("HTML that changes a font which comes from state") }
        return try .font(font, size: code["pointSize"] * .number(font.size / example.size))
    }

    private func attributes(of style: AttributedText.Style, in draft: Draft) throws(Diagnostic) -> [(
        key: String, value: Code
    )] {
        func boxed(_ number: Double) -> Code { Code("$0", "@($0)", .number(number)) }
        var attributes: [(key: String, value: Code)] = [("font", try font(style.font, in: draft))]
        // Black is what text has when nothing colours it, and the view's own colour adapts to the appearance.
        if style.color != .black {
            attributes.append(
                ("foregroundColor", (style.color == Self.markedColor ? draft.color : nil) ?? .color(style.color)))
        }
        if let color = style.backgroundColor { attributes.append(("backgroundColor", .color(color))) }
        let line = Code("NSUnderlineStyle.single.rawValue", "@(NSUnderlineStyleSingle)")
        if style.isUnderlined { attributes.append(("underlineStyle", line)) }
        if style.isStruckThrough { attributes.append(("strikethroughStyle", line)) }
        if style.baselineOffset != 0 { attributes.append(("baselineOffset", boxed(style.baselineOffset))) }
        if style.kern != 0 { attributes.append(("kern", boxed(style.kern))) }
        if let link = style.link { attributes.append(("link", .string(link))) }
        return attributes
    }

    /// Declares a run's paragraph style, if it needs one.
    private func paragraph(_ style: AttributedText.Style, of stem: String, into statements: inout [Statement]) -> [(
        key: String, value: Code
    )] {
        let lengths = [
            ("lineSpacing", style.lineSpacing), ("paragraphSpacing", style.paragraphSpacing),
            ("firstLineHeadIndent", style.firstLineIndent), ("headIndent", style.indent),
        ].filter { $0.1 != 0 }
        var settings = lengths.map { ($0, Code.number($1)) }
        if style.alignment != "natural" {
            settings.append(("alignment", .choice(style.alignment, of: "NSTextAlignment")))
        }
        guard !settings.isEmpty else { return [] }
        let name = scope.newName("\(stem) paragraph", noun: "Paragraph")
        statements.append(.object(name, of: "NSMutableParagraphStyle", .new("NSMutableParagraphStyle")))
        statements += settings.map { .assign(Code.word(name)[$0], $1) }
        return [("paragraphStyle", .word(name))]
    }
}

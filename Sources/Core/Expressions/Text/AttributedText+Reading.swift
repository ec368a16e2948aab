extension AttributedText {
    /// - Parameter operands: The inherited font, colour and alignment, then the pieces.
    init(operands: [Value], in context: some OperationContext) throws(ValueFault) {
        var base = Style()
        for inherited in operands.prefix(3) {
            switch inherited {
            case .font(let font): base.font = font
            case .color(let color): base.color = color
            case .enumCase(let alignment, _): base.alignment = alignment
            default: break
            }
        }
        try self.init(Array(operands.dropFirst(3)), base: base, in: context)
    }

    /// Joins values: attributed text stays as it is, and anything else is read as HTML.
    init(_ values: [Value], base: Style, in context: some OperationContext) throws(ValueFault) {
        _ = try Value.array(values).within(context.byteLimit)
        var pieces: [HTMLText.Piece] = []
        for value in values where values != [.null] {
            switch value {
            case .attributedText(let text): pieces.append(.attributed(text))
            case .object(let members) where members["string"] != nil:
                pieces.append(.attributed(try AttributedText(json: members, base: base, in: context)))
            default: pieces.append(.markup(try Value.joinedText(of: [value], byteLimit: context.byteLimit)))
            }
        }
        self = HTMLText.attributedText(from: pieces, base: base)
        if runs.count > 1 { _ = try Value.attributedText(self).within(context.byteLimit) }
        guard string.offsetOfTooManyMarks == nil else { throw .tooManyMarks }
    }

    /// Reads `{"string", "runs"}`. Text that no run covers has the base style.
    private init(json members: [String: Value], base: Style, in context: some OperationContext) throws(ValueFault) {
        let units = Array((members["string"]?.text ?? "").utf16)
        var (runs, covered): ([Run], Int) = ([], 0)
        func append(upTo end: Int, in style: Style) {
            if end > covered { runs.append(Run(String(decoding: units[covered..<end], as: UTF16.self), style: style)) }
            covered = end
        }
        let described: [Value] = if case .array(let described)? = members["runs"] { described } else { [] }
        for run in described {
            guard case .object(let fields) = run else { throw .mismatch(expected: "a run of text", found: run) }
            let start = try fields["location"]?.asNumber().clampedInteger ?? covered
            let end = try fields["length"].map { length throws(ValueFault) in
                start + (try length.asNumber().clampedInteger)
            }
            guard covered <= start, start <= (end ?? units.count), (end ?? start) <= units.count else {
                throw ValueFault(
                    .outOfBounds, "runs of attributed text must be in order, apart and inside the string")
            }
            append(upTo: start, in: base)
            append(upTo: end ?? units.count, in: try base.applying(fields, in: context))
        }
        append(upTo: units.count, in: base)
        self.init(runs: runs)
    }
}

extension AttributedText.Style {
    fileprivate func applying(_ fields: [String: Value], in context: some OperationContext) throws(ValueFault) -> Self {
        var style = self
        if let font = fields["font"] { style.font = try FontReader.font(from: [font], in: context) }
        if case .color(let color)? = try fields["color"]?.converted(to: .color, in: context) { style.color = color }
        if case .color(let color)? = try fields["backgroundColor"]?.converted(to: .color, in: context) {
            style.backgroundColor = color
        }
        style.isUnderlined = try fields["underline"]?.asNumber() ?? 0 != 0
        style.isStruckThrough = try fields["strikethrough"]?.asNumber() ?? 0 != 0
        style.link = fields["link"]?.text
        style.alignment = fields["alignment"]?.text ?? alignment
        for (name, path) in Self.measures {
            if let measure = fields[name] { style[keyPath: path] = try measure.asNumber() }
        }
        return style
    }
}

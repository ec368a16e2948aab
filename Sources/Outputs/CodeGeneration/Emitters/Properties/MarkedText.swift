import Expressions
import SourceText
import Templates

/// HTML that has been read with marks in place of what only the app will know. A character for private use stands for
/// each `{expression}`, and an unlikely colour for the view's own. Where the marks end up shows where the code goes.
struct MarkedText {
    /// The code for the view's own font, and its value if that is known now.
    typealias BaseFont = (example: Font?, code: Code)

    private static let firstMark: UInt32 = 0x100000
    private static let markedColor: Color = Color(red: 1.0 / 1024, green: 0, blue: 0, alpha: 1.0 / 1024)

    private(set) var text: AttributedText
    private(set) var font: BaseFont?
    private var color: Code?
    /// What the characters from `firstMark` on stand for.
    private var values: [TypedCode] = []

    /// `nil` if the term is neither a text with expressions in it nor a constant.
    static func reading(_ term: TermID, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> MarkedText?
    {
        switch context.template.graph[term].term {
        case .apply(.convert, let operands): return try reading(operands[0], of: node, in: &context)
        case .apply(.attributedText, let operands): return try reading(operands, of: node, in: &context)
        default:
            guard case .attributedText(let text)? = try context.constant(term, of: node) else { return nil }
            return MarkedText(text: text)
        }
    }

    /// A run's text, with the values in place of their marks.
    func code(for text: String, literals: LiteralTranslator) throws(Diagnostic) -> Code {
        var pieces: [TypedCode] = []
        var plain = ""
        for scalar in text.unicodeScalars {
            let index = Int(scalar.value) - Int(Self.firstMark)
            guard values.indices.contains(index) else {
                plain.unicodeScalars.append(scalar)
                continue
            }
            pieces += (plain.isEmpty ? [] : [TypedCode(.string(plain), .string)]) + [values[index]]
            plain = ""
        }
        return try literals.joined(pieces + (plain.isEmpty ? [] : [TypedCode(.string(plain), .string)])).unwrapped
    }

    func code(for runColor: Color) -> Code { (runColor == Self.markedColor ? color : nil) ?? .color(runColor) }

    /// The operands are the view's font, colour and alignment, and then the pieces of the text.
    private static func reading(_ operands: [TermID], of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> MarkedText
    {
        let graph = context.template.graph
        var marked = MarkedText(text: AttributedText(runs: []))
        var arguments = try operands.prefix(3).map { operand throws(Diagnostic) in
            try context.constant(operand, of: node) ?? .null
        }
        if case .binding = graph[operands[0]].term {
            let example: Font? = if case .font(let font) = arguments[0] { font } else { nil }
            marked.font = (example, try context.value(operands[0], of: node, as: .font).code)
        }
        if case .binding = graph[operands[1]].term {
            marked.color = try context.value(operands[1], of: node, as: .color).unwrapped
        }
        arguments[1] = .color(marked.color == nil ? .black : markedColor)
        for operand in operands.dropFirst(3) {
            let piece = try context.value(operand, of: node)
            arguments.append(.string(try marked.standIn(for: context.literals.joined([piece]))))
        }
        guard case .attributedText(let text)? = context.literals.result(of: .attributedText, on: arguments),
            marked.values.isEmpty
                || text.string.unicodeScalars.count(where: { $0.value >= firstMark }) == marked.values.count
        else { throw .inexpressible("HTML with an expression inside a tag", advice: "set attributedText in the app") }
        marked.text = text
        return marked
    }

    /// A piece's text if that is known now, and otherwise a new mark.
    private mutating func standIn(for piece: TypedCode) throws(Diagnostic) -> String {
        if case .string(let text) = piece.code { return text }
        guard !piece.code.contains(where: { if case .string(let text) = $0 { text.contains("<") } else { false } }),
            let mark = Unicode.Scalar(Self.firstMark + UInt32(clamping: min(values.count, 0x10000)))
        else { throw .markupChosenByState }
        values.append(piece)
        return String(mark)
    }
}

import Documents
import Expressions
import SourceText
import Templates

/// An attribute's value or a run of body text, and the way back to where it was written.
struct Passage {
    var text: String
    /// The attribute's name; `nil` in a body.
    let attribute: String?
    let position: (Int) -> SourcePosition

    init(_ attribute: XMLAttribute) {
        (text, self.attribute, position) = (attribute.value, attribute.name, attribute.position(at:))
    }

    init(_ body: XMLText) {
        (text, attribute, position) = (body.text, nil, body.position(at:))
    }
}

/// Finds the expressions in passages, and gathers their faults.
final class ExpressionReader {
    let budget: Budget
    var faults = DiagnosticList()

    init(budget: Budget) {
        self.budget = budget
    }

    /// The passage with its expressions reprinted.
    func formatted(_ passage: Passage, as kind: AttributeKind) throws(Diagnostic) -> String {
        try charge(for: passage)
        let text = passage.text
        if case .literal = kind { return text }
        if ParsedExpression.isAbsent(text) {
            let comment = text.trimmed
            return comment.isEmpty ? text : ExpressionPrinter.comment(String(comment.dropFirst(2)))
        }
        switch kind {
        case .expression: return whole(passage).map { reprinted($0) ?? text } ?? text
        case .color where !text.contains("{") && callsRGB(text): return try formatted(passage, as: .expression)
        case .color, .macroValue, .unknown:
            // These braces may be inside a string or a comment.
            if isUnbracedExpression(text) { return text }
        case .literal, .text, .image: break
        }
        let bytes = Array(text.utf8)
        return parts(of: passage).map { part in
            switch part {
            case .literal(let literal): literal
            case .expression(let parsed, let range):
                reprinted(parsed).map { "{\($0)}" } ?? String(decoding: bytes[range], as: UTF8.self)
            }
        }.joined()
    }

    /// The names that a passage reads, in source order, with their ranges.
    func names(in passage: Passage, as kind: AttributeKind) throws(Diagnostic) -> [(name: String, range: Range<Int>)] {
        try charge(for: passage)
        guard passage.attribute == nil || !ParsedExpression.isAbsent(passage.text) else { return [] }
        var names: [(name: String, range: Range<Int>)] = []
        for syntax in expressions(in: passage, as: kind) {
            syntax.forEachNode { if case .name(let name) = $0.kind { names.append((name, $0.range)) } }
        }
        return names
    }

    private func expressions(in passage: Passage, as kind: AttributeKind) -> [Syntax] {
        switch kind {
        case .literal: return []
        case .expression: return whole(passage)?.syntax.map { [$0] } ?? []
        case .macroValue, .unknown(isNamedLikeText: false):
            if let syntax = parse(passage.text)?.syntax { return [syntax] }
        case .color:
            if let syntax = parse(passage.text)?.syntax, !Self.isAssetName(passage.text, syntax) { return [syntax] }
        case .image:
            if let syntax = parse(passage.text)?.syntax, !passage.text.contains("{"), syntax.isChoice {
                return [syntax]
            }
        case .text, .unknown: break
        }
        return parts(of: passage).compactMap { if case .expression(let parsed, _) = $0 { parsed.syntax } else { nil } }
    }

    /// Whether a colour such as `sea-green` only looks like arithmetic.
    private static func isAssetName(_ text: String, _ syntax: Syntax) -> Bool {
        if case .name = syntax.kind { return false }
        return text.utf8.prefix(syntax.range.upperBound).allSatisfy { !"?([{'\"`".utf8.contains($0) }
    }

    private func callsRGB(_ text: String) -> Bool {
        let code = text[..<(text.firstRange(of: "//")?.lowerBound ?? text.endIndex)]
        return code.contains("rgb(") || code.contains("rgba(")
    }

    private func isUnbracedExpression(_ text: String) -> Bool {
        !text.trimmed.hasPrefix("{") && parse(text) != nil
    }

    /// `nil` if the brackets that printing adds would pass the nesting limit.
    private func reprinted(_ parsed: ParsedExpression) -> String? {
        let text = ExpressionPrinter.text(of: parsed)
        return text.utf8.count < budget.limits.nesting || parse(text) != nil ? text : nil
    }

    private func charge(for passage: Passage) throws(Diagnostic) {
        try budget.allocate(bytes: passage.text.utf8.count * 8)
    }

    private func parse(_ text: String) -> ParsedExpression? {
        try? ParsedExpression.parse(text, nestingLimit: budget.limits.nesting)
    }

    private func whole(_ passage: Passage) -> ParsedExpression? {
        do {
            let parsed = try ParsedExpression.parse(passage.text, nestingLimit: budget.limits.nesting)
            checkCalls(in: parsed, of: passage)
            return parsed
        } catch {
            report(ValueFault(error.kind, error.message), at: error.offset, in: passage)
            return nil
        }
    }

    private func parts(of passage: Passage) -> [TextPart] {
        do {
            let parts = try TextPart.parse(passage.text, nestingLimit: budget.limits.nesting)
            for case .expression(let parsed, _) in parts { checkCalls(in: parsed, of: passage) }
            return parts
        } catch {
            report(ValueFault(error.kind, error.message), at: error.offset, in: passage)
            return [.literal(passage.text)]
        }
    }

    private func checkCalls(in parsed: ParsedExpression, of passage: Passage) {
        parsed.syntax?.forEachNode { syntax in
            guard case .call(let callee, let arguments) = syntax.kind, case .name(let name) = callee.kind,
                let fault = Builtin(rawValue: name)?.arityFault(count: arguments.count)
            else { return }
            report(fault, at: callee.range.lowerBound, in: passage)
        }
    }

    private func report(_ fault: ValueFault, at offset: Int, in passage: Passage) {
        guard faults.hasRoom(for: .error) else { return }
        let position = passage.position(offset)
        faults.add(
            passage.attribute.map { .fault(fault, in: $0, at: position) }
                ?? .error(fault.kind, "in the text: \(fault.message)", at: position))
    }
}

extension Syntax {
    /// Whether this picks one of several values, as no image's name would.
    fileprivate var isChoice: Bool {
        switch kind {
        case .conditional, .element, .member: true
        default: false
        }
    }

    /// Visits this node and all below it, in source order.
    fileprivate func forEachNode(_ visit: (Syntax) -> Void) {
        var pending = [self]
        while let syntax = pending.popLast() {
            visit(syntax)
            pending += syntax.operands.reversed()
        }
    }

    private var operands: [Syntax] {
        switch kind {
        case .number, .string, .name: []
        case .negation(let operand), .not(let operand), .percentage(let operand), .member(_, let operand): [operand]
        case .chain(let first, let rest): [first] + rest.map(\.operand)
        case .range(let lower, let upper, _): [lower, upper].compactMap(\.self)
        case .conditional(let condition, let first, let second): [condition, first, second]
        case .call(let callee, let arguments): [callee] + arguments
        case .element(let base, let index): [base, index]
        case .array(let items), .list(let items): items
        }
    }
}

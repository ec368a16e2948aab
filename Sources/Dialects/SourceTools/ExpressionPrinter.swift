import Expressions

/// Writes an expression with standard spacing, and with only the brackets that parsing it again needs.
struct ExpressionPrinter {
    private var output = ""

    static func text(of parsed: ParsedExpression) -> String {
        var printer = ExpressionPrinter()
        if let syntax = parsed.syntax { printer.write(syntax) }
        // Outside braces, a line break would end the comment.
        guard let words = parsed.comment?.split(whereSeparator: \.isNewline).joined(separator: " ") else {
            return printer.output
        }
        return printer.output + (printer.output.isEmpty ? "" : " ") + comment(words)
    }

    static func comment(_ words: String) -> String {
        let words = words.trimmed
        return words.isEmpty ? "//" : "// " + words
    }

    /// A name as an expression spells it: between backticks, unless it is plain.
    static func spelling(ofName name: String) -> String {
        let syntax = try? ParsedExpression.parse(name, nestingLimit: 1).syntax
        if case .name(let read)? = syntax?.kind, read.utf8.elementsEqual(name.utf8) { return name }
        return literal(name, quote: "`")
    }

    private static func literal(_ text: String, quote: Unicode.Scalar) -> String {
        var literal = String(quote)
        for scalar in text.unicodeScalars {
            switch scalar {
            case quote, "\\": literal += "\\\(scalar)"
            case "\0": literal += "\\0"
            case "\t": literal += "\\t"
            case "\n": literal += "\\n"
            case "\r": literal += "\\r"
            // XML has no way to hold these.
            case ..<" ", "\u{FFFE}", "\u{FFFF}": literal += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            default: literal.unicodeScalars.append(scalar)
            }
        }
        return literal + String(quote)
    }

    private mutating func write(_ syntax: Syntax) {
        switch syntax.kind {
        case .number(let number): output += Int64(exactly: number).map(String.init) ?? String(number)
        case .string(let string): output += Self.literal(string, quote: "'")
        case .name(let name): output += Self.spelling(ofName: name)
        case .negation(let operand): write(operand, after: "-", bracketed: operand.precedence < .postfix)
        case .not(let operand): write(operand, after: "!", bracketed: operand.precedence < .postfix)
        case .percentage(let share):
            writeBase(share)
            output += "%"
        case .chain(let first, let rest): writeChain(first, rest, precedence: syntax.precedence)
        case .range(let lower, let upper, let includesUpper): writeRange(lower, upper, includesUpper ? "..." : "..<")
        case .conditional(let condition, let first, let second):
            write(condition, bracketed: condition.precedence <= .conditional)
            write(first, after: " ? ", bracketed: first.precedence < .conditional)
            write(second, after: " : ", bracketed: second.precedence < .conditional)
        case .call(let callee, let arguments):
            writeBase(callee)
            write(arguments, between: "(", ")")
        case .element(let base, let index):
            writeBase(base)
            write([index], between: "[", "]")
        case .member(let member, let base):
            write(base, bracketed: !base.endsInBracket)
            output += "." + Self.spelling(ofName: member)
        case .array(let items): write(items, between: "[", "]")
        case .list(let items): write(items, between: "", "")
        }
    }

    private mutating func write(_ syntax: Syntax, after mark: String = "", bracketed: Bool) {
        output += bracketed ? mark + "(" : mark
        write(syntax)
        if bracketed { output += ")" }
    }

    private mutating func write(_ items: [Syntax], between opening: String, _ closing: String) {
        output += opening
        for (index, item) in items.enumerated() {
            write(item, after: index == 0 ? "" : ", ", bracketed: item.precedence == .list)
        }
        output += closing
    }

    /// Writes what a postfix follows.
    private mutating func writeBase(_ base: Syntax) {
        write(base, bracketed: base.needsBracketsAsBase)
    }

    private mutating func writeChain(
        _ first: Syntax, _ rest: [(infix: InfixOperator, operand: Syntax)], precedence: Precedence
    ) {
        write(first, bracketed: first.needsBrackets(firstIn: precedence))
        for (infix, operand) in rest {
            // Before anything but a plain start, `%` would read as a percentage.
            let isMisread = infix == .remainder && operand.start != .plain
            write(operand, after: " \(infix.rawValue) ", bracketed: operand.precedence <= precedence || isMisread)
        }
    }

    private mutating func writeRange(_ lower: Syntax?, _ upper: Syntax?, _ mark: String) {
        if let lower { write(lower, bracketed: lower.precedence <= .range) }
        output += lower != nil && upper != nil ? " \(mark) " : mark
        // Before a string or an array, the range would read as open.
        if let upper { write(upper, bracketed: upper.precedence <= .range || lower != nil && upper.start == .other) }
    }
}

extension Syntax {
    /// The first token of a printed expression, which decides how the parser reads a `%` or `...` before it.
    fileprivate enum Start {
        /// A number, a name or a round bracket.
        case plain
        case minus
        case other
    }

    fileprivate var precedence: Precedence {
        switch kind {
        case .list: .list
        case .conditional: .conditional
        case .chain(_, let rest): rest.first?.infix.precedence ?? .postfix
        case .range: .range
        case .negation, .not: .prefix
        case .number, .string, .name, .percentage, .call, .element, .member, .array: .postfix
        }
    }

    fileprivate var start: Start {
        switch kind {
        case .number, .name: .plain
        case .negation: .minus
        case .percentage(let base), .call(let base, _), .element(let base, _):
            base.needsBracketsAsBase ? .plain : base.start
        case .member(_, let base): base.endsInBracket ? base.start : .plain
        case .chain(let first, _): first.needsBrackets(firstIn: precedence) ? .plain : first.start
        case .string, .not, .array, .range, .conditional, .list: .other
        }
    }

    /// `50% (x)` is a remainder, not a call.
    fileprivate var needsBracketsAsBase: Bool {
        if case .percentage = kind { true } else { precedence < .postfix }
    }

    /// Whether a dot after this starts a member. After a name or a number it would be part of it.
    fileprivate var endsInBracket: Bool {
        switch kind {
        case .call, .element, .array, .string: true
        default: false
        }
    }

    /// Operators apply from the left, but a comparison of a comparison is unreadable without brackets.
    fileprivate func needsBrackets(firstIn chain: Precedence) -> Bool {
        precedence < chain || precedence == .comparison && chain == .comparison
    }
}

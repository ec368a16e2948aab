import Expressions

/// Prints expressions and statements. The two languages differ here only in spelling.
struct CodePrinter {
    let isSwift: Bool
    /// The properties that generated classes declare, which keep their names in both languages.
    var ownNames: Set<String> = []

    /// How tightly a piece of text holds together.
    private enum Grip: Comparable {
        case ternary
        case infix(Int)
        case prefix
        case atom
    }

    func text(_ code: Code) -> String { printed(code).text }

    /// A method's body, indented and wrapped.
    func lines(_ statements: [Statement], depth: Int) -> [String] {
        let (indent, end) = (String(repeating: "    ", count: depth), isSwift ? "" : ";")
        func line(_ text: String) -> [String] { wrapped(text + end, depth: depth) }
        return statements.flatMap { statement in
            switch statement {
            case .gap: return [""]
            case .constant(let name, let type, let code):
                guard isSwift else { return line("\(type == "Bool" ? "BOOL" : type) \(name) = \(text(code))") }
                return line("let \(name)\(code.isUntyped ? ": \(type)" : "") = \(text(code))")
            case .assign(let target, let value): return line("\(text(target)) = \(inferred(value))")
            case .when(let test, let body):
                return block(isSwift ? "if \(text(test))" : "if (\(text(test)))", body, depth: depth)
            case .twice(let body):
                return [indent + "// The first pass measures what the constraints need for the second."]
                    + block(isSwift ? "for _ in 0..<2" : "for (int pass_ = 0; pass_ < 2; pass_++)", body, depth: depth)
            case .closure(let name, let parameter, let type, let body):
                let head =
                    isSwift
                    ? "let \(name) = { (\(parameter): \(type)) in"
                    : "void (^\(name))(\(type) *) = ^(\(type) *\(parameter)) {"
                return [indent + head] + lines(body, depth: depth + 1) + [indent + "}" + end]
            case .run(let code): return line(text(code))
            case .result(let code): return line((isSwift && statements.count == 1 ? "" : "return ") + text(code))
            case .activate(let codes):
                let items = codes.flatMap {
                    wrapped(text($0) + (isSwift && codes.count == 1 ? "" : ","), depth: depth + 1)
                }
                return [
                    indent + (isSwift ? "NSLayoutConstraint.activate([" : "[NSLayoutConstraint activateConstraints:@[")
                ]
                    + items + [indent + (isSwift ? "])" : "]];")]
            }
        }
    }

    private func block(_ head: String, _ body: [Statement], depth: Int) -> [String] {
        let indent = String(repeating: "    ", count: depth)
        let opening =
            wrapped(head + " {", depth: depth).count == 1
            ? [indent + head + " {"] : wrapped(head, depth: depth) + [indent + "{"]
        return opening + lines(body, depth: depth + 1) + [indent + "}"]
    }

    /// A value where Swift knows its type, and so needs no `UIColor` before `.white`.
    private func inferred(_ code: Code) -> String {
        guard isSwift, case .idiom(let pattern, _, _) = code,
            let type = ["UIColor", "UIFont"].first(where: { pattern.hasPrefix($0 + ".") })
        else { return text(code) }
        return String(text(code).dropFirst(type.count))
    }

    func wrapped(_ line: String, depth: Int) -> [String] {
        LineWrapper(isSwift: isSwift).lines(of: line[...], indent: depth * 4)
    }

    private func text(_ code: Code, atLeast grip: Grip) -> String {
        let (text, own) = printed(code)
        return own < grip ? "(\(text))" : text
    }

    private func printed(_ code: Code) -> (text: String, grip: Grip) {
        switch code {
        case .number(.pi / 2), .number(.pi / 4):
            return printed(.number(.pi), .divide, .number(code == .number(.pi / 2) ? 2 : 4))
        case .number(let number): return (literal(number), number < 0 ? .prefix : .atom)
        case .boolean(let flag): return (isSwift ? "\(flag)" : flag ? "YES" : "NO", .atom)
        case .string(let string): return ((isSwift ? "\"" : "@\"") + escaped(string) + "\"", .atom)
        case .word(let name), .local(let name): return (name, .atom)
        case .own(let name): return (isSwift ? name : "self." + (ownNames.contains(name) ? name : member(name)), .atom)
        case .member(let base, let name): return ("\(text(base, atLeast: .atom)).\(member(name))", .atom)
        case .optional(let base): return (text(base, atLeast: .atom) + (isSwift ? "?" : ""), .atom)
        case .prefix(let sign, let operand): return (sign + text(operand, atLeast: .atom), .prefix)
        case .infix(let left, let infix, let right): return printed(left, infix, right)
        case .ternary(let test, let first, let second):
            let parts = [test, first, second].map { text($0, atLeast: .infix(0)) }
            return ("\(parts[0]) ? \(parts[1]) : \(parts[2])", .ternary)
        case .array(let items): return ((isSwift ? "[" : "@[") + items.map(text).joined(separator: ", ") + "]", .atom)
        case .text(let pieces): return (joined(pieces), .atom)
        case .idiom(let swift, let objectiveC, let arguments):
            let pattern = isSwift ? swift : objectiveC
            if pattern == "$0" { return printed(arguments[0]) }
            return (
                filled(pattern, with: arguments), pattern.hasPrefix("(CG") || pattern.hasPrefix("(NS") ? .prefix : .atom
            )
        }
    }

    private func printed(_ left: Code, _ infix: InfixOperator, _ right: Code) -> (text: String, grip: Grip) {
        if infix == .coalesce {
            return (
                "\(text(left, atLeast: .prefix)) \(isSwift ? "??" : "?:") \(text(right, atLeast: .prefix))", .ternary
            )
        }
        let rank =
            switch infix {
            case .multiply, .divide, .remainder: 4
            case .add, .subtract: 3
            case .and, .or: 1
            default: 2
            }
        // Comparisons do not chain, and C compilers warn of `&&` inside `||`.
        let chains = if case .infix(_, let inner, _) = left { rank > 2 || inner == infix && rank == 1 } else { false }
        var first = text(left, atLeast: .infix(chains ? rank : rank + 1))
        if infix == .divide, left.isUntyped, right.isUntyped, left != .number(.pi) {
            first = isSwift ? "CGFloat(\(text(left)))" : "(CGFloat)" + text(left, atLeast: .atom)
        }
        return ("\(first) \(infix.rawValue) \(text(right, atLeast: .infix(rank + 1)))", .infix(rank))
    }

    private func filled(_ pattern: String, with arguments: [Code]) -> String {
        let pieces = pattern.split(separator: "$", omittingEmptySubsequences: false)
        var result = String(pieces[0])
        for piece in pieces.dropFirst() {
            let digits = piece.prefix(while: \.isNumber)
            let (argument, rest) = (arguments[Int(digits) ?? 0], piece.dropFirst(digits.count))
            let isOperand =
                [".", "[", " ==", " as", " ?"].contains(where: rest.hasPrefix)
                || ["[", "== ", "(long)", "(double)", "(id)"].contains(where: result.hasSuffix)
            result += text(argument, atLeast: isOperand ? .atom : .ternary) + rest
        }
        return result
    }

    /// Objective-C names a Boolean property without the `is` of its getter.
    private func member(_ name: String) -> String {
        guard !isSwift else { return name }
        if name == "cgColor" || name == "cgImage" { return "CG" + name.dropFirst(2) }
        guard name.hasPrefix("is"), name.dropFirst(2).first?.isUppercase == true, name != "isAccessibilityElement"
        else { return name }
        return name.dropFirst(2).prefix(1).lowercased() + name.dropFirst(3)
    }

    private func literal(_ number: Double) -> String {
        if number.isNaN { return isSwift ? "CGFloat.nan" : "NAN" }
        let sign = number < 0 ? "-" : ""
        if number.isInfinite { return sign + (isSwift ? "CGFloat.infinity" : "INFINITY") }
        if abs(number) == .pi { return sign + (isSwift ? "CGFloat.pi" : "M_PI") }
        guard abs(number) < 1e9, let whole = Int(exactly: abs(number)) else { return "\(number)" }
        guard isSwift, whole >= 1_000_000 else { return sign + String(whole) }
        let digits = String(whole)
        return "\(sign)\(digits.dropLast(6))_\(digits.suffix(6).prefix(3))_\(digits.suffix(3))"
    }

    private func joined(_ pieces: [Code.TextPiece]) -> String {
        let interpolates = isSwift && !pieces.contains(where: \.isNumber)
        var (format, arguments): (String, [String]) = ("", [])
        for piece in pieces {
            if case .string(let string) = piece.code {
                format += escaped(interpolates ? string : string.map { $0 == "%" ? "%%" : String($0) }.joined())
            } else if interpolates {
                format += "\\(\(text(piece.code)))"
            } else {
                format += piece.isNumber ? "%.15g" : "%@"
                let needsType = piece.isNumber && piece.code.isUntyped
                arguments.append(
                    needsType ? (isSwift ? "Double(" : "(double)(") + text(piece.code) + ")" : text(piece.code))
            }
        }
        if interpolates { return "\"\(format)\"" }
        let list = arguments.joined(separator: ", ")
        return isSwift
            ? "String(format: \"\(format)\", \(list))" : "[NSString stringWithFormat:@\"\(format)\", \(list)]"
    }

    private func escaped(_ string: String) -> String {
        var result = String.UnicodeScalarView()
        for scalar in string.unicodeScalars {
            switch scalar {
            case "\"", "\\": result += ["\\", scalar]
            case "\n": result += "\\n".unicodeScalars
            case "\r": result += "\\r".unicodeScalars
            case "\t": result += "\\t".unicodeScalars
            // Two question marks start a trigraph.
            case "?" where !isSwift && result.last == "?": result += "\\?".unicodeScalars
            case _
            where [.control, .format, .lineSeparator, .paragraphSeparator].contains(scalar.properties.generalCategory):
                let octal = String(scalar).utf8.map { "\\" + String(512 + Int($0), radix: 8).dropFirst() }.joined()
                result += (isSwift ? "\\u{\(String(scalar.value, radix: 16))}" : octal).unicodeScalars
            default: result.append(scalar)
            }
        }
        return String(result)
    }
}

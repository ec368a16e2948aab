import Expressions
import SourceText
import Templates

/// Expressions.
extension LimaReader {
    mutating func expression() throws(Diagnostic) -> Operand {
        try descend()
        defer { depth -= 1 }
        let start = token.offset
        let head = try operand()
        guard infix != nil || token.isSign("?") else { return head }
        let first = try computation(of: head)
        var links: [Computation.Link] = []
        while let infix {
            index += 1
            let offset = token.offset
            links.append((infix, try computation(of: try operand()), offset))
        }
        let value = Computation(first, followedBy: links[...])
        guard take("?") else { return .computed(value) }
        let consequent = try computation(of: try expression())
        guard take(":") else { throw unexpected(for: "':'") }
        let alternative = try computation(of: try expression())
        return .computed(Computation(.operation(.conditional, [value, consequent, alternative], offset: start)))
    }

    private var infix: InfixOperator? { token.kind == .sign ? InfixOperator(rawValue: token.text) : nil }

    /// The operand that has just been read, as a value.
    func computation(of operand: Operand) throws(Diagnostic) -> Computation {
        try operand.computation(at: position(max(index - 1, 0)), budget: budget)
    }

    private mutating func operand() throws(Diagnostic) -> Operand {
        var prefixes: [(operation: Operation, offset: Int)] = []
        while token.isSign("-") || token.isSign("!") || token.isSign("+") {
            if token.text != "+" { prefixes.append((token.text == "-" ? .negate : .not, token.offset)) }
            index += 1
        }
        let offset = token.offset
        var value = try primary()
        while true {
            let start = index
            if token.isSign("!"), !token.startsLine {
                index += 1
            } else if token.isSign("["), !token.startsLine {
                let (base, indexes) = (try computation(of: value), try arguments())
                guard indexes.count == 1 else {
                    throw .error(.malformedSwift, "a subscript takes one index", at: position(start))
                }
                let operands = [base, try computation(of: indexes[0].value)]
                value = .computed(Computation(.operation(.element, operands, offset: offset)))
            } else if token.isSign("."), token(at: index + 1).kind == .name {
                let member = token(at: index + 1).text
                index += 2
                guard member != "cgColor" else { continue }
                if token.isSign("(") { index = after(index) }
                value = .unreadable(
                    .error(.unknownMember, "unknown member \(quoted(member))", at: position(start + 1)))
            } else {
                for (operation, offset) in prefixes.reversed() {
                    value = .computed(Computation(.operation(operation, [try computation(of: value)], offset: offset)))
                }
                return value
            }
        }
    }

    private mutating func primary() throws(Diagnostic) -> Operand {
        let start = index
        if token.kind == .number {
            guard let number = Double(token.text.filter { $0 != "_" }), number.isFinite else {
                throw unexpected(for: "a number")
            }
            index += 1
            return .computed(.number(number))
        }
        if token.isSign("\"") { return try string() }
        if token.isSign("{") {
            index = after(start)
            return .closure(start)
        }
        if token.isSign("[") || token.isSign("(") {
            let items = try arguments()
            if tokens[start].isSign("("), items.count == 1 { return items[0].value }
            return Self.deferringFault { () throws(Diagnostic) in
                let elements = try items.map { item throws(Diagnostic) in try computation(of: item.value) }
                return .computed(Computation(.operation(.array, elements, offset: tokens[start].offset)))
            }
        }
        let isMember = take(".")
        var path = try keyPath()
        if path.count > 1, path[0] == "self" { path.removeFirst() }
        if path.count > 1, path.last == "cgColor" { path.removeLast() }
        guard let head = path.first else { throw unexpected(for: "a value") }
        let name = path.joined(separator: ".")
        if !token.startsLine, token.isSign("(") || token.isSign("{") { return try call(name, at: start) }
        if isMember, name == "pi" { return .computed(Computation(.name(name, offset: tokens[start].offset))) }
        if isMember || head == "UIColor" && path.count == 2 { return .member(path[path.count - 1]) }
        switch try resolve(head) {
        case nil: return .name(name, offset: tokens[start].offset)
        case let bound? where path.count == 1: return bound
        case .name(let base, _)?:
            try budget.allocate(bytes: base.utf8.count)
            return .name(([base] + path.dropFirst()).joined(separator: "."), offset: tokens[start].offset)
        default: return .unreadable(.error(.unknownMember, "\(quoted(name)) cannot be read", at: position(start)))
        }
    }

    static func deferringFault(_ read: () throws(Diagnostic) -> Operand) -> Operand {
        do { return try read() } catch { return .unreadable(error) }
    }

    mutating func resolve(_ name: String) throws(Diagnostic) -> Operand? {
        guard case .deferred(let start)? = names[name] else { return names[name] }
        let resume = index
        (index, names[name]) = (start, nil)
        defer { index = resume }
        let value = identified(try expression(), as: name)
        if case .view(let view) = value { nodes[view].isStored = true }
        names[name] = value
        return value
    }

    /// Names with dots between them, past any `?` or `!` before a dot.
    mutating func keyPath() throws(Diagnostic) -> [String] {
        var path: [String] = []
        while token.kind == .name {
            path.append(token.text)
            index += 1
            let unwraps = (token.isSign("?") || token.isSign("!")) && token(at: index + 1).offset == token.offset + 1
            let dot = unwraps ? index + 1 : index
            guard tokens[dot].isSign("."), token(at: dot + 1).kind == .name else { break }
            index = dot + 1
        }
        try budget.spend(steps: path.count)
        return path
    }

    private mutating func string() throws(Diagnostic) -> Operand {
        let (offset, close) = (token.offset, token.partner ?? index)
        var pieces: [Operand] = []
        index += 1
        while index < close {
            guard token.kind == .text else {
                pieces += try arguments().map(\.value)
                continue
            }
            pieces.append(.string(token.text))
            index += 1
        }
        index = close + 1
        guard pieces.count > 1 else { return pieces.first ?? .string("") }
        let parts = try pieces.map { piece throws(Diagnostic) in try computation(of: piece) }
        return .computed(Computation(parts[0], .add, Array(parts.dropFirst()), at: offset))
    }

    /// What stands between the bracket here and its partner. A line break may stand for a comma.
    mutating func arguments() throws(Diagnostic) -> [Argument] {
        let close = token.partner ?? index
        var arguments: [Argument] = []
        index += 1
        while index < close {
            let (start, level) = (index, depth)
            let label = token.kind == .name && token(at: index + 1).isSign(":") ? token.text : nil
            if label != nil { index += 2 }
            var value: Operand
            do throws(Diagnostic) {
                value = try expression()
                guard index == close || take(",") || token.startsLine else { throw unexpected(for: "','") }
            } catch {
                if error.isForLimit { throw error }
                (value, index, depth) = (.unreadable(error), start, level)
                while index < close, !take(",") { index = after(index) }
            }
            arguments.append(Argument(label: label, value: value, start: start, position: position(start)))
        }
        index = close + 1
        return arguments
    }
}

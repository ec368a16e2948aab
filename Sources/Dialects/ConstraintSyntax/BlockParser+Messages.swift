import SourceText
import Templates

/// Objective-C messages, arrays and variables. Each stands for a list of constraints.
extension BlockParser {
    private static let viewSelectors = [
        "addConstraint", "addConstraints", "removeConstraint", "removeConstraints", "constraintWithID",
        "constraintsWithID", "constraintsReferencingView",
    ]

    mutating func constraints(allowsCommaTags: Bool = false) throws(Diagnostic) -> [Int] {
        let found = try nested { parser throws(Diagnostic) in
            if parser.take("[") { return try parser.message() }
            if parser.take("@[") { return try parser.array() }
            if let variable = try parser.variable() { return variable }
            return [try parser.relation(allowsCommaTags: allowsCommaTags)]
        }
        try budget.allocate(bytes: found.count * MemoryLayout<Int>.stride)
        return found
    }

    private mutating func array() throws(Diagnostic) -> [Int] {
        var elements: [Int] = []
        while !take("]") {
            elements += try constraints()
            if token.kind != .sign("]") { try expect(",") }
        }
        return elements
    }

    private mutating func variable() throws(Diagnostic) -> [Int]? {
        var ahead = lexer
        let next = ahead.next()
        guard let name = token.name, next.name != nil || [.sign("]"), .sign(","), .sign(";"), .end].contains(next.kind)
        else { return nil }
        guard let value = reader.variables[name] else {
            throw fault(
                .unknownName, "unknown variable \(quoted(name))",
                suggestion: nearest(to: name, among: reader.variables.keys), at: token.range.lowerBound)
        }
        advance()
        return value
    }

    private mutating func message() throws(Diagnostic) -> [Int] {
        var result: [Int] = []
        if isAtViewReceiver {
            _ = try view()
            result = try messageToView()
        } else {
            let receiver = try constraints()
            switch try selector(among: ["install", "remove"]) {
            case "install": reader.store.install(receiver)
            default: reader.store.remove(receiver)
            }
            result = receiver
        }
        try expect("]")
        return result
    }

    /// Only a view's messages have an argument, and so a colon soon after the receiver.
    private var isAtViewReceiver: Bool {
        var (ahead, next) = (lexer, token)
        for _ in 0..<8 where next.name != nil || [.sign("."), .sign("("), .sign(")")].contains(next.kind) {
            next = ahead.next()
        }
        return next.kind == .sign(":")
    }

    private mutating func messageToView() throws(Diagnostic) -> [Int] {
        let selector = try selector(among: Self.viewSelectors)
        try expect(":")
        let start = token.range.lowerBound
        switch selector {
        case "addConstraint", "addConstraints": reader.store.install(try constraints())
        case "removeConstraint", "removeConstraints": reader.store.remove(try constraints())
        case "constraintsReferencingView":
            let view = reader.views.view(try view(), host: host)
            return try installed(among: view.map(reader.store.constraints(naming:)) ?? [])
        default:
            let identifier = try expectString()
            let found = try installed(among: reader.store.constraints(withID: identifier))
            if found.isEmpty { reader.warnOfNoMatch(for: identifier, in: selector, at: position(start)) }
            return selector == "constraintWithID" ? Array(found.prefix(1)) : found
        }
        return []
    }

    private func installed(among candidates: [Int]) throws(Diagnostic) -> [Int] {
        try budget.spend(steps: candidates.count)
        return reader.store.installed(among: candidates)
    }

    private mutating func selector(among known: [String]) throws(Diagnostic) -> String {
        let start = token.range.lowerBound
        let name = try expectName("a message's name")
        guard !known.contains(name) else { return name }
        throw fault(
            .unknownName, "unknown message \(quoted(name))", suggestion: nearest(to: name, among: known), at: start)
    }
}

import SourceText
import Templates

/// Statements, declarations and closures.
extension LimaReader {
    private static let modifiers: Set = [
        "override", "private", "fileprivate", "internal", "public", "open", "final", "static", "required",
        "convenience", "lazy", "weak", "unowned", "mutating", "nonisolated", "package",
    ]
    private static let controlFlow: Set = ["if", "for", "while", "guard", "switch", "repeat", "do", "defer"]

    /// - Parameters:
    ///   - builder: The container whose children the statements list.
    ///   - isInType: Whether they are a type's members.
    mutating func statements(until end: Int, builder: Int? = nil, isInType: Bool = false) throws(Diagnostic) {
        let level = depth
        while index < end {
            let start = index
            do throws(Diagnostic) {
                try descend()
                if !take(";") { try statement(until: end, builder: builder, isInType: isInType) }
            } catch {
                if error.isForLimit { throw error }
                faults.add(error)
                skipStatement(from: start, until: end)
            }
            depth = level
        }
    }

    private mutating func skipStatement(from start: Int, until end: Int) {
        index = after(start)
        while index < end, !token.isSign(";"),
            !token.startsLine || token.kind == .sign && token.text != "@" && token.text != "#"
                || token.isWord("else")
        {
            index = after(index)
        }
    }

    private mutating func statement(until end: Int, builder: Int?, isInType: Bool) throws(Diagnostic) {
        while token.isSign("@") || token.kind == .name && Self.modifiers.contains(token.text) {
            index += token.isSign("@") && token(at: index + 1).kind == .name ? 2 : 1
            if token.isSign("(") { index = after(index) }
        }
        guard index < end else { return }
        let (start, word) = (index, token.kind == .name ? token.text : "")
        if token.isWord("class"), token(at: index + 1).isWord("func") {
            index += 1
            return
        }
        switch word {
        case "let", "var": return try declaration(until: end, isDeferred: isInType)
        case "func", "init", "class", "struct", "enum", "extension":
            while index < end, !token.isSign("{") { index = after(index) }
            guard index < end, let close = token.partner else { return }
            if word == "func" || word == "init" {
                let name = word == "init" ? word : token(at: start + 1).text
                let hasParameters = !token(at: start + 3).isSign(")")
                functions.add(Functions.Body(name: name, owner: owner, brace: index, hasParameters: hasParameters))
            } else {
                let outer = owner
                defer { owner = outer }
                owner = token(at: start + 1).text
                index += 1
                try statements(until: close, isInType: true)
            }
            index = close + 1
            return
        case _ where isInType, "import", "protocol", "typealias": return skipStatement(from: start, until: end)
        case _ where Self.controlFlow.contains(word) && builder != nil:
            throw .error(.unsupportedSwift, "Lima's list of children cannot hold '\(word)'", at: position(start))
        case "return" where index + 1 < end && !token(at: index + 1).startsLine: index += 1
        case "super": return try skip(from: start, until: end, warns: false)
        default:
            if word.isEmpty && builder == nil || Self.controlFlow.contains(word) || word == "return" {
                return try skip(from: start, until: end)
            }
        }
        if try assignment(until: end) { return }
        if builder == nil, try callOwnFunction() { return }
        let value = try expression()
        if let builder { return try adopt(value, by: builder, at: start) }
        switch value {
        case .view: break
        default: try skip(from: start, until: end)
        }
    }

    /// Passes over a statement that cannot be run, or refuses it if the layout could depend on it.
    private mutating func skip(from start: Int, until end: Int, warns: Bool = true) throws(Diagnostic) {
        skipStatement(from: start, until: end)
        // Only one branch of an `#if` is compiled, and nothing here says which. One that wraps a whole file is taken.
        let directive = tokens[start].isSign("#") ? token(at: start + 1).text : ""
        if directive.hasPrefix("else") || directive == "if" && (isInFunction || depth > 1) {
            skipConditionalCode(from: start, until: end)
        }

        let code = SkippedCode(tokens: tokens, catalog: compilation.catalog) { [self] name in
            isView(name)
        } function: { [functions, owner] name in
            functions.named(name, in: owner)?.brace
        }
        if let effect = try code.firstEffect(in: start..<index, budget: budget) {
            let message =
                "this statement cannot be run, and could change the layout through \(quoted(tokens[effect].text))"
            return faults.add(.error(.unsupportedSwift, message, at: position(start)))
        }
        for name in code.changedNames(in: start..<index) where names[name] != nil && !isView(name) {
            let message = "\(quoted(name)) is changed by this statement, which cannot be run"
            names[name] = .unreadable(.error(.unsupportedSwift, message, at: position(start)))
        }
        if warns { faults.add(.warning(.skippedStatement, "this statement is not run", at: position(start))) }
    }

    private mutating func skipConditionalCode(from start: Int, until end: Int) {
        var open = 1
        index = start + 2
        while index < end, open > 0 {
            if tokens[index - 1].isSign("#") { open += token.isWord("if") ? 1 : token.isWord("endif") ? -1 : 0 }
            index = after(index)
        }
    }

    private func isView(_ name: String) -> Bool {
        switch names[name] {
        case .view?: true
        case .deferred(let start)?: compilation.catalog.viewClass(named: token(at: start).text) != nil
        default: false
        }
    }

    /// Runs `setUp()`, if a call of one of the file's own functions stands here, and takes no arguments.
    private mutating func callOwnFunction() throws(Diagnostic) -> Bool {
        let name = token.isWord("self") && token(at: index + 1).isSign(".") ? index + 2 : index
        let next = token(at: name + 3)
        guard token(at: name + 1).isSign("("), token(at: name + 2).isSign(")"),
            next.startsLine || next.isSign(";") || next.isSign("}") || next.kind == .end,
            let body = functions.named(token(at: name).text, in: owner), !body.hasParameters
        else { return false }
        index = name + 3
        try run(body.brace)
        return true
    }

    private mutating func declaration(until end: Int, isDeferred: Bool) throws(Diagnostic) {
        let (start, name) = (index, token(at: index + 1))
        repeat {
            index = after(index)
        } while index < end && !token.startsLine && !token.isSign("=") && !token.isSign(";")
        guard name.kind == .name, take("=") else { return }
        guard !isDeferred else {
            bind(name.text, to: .deferred(index))
            return skipStatement(from: start, until: end)
        }
        do throws(Diagnostic) {
            bind(name.text, to: identified(try expression(), as: name.text))
        } catch {
            guard error.kind == .malformedSwift else { throw error }
            bind(name.text, to: .unreadable(error))
        }
        if name.text == "_" { return try skip(from: start, until: end) }
        guard index < end, !token.startsLine else { return }
        if !token.isSign(";"), !token.isSign(","), !token.isWord("as") {
            names[name.text] = .unreadable(unexpected(for: "the end of the value"))
        }
        skipStatement(from: start, until: end)
    }

    mutating func identified(_ value: Operand, as name: String) -> Operand {
        if case .view(let view) = value, nodes[view].draft.id == nil { nodes[view].draft.id = name }
        return value
    }

    /// Reads `a.b.c = value` or `a.addSubview(b)`, if one stands here.
    private mutating func assignment(until end: Int) throws(Diagnostic) -> Bool {
        let start = index
        var path = try keyPath()
        if path.first == "self" { path.removeFirst() }
        let isCall = path.count == 2 && ["addSubview", "addArrangedSubview"].contains(path[1]) && token.isSign("(")
        guard let head = path.first, isCall || take("=") else {
            index = start
            return false
        }
        let value = isCall ? try arguments()[label: nil] : try expression()
        guard let value else { throw unexpected(for: "a view") }
        if path.count > 1, case .view(let view)? = try resolve(head) {
            let property = path.dropFirst().joined(separator: ".")
            if isCall || property == "content" {
                try adopt(value, by: view, at: start)
            } else {
                try set(property, of: view, to: value, at: start)
            }
        } else if path.count == 1, case .view(let view) = value {
            if head == "view" { root = view }
            bind(head, to: head == "view" ? value : identified(value, as: head))
            // An outlet outlives the closure that sets it.
            shadowed.removeLast()
        } else if path == ["view"], case .unreadable(let fault) = value {
            throw fault
        } else if path.count == 1, names[head] != nil {
            names[head] = value
        } else {
            try skip(from: start, until: end)
        }
        return true
    }

    /// A closure's parameter, if it has one, and where its statements start.
    func header(ofClosure brace: Int) -> (parameter: String?, body: Int) {
        let first = token(at: brace + 1).isSign("[") ? after(brace + 1) : brace + 1
        if token(at: after(first)).isWord("in") {
            return (token(at: tokens[first].isSign("(") ? first + 1 : first).text, after(first) + 1)
        }
        let body = tokens[first].isWord("in") ? first + 1 : brace + 1
        var place = body
        while place < tokens[brace].partner ?? 0, !tokens[place].isWord("$0") {
            place = tokens[place].isSign("{") ? after(place) : place + 1
        }
        return (tokens[place].isWord("$0") ? "$0" : nil, body)
    }

    /// Runs a function's body, a callback on a view, or a container's list of children.
    mutating func run(_ brace: Int, on view: Int? = nil, listsChildren: Bool = false) throws(Diagnostic) {
        let (resume, scope, header) = (index, shadowed.count, header(ofClosure: brace))
        if let view, let parameter = header.parameter { bind(parameter, to: .view(view)) }
        index = header.body
        // A closure may run any number of times, and stepping over its tokens is work too.
        try budget.spend(steps: (tokens[brace].partner ?? brace) - brace)
        // A level of children counts once, as the expression that it is.
        if listsChildren { depth -= 1 }
        try statements(until: tokens[brace].partner ?? brace, builder: listsChildren ? view : nil)
        if listsChildren { depth += 1 }
        while shadowed.count > scope, let (name, value) = shadowed.popLast() { names[name] = value }
        index = resume
    }
}

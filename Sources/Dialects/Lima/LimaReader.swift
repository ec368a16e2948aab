import SourceText
import Templates

/// Reads the Swift that builds a Lima layout, and carries out each statement as it goes.
package struct LimaReader {
    struct Node {
        var draft: ViewDraft
        var children: [Int] = []
        var hasParent = false
    }

    let file: SourceFile
    let compilation: Compilation
    let tokens: [Token]
    var index = 0
    var depth = 0
    var nodes: [Node] = []
    var root: Int?
    var names: [String: Operand] = [:]
    /// What each binding has replaced, so that a closure's own can be undone.
    var shadowed: [(name: String, value: Operand?)] = []
    /// The faults of the body being read, which count only if it makes a view.
    var faults = DiagnosticList()
    /// The braces of the functions and initializers that have been passed over.
    var bodies: [Int] = []

    var token: Token { tokens[index] }
    var budget: Budget { compilation.budget }

    /// The view of the top level, or else of the first function that makes one.
    /// - Throws: For a limit, or for brackets that do not pair. Other faults go to the compilation.
    package static func draft(of file: SourceFile, compilation: Compilation) throws(Diagnostic) -> ViewDraft? {
        let tokens = try Lexer.tokens(of: file, budget: compilation.budget)
        compilation.swiftFile = file
        var reader = LimaReader(file: file, compilation: compilation, tokens: tokens)
        try reader.statements(until: tokens.count - 1)
        var errors = reader.faults.inSourceOrder.filter { $0.severity == .error }
        for body in reader.bodies where reader.nodes.isEmpty {
            reader.faults = DiagnosticList()
            try reader.run(body)
            if errors.isEmpty { errors = reader.faults.inSourceOrder.filter { $0.severity == .error } }
        }
        guard let root = reader.root ?? reader.nodes.firstIndex(where: { !$0.hasParent }) else {
            compilation.diagnostics.add(contentsOf: errors)
            return nil
        }
        compilation.diagnostics.add(contentsOf: reader.faults.inSourceOrder)
        var draft = try reader.tree(of: root, depth: 1)
        for axis in Axis.allCases where draft.viewClass.sizesItself(on: axis) {
            let name = FrameAttribute.size(on: axis).name
            guard !draft.attributes.contains(where: { $0.name == name }) else { continue }
            draft.attributes.append(.init(name: name, origin: .expression("100%", from: draft.position)))
        }
        return draft
    }

    private func tree(of node: Int, depth: Int) throws(Diagnostic) -> ViewDraft {
        var draft = nodes[node].draft
        try budget.checkNesting(depth, of: "views", at: draft.position)
        for child in nodes[node].children { draft.children.append(try tree(of: child, depth: depth + 1)) }
        return draft
    }

    func token(at place: Int) -> Token { tokens[min(place, tokens.count - 1)] }
    func position(_ place: Int) -> SourcePosition { file.position(token(at: place).offset) }

    /// The index after a token, or after all that it brackets.
    func after(_ place: Int) -> Int { min((tokens[place].partner ?? place) + 1, tokens.count - 1) }

    mutating func take(_ sign: String) -> Bool {
        guard token.isSign(sign) else { return false }
        index += 1
        return true
    }

    mutating func bind(_ name: String, to value: Operand) {
        shadowed.append((name, names.updateValue(value, forKey: name)))
    }

    mutating func descend() throws(Diagnostic) {
        depth += 1
        try budget.checkNesting(depth - 4, of: "expressions", at: position(index))
        try budget.spend(steps: 16)
    }

    func unexpected(for expected: String) -> Diagnostic {
        let found = token.kind == .end ? "the end of the file" : quoted(token.text)
        return .error("malformed-swift", "expected \(expected), not \(found)", at: position(index))
    }
}

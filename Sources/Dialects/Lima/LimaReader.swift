import SourceText
import Templates

/// Reads the Swift that builds a Lima layout, and carries out each statement as it goes.
struct LimaReader {
    struct Node {
        var draft: ViewDraft
        var children: [Int] = []
        var hasParent = false
        /// Whether it is only a property's value, such as a background view, and so needs no place in the tree.
        var isHeld = false
        /// Whether it is the value of a type's stored property.
        var isStored = false

        var needsPlace: Bool { !hasParent && !isHeld && !draft.viewClass.isController }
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
    var functions = Functions()
    /// The type whose members are being listed, or whose function is running; empty at the top level.
    var owner = ""
    var isInFunction = false

    var token: Token { tokens[index] }
    var budget: Budget { compilation.budget }

    /// The view of the top level, or else of the first function that makes one.
    /// - Throws: For a limit, or for brackets that do not pair. Other faults go to the compilation.
    static func draft(of file: SourceFile, compilation: Compilation) throws(Diagnostic) -> ViewDraft? {
        let tokens = try Lexer.tokens(of: file, budget: compilation.budget)
        var reader = LimaReader(file: file, compilation: compilation, tokens: tokens)
        try reader.statements(until: tokens.count - 1)
        var errors = reader.faults.inSourceOrder.filter { $0.severity == .error }
        for body in reader.functions.inSearchOrder where reader.nodes.isEmpty {
            try reader.tryBuilding(with: body)
            if errors.isEmpty { errors = reader.faults.inSourceOrder.filter { $0.severity == .error } }
        }
        guard
            let root = reader.root ?? reader.nodes.firstIndex(where: \.needsPlace)
                ?? reader.nodes.firstIndex(where: { !$0.hasParent })
        else {
            compilation.diagnostics.add(contentsOf: errors)
            return nil
        }
        reader.refuseUnplacedViews(beside: root)
        compilation.diagnostics.add(contentsOf: reader.faults.inSourceOrder)
        var draft = try reader.tree(of: root, depth: 1)
        for axis in Axis.allCases where draft.viewClass.sizesItself(on: axis) {
            let name = FrameAttribute.size(on: axis).name
            guard !draft.attributes.contains(where: { $0.name == name }) else { continue }
            draft.attributes.append(.fillingParent(on: axis, at: draft.position))
        }
        return draft
    }

    /// Runs a function, and if that makes a view, also those that UIKit would call next.
    private mutating func tryBuilding(with body: Functions.Body) throws(Diagnostic) {
        try budget.spend(steps: names.count)
        let before = names
        faults = DiagnosticList()
        owner = body.owner
        isInFunction = true
        try run(body.brace)
        guard !nodes.isEmpty else {
            if body.stage == nil { names = before }
            return
        }
        for next in functions.following(body) { try run(next.brace) }
    }

    /// A view outside the root's tree is shown by code that was not understood, so its frames would go unchecked.
    private mutating func refuseUnplacedViews(beside root: Int) {
        guard !faults.hasErrors else { return }
        for (index, node) in nodes.enumerated() where node.needsPlace {
            guard index != root || node.isStored && self.root == nil else { continue }
            let message =
                "this \(node.draft.className) is made, but nothing that can be read gives it a place in the layout"
            faults.add(.error(.unsupportedSwift, message, at: node.draft.position))
        }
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
        return .error(.malformedSwift, "expected \(expected), not \(found)", at: position(index))
    }
}

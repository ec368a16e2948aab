import Templates

/// Finds the names of state and constants in constraint text, without running it, for a tool that renames them.
package enum NamedNumbers {
    private static let operators: Set = ["==", "<=", ">=", "+", "-", "*", "/", "^"]

    /// Each name, without any `self.`, and the offset at which it starts.
    /// - Parameter isView: Whether a view has this id, so that `id.width` is its attribute.
    package static func find(in text: String, isView: (String) -> Bool) -> [(name: String, offset: Int)] {
        var lexer = Lexer(text)
        let tokens = Array(sequence(state: ()) { _ in lexer.next() }.prefix { $0.kind != .end })
        func token(_ index: Int) -> Token? { tokens.indices.contains(index) ? tokens[index] : nil }
        func sign(_ index: Int) -> String { if case .sign(let sign)? = token(index)?.kind { sign } else { "" } }

        var found: [(name: String, offset: Int)] = []
        var variables: Set<String> = []
        for start in tokens.indices where tokens[start].name != nil && sign(start - 1) != "." {
            var end = start + 1
            while sign(end) == ".", token(end + 1)?.name != nil { end += 2 }
            let first = end > start + 1 && tokens[start].name == "self" ? start + 2 : start
            let path = tokens[first..<end].compactMap(\.name)
            let name = path.joined(separator: ".")
            if sign(end) == "=" { variables.insert(name) }
            guard !["=", "(", ":"].contains(sign(end)), name != "NSArray", name != "NSLayoutConstraint" else {
                continue
            }

            let owner = path.dropLast().joined(separator: ".")
            let isOfView =
                first > start && ["", "view"].contains(owner) || isView(owner)
                || owner.hasPrefix("_") && isView(String(owner.dropFirst()))
            let isOperand =
                operators.contains(sign(start - 1)) || operators.contains(sign(end))
                || sign(start - 1) == "(" && token(start - 2)?.name != "View"
                || sign(start - 1) == "," && !variables.contains(name)
            if isOperand, !(isOfView && isAttribute(path[path.count - 1])) {
                found.append((name, tokens[first].range.lowerBound))
            }
        }
        return found
    }

    /// Whether constraint text can spell a name, and would read it as a number.
    package static func canBeCalled(_ name: String) -> Bool {
        find(in: "+" + name, isView: { !$0.isEmpty }).map(\.name) == [name]
    }

    private static func isAttribute(_ name: String) -> Bool {
        name == "lastBaseline" || ConstraintAttribute(rawValue: name) != nil
    }
}

import Templates

/// Tells the user what the source has that the code lacks.
enum OmissionEmitter {
    static func notes(in context: EmitterContext) -> [Contribution] {
        let lines = context.tree.nodes.compactMap { node -> String? in
            var things: [String] = []
            for case .omitted(let words) in context.tree.notes(node) {
                // The words may hold a user's text, which must not be able to end the comment.
                let harmless = String(words.prefix(80)).filter {
                    $0.isASCII && ($0.isLetter || $0.isNumber || " ._".contains($0))
                }
                if things.count < 20, !things.contains(harmless) { things.append(harmless) }
            }
            return things.isEmpty ? nil : "- \(context.views.names[node] ?? "self"): \(things.joined(separator: ", "))"
        }
        return lines.isEmpty ? [] : (["The source has more, which is yours to add:"] + lines).map(Contribution.note)
    }
}

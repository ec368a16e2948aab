import Documents
import LayoutEngine
import SourceText
import Templates

extension JSONWriter {
    /// Writes where a node was declared, and what set each of its properties and frame attributes on this screen.
    mutating func origins(of index: Int, in tree: FrameTree, lines: inout LineTable, byteLimit: Int) {
        let node = tree.template.nodes[tree.nodes[index].source]
        if let position = node.position {
            raw(#","source":{"#)
            members(of: position, lines: &lines)
            raw("}")
        }
        var origins: [String: AttributeOrigin] = [:]
        for (ordinal, target) in tree.template.shapes[node.shape].targets.enumerated()
        where target.role != .parameter && target.role != .ignored && !target.isForChecks {
            // What is set after layout stands later, and so replaces what layout read.
            if let origin = tree.template.bindings[node.firstBinding + ordinal].origin.chosen(for: tree.traits) {
                origins[target.name] = origin
            }
        }
        raw(#","origins":{"#)
        var isFirst = true
        for (name, origin) in origins.sorted(by: { $0.key < $1.key }) {
            guard count <= byteLimit, let position = origin.position ?? node.position else { continue }
            if !isFirst { raw(",") }
            isFirst = false
            string(name)
            raw(":{")
            members(of: position, lines: &lines)
            if case .styled(_, let selector, _) = origin {
                raw(#","selector":"#)
                string(selector)
            }
            raw("}")
        }
        raw("}")
    }

    private mutating func members(of position: SourcePosition, lines: inout LineTable) {
        let (line, column) = lines[position]
        raw(#""file":"#)
        string(position.file.name)
        raw(#","line":"#)
        integer(line)
        raw(#","column":"#)
        integer(column)
    }
}

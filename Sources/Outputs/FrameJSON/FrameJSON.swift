import Documents
import Expressions
import LayoutEngine
import SourceText
import Templates

/// How much a frame tree tells of each view.
package enum Inclusion: String, Sendable, CaseIterable {
    case frames, properties, text
}

/// Writes a frame tree as JSON.
package struct FrameJSON {
    private static let version = 1

    private let tree: FrameTree
    private let include: Inclusion
    private var writer: JSONWriter
    /// Where each constant's JSON was first written, since a long list repeats the same fonts and colours.
    private var writtenConstants: [Range<Int>?]
    /// Only if the tree says where its values were set.
    private var lines: LineTable?

    /// - Throws: If the answer would be longer than `byteLimit`.
    package static func bytes(
        of tree: FrameTree, diagnostics: [Diagnostic], missing: MissingDeclarations, include: Inclusion,
        explains: Bool = false, byteLimit: Int
    ) throws(Diagnostic) -> [UInt8] {
        var json = FrameJSON(
            tree: tree, include: include,
            writer: JSONWriter(capacity: min(256 + tree.nodes.count * (include == .frames ? 96 : 192), byteLimit)),
            writtenConstants: Array(repeating: nil, count: include == .frames ? 0 : tree.template.graph.count))
        if explains { json.lines = LineTable() }
        json.writeViewport()
        try json.writeNodes(byteLimit: byteLimit)
        json.writer.raw(#","diagnostics":"#)
        json.writer.value(.array(diagnostics.map(\.json)))
        if !missing.isEmpty {
            json.writer.raw(#","missing":"#)
            json.writer.value(missing.json)
        }
        json.writer.raw("}")
        try json.check(byteLimit)
        return json.writer.bytes
    }

    private func check(_ byteLimit: Int) throws(Diagnostic) {
        guard writer.bytes.count > byteLimit else { return }
        throw .limitExceeded("the response is too large", limit: byteCountText(byteLimit), at: nil)
    }

    private mutating func writeViewport() {
        writer.raw(#"{"version":"#)
        writer.integer(Self.version)
        write(#","viewport":{"width":"#, tree.viewport.width)
        write(#","height":"#, tree.viewport.height)
        write(#","scale":"#, tree.scale)
        writer.raw(#"},"root":"#)
    }

    private mutating func writeNodes(byteLimit: Int) throws(Diagnostic) {
        var openEnds: [Int] = []
        for index in tree.nodes.indices {
            try writeMembers(of: index, byteLimit: byteLimit)
            try check(byteLimit)
            if tree.nodes[index].end > index + 1 {
                writer.raw(#","children":["#)
                openEnds.append(tree.nodes[index].end)
                continue
            }
            writer.raw("}")
            while openEnds.last == index + 1 {
                openEnds.removeLast()
                writer.raw("]}")
            }
            if !openEnds.isEmpty { writer.raw(",") }
        }
    }

    private mutating func writeMembers(of index: Int, byteLimit: Int) throws(Diagnostic) {
        let node = tree.nodes[index]
        writer.raw(#"{"class":"#)
        writer.string(tree.template.nodes[node.source].className)
        if let id = tree.template.nodes[node.source].id {
            writer.raw(#","id":"#)
            writer.string(id)
        }
        write(#","frame":{"x":"#, node.frame.x)
        write(#","y":"#, node.frame.y)
        write(#","width":"#, node.frame.width)
        write(#","height":"#, node.frame.height)
        writer.raw(node.isHidden ? #"},"hidden":true"# : "}")
        if let detail = tree.detail(of: index) { write(detail) }
        if include != .frames { writeProperties(of: index, byteLimit: byteLimit) }
        if var table = lines.take() {
            writer.origins(of: index, in: tree, lines: &table, byteLimit: byteLimit)
            lines = table
        }
    }

    private mutating func writeProperties(of index: Int, byteLimit: Int) {
        var isFirst = true
        let tree = tree
        tree.forEachProperty(of: index) { name, value, constant in
            guard writer.bytes.count <= byteLimit else { return }
            writer.raw(isFirst ? #","properties":{"# : ",")
            isFirst = false
            writer.string(name)
            writer.raw(":")
            write(value, constant: constant)
        }
        if let constraints = tree.detail(of: index)?.constraints, !constraints.isEmpty {
            writer.raw(isFirst ? #","properties":{"constraints":["# : #","constraints":["#)
            isFirst = false
            for (number, constraint) in constraints.enumerated() {
                if number > 0 { writer.raw(",") }
                writer.constraint(constraint, in: tree.template)
            }
            writer.raw("]")
        }
        if !isFirst { writer.raw("}") }
    }

    private mutating func write(_ value: Value, constant: TermID?) {
        switch value {
        case .string(let text): writer.string(text)
        case .number(let number): writer.number(number)
        case .boolean(let flag): writer.boolean(flag)
        default:
            if let constant, let written = writtenConstants[constant.index] { return writer.repeat(written) }
            let start = writer.bytes.count
            writer.value(value.json)
            if let constant { writtenConstants[constant.index] = start..<writer.bytes.count }
        }
    }

    private mutating func write(_ detail: FrameTree.Detail) {
        if let (size, insets) = detail.scrolling {
            write(#","contentSize":{"width":"#, size.width)
            write(#","height":"#, size.height)
            write(#"},"adjustedContentInset":{"top":"#, insets.top)
            write(#","left":"#, insets.left)
            write(#","bottom":"#, insets.bottom)
            write(#","right":"#, insets.right)
            writer.raw("}")
        }
        if let row = detail.row {
            write(#","section":"#, Double(row.section))
            write(#","row":"#, Double(row.row))
            writer.raw(#","kind":"#)
            writer.string(row.kind.rawValue)
        }
        if let text = detail.text { write(text) }
    }

    private mutating func write(_ text: SetText) {
        writer.raw(#","font":"#)
        writer.value(text.font.json)
        if text.layout.fontScale != 1 { write(#","fontScale":"#, text.layout.fontScale) }
        if text.layout.isTruncated { writer.raw(#","truncated":true"#) }
        writer.raw(#","lines":["#)
        for (index, line) in text.layout.lines.enumerated() {
            write(index == 0 ? #"{"location":"# : #",{"location":"#, Double(line.location))
            write(#","length":"#, Double(line.length))
            write(#","width":"#, line.width)
            write(#","baseline":"#, text.top + line.baseline)
            writer.raw("}")
        }
        writer.raw("]")
    }

    @inline(__always)
    private mutating func write(_ prefix: StaticString, _ points: Double) {
        writer.raw(prefix)
        writer.points(points)
    }
}

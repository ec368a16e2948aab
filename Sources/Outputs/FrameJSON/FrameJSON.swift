import Buffers
import Documents
import Expressions
import LayoutEngine
import SourceText
import Templates

/// How much a frame tree tells of each view.
package enum Inclusion: String, Sendable, CaseIterable {
    case frames, properties, text, drawing
}

/// Adds to a frame tree's JSON what a client needs to draw it. Each method writes members, each after a comma.
package protocol DrawingWriter {
    func writeViewport(to writer: inout JSONWriter)
    func writeNode(_ index: Int, to writer: inout JSONWriter)
}

/// Writes a frame tree as JSON.
package struct FrameJSON: ~Copyable {
    private static let version = 1

    private let tree: FrameTree
    private let include: Inclusion
    private var writer: JSONWriter
    /// Where each constant and each name was first written, since a long list repeats the same few.
    private var writtenConstants: [Range<Int>?]
    private var writtenNames: [Range<Int>?]
    /// For each shape. Its nodes differ in class only where they are of unknown classes.
    private var writtenClasses: [(name: String, range: Range<Int>)?]
    /// Only if the tree says where its values were set.
    private var lines: LineTable?
    private var drawing: (any DrawingWriter)?

    /// - Throws: If the answer would be longer than `byteLimit`.
    package static func bytes(
        of tree: FrameTree, diagnostics: [Diagnostic], missing: MissingDeclarations, include: Inclusion,
        explains: Bool = false, drawing: (any DrawingWriter)? = nil, byteLimit: Int
    ) throws(Diagnostic) -> [UInt8] {
        var json = FrameJSON(
            tree: tree, include: include,
            writer: JSONWriter(capacity: min(256 + tree.nodes.count * (include == .frames ? 96 : 192), byteLimit)),
            writtenConstants: Array(repeating: nil, count: include == .frames ? 0 : tree.template.graph.count),
            writtenNames: Array(repeating: nil, count: tree.properties.names.count),
            writtenClasses: Array(repeating: nil, count: tree.template.shapes.count))
        if explains { json.lines = LineTable() }
        json.drawing = drawing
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
        guard writer.count > byteLimit else { return }
        throw .limitExceeded("the response is too large", limit: byteCountText(byteLimit), at: nil)
    }

    private mutating func writeViewport() {
        writer.raw(#"{"version":"#)
        writer.integer(Self.version)
        write(#","viewport":{"width":"#, tree.viewport.width)
        write(#","height":"#, tree.viewport.height)
        write(#","scale":"#, tree.scale)
        drawing?.writeViewport(to: &writer)
        writer.raw(#"},"root":"#)
    }

    private mutating func writeNodes(byteLimit: Int) throws(Diagnostic) {
        var openEnds = FlatBuffer<Int>()
        let (nodes, sources, table) = (tree.nodes, tree.template.nodes, tree.properties)
        let hasExtras = lines != nil || drawing != nil || tree.window != nil
        for index in nodes.indices {
            let node = nodes[index]
            writeClass(sources[node.source].className, shape: sources[node.source].shape)
            if let id = sources[node.source].id {
                writer.raw(#","id":"#)
                writer.string(id)
            }
            writeFrame(of: node)
            let constraints: [HeldConstraint]? = node.hasDetail ? writeDetail(of: index) : nil
            if include != .frames { writeProperties(of: node, in: table, constraints, byteLimit: byteLimit) }
            if hasExtras { writeExtras(of: index, byteLimit: byteLimit) }
            try check(byteLimit)
            if node.end > index + 1 {
                writer.raw(#","children":["#)
                openEnds.append(node.end)
                continue
            }
            writer.raw("}")
            while openEnds.last == index + 1 {
                openEnds.removeLast()
                writer.raw("]}")
            }
            if openEnds.count > 0 { writer.raw(",") }
        }
    }

    @inline(__always)
    private mutating func writeClass(_ name: String, shape: Int) {
        if let known = writtenClasses[shape], known.name == name { return writer.repeat(known.range) }
        let start: Int = writer.count
        writer.raw(#"{"class":"#)
        writer.string(name)
        writtenClasses[shape] = (name, start..<writer.count)
    }

    /// Gives the node's constraints, which are listed among its properties.
    @inline(never)
    private mutating func writeDetail(of index: Int) -> [HeldConstraint]? {
        guard let detail = tree.detail(of: index) else { return nil }
        write(detail)
        return detail.constraints
    }

    private mutating func writeFrame(of node: FrameTree.Node) {
        write(#","frame":{"x":"#, node.frame.x)
        write(#","y":"#, node.frame.y)
        write(#","width":"#, node.frame.width)
        write(#","height":"#, node.frame.height)
        writer.raw("}")
        if node.isHidden { writer.raw(#","hidden":true"#) }
    }

    /// Writes what only some requests ask for.
    private mutating func writeExtras(of index: Int, byteLimit: Int) {
        if let window = tree.window, window.list == index {
            write(#","window":{"top":"#, window.span.top)
            write(#","height":"#, window.span.height)
            writer.raw("}")
        }
        drawing?.writeNode(index, to: &writer)
        writeOrigins(of: index, byteLimit: byteLimit)
    }

    private mutating func writeOrigins(of index: Int, byteLimit: Int) {
        guard var table = lines.take() else { return }
        writer.origins(of: index, in: tree, lines: &table, byteLimit: byteLimit)
        lines = table
    }

    private mutating func writeProperties(
        of node: FrameTree.Node, in table: ReportedProperties, _ constraints: [HeldConstraint]?, byteLimit: Int
    ) {
        var isFirst = true
        for index in table.range(ofNode: node.source) where writer.count <= byteLimit {
            let property = table.entries[index]
            guard property.isListed, !property.isOptional || tree.isPresent(property) else { continue }
            if isFirst { writer.raw(#","properties":{"#) } else { writer.raw(",") }
            isFirst = false
            if let written = writtenNames[property.name] {
                writer.repeat(written)
            } else {
                let start = writer.count
                writer.string(table.names[property.name])
                writer.raw(":")
                writtenNames[property.name] = start..<writer.count
            }
            writeValue(of: property, in: node)
        }
        if let constraints, !constraints.isEmpty {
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

    private mutating func writeValue(of property: ReportedProperties.Entry, in node: FrameTree.Node) {
        if let constant = property.constant, let written = writtenConstants[constant.index] {
            return writer.repeat(written)
        }
        let start = writer.count
        switch tree.value(of: property, in: node) {
        case .string(let text): writer.string(text)
        case .number(let number): writer.number(number)
        case .boolean(let flag): writer.boolean(flag)
        case let value: writer.value(value.json)
        }
        if let constant = property.constant { writtenConstants[constant.index] = start..<writer.count }
    }

    private mutating func write(_ detail: FrameTree.Detail) {
        if let key = detail.key {
            writer.raw(#","key":"#)
            writer.string(key)
        }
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

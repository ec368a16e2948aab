import Expressions
import SourceText

/// A layout in the one form that every language lowers to and every output reads. It depends on the sources alone,
/// never on state or device.
package final class Template: Sendable {
    /// A view.
    package struct Node: Sendable {
        /// The class as the source names it.
        package let className: String
        package let id: String?
        package let position: SourcePosition?
        /// An index into `shapes`.
        package let shape: Int
        /// For the root of a row template, its table or collection; `nil` for the root, and for a row in a file.
        package let parent: Int?
        /// Where its bindings start in `bindings`. Its shape says how many there are, and what they set.
        package let firstBinding: Int
        package let facts: NodeFacts
        /// Whether constraints decide its frame.
        package internal(set) var isSolved: Bool
    }

    package struct Binding: Sendable {
        package internal(set) var term: TermID
        package let origin: AttributeOrigin
    }

    /// Nodes that are stamped together: the layout itself, a row template, or what a block holds.
    package struct Unit: Sendable {
        /// In source order, parents first.
        package let nodes: Range<Int>
        /// A block has none, and reads those of the layout or the row that it is in.
        package let inputs: Range<Int>
    }

    /// The width at which the root was drawn, and that of the screen whose margins it had then.
    package struct Design: Sendable {
        package let width: Double
        package let screenWidth: Double

        package init(width: Double, screenWidth: Double) {
            self.width = width
            self.screenWidth = screenWidth
        }
    }

    package let nodes: [Node]
    package let shapes: [Shape]
    package let bindings: [Binding]
    package let graph: TermGraph
    package let inputs: [Input]
    /// The layout itself comes first.
    package let units: [Unit]
    /// For each table or collection node, its row templates' units by reuse identifier.
    package let rowUnits: [Int: [String: Int]]
    /// The units of row templates that are files, by file name.
    package let fileUnits: [String: Int]
    /// The loops and conditions, by their units.
    package let blocks: [Int: Block]
    /// In the order of their installation.
    package let constraints: [InstalledConstraint]
    /// The guards of the nodes that have one.
    package let conditions: [Int: Guard]
    /// Whether any binding may be absent.
    package let hasOptionalBindings: Bool
    /// Whether a stylesheet sets any part of a frame after layout.
    package let hasFinalFrames: Bool
    /// The `conditions` that a stylesheet asks about, in the order of their names.
    package let flags: [(name: String, position: SourcePosition)]
    package let semantics: Semantics
    package let design: Design?
    package let bars: SceneBars?
    /// `nil` where none of an app's code was run.
    package let codeReading: CodeReading?
    private let labels: [Int: String]
    /// The notes of the nodes that have some.
    package let codeNotes: [Int: [CodeNote]]
    package let options: TemplateOptions
    package let catalog: Catalog
    /// The names of macros, parameters and functions, for suggestions.
    package let declaredNames: Set<String>
    /// What compiling found. A template with errors can still be laid out, to find the rest of them.
    package let diagnostics: [Diagnostic]
    package let missing: MissingDeclarations

    init(
        nodes table: NodeTable, shapes shapeTable: ShapeTable, terms: TermBuilder, constraints: ConstraintResolver,
        bindings: [Binding], units: [Unit], blocks: [Int: Block], hasOptionalBindings: Bool, compilation: Compilation
    ) {
        nodes = table.entries.indices.map { index in
            var node = table.entries[index].node
            node.isSolved = constraints.isSolved[index]
            return node
        }
        rowUnits = table.rowUnits
        fileUnits = table.fileUnits
        conditions = table.conditions
        labels = table.labels
        codeNotes = table.codeNotes
        declaredNames = Set(table.declaredNames).union(compilation.options.functions.keys)
        shapes = shapeTable.shapes
        hasFinalFrames = shapes.contains {
            $0.targets.contains { if case .finalFrame = $0.role { true } else { false } }
        }
        graph = terms.sealedGraph()
        inputs = terms.inputs
        self.constraints = constraints.installed
        self.bindings = bindings
        self.units = units
        self.blocks = blocks
        self.hasOptionalBindings = hasOptionalBindings
        flags = compilation.flags.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
        semantics = compilation.semantics
        design = compilation.design
        bars = compilation.bars
        codeReading = compilation.codeReading
        options = compilation.options
        catalog = compilation.catalog
        diagnostics = compilation.diagnostics.inSourceOrder
        missing = compilation.missing
    }

    /// What a message calls a node.
    package func name(of node: Int) -> String {
        labels[node] ?? nodes[node].id ?? nodes[node].className
    }

    /// The node at the end of a path; `nil` where the way depends on which views are hidden.
    package func node(at path: NodePath, from start: Int) -> Int? {
        path.node(from: start) { nodes[$0].parent }
    }

    /// About how much memory the template holds, for a cache to count.
    package var byteCost: Int {
        nodes.count * 128 + bindings.count * 128 + graph.count * 128 + shapes.count * 2048 + constraints.count * 256
            + codeNotes.values.joined().reduce(0) { $0 + $1.byteCost } + graph.foldedBytes + expressionBytes
            + codeTextBytes
    }

    private var codeTextBytes: Int {
        guard codeReading != nil else { return 0 }
        return nodes.lazy.compactMap(\.facts.code).flatMap(\.texts.values).flatMap(\.options).reduce(0) {
            $0 + 128 + $1.text.byteCost
        }
    }

    /// The expressions that a reader has made, which may be far larger than their source.
    private var expressionBytes: Int {
        bindings.reduce(0) { total, binding in
            guard case .expression(let formula, let spelling, _) = binding.origin else { return total }
            return total + formula.steps.count * MemoryLayout<Formula.Step>.stride + spelling.utf8.count
        }
    }
}

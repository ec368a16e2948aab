import Expressions
import SourceText
import Templates
import Typesetting

/// What one layout gives: its frames if nothing was at fault, and in any case what it found.
package struct LayoutOutcome: Sendable {
    /// `nil` if any diagnostic is an error.
    package let tree: FrameTree?
    /// Those of the template too, in source order.
    package let diagnostics: [Diagnostic]
    /// The conflicts and ambiguities among the diagnostics, as data and in the same order.
    package let flaws: [LayoutFlaw]
    package let missing: MissingDeclarations
}

/// Where every view has landed. Nodes refer to the template for all that layout did not change.
package struct FrameTree: Sendable {
    package struct Node: Sendable, BitwiseCopyable {
        /// An index into the template's nodes.
        package let source: Int
        package var frame: Rect
        package let isHidden: Bool
        /// Nodes stand in a depth-first order: a node's descendants follow it, up to this index.
        package internal(set) var end: Int
        /// Where its properties that are not constants start in `values`.
        let firstValue: Int
        /// An index into `details`, or -1.
        let detail: Int

        package var hasDetail: Bool { detail >= 0 }
    }

    /// What only some kinds of view have.
    package struct Detail: Sendable {
        package var scrolling: (contentSize: Size, adjustedContentInset: Insets)?
        package var row: RowPosition?
        /// The key of the loop's item that made it.
        package var key: String?
        package var text: SetText?
        /// For a button or a text field whose text is included, the size that it would choose.
        package var intrinsicSize: Size?
        /// Where text is included, how many points of the room that it takes rest on figures that were not measured.
        package var doubt: Size = .zero
        package var constraints: [HeldConstraint] = []
    }

    package let template: Template
    package let viewport: Size
    package let scale: Double
    package let traits: Traits
    package let safeArea: Insets
    package let isRightToLeft: Bool
    package let appearance: Appearance
    package let system: SystemVersion
    /// Whether any frame may rest on a size that is only recalled.
    package let usesRecalledSizes: Bool
    /// The root comes first.
    package internal(set) var nodes: [Node]
    /// The list that has only the rows in a window, and that window.
    package internal(set) var window: (list: Int, span: RowWindow)?
    package let properties: ReportedProperties
    let values: [Value]
    let details: [Detail]

    /// About how much memory it holds, for a cache to count.
    package var byteCost: Int {
        let texts = details.reduce(0) { $0 + ($1.text.map { $0.text.byteCost + $0.layout.lines.count * 64 } ?? 0) }
        return nodes.count * MemoryLayout<Node>.stride + details.count * MemoryLayout<Detail>.stride + texts
            + values.reduce(0) { $0 + MemoryLayout<Value>.stride + $1.byteCount(upTo: 1 << 20) }
    }

    package func detail(of index: Int) -> Detail? {
        nodes[index].detail < 0 ? nil : details[nodes[index].detail]
    }

    package func children(of index: Int) -> some Sequence<Int> {
        sequence(state: index + 1) { [nodes] child in
            guard child < nodes[index].end else { return nil }
            defer { child = nodes[child].end }
            return child
        }
    }

    /// The value of one property, if the sources set it.
    package func property(_ name: String, of index: Int) -> Value? {
        let stated = properties.entries[properties.range(ofNode: nodes[index].source)]
        return stated.last { properties.names[$0.name] == name && isPresent($0) }.map {
            value(of: $0, in: nodes[index])
        }
    }

    /// Visits what the sources set on a node, in source order.
    package func forEachProperty(of index: Int, _ visit: (_ name: String, Value) -> Void) {
        for property in properties.entries[properties.range(ofNode: nodes[index].source)]
        where property.isListed && isPresent(property) {
            visit(properties.names[property.name], value(of: property, in: nodes[index]))
        }
    }

    package func isPresent(_ property: ReportedProperties.Entry) -> Bool {
        !property.isOptional || template.bindings[property.binding].origin.chosen(for: traits) != nil
    }

    package func value(of property: ReportedProperties.Entry, in node: Node) -> Value {
        property.constant.flatMap(template.graph.constantValue) ?? values[node.firstValue + property.variable]
    }
}

/// One of the template's constraints, with its numbers.
package struct HeldConstraint: Sendable {
    package let index: Int
    package let multiplier: Double
    package let constant: Double
    package let priority: Double
}

package struct RowPosition: Sendable, Hashable, BitwiseCopyable {
    package enum Kind: String, Sendable, BitwiseCopyable {
        case header, row, footer
    }

    package let section: Int
    /// Which of the section's rows; 0 for a header or a footer.
    package let row: Int
    package let kind: Kind
}

/// A view's text, as it is set in its frame.
package struct SetText: Sendable {
    package let text: ShapedText
    package let font: Font
    package let options: TextOptions
    package let layout: TextLayout
    /// The part of the view that the text may take.
    package let room: Rect
    /// How far below the view's top the text starts, and how high the lines that show are.
    package let top: Double
    package let height: Double
    /// Whether its font is measured as another.
    package let isApproximated: Bool
}

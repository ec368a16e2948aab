import Documents
import Expressions
import LayoutEngine
import Screens
import SourceText
import Templates

/// One thing that a check looks for.
package protocol Rule: Sendable {
    var name: String { get }
    var severity: Diagnostic.Severity { get }
    /// What it finds, as a sentence for a report.
    var summary: String { get }

    func inspect(_ inspection: Inspection) throws(Diagnostic) -> [Observation]
}

package enum Rules {
    package static let all: [any Rule] = [
        InvalidSource(), TruncatedText(), OutOfBounds(), ChangedFrame(), Overlap(), SmallTarget(), UnsafeArea(),
        AmbiguousLayout(), LowContrast(),
    ]

    /// Whether a rule makes a finding of this warning.
    package static func cover(_ warning: Diagnostic) -> Bool {
        warning.code == "ambiguous-layout" || warning.code == "unsatisfiable-layout"
    }
}

/// One layout in one environment, and what else rules need to judge it.
package struct Inspection {
    /// `nil` if the source has faults.
    package let screen: Screen?
    package let diagnostics: [Diagnostic]
    package let budget: Budget
    /// For a XIB, the scene at the size that it was drawn at.
    package var design: Screen?
    /// Whether the height is only the one that a cell or a freeform view was drawn at.
    package var hasDesignHeight = false
    /// Whether the request has a translation with this key.
    package var translates: (String) -> Bool = { _ in false }
    /// An earlier frame tree's root, and how far a frame may be from it.
    package var baseline: (root: JSONValue, tolerance: Double)?

    package init(screen: Screen?, diagnostics: [Diagnostic], budget: Budget) {
        self.screen = screen
        self.diagnostics = diagnostics
        self.budget = budget
    }

    /// A view of a XIB as it was drawn. A scene has no rows, so its views stand in the order of its template's nodes.
    func asDrawn(_ index: Int) -> (screen: Screen, index: Int)? {
        guard let design, let source = screen?.tree.nodes[index].source else { return nil }
        let place = design.tree.nodes.partitionPoint { $0.source >= source }
        return place < design.tree.nodes.count && design.tree.nodes[place].source == source ? (design, place) : nil
    }
}

/// What a rule has seen in one environment.
package struct Observation {
    /// An index into the screen's views; `nil` for a fault in a source.
    let view: Int?
    let message: String
    /// How bad it is, in any unit. A finding speaks of its worst environment.
    var amount = 0.0
    /// Whether our model may be wrong by as much, which makes an error a warning.
    var isDoubtful = false
    /// The other view that it is about, which tells two findings of one view apart.
    var other: Int?
    var position: SourcePosition?
}

extension Screen {
    /// What a message calls a view: its name, and its text if it has no better one.
    func name(of index: Int) -> String {
        let node = node(index)
        let name = tree.template.name(of: tree.nodes[index].source)
        guard node.id == nil || name.hasPrefix(node.className + "["), let text = text(of: index)?.text.source.string
        else {
            return node.id == nil ? name : quoted(name)
        }
        return "\(name) \(quoted(text.count > 30 ? text.prefix(29) + "…" : text))"
    }

    var isLandscape: Bool { tree.viewport.width > tree.viewport.height }
    var isFromInterfaceBuilder: Bool { tree.template.followsInterfaceBuilder }

    /// Whether an app's code can reach a view of a XIB, and so may move, hide or refill it.
    func hasOutlet(_ index: Int) -> Bool { isFromInterfaceBuilder && property("outlet", of: index) != nil }

    func ancestors(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { views[$0].parent < 0 ? nil : views[$0].parent }.dropFirst()
    }

    /// Whether a view's content moves on this axis.
    func scrolls(_ index: Int, on axis: Axis) -> Bool {
        guard let (content, insets) = tree.detail(of: index)?.scrolling, flag("isScrollEnabled", of: index) != false
        else {
            return false
        }
        let rect = views[index].rect
        return axis == .horizontal
            ? content.width + insets.left + insets.right > rect.width + 0.5
            : content.height + insets.top + insets.bottom > rect.height + 0.5
    }
}

extension Double {
    /// A length for a message, to a tenth of a point.
    var points: String { text(in: 10) }

    /// - Parameter steps: How many steps a unit is rounded to.
    func text(in steps: Double) -> String {
        let rounded = (self * steps).rounded() / steps + 0
        return rounded == rounded.rounded() ? rounded.text : rounded.description
    }
}

import Expressions

/// What a preview shows, as a list of marks that each format draws in its own way.
package struct Picture: Sendable {
    enum Fill {
        case color(Color)
        /// From the top to the bottom.
        case gradient([Color])
    }

    struct Words {
        let text: String
        let font: Font
        let color: Color
        let x: Double
        let baseline: Double
        /// The width that the engine gave the text. Another font draws it, and is fitted to this.
        let width: Double
    }

    enum Mark {
        case box(Rect, radius: Double, Fill)
        case outline(Rect, radius: Double, Color, width: Double)
        case line(from: (x: Double, y: Double), to: (x: Double, y: Double), Color, width: Double)
        case words(Words)
        /// Whoever cannot load the image draws the marks that stand in for it.
        case image(Image, Rect, contentMode: String, standIn: [Mark])
        /// Until the matching `end`, marks are clipped and faded together.
        case begin(clip: Rect?, radius: Double, alpha: Double)
        case end
    }

    /// What one view draws. A picture is the layers of all views, each round those of its children.
    struct Layer {
        /// Whether it cuts off its children at its rounded bounds.
        let clips: Bool
        let radius: Double
        let alpha: Double
        /// The marks under its children, and over them.
        var below: [Mark] = []
        var above: [Mark] = []
    }

    package let size: Size
    /// Pixels to the point.
    package let scale: Double
    var marks: [Mark] = []
}

/// A view that a preview draws attention to.
package struct Highlight: Sendable {
    /// An index into the frame tree's nodes.
    package let node: Int
    package let isError: Bool

    package init(view node: Int, isError: Bool) {
        self.node = node
        self.isError = isError
    }
}

extension Font {
    /// The family on the viewer's machine that looks most like this one.
    var genericFamily: String {
        if family.hasPrefix("Courier") || family == "Menlo" { return "monospace" }
        return family.hasPrefix("Times") || family == "Georgia" ? "serif" : "sans-serif"
    }

    var isBold: Bool { [.semibold, .bold, .heavy, .black].contains(weight) }
}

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
        /// Whether it is part of a paragraph that runs from the right.
        let isRightToLeft: Bool
        /// The family among the app's own fonts that has measured it.
        let appFamily: String?
    }

    struct ShownImage: Sendable {
        let image: Image
        let rect: Rect
        let contentMode: String
        /// The colour that it has if it is a template.
        let tint: Color
        /// Whether the view takes it for a template unless its catalogue says otherwise, as a system button does.
        let isTintedByDefault: Bool
        /// What is drawn by whoever cannot load the image.
        let standIn: [Mark]
    }

    /// Takes a point (px, py) to (a px + c py + x, b px + d py + y).
    struct Transform {
        let a: Double
        let b: Double
        let c: Double
        let d: Double
        let x: Double
        let y: Double
    }

    enum Mark: Sendable {
        case box(Rect, radius: Double, Fill)
        case outline(Rect, radius: Double, Color, width: Double)
        case line(from: (x: Double, y: Double), to: (x: Double, y: Double), Color, width: Double)
        case words(Words)
        case image(ShownImage)
        /// An image that has been loaded. With a tint, only its opacity counts.
        case bitmap(Bitmap, Rect, tint: Color?)
        /// Holds until the matching `end`.
        case transform(Transform)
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

    package var usesAppFonts: Bool {
        marks.contains { if case .words(let words) = $0 { words.appFamily != nil } else { false } }
    }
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

    /// As CSS and OpenType count it, from 100 to 900.
    var numericWeight: Int { ((Weight.allCases.firstIndex(of: weight) ?? 3) + 1) * 100 }
}

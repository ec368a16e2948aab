import Expressions
import Templates

/// How a stack view arranges its children.
struct StackStyle {
    enum Distribution: UInt8 {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    enum Alignment: UInt8 {
        case fill, start, center, end, firstBaseline, lastBaseline
    }

    let axis: Axis
    let distribution: Distribution
    let alignment: Alignment

    init(axis: String?, distribution: String?, alignment: String?) {
        self.axis = axis == "vertical" ? .vertical : .horizontal
        self.distribution =
            switch distribution {
            case "fillEqually": .fillEqually
            case "fillProportionally": .fillProportionally
            case "equalSpacing": .equalSpacing
            case "equalCentering": .equalCentering
            default: .fill
            }
        // Baselines mean nothing across a column.
        self.alignment =
            switch alignment {
            case "leading", "top": .start
            case "center": .center
            case "trailing", "bottom": .end
            case "firstBaseline": self.axis == .horizontal ? .firstBaseline : .start
            case "lastBaseline": self.axis == .horizontal ? .lastBaseline : .end
            default: .fill
            }
    }

    /// Whether the gaps, not the views, take the spare room.
    var stretchesGaps: Bool { distribution == .equalSpacing || distribution == .equalCentering }
    var alignsBaselines: Bool { alignment == .firstBaseline || alignment == .lastBaseline }
}

/// A stack's settings, remembered for the stacks that have the same expressions and read no frames in them.
struct StackSettings {
    /// The stamp whose inputs they were worked out with, or -1 before that.
    var stamp = -1
    var style = StackStyle(axis: nil, distribution: nil, alignment: nil)
    var margins = Insets.zero
    var avoidsSafeArea = false
    var spacing = 0.0
    var arrangesByBaselines = false
}

/// The priorities of the constraints that UIStackView and Layout add.
enum StackPriority {
    static var writtenSize: Double { 999 }
    /// Equal widths for the wrapping texts in a row.
    static var equalTextWidths: Double { 760 }
    /// A stack whose views do not fill it is as small as it can be: across its axis, and along it.
    static var fitAcross: Slope { Slope(priority: 51, weight: 1) }
    static var fitAlong: Slope { Slope(priority: 49, weight: 1) }
    /// A view that need not fill its stack is as small as it can be.
    static var fitView: Double { 25 }

    /// That a view's centre is as far from the one before as the second view's is.
    static func centering(at index: Int) -> Double { max(150 - Double(index), 1) }

    /// A view's share under `fillProportionally`. The first would tie with a written size, which wins.
    static func proportion(at index: Int) -> Double { max(998.5 - Double(index), 1) }
}

/// A visible child of a stack, while the stack is measured or arranged along its axis.
struct StackItem {
    let view: Int
    var curve: Curve
    /// Whether it is one of the children that get equal sizes.
    let isEqual: Bool
    /// The least distance from the item before.
    let gap: Double
    var size = 0.0
}

import Templates

/// What a stack view asks of its children: the one statement of UIStackView's rules.
///
/// Only this type knows what each distribution and alignment means. It says so as relations between the children, with
/// their priorities. `StackConstraints` writes those relations for the solver, and `StackLayout` solves them directly.
struct StackRules {
    /// How the children's sizes along the axis are tied to each other.
    enum Sizes: UInt8 {
        case untied
        /// The texts that can wrap are equally wide, at `equalTextsPriority`.
        case equalTexts
        case equal
        /// Each has the share of the stack that its content has of all the content, at `proportionPriority`.
        case proportional
    }

    /// How the gaps between the children are decided. None is ever less than the spacing.
    enum Gaps: UInt8 {
        /// Each is the spacing, so the children take the spare room.
        case exact
        case equal
        /// The distances between centres are equal, at `centeringPriority`.
        case equalCenters
    }

    /// That a child has the size that it states.
    static var writtenSizePriority: Double { 999 }
    static var equalTextsPriority: Double { 760 }
    /// That a stack which its children do not fill is as small as it can be: across its axis, and along it.
    static var fitAcrossPriority: Double { 51 }
    static var fitAlongPriority: Double { 49 }
    /// That a child which need not fill the stack is as small as it can be.
    static var fitChildPriority: Double { 25 }

    static func centeringPriority(at index: Int) -> Double { max(150 - Double(index), 1) }

    /// The first would tie with a written size, which is to win.
    static func proportionPriority(at index: Int) -> Double { max(998.5 - Double(index), 1) }

    let axis: Axis
    let sizes: Sizes
    let gaps: Gaps
    /// Across the axis, the edges of the stack that each child touches. It stays inside the others.
    let pins: Pins
    /// The baseline that the children share. Children that have neither this nor pins share their centre.
    let baseline: Baselines.Line?

    /// Takes the names of UIKit's cases, or `nil` for a default.
    init(axis: String?, distribution: String?, alignment: String?) {
        let isRow = axis != "vertical"
        self.axis = isRow ? .horizontal : .vertical
        let along: (sizes: Sizes, gaps: Gaps) =
            switch distribution {
            case "fillEqually": (.equal, .exact)
            case "fillProportionally": (.proportional, .exact)
            case "equalSpacing": (.untied, .equal)
            case "equalCentering": (.untied, .equalCenters)
            default: (isRow ? .equalTexts : .untied, .exact)
            }
        // Baselines mean nothing across a column.
        let across: (pins: Pins, baseline: Baselines.Line?) =
            switch alignment {
            case "leading", "top": (.start, nil)
            case "trailing", "bottom": (.end, nil)
            case "center": ([], nil)
            case "firstBaseline": isRow ? ([], .first) : (.start, nil)
            case "lastBaseline": isRow ? ([], .last) : (.end, nil)
            default: (.both, nil)
            }
        (sizes, gaps) = along
        (pins, baseline) = across
    }

    /// Whether the gaps, not the children, take the spare room.
    var stretchesGaps: Bool { gaps != .exact }
    /// Whether each child is as large as the stack, across its axis.
    var fills: Bool { pins == .both }
    var centers: Bool { pins.isEmpty && baseline == nil }

    /// Whether a child is one of the texts that `equalTexts` ties together.
    @inline(__always)
    func tiesText(_ child: ViewID, in context: inout LayoutContext) throws -> Bool {
        guard sizes == .equalTexts else { return false }
        return try ViewText.wraps(child, in: &context) || context.tree.states(.configuration, on: child)
    }
}

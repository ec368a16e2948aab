import Expressions
import Templates

/// A scroll view's insets and content size.
extension Evaluator {
    mutating func scrollContainer(_ axis: Axis, of view: Int) throws -> Double {
        try abs(shownSize(axis, of: view)) - adjustedContentInsets(axis, of: view)
    }

    mutating func adjustedContentInsets(_ axis: Axis, of view: Int) throws -> Double {
        try adjustedContentInset(.start(of: axis), of: view) + adjustedContentInset(.end(of: axis), of: view)
    }

    /// - Parameter overlap: How much of the safe area the view overlaps, where the solver is still finding its frame.
    mutating func adjustedContentInset(_ edge: Edge, of view: Int, overlap: Double? = nil) throws -> Double {
        guard plan(of: view).scrolls else { return 0 }
        let inset = try number(.contentInset, edge.index, of: view) ?? 0
        let safeArea = try overlap ?? safeAreaOverlap(edge, of: view)
        return try safeArea != 0 && avoidsSafeArea(view, on: edge.axis) ? inset + safeArea : inset
    }

    private mutating func avoidsSafeArea(_ view: Int, on axis: Axis) throws -> Bool {
        switch try choice(.insetAdjustment, of: view) ?? "automatic" {
        case "never": return false
        case "always": return true
        case "automatic" where axis == .vertical: return true
        default:
            let bounces = try flag(axis == .horizontal ? .bouncesHorizontally : .bouncesVertically, of: view)
            if bounces ?? (axis == .vertical && plan(of: view).kind == .tableView) { return true }
            return try states(.contentSize, axis.index, on: view) && read(SlotOffset.trial(axis), of: view) != 0
        }
    }

    /// Whether the stated content size exceeds the view. That size may be a share of the room inside the insets, which
    /// depend on this answer, so it is tried without the safe area.
    mutating func overflows(_ axis: Axis, of view: Int) throws -> Bool {
        let size = abs(try shownSize(axis, of: view))
        let insets = try insets(.contentInset, of: view).total(on: axis)
        beginTrial(of: view, on: axis, container: size - insets, hidesSize: false)
        let content = try number(.contentSize, axis.index, of: view) ?? 0
        endTrial()
        return content > size
    }

    /// How far a view's content reaches, without insets.
    mutating func contentExtent(_ axis: Axis, of view: Int) throws -> Double {
        plan(of: view).scrolls ? try read(SlotOffset.extent(axis), of: view) : try childrenExtent(axis, of: view)
    }

    mutating func measureContent(_ axis: Axis, of view: Int) throws -> Double {
        let kind = plan(of: view).kind
        if kind == .textView { return axis == .vertical ? try textSize(axis, of: view) : try size(axis, of: view) }
        if program.hasConstraints, let solved = try solvedContentSize(axis, of: view) { return solved }
        guard kind.holdsRows else { return try childrenExtent(axis, of: view) }
        if try scrollAxis(of: view) == axis { return try read(SlotOffset.arrangement(.vertical), of: view) }
        return kind == .tableView ? abs(try shownSize(axis, of: view)) : try container(axis, of: view)
    }

    mutating func scrolling(of view: Int) throws -> (contentSize: Size, adjustedContentInset: Insets) {
        let size = Size(
            width: try number(.contentSize, 0, of: view) ?? contentExtent(.horizontal, of: view),
            height: try number(.contentSize, 1, of: view) ?? contentExtent(.vertical, of: view))
        if !size.width.isFinite || !size.height.isFinite { reportNotFinite("contentSize", of: view) }
        let insets = Insets(
            top: try adjustedContentInset(.top, of: view), left: try adjustedContentInset(.left, of: view),
            bottom: try adjustedContentInset(.bottom, of: view), right: try adjustedContentInset(.right, of: view))
        if !(insets.top + insets.left + insets.bottom + insets.right).isFinite {
            reportNotFinite("adjustedContentInset", of: view)
        }
        return (size, insets)
    }
}

import Expressions
import Templates

/// A view's frame and metrics, as expressions see them.
extension Evaluator {
    @inline(__always)
    mutating func origin(_ axis: Axis, of view: Int) throws -> Double {
        try read(SlotOffset.origin(axis), of: view)
    }

    /// The size before it is standardized or rounded.
    @inline(__always)
    mutating func size(_ axis: Axis, of view: Int) throws -> Double {
        isSizeOnTrial(axis, of: view) ? 0 : try read(SlotOffset.size(axis), of: view)
    }

    /// The size that expressions see. Where the view's edges will be rounded, so is this.
    @inline(__always)
    mutating func shownSize(_ axis: Axis, of view: Int) throws -> Double {
        let size = try size(axis, of: view)
        return views[view].isRounded && size != 0 ? try rounded(size, axis, of: view) : size
    }

    private mutating func rounded(_ size: Double, _ axis: Axis, of view: Int) throws -> Double {
        let scale = environment.scale
        guard abs(size - size.roundedToPixel(scale: scale)) > 1e-9 else { return size }
        let origin = try origin(axis, of: view)
        return (origin + size).roundedToPixel(scale: scale) - origin.roundedToPixel(scale: scale)
    }

    /// What `100%` is to a view's children.
    @inline(__always)
    mutating func container(_ axis: Axis, of view: Int) throws -> Double {
        if let assumed = assumedContainer(axis, of: view) { return assumed }
        if plan(of: view).scrolls { return try read(SlotOffset.container(axis), of: view) }
        return abs(try shownSize(axis, of: view))
    }

    /// The same, for a reader that `auto` must then leave out.
    @inline(__always)
    mutating func containerRead(_ axis: Axis, of view: Int) throws -> Double {
        if view == views[current].parent { marks.formUnion(.readsParent(axis)) }
        return try container(axis, of: view)
    }

    @inline(__always)
    mutating func frame(_ attribute: FrameAttribute, of view: Int, as reading: FrameReading) throws
        -> Double
    {
        let axis = attribute.axis
        if attribute.isSize {
            if view == views[current].parent { marks.formUnion(.readsParent(axis)) }
            if views[view].isRounded, view != views[current].parent {
                let isStacked = plan(of: view).placement == .stacked
                if case .natural = reading, isStacked { return try naturalSize(axis, ofStacked: view) }
                if view == current, let written = slot(stating: attribute, of: view) {
                    return try read(written, of: view)
                }
            }
            // Other views see a negative size as UIKit has it. The view itself needs the sign, to find its position.
            return view == current ? try shownSize(axis, of: view) : abs(try shownSize(axis, of: view))
        }
        guard attribute.isEdge else { return try line(attribute, of: view) }

        let ownSide = try countsFromEnd(attribute, on: view)
        var side = ownSide
        if case .from(let reader) = reading { side = try countsFromEnd(reader, on: current) }
        let (distance, measuredFromEnd) = try edge(attribute, of: view, countsFromEnd: ownSide)
        guard side != measuredFromEnd else { return distance }
        let parent = views[view].parent
        return try (view == current ? containerRead(axis, of: parent) : container(axis, of: parent)) - distance
    }

    /// Whether an edge attribute is a distance from the parent's right or bottom.
    @inline(__always)
    mutating func countsFromEnd(_ edge: FrameAttribute, on view: Int) throws -> Bool {
        switch edge {
        case .right, .bottom: !isLegacy
        case .leading: try isRightToLeft(view)
        case .trailing: try !isRightToLeft(view)
        default: false
        }
    }

    /// An edge as it is stated, or else as it follows from the frame, which is from the parent's start.
    @inline(__always)
    private mutating func edge(_ edge: FrameAttribute, of view: Int, countsFromEnd: Bool) throws
        -> (distance: Double, isFromEnd: Bool)
    {
        let axis = edge.axis
        if edge != .left && edge != .top || view == current && views[view].group >= 0,
            let stated = slot(stating: edge, of: view)
        {
            return (try read(stated, of: view), countsFromEnd)
        }
        var distance = try origin(axis, of: view)
        if edge == .right || edge == .bottom || countsFromEnd {
            distance += view == current ? try size(axis, of: view) : max(try size(axis, of: view), 0)
        }
        return (views[view].isRounded ? distance.roundedToPixel(scale: environment.scale) : distance, false)
    }

    /// A centre or a baseline.
    private mutating func line(_ attribute: FrameAttribute, of view: Int) throws -> Double {
        if let stated = slot(stating: attribute, of: view) { return try read(stated, of: view) }
        let axis = attribute.axis
        let origin = try origin(axis, of: view)
        if attribute.isBaseline { return origin + (try baselineOffset(attribute, of: view)) }
        return try origin + size(axis, of: view) * (number(.anchorPoint, axis.index, of: view) ?? 0.5)
    }

    mutating func metric(_ metric: Metric, of view: Int) throws -> Double {
        switch metric {
        case .auto(let axis): return try read(SlotOffset.auto(axis), of: view)
        case .fittedWidth:
            let (auto, room) = (
                try read(SlotOffset.auto(.horizontal), of: view), try container(.horizontal, of: views[view].parent)
            )
            return room == 0 ? auto : min(auto, room)
        case .container(let axis): return try containerRead(axis, of: view)
        case .intrinsic(let axis): return try intrinsicSize(axis, of: view) ?? -1
        case .contentExtent(let axis): return try contentExtent(axis, of: view)
        case .safeArea(let edge): return try safeArea(edge, of: view)
        case .adjustedContentInset(let edge): return try adjustedContentInset(edge, of: view)
        case .baselineOffset(let baseline): return try baselineOffset(baseline, of: view)
        case .barHeight: return try barHeight(of: view)
        case .isRightToLeft: return try isRightToLeft(view) ? 1 : 0
        }
    }
}

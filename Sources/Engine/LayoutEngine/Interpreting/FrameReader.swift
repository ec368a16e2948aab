import Expressions
import Templates

/// A view's frame and metrics, as expressions see them.
enum FrameReader {
    /// What `100%` is inside a view. If that view is the reader's parent, the reader is marked, so that the parent's
    /// `auto` leaves it out: a child that is `50%` of its parent says nothing of how large the parent should be.
    @inline(__always)
    static func room(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        if view == context.tree.parent(of: context.currentView) { context.mark(.readsParent(axis)) }
        return try context.room(axis, in: view)
    }

    @inline(__always)
    static func frame(
        _ attribute: FrameAttribute, of view: ViewID, as reading: FrameReading, in context: inout LayoutContext
    ) throws -> Double {
        if attribute.isSize { return try size(attribute, of: view, as: reading, in: &context) }
        guard attribute.isEdge else { return try line(attribute, of: view, in: &context) }

        let ownSide = try countsFromEnd(attribute, on: view, in: &context)
        var side = ownSide
        if case .from(let reader) = reading { side = try countsFromEnd(reader, on: context.currentView, in: &context) }
        let (distance, isFromEnd) = try edge(attribute, of: view, countsFromEnd: ownSide, in: &context)
        guard side != isFromEnd else { return distance }
        if view == context.currentView { context.mark(.readsParent(attribute.axis)) }
        return try context.room(attribute.axis, in: context.tree.parent(of: view)) - distance
    }

    /// Whether an edge attribute is a distance from the parent's right or bottom.
    @inline(__always)
    static func countsFromEnd(_ edge: FrameAttribute, on view: ViewID, in context: inout LayoutContext) throws -> Bool {
        let side = edge.countedFrom(isLegacy: context.hasLegacyEdges)
        return side.isEnd(isRightToLeft: try side.followsDirection && context.isRightToLeft(view))
    }

    static func metric(_ metric: Metric, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        switch metric {
        case .auto(let axis): return try context.read(.auto(axis), of: view)
        case .fittedWidth:
            let auto = try context.read(.auto(.horizontal), of: view)
            let room = try context.room(.horizontal, in: context.tree.parent(of: view))
            return room == 0 ? auto : min(auto, room)
        case .container(let axis): return try room(axis, of: view, in: &context)
        case .intrinsic(let axis): return try IntrinsicSize.length(axis, of: view, in: &context) ?? -1
        case .contentExtent(let axis): return try Scrolling.extent(axis, of: view, in: &context)
        case .safeArea(let edge): return try SafeArea.inset(edge, of: view, in: &context)
        case .adjustedContentInset(let edge): return try Scrolling.adjustedInset(edge, of: view, in: &context)
        case .baselineOffset(let baseline): return try Baselines.offset(of: baseline, on: view, in: &context)
        case .barHeight: return try Bars.height(of: view, in: &context)
        case .sceneFrame(let attribute): return try SceneGeometry.value(of: attribute, for: view, in: &context)
        case .isRightToLeft: return try context.isRightToLeft(view) ? 1 : 0
        }
    }

    @inline(__always)
    private static func size(
        _ attribute: FrameAttribute, of view: ViewID, as reading: FrameReading, in context: inout LayoutContext
    ) throws -> Double {
        let (axis, reader) = (attribute.axis, context.currentView)
        if view == context.tree.parent(of: reader) {
            context.mark(.readsParent(axis))
        } else if context.tree[view].isRounded {
            if case .natural = reading, context.tree[view].placement == .stacked {
                return try IntrinsicSize.natural(axis, of: view, in: &context)
            }
            if view == reader, let written = context.tree.slot(stating: attribute, of: view) {
                return try context.read(written, of: view)
            }
        }
        // Other views see a negative size as UIKit has it. The view itself needs the sign, to find its position.
        let size = try context.shownSize(axis, of: view)
        return view == reader ? size : abs(size)
    }

    /// An edge as it is stated, or else as it follows from the frame, which is from the parent's start.
    @inline(__always)
    private static func edge(
        _ edge: FrameAttribute, of view: ViewID, countsFromEnd: Bool, in context: inout LayoutContext
    ) throws -> (distance: Double, isFromEnd: Bool) {
        let isOwn = view == context.currentView
        if edge != .left && edge != .top || isOwn && context.tree[view].isSolved,
            let stated = context.tree.slot(stating: edge, of: view)
        {
            return (try context.read(stated, of: view), countsFromEnd)
        }
        var distance = try context.origin(edge.axis, of: view)
        if edge == .right || edge == .bottom || countsFromEnd {
            let size = try context.size(edge.axis, of: view)
            distance += isOwn ? size : max(size, 0)
        }
        if context.tree[view].isRounded { distance = distance.roundedToPixel(scale: context.environment.scale) }
        return (distance, false)
    }

    /// A centre or a baseline.
    private static func line(_ attribute: FrameAttribute, of view: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        if let stated = context.tree.slot(stating: attribute, of: view) { return try context.read(stated, of: view) }
        let axis = attribute.axis
        let origin = try context.origin(axis, of: view)
        if attribute.isBaseline { return try origin + Baselines.offset(of: attribute, on: view, in: &context) }
        return try origin + context.size(axis, of: view) * (context.number(.anchorPoint, axis.index, of: view) ?? 0.5)
    }
}

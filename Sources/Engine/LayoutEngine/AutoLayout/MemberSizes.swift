import Expressions
import Templates

/// The intrinsic sizes of a system's members. Some depend on the answer: a text's on the width at which it wraps, and
/// a toolbar's on where it stands. All are of alignment rectangles, and negative where the view has none.
struct MemberSizes {
    /// The width at which each member's text wraps; empty until widths are known.
    private(set) var wrapWidths: [Double]
    /// The toolbars that stand on the bottom of the safe area, where they are taller.
    private var bottomBars: Set<ViewID> = []
    /// The sizes that this pass has used.
    private var sizes: [Size] = []

    init(wrapWidths: [Double]) { self.wrapWidths = wrapWidths }

    subscript(member: Member) -> Size { sizes[member.index] }

    mutating func reset(memberCount: Int) { sizes = Array(repeating: Size(width: -1, height: -1), count: memberCount) }

    /// Measures a member, and notes that this pass has used that size.
    mutating func use(_ member: Member, in context: inout LayoutContext) throws -> Size {
        sizes[member.index] = try measure(member, in: &context)
        return sizes[member.index]
    }

    func measure(_ member: Member, in context: inout LayoutContext) throws -> Size {
        let view = member.view
        let isPadToolbar = context.tree[view].kind == .toolbar && context.environment.idiom == .pad
        if bottomBars.contains(view) || isPadToolbar { return Size(width: -1, height: Bars.toolbarHeight(in: context)) }
        var wrapped: Size?
        if try ViewText.wraps(view, in: &context) {
            wrapped = try TextSizes.size(
                of: view, wrappingAt: wrapWidths.isEmpty ? 0 : wrapWidths[member.index], in: &context)
        }
        func length(_ axis: Axis) throws -> Double {
            let measured = context.tree.sizePlan(axis, of: view).isMeasured ? wrapped?[axis] : nil
            guard let length = try measured ?? IntrinsicSize.arranged(axis, of: view, in: &context) else { return -1 }
            return try max(length - AlignmentInsets.of(view, in: &context).total(on: axis), 0)
        }
        return Size(width: try length(.horizontal), height: try length(.vertical))
    }

    /// Takes the widths and positions of an answer, and tells whether any size changes with them.
    mutating func adapt(_ members: Members, to estimate: inout Estimate, in context: inout LayoutContext) throws -> Bool
    {
        let frames = estimate.values.frames
        wrapWidths = frames.map { $0.width < 0.001 ? 0 : $0.width }
        for member in members.all where context.tree[member.view].kind == .toolbar {
            if try estimate.standsOnSafeArea(member, in: &context) { bottomBars.insert(member.view) }
        }
        for member in members.all where try ViewText.wraps(member.view, in: &context) {
            if frames[member.index].width < self[member].width - 1e-6 { return true }
        }
        return !bottomBars.isEmpty
    }
}

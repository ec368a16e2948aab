import Cassowary
import Expressions
import Templates

/// What a solved view asks for itself: its stated frame, its intrinsic size, and Layout's defaults.
extension Evaluator {
    func requireNonNegativeSize(ofMember member: Int, in solve: inout Solve) {
        let view = solve.members[member]
        for axis in Axis.allCases {
            solve.add(solve.variable(SlotOffset.size(axis), ofMember: member))
            solve.end(.atLeast, priority: SolverPriority.required, because: .nonNegative(axis, of: view))
            guard case let insets = plan(of: view).alignmentInsets.total(on: axis), insets > 0 else { continue }
            solve.wish(
                solve.variable(SlotOffset.size(axis), ofMember: member), .atLeast, insets,
                priority: SolverPriority.highest)
        }
    }

    mutating func addOwnRules(ofMember member: Int, to solve: inout Solve) throws {
        let view = solve.members[member]
        let isStacked = plan(of: view).placement == .stacked
        guard !views[view].isAbsent, try !(isStacked && isHidden(view)) else { return }

        let intrinsic = try intrinsicSize(ofMember: member, in: solve)
        solve.intrinsicSizes[member] = intrinsic
        for axis in Axis.allCases where intrinsic[axis] >= 0 {
            var (resistance, hugging) = try priorities(axis, of: view)
            if axis == .horizontal, try wraps(view) { resistance = min(resistance, SolverPriority.highest) - 0.5 }
            let size = solve.variable(SlotOffset.size(axis), ofMember: member)
            let length = intrinsic[axis] + plan(of: view).alignmentInsets.total(on: axis)
            solve.wish(size, .atLeast, length, priority: resistance)
            solve.wish(size, .atMost, length, priority: hugging)
        }

        let statesFrame = plan(of: view).statesFrame
        for attribute in FrameAttribute.allCases where statesFrame {
            if let slot = activeSlot(stating: attribute, of: view) {
                try fix(attribute, at: slot, ofMember: member, in: &solve)
            }
        }
        let fillsParent = solve.isUnnamed[member] && program.template.semantics.unconstrainedViews == .fillParent
        guard !isStacked, statesFrame || fillsParent else { return }
        for axis in Axis.allCases {
            if intrinsic[axis] < 0, activeSlot(stating: .size(on: axis), of: view) == nil {
                solve.add(solve.variable(SlotOffset.size(axis), ofMember: member))
                if plan(of: view).kind != .stackView { try addContainer(axis, of: view, times: -1, to: &solve) }
                solve.end(.equal, priority: SolverPriority.defaultSize)
            }
            solve.wish(
                solve.variable(SlotOffset.origin(axis), ofMember: member), .equal, 0,
                priority: SolverPriority.defaultOrigin)
        }
    }

    /// The intrinsic size of a member's alignment rectangle; negative where it has none.
    mutating func intrinsicSize(ofMember member: Int, in solve: Solve) throws -> Size {
        let view = solve.members[member]
        if solve.bottomBars.contains(view) { return Size(width: -1, height: toolbarHeight) }
        var wrapped: Size?
        if try wraps(view) {
            wrapped = try textSize(of: view, wrappingAt: solve.wrapWidths.isEmpty ? 0 : solve.wrapWidths[member])
        }
        func length(_ axis: Axis) throws -> Double {
            let isStated = plan(of: view).fixedSize[axis] != ViewPlan.measured
            guard let length = try (isStated ? nil : wrapped?[axis]) ?? arrangedIntrinsicSize(axis, of: view) else {
                return -1
            }
            return max(length - plan(of: view).alignmentInsets.total(on: axis), 0)
        }
        return Size(width: try length(.horizontal), height: try length(.vertical))
    }

    /// Adds what `100%` is to a view.
    private mutating func addContainer(_ axis: Axis, of view: Int, times scale: Double, to solve: inout Solve) throws {
        let parent = views[view].parent
        guard solve.member(views[parent], at: parent) != nil else {
            solve.constant += try container(axis, of: parent) * scale
            return
        }
        try addSize(axis, of: parent, times: scale, to: &solve)
        guard plan(of: parent).scrolls else { return }
        let overlap = try overlappedSafeArea(of: parent, in: &solve)
        for edge in [Edge.start(of: axis), .end(of: axis)] {
            solve.constant -= try adjustedContentInset(edge, of: parent, overlap: overlap[edge]) * scale
        }
    }

    private mutating func fix(_ attribute: FrameAttribute, at slot: Int, ofMember member: Int, in solve: inout Solve)
        throws
    {
        let (view, axis) = (solve.members[member], attribute.axis)
        let origin = solve.variable(SlotOffset.origin(axis), ofMember: member)
        let size = solve.variable(SlotOffset.size(axis), ofMember: member)
        let priority = plan(of: view).placement == .stacked ? StackPriority.writtenSize : SolverPriority.required
        let term = program.template.graph[binding(at: slot, of: view).term].term

        // Sizes that would read the system's own answer are written into it instead.
        if attribute.isSize, term == .metric(.auto(axis), of: []) {
            if case let intrinsic = solve.intrinsicSizes[member][axis], intrinsic >= 0 {
                return solve.wish(
                    size, .equal, intrinsic + plan(of: view).alignmentInsets.total(on: axis), priority: priority)
            }
            if hasSolvedChild(view) { return solve.wish(size, .equal, 0, priority: SolverPriority.fitting) }
        }
        if term == .metric(.container(axis), of: [.parent]) {
            try addContainer(axis, of: view, times: -1, to: &solve)
        } else {
            solve.constant -= try read(slot, of: view)
        }

        switch attribute {
        case .width, .height: solve.add(size)
        case .centerX, .centerY:
            solve.add(origin)
            solve.add(size, times: try number(.anchorPoint, axis.index, of: view) ?? 0.5)
        case .firstBaseline:
            solve.add(origin)
            solve.constant += try baselineOffset(attribute, of: view, height: 0)
        case .lastBaseline:
            solve.add(origin)
            solve.add(size)
            solve.constant += try baselineOffset(attribute, of: view, height: 0)
        case .left, .top, .right, .bottom, .leading, .trailing:
            let isFromEnd = try countsFromEnd(attribute, on: view)
            if isFromEnd { try addContainer(axis, of: view, times: 1, to: &solve) }
            solve.add(origin, times: isFromEnd ? -1 : 1)
            if isFromEnd || attribute == .right || attribute == .bottom { solve.add(size, times: isFromEnd ? -1 : 1) }
        }
        solve.end(.equal, priority: priority, because: .attribute(attribute, of: view))
    }

    private func hasSolvedChild(_ view: Int) -> Bool {
        var child = views[view].firstChild
        while child >= 0, views[child].group < 0 { child = views[child].next }
        return child >= 0
    }
}

import Expressions
import Templates

/// Safe areas and margins as Auto Layout has them. They follow from frames, so each pass uses those of the last.
extension Evaluator {
    /// The width that decides the system's margins. A scene at its saved size is on the screen that it was drawn for.
    var screenWidth: Double {
        guard let design = program.template.design, abs(design.width - environment.width) < 0.01 else {
            return environment.width
        }
        return design.screenWidth
    }

    /// Works the insets out afresh, and tells whether any has moved.
    mutating func updateInsets(_ solve: inout Solve) throws -> Bool {
        let (safeAreas, margins) = (solve.safeAreas, solve.margins)
        (solve.safeAreas, solve.margins) = ([:], [:])
        var hasMoved = false
        for (view, before) in safeAreas.sorted(by: { $0.key < $1.key }) {
            if try !overlappedSafeArea(of: view, in: &solve).isNear(before) { hasMoved = true }
        }
        for (view, before) in margins.sorted(by: { $0.key < $1.key }) {
            if try !layoutMargins(of: view, in: &solve).isNear(before) { hasMoved = true }
        }
        return hasMoved
    }

    /// The part of its parent's safe area insets that a view overlaps.
    mutating func overlappedSafeArea(of view: Int, in solve: inout Solve) throws -> Insets {
        if let known = solve.safeAreas[view] { return known }
        let parent = views[view].parent
        var insets = Insets.zero
        if parent == View.viewport || plan(of: view).placement == .filling && plan(of: view).controllerKind != nil {
            insets = Insets(
                top: try safeArea(.top, of: view), left: try safeArea(.left, of: view),
                bottom: try safeArea(.bottom, of: view), right: try safeArea(.right, of: view))
        } else if plan(of: view).placement != .row {
            var outer = try overlappedSafeArea(of: parent, in: &solve)
            if plan(of: parent).scrolls, outer != .zero {
                let content = solve.solvedContent[NodeAxis(node: parent, axis: .vertical)] ?? 0
                if try content > lastSize(.vertical, of: parent, in: solve) ?? 0 { (outer.top, outer.bottom) = (0, 0) }
            }
            insets = try overlap(of: view, with: outer, in: solve)
        }
        solve.safeAreas[view] = insets
        return insets
    }

    mutating func layoutMargins(of view: Int, in solve: inout Solve) throws -> Insets {
        if let known = solve.margins[view] { return known }
        let (metrics, parent, kind) = (program.template.catalog.metrics, views[view].parent, plan(of: view).kind)
        let isRoot = parent == View.viewport && !kind.isRow || plan(of: view).controllerKind != nil
        let standard: Insets =
            switch kind {
            case .stackView: .zero
            case .tableViewCell, .tableViewHeaderFooter: metrics.cellMargins.insets(screenWidth: screenWidth)
            default: isRoot ? metrics.rootViewMargins.insets(screenWidth: screenWidth) : metrics.viewMargins
            }
        var margins = try statedMargins(of: view, else: standard)
        if isRoot { margins = margins.raised(to: standard) }
        let preserves = try flag(.preservesMargins, of: view) == true
        if preserves, parent == View.viewport { margins = margins.raised(to: metrics.viewMargins) }
        if try flag(.marginsAvoidSafeArea, of: view) ?? true {
            margins = margins.combined(with: try overlappedSafeArea(of: view, in: &solve), by: +)
        }
        if preserves, parent != View.viewport, plan(of: view).placement != .row {
            margins = margins.raised(to: try overlap(of: view, with: layoutMargins(of: parent, in: &solve), in: solve))
        }
        solve.margins[view] = margins
        return margins
    }

    mutating func standsOnSafeArea(_ view: Int, frame: Rect, in solve: inout Solve) throws -> Bool {
        let parent = views[view].parent
        let inset = try overlappedSafeArea(of: parent, in: &solve).bottom
        guard inset > 0, let height = try lastSize(.vertical, of: parent, in: solve) else { return false }
        return frame.y + frame.height > height - inset - 0.5
    }

    /// How much of insets in its parent falls inside a view. Before the first pass, nothing is known to.
    private mutating func overlap(of view: Int, with outer: Insets, in solve: Solve) throws -> Insets {
        func overlap(on axis: Axis) throws -> (start: Double, end: Double) {
            let (start, end) = (outer.start(on: axis), outer[.end(of: axis)])
            guard start != 0 || end != 0, let size = try lastSize(axis, of: view, in: solve),
                let room = try lastSize(axis, of: views[view].parent, in: solve)
            else { return (0, 0) }
            let frame = solve.member(views[view], at: view).map { solve.frames[$0] }
            let origin = try frame.map { axis == .horizontal ? $0.x : $0.y } ?? origin(axis, of: view)
            return (min(max(start - origin, 0), start), min(max(end - (room - origin - size), 0), end))
        }
        let (across, down) = (try overlap(on: .horizontal), try overlap(on: .vertical))
        return Insets(top: down.start, left: across.start, bottom: down.end, right: across.end)
    }

    /// A view's size, as far as it is known.
    private mutating func lastSize(_ axis: Axis, of view: Int, in solve: Solve) throws -> Double? {
        if let member = solve.member(views[view], at: view) {
            return solve.frames.isEmpty
                ? nil : axis == .horizontal ? solve.frames[member].width : solve.frames[member].height
        }
        return isSizeOnTrial(axis, of: view)
            ? solve.solvedSizes[NodeAxis(node: view, axis: axis)] : try size(axis, of: view)
    }
}

extension Insets {
    func combined(with other: Insets, by combine: (Double, Double) -> Double) -> Insets {
        Insets(
            top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
            right: combine(right, other.right))
    }

    fileprivate func raised(to other: Insets) -> Insets { combined(with: other, by: Swift.max) }

    fileprivate func isNear(_ other: Insets) -> Bool {
        combined(with: other) { abs($0 - $1) < 0.001 ? 0 : 1 } == .zero
    }
}

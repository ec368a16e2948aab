import Expressions
import Templates

/// The last pass's answer, and the safe areas and margins that follow from it. Those depend on frames and frames on
/// them, so each pass uses the insets of the one before.
struct Estimate {
    private(set) var values: Equations.Values = Equations.Values()

    private let members: Members
    private var safeAreas: [ViewID: Insets] = [:]
    private var margins: [ViewID: Insets] = [:]

    init(members: Members) { self.members = members }

    /// Takes a new answer. The insets stay as they are until `updateInsets`.
    mutating func accept(_ values: Equations.Values) { self.values = values }

    /// Works out afresh the insets that have been asked for, and tells whether any has moved.
    mutating func updateInsets(in context: inout LayoutContext) throws -> Bool {
        let (oldSafeAreas, oldMargins) = (safeAreas, margins)
        (safeAreas, margins) = ([:], [:])
        var hasMoved = false
        for (view, before) in oldSafeAreas.sorted(by: { $0.key < $1.key }) {
            if try !safeArea(of: view, in: &context).isNear(before) { hasMoved = true }
        }
        for (view, before) in oldMargins.sorted(by: { $0.key < $1.key }) {
            if try !margins(of: view, in: &context).isNear(before) { hasMoved = true }
        }
        return hasMoved
    }

    /// The part of its parent's safe area insets that a view overlaps.
    mutating func safeArea(of view: ViewID, in context: inout LayoutContext) throws -> Insets {
        if let known = safeAreas[view] { return known }
        let (parent, placement) = (context.tree.parent(of: view), context.tree[view].placement)
        var insets = Insets.zero
        if parent == .viewport || placement == .filling && context.tree[view].isController {
            func inset(_ edge: Edge) throws -> Double { try SafeArea.inset(edge, of: view, in: &context) }
            insets = try Insets(top: inset(.top), left: inset(.left), bottom: inset(.bottom), right: inset(.right))
        } else if !isSetApart(view, in: context.tree) {
            var outer = try safeArea(of: parent, in: &context)
            // Content that scrolls is inset as a whole, so the views in it are not.
            if context.tree[parent].scrolls, outer != .zero {
                let content = values.contentSizes[ViewAxis(view: parent, axis: .vertical)] ?? 0
                if try content > size(.vertical, of: parent, in: &context) ?? 0 { (outer.top, outer.bottom) = (0, 0) }
            }
            insets = try overlap(of: view, with: outer, in: &context)
        }
        safeAreas[view] = insets
        return insets
    }

    mutating func margins(of view: ViewID, in context: inout LayoutContext) throws -> Insets {
        if let known = margins[view] { return known }
        let (parent, kind) = (context.tree.parent(of: view), context.tree[view].kind)
        let isRoot =
            parent == .viewport && !kind.isRow && !context.tree.template.semantics.rootIsPlainView
            || context.tree[view].isController
            || context.tree.plan(of: view).part == .embeddedView
        let standard: Insets =
            if kind == .stackView {
                .zero
            } else if kind == .tableViewCell || kind == .tableViewHeaderFooter {
                Margins.ofCell(in: context)
            } else {
                isRoot ? Margins.ofRootView(in: context) : context.metrics.viewMargins
            }
        var insets = try Margins.stated(by: view, else: standard, in: &context)
        if isRoot { insets = insets.raised(to: standard) }
        let preserves = try context.flag(.preservesMargins, of: view) == true
        if preserves, parent == .viewport { insets = insets.raised(to: context.metrics.viewMargins) }
        if try context.flag(.marginsAvoidSafeArea, of: view) ?? true {
            insets = insets.combined(with: try safeArea(of: view, in: &context), by: +)
        }
        if preserves, parent != .viewport, !isSetApart(view, in: context.tree) {
            let outer = try margins(of: parent, in: &context)
            var inherited = try overlap(of: view, with: outer, in: &context)
            // A content view is as high as its cell, also while that height is still being found.
            if context.tree[parent].container == .cell { (inherited.top, inherited.bottom) = (outer.top, outer.bottom) }
            insets = insets.raised(to: inherited)
        }
        if try Margins.followReadableWidth(view, in: &context),
            let width = try size(.horizontal, of: view, in: &context)
        {
            insets = Margins.narrowed(insets, toReadableWidthIn: width, in: context)
        }
        margins[view] = insets
        return insets
    }

    /// Whether a member reaches down to a safe area's bottom edge.
    mutating func standsOnSafeArea(_ member: Member, in context: inout LayoutContext) throws -> Bool {
        let (parent, frame) = (context.tree.parent(of: member.view), values.frames[member.index])
        let inset = try safeArea(of: parent, in: &context).bottom
        guard inset > 0, let height = try size(.vertical, of: parent, in: &context) else { return false }
        return frame.y + frame.height > height - inset - 0.5
    }

    /// Whether a view takes neither a safe area nor margins from its parent, as a table's rows and a scene's bars do not.
    private func isSetApart(_ view: ViewID, in tree: borrowing ViewTree) -> Bool {
        switch tree.plan(of: view).part {
        case .cell, .customRow, .customHeader, .customFooter, .sceneBar: true
        default: tree[view].placement == .row
        }
    }

    /// How much of insets in its parent falls inside a view. Before the first pass, nothing is known to.
    private func overlap(of view: ViewID, with outer: Insets, in context: inout LayoutContext) throws -> Insets {
        func overlap(on axis: Axis) throws -> (start: Double, end: Double) {
            let (start, end) = (outer.start(on: axis), outer.end(on: axis))
            guard start != 0 || end != 0, let length = try size(axis, of: view, in: &context),
                let room = try size(axis, of: context.tree.parent(of: view), in: &context)
            else { return (0, 0) }
            let solved = members.member(view, in: context.tree).map { values.frames[$0.index][axis].start }
            let origin = try solved ?? context.origin(axis, of: view)
            return (min(max(start - origin, 0), start), min(max(end - (room - origin - length), 0), end))
        }
        let (across, down) = (try overlap(on: .horizontal), try overlap(on: .vertical))
        return Insets(top: down.start, left: across.start, bottom: down.end, right: across.end)
    }

    /// A view's size, as far as it is known.
    private func size(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        if let member = members.member(view, in: context.tree) {
            return values.frames.isEmpty ? nil : values.frames[member.index][axis].length
        }
        return context.isSizeOnTrial(axis, of: view)
            ? values.fittedSizes[ViewAxis(view: view, axis: axis)] : try context.size(axis, of: view)
    }
}

extension Insets {
    fileprivate func raised(to other: Insets) -> Insets { combined(with: other, by: Swift.max) }

    fileprivate func isNear(_ other: Insets) -> Bool {
        combined(with: other) { abs($0 - $1) < 0.001 ? 0 : 1 } == .zero
    }
}

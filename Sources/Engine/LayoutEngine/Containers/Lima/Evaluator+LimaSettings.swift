import Expressions
import SourceText
import Templates

/// What Lima's properties say of a container and its children.
extension Evaluator {
    /// A container's pins on both axes as one number, for a slot to hold. It reports the container's faults, once.
    mutating func limaStyle(of view: Int) throws -> Int {
        if views[view].statedSettings.hasRivalMargins {
            warn("margin-precedence", of: view, "an edge's margin wins over 'margin' here, but not in Lima's code")
        }
        var packed = 0
        for axis in Axis.allCases {
            var pins = Pins.both
            if plan(of: view).limaRole == .scroll {
                if try flag(axis == .horizontal ? .fitsWidth : .fitsHeight, of: view) != true { pins = .start }
            } else if let name = try choice(axis == .horizontal ? .horizontalAlignment : .verticalAlignment, of: view) {
                pins = Pins(name, isRightToLeft: try isRightToLeft(view))
            }
            if pins.isEmpty, plan(of: view).limaRole?.axis == axis {
                report(ValueFault("invalid-value", "'\(axis)Alignment' cannot be center along a box's own axis"))
            }
            packed |= pins.rawValue << (2 * axis.index)
        }
        return packed
    }

    @inline(__always)
    mutating func pins(_ axis: Axis, of view: Int) throws -> Pins {
        let parent = views[view].parent
        return try plan(of: parent).limaRole == .anchor ? anchors(axis, of: view) : alignment(axis, of: parent)
    }

    private mutating func anchors(_ axis: Axis, of view: Int) throws -> Pins {
        let parent = views[view].parent
        guard case .array(let anchors)? = try value(.anchor, of: view) else { return [] }
        var pins: Pins = []
        for case .enumCase(let name, _) in anchors
        where name == "all" || (name == "top" || name == "bottom") == (axis == .vertical) {
            pins.formUnion(Pins(name, isRightToLeft: try isRightToLeft(parent)))
        }
        return pins
    }

    @inline(__always)
    mutating func isDisplayable(_ view: Int) throws -> Bool { try flag(.isDisplayable, of: view) ?? true }

    @inline(__always)
    mutating func firstDisplayable(from first: Int) throws -> Int {
        var view = first
        while view >= 0, try !isDisplayable(view) { view = views[view].next }
        try spend(steps: 8)
        return view
    }

    @inline(__always)
    mutating func weight(of view: Int) throws -> Double {
        guard let weight = try number(.weight, of: view), !weight.isNaN else {
            return plan(of: view).limaRole == .spacer ? 1 : 0
        }
        return (1e-9...1e9).contains(weight) ? weight : refuse(weight: weight)
    }

    @inline(never)
    private mutating func refuse(weight: Double) -> Double {
        report(ValueFault("invalid-value", "a 'weight' must be positive, from 1e-9 to 1e9, not \(weight.text)"))
        return 0
    }

    mutating func statedLimaMargins(_ axis: Axis, of view: Int) throws -> (start: Double, end: Double) {
        if plan(of: view).limaRole == .cell {
            let insets = try flag(.ignoresMargins, of: view) == true ? .zero : controlInsets(of: view)
            return (insets.start(on: axis), insets[.end(of: axis)])
        }
        let all = try number(.margin, of: view) ?? 0
        let start = try number(axis == .horizontal ? .leadingMargin : .topMargin, of: view) ?? all
        let end = try number(axis == .horizontal ? .trailingMargin : .bottomMargin, of: view) ?? all
        return try axis == .horizontal && start != end && isRightToLeft(view) ? (end, start) : (start, end)
    }

    /// Where a container's children may stand: inside its margins and the safe area.
    mutating func limaRoom(_ axis: Axis, in view: Int) throws -> (start: Double, length: Double) {
        if plan(of: view).scrolls { return (0, try container(axis, of: view)) }
        var (start, end) = try limaMargins(axis, of: view)
        if try overlapsSafeArea(lima: view) {
            start += try safeAreaOverlap(.start(of: axis), of: view)
            end += try safeAreaOverlap(.end(of: axis), of: view)
        }
        return (start, try abs(size(axis, of: view)) - start - end)
    }

    /// Whether the safe area may add to a container's margins. It cannot where the parent has kept clear of it.
    @inline(__always)
    mutating func overlapsSafeArea(lima view: Int) throws -> Bool {
        try avoidsSafeArea(lima: view)
            && !(plan(of: view).placement == .lima && avoidsSafeArea(lima: views[view].parent))
    }

    mutating func statesAvoidingSafeArea(lima view: Int) throws -> Bool {
        guard plan(of: view).limaRole != .root else { return false }
        return try flag(.marginsAvoidSafeArea, of: view) ?? true && flag(.ignoresMargins, of: view) != true
    }

    /// Warns of a container's layout, unless it rests on a trial or is out of sight.
    mutating func warn(_ code: String, of container: Int, _ message: String) {
        guard level == Trial.none, diagnostics.hasRoom(for: .warning) else { return }
        var view = container
        while view != View.viewport {
            let slot = slots[views[view].firstSlot + SlotOffset.size(.horizontal)]
            if states(.isDisplayable, on: view), slot.value == 0 { return }
            view = views[view].parent
        }
        let (template, node) = (program.template, views[container].source)
        diagnostics.add(
            .warning(code, "in \(quoted(template.name(of: node))): \(message)", at: template.nodes[node].position))
    }
}

import Cassowary
import Expressions
import Templates

/// Writes a stack's `StackRules` as rows of a system, for a stack that other constraints reach.
struct StackConstraints {
    /// An attribute of a child or of the stack, on either axis.
    private enum Part {
        case start, center, end, size, firstBaseline, lastBaseline

        func attribute(on axis: Axis) -> ConstraintAttribute {
            switch self {
            case .start: axis == .horizontal ? .leading : .top
            case .center: axis == .horizontal ? .centerX : .centerY
            case .end: axis == .horizontal ? .trailing : .bottom
            case .size: axis == .horizontal ? .width : .height
            case .firstBaseline: .firstBaseline
            case .lastBaseline: .baseline
            }
        }
    }

    private typealias Sum = [(view: ViewID, part: Part, times: Double)]

    private let stack: ViewID
    private let rules: StackRules
    /// The rectangle of the stack that it arranges in.
    private let guide: LayoutGuide
    private let isMirrored: Bool
    private var visible: [ViewID] = []
    private var hidden: [ViewID] = []

    private init(_ stack: ViewID, in context: inout LayoutContext) throws {
        self.stack = stack
        rules = try StackSettings.rules(of: stack, in: &context)
        guide = try context.flag(.arrangesInMargins, of: stack) == true ? .margins : .view
        isMirrored = try context.isRightToLeft(stack)
    }

    static func add(_ stack: ViewID, to system: inout ConstraintSystem, in context: inout LayoutContext) throws {
        guard !context.tree[stack].isAbsent else { return }
        var constraints = try StackConstraints(stack, in: &context)
        try constraints.sortChildren(&system, in: &context)
        try constraints.distribute(&system, in: &context)
        try constraints.align(&system, in: &context)
    }

    /// A hidden child takes no room in its stack, whatever its own constraints say.
    static func collapse(_ frame: inout Rect, ifHidden view: ViewID, in context: inout LayoutContext) throws {
        guard context.tree[view].placement == .stacked, try context.isHidden(view) else { return }
        let stack = context.tree.parent(of: view)
        if try StackSettings.rules(of: stack, in: &context).axis == .vertical {
            frame.height = 0
        } else {
            if try context.isRightToLeft(stack) { frame.x += frame.width }
            frame.width = 0
        }
    }

    /// Tells the visible children from the hidden ones, each of which stands where the visible one before it ends.
    private mutating func sortChildren(_ system: inout ConstraintSystem, in context: inout LayoutContext) throws {
        for child in context.tree.children(of: stack) {
            guard try context.isHidden(child) else {
                visible.append(child)
                continue
            }
            hidden.append(child)
            let sum: Sum = [(child, .start, 1), (visible.last ?? stack, visible.isEmpty ? .start : .end, -1)]
            try write(sum, .equal, 0, priority: SolverPriority.defaultOrigin, on: rules.axis, to: &system, in: &context)
        }
    }

    private func distribute(_ system: inout ConstraintSystem, in context: inout LayoutContext) throws {
        func add(
            _ sum: Sum, _ relation: LinearRelation, _ value: Double = 0, at priority: Double = SolverPriority.required
        ) throws {
            try write(sum, relation, value, priority: priority, on: rules.axis, to: &system, in: &context)
        }
        if rules.stretchesGaps || visible.isEmpty {
            try add([(stack, .size, 1)], .equal, at: StackRules.fitAlongPriority)
        }
        guard let first = visible.first, let last = visible.last else { return }
        try add([(first, .start, 1), (stack, .start, -1)], .equal)
        try add([(last, .end, 1), (stack, .end, -1)], .equal)

        let spacing = try StackSettings.spacing(of: stack, in: &context)
        let spacesBaselines = try StackSettings.spacesBaselines(stack, in: &context)
        func gap(_ index: Int, _ sign: Double) -> Sum {
            [
                (visible[index], spacesBaselines ? .firstBaseline : .start, sign),
                (visible[index - 1], spacesBaselines ? .lastBaseline : .end, -sign),
            ]
        }
        func pitch(_ index: Int, _ sign: Double) -> Sum {
            [(visible[index], .center, sign), (visible[index - 1], .center, -sign)]
        }
        for index in visible.indices.dropFirst() {
            let least = StackLayout.customSpacing(after: visible[index - 1], in: context) ?? spacing
            try add(gap(index, 1), rules.stretchesGaps ? .atLeast : .equal, least)
            if rules.sizes == .equal { try add([(visible[index], .size, 1), (first, .size, -1)], .equal) }
            guard index > 1 else { continue }
            switch rules.gaps {
            case .exact: break
            case .equal: try add(gap(index, 1) + gap(1, -1), .equal)
            case .equalCenters:
                try add(pitch(index, 1) + pitch(1, -1), .equal, at: StackRules.centeringPriority(at: index))
            }
        }
        let texts = try visible.filter { try rules.tiesText($0, in: &context) }
        for text in texts.dropFirst() {
            try add([(text, .size, 1), (texts[0], .size, -1)], .equal, at: StackRules.equalTextsPriority)
        }
        guard rules.sizes == .proportional else { return }
        system.readsSizesBetweenViews = true
        let sizes = try visible.map { try Self.contentLength(rules.axis, of: $0, system, in: &context) }
        let total = sizes.reduce(spacing * Double(visible.count - 1), +)
        for (index, view) in visible.enumerated() where total > 0 {
            // A view with no intrinsic size has no share to keep to, and the constraints inside it must not be crushed.
            if sizes[index] == 0, context.tree[view].firstChild.map({ context.tree[$0].isSolved }) == true { continue }
            try add(
                [(view, .size, 1), (stack, .size, -sizes[index] / total)], .equal,
                at: StackRules.proportionPriority(at: index))
        }
    }

    private func align(_ system: inout ConstraintSystem, in context: inout LayoutContext) throws {
        func tie(
            _ view: ViewID, _ part: Part, _ relation: LinearRelation, to other: ViewID,
            at priority: Double = SolverPriority.required
        ) throws {
            let sum: Sum = [(view, part, 1), (other, part, -1)]
            try write(sum, relation, 0, priority: priority, on: rules.axis.crossing, to: &system, in: &context)
        }
        func shrink(_ view: ViewID, at priority: Double) throws {
            try write(
                [(view, .size, 1)], .equal, 0, priority: priority, on: rules.axis.crossing, to: &system, in: &context)
        }
        let (pinsStart, pinsEnd) = (rules.pins.contains(.start), rules.pins.contains(.end))
        if !rules.fills || visible.isEmpty { try shrink(stack, at: StackRules.fitAcrossPriority) }
        for (index, view) in (visible + hidden).enumerated() {
            let isVisible = index < visible.count
            if pinsStart || isVisible && !overhangs(view, in: context.tree) {
                try tie(view, .start, pinsStart ? .equal : .atLeast, to: stack)
            }
            if pinsEnd || isVisible { try tie(view, .end, pinsEnd ? .equal : .atMost, to: stack) }
            if rules.centers { try tie(view, .center, .equal, to: stack) }
            if !rules.fills { try shrink(view, at: StackRules.fitChildPriority) }
            guard let line = rules.baseline, isVisible else { continue }
            if index > 0 { try tie(view, line == .first ? .firstBaseline : .lastBaseline, .equal, to: visible[0]) }
            try tie(view, line == .first ? .start : .end, .equal, to: stack, at: SolverPriority.defaultOrigin)
        }
    }

    /// Whether a visible child is a control that may hang over the top of a row that a label leads.
    private func overhangs(_ view: ViewID, in tree: borrowing ViewTree) -> Bool {
        guard rules.baseline == .first, tree.template.semantics.controlsOverhangBaselineRows else { return false }
        return tree[visible[0]].kind == .label && tree[view].kind.centresText
    }

    private func write(
        _ sum: Sum, _ relation: LinearRelation, _ value: Double, priority: Double, on axis: Axis,
        to system: inout ConstraintSystem, in context: inout LayoutContext
    ) throws {
        for (view, part, times) in sum {
            let mirrors = isMirrored && axis == .horizontal && part != .size
            let anchor = ConstraintSystem.Anchor(
                view: view, attribute: part.attribute(on: axis).physical(isMirrored: mirrors),
                guide: view == stack ? guide : .view)
            try system.add(anchor, within: stack, times: mirrors ? -times : times, in: &context)
        }
        system.equations.end(relation, value, priority: priority, because: .stack(stack))
    }

    /// A view's intrinsic size; for a stack, its content's.
    private static func contentLength(
        _ axis: Axis, of view: ViewID, _ system: ConstraintSystem, in context: inout LayoutContext
    )
        throws -> Double
    {
        guard context.tree[view].container == .stack else {
            guard let member = system.members.member(view, in: context.tree) else { return 0 }
            return max(try system.sizes.measure(member, in: &context)[axis], 0)
        }
        let isAlong = try StackSettings.rules(of: view, in: &context).axis == axis
        var (length, gap) = (0.0, 0.0)
        for child in context.tree.children(of: view) where try StackLayout.isArranged(child, in: &context) {
            let own = try contentLength(axis, of: child, system, in: &context)
            length = isAlong ? length + gap + own : max(length, own)
            gap =
                try StackLayout.customSpacing(after: child, in: context)
                ?? StackSettings.spacing(of: view, in: &context)
        }
        return length
    }
}

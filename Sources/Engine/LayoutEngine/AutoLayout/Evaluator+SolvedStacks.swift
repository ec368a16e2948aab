import Cassowary
import Expressions
import Templates

/// The constraints that UIStackView installs, for a stack that other constraints reach.
extension Evaluator {
    private struct Arrangement {
        let stack: Int
        let style: StackStyle
        /// The rectangle of the stack that it arranges in.
        let guide: LayoutGuide
        let isMirrored: Bool
        var visible: [Int] = []
        var hidden: [Int] = []
    }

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

    private typealias Sum = [(view: Int, part: Part, times: Double)]

    mutating func addStack(_ stack: Int, to solve: inout Solve) throws {
        guard !views[stack].isAbsent else { return }
        var arrangement = Arrangement(
            stack: stack, style: try style(of: stack),
            guide: try flag(.arrangesInMargins, of: stack) == true ? .margins : .view,
            isMirrored: try isRightToLeft(stack))
        var (child, previous) = (views[stack].firstChild, (view: stack, part: Part.start))
        while child >= 0 {
            if try isHidden(child) {
                arrangement.hidden.append(child)
                let sum: Sum = [(child, .start, 1), (previous.view, previous.part, -1)]
                try add(sum, .equal, priority: SolverPriority.defaultOrigin, along: true, arrangement, to: &solve)
            } else {
                arrangement.visible.append(child)
                previous = (child, .end)
            }
            child = views[child].next
        }
        try distribute(arrangement, in: &solve)
        try align(arrangement, in: &solve)
    }

    /// A hidden view takes no room, whatever its own constraints say.
    mutating func collapseHiddenViews(in solve: inout Solve) throws {
        for (member, view) in solve.members.enumerated() where plan(of: view).placement == .stacked {
            guard try isHidden(view) else { continue }
            if try style(of: views[view].parent).axis == .vertical {
                solve.frames[member].height = 0
            } else {
                if try isRightToLeft(views[view].parent) { solve.frames[member].x += solve.frames[member].width }
                solve.frames[member].width = 0
            }
        }
    }

    private mutating func add(
        _ sum: Sum, _ relation: LinearRelation, _ value: Double = 0, priority: Double = SolverPriority.required,
        along isAlong: Bool, _ arrangement: Arrangement, to solve: inout Solve
    ) throws {
        let axis = isAlong ? arrangement.style.axis : arrangement.style.axis.crossing
        for (view, part, times) in sum {
            let mirrors = arrangement.isMirrored && axis == .horizontal && part != .size
            let attribute = part.attribute(on: axis).physical(isMirrored: mirrors)
            let item = Item(view, attribute, of: view == arrangement.stack ? arrangement.guide : .view)
            try add(item, in: arrangement.stack, times: mirrors ? -times : times, to: &solve)
        }
        solve.end(relation, value, priority: priority, because: .stack(arrangement.stack))
    }

    private mutating func distribute(_ arrangement: Arrangement, in solve: inout Solve) throws {
        let (stack, style, views) = (arrangement.stack, arrangement.style, arrangement.visible)
        func add(_ sum: Sum, _ relation: LinearRelation, _ value: Double = 0, at priority: Double = 1000) throws {
            try self.add(sum, relation, value, priority: priority, along: true, arrangement, to: &solve)
        }
        if style.stretchesGaps || views.isEmpty {
            try add([(stack, .size, 1)], .equal, at: Double(StackPriority.fitAlong.priority))
        }
        guard let first = views.first, let last = views.last else { return }
        try add([(first, .start, 1), (stack, .start, -1)], .equal)
        try add([(last, .end, 1), (stack, .end, -1)], .equal)

        let spacing = try spacing(of: stack)
        let usesBaselines = try arrangesByBaselines(stack)
        func gap(_ index: Int, _ sign: Double) -> Sum {
            [
                (views[index], usesBaselines ? .firstBaseline : .start, sign),
                (views[index - 1], usesBaselines ? .lastBaseline : .end, -sign),
            ]
        }
        func pitch(_ index: Int, _ sign: Double) -> Sum {
            [(views[index], .center, sign), (views[index - 1], .center, -sign)]
        }
        for index in views.indices.dropFirst() {
            try add(gap(index, 1), style.stretchesGaps ? .atLeast : .equal, spacing)
            switch style.distribution {
            case .fillEqually: try add([(views[index], .size, 1), (first, .size, -1)], .equal)
            case .equalSpacing where index > 1: try add(gap(index, 1) + gap(1, -1), .equal)
            case .equalCentering where index > 1:
                try add(pitch(index, 1) + pitch(1, -1), .equal, at: StackPriority.centering(at: index))
            default: break
            }
        }
        if style.distribution == .fill, style.axis == .horizontal {
            let texts = try views.filter { try wraps($0) || states(.configuration, on: $0) }
            for text in texts.dropFirst() {
                try add([(text, .size, 1), (texts[0], .size, -1)], .equal, at: StackPriority.equalTextWidths)
            }
        }
        guard style.distribution == .fillProportionally else { return }
        let sizes = try views.map { try contentLength(style.axis, of: $0, in: solve) }
        let total = sizes.reduce(spacing * Double(views.count - 1), +)
        for (index, view) in views.enumerated() where total > 0 {
            try add(
                [(view, .size, 1), (stack, .size, -sizes[index] / total)], .equal,
                at: StackPriority.proportion(at: index))
        }
    }

    /// A view's intrinsic size; for a stack, its content's.
    private mutating func contentLength(_ axis: Axis, of view: Int, in solve: Solve) throws -> Double {
        guard plan(of: view).kind == .stackView else {
            return try solve.member(views[view], at: view).map {
                max(try intrinsicSize(ofMember: $0, in: solve)[axis], 0)
            } ?? 0
        }
        let isAlong = try style(of: view).axis == axis
        var (length, gap) = (0.0, 0.0)
        var child = try firstVisible(from: views[view].firstChild)
        while child >= 0 {
            let own = try contentLength(axis, of: child, in: solve)
            (length, gap) = (isAlong ? length + gap + own : max(length, own), try spacing(of: view))
            child = try firstVisible(from: views[child].next)
        }
        return length
    }

    private mutating func align(_ arrangement: Arrangement, in solve: inout Solve) throws {
        let (stack, alignment, views) = (arrangement.stack, arrangement.style.alignment, arrangement.visible)
        func add(_ view: Int, _ part: Part, _ relation: LinearRelation, to other: Int, at priority: Double = 1000)
            throws
        {
            try self.add(
                [(view, part, 1), (other, part, -1)], relation, priority: priority, along: false, arrangement,
                to: &solve)
        }
        func shrink(_ view: Int, at priority: Double) throws {
            try self.add([(view, .size, 1)], .equal, priority: priority, along: false, arrangement, to: &solve)
        }
        if alignment != .fill || views.isEmpty { try shrink(stack, at: Double(StackPriority.fitAcross.priority)) }
        for (index, view) in (views + arrangement.hidden).enumerated() {
            let isVisible = index < views.count
            // In Interface Builder's frames a control hangs over the top of a row that a label leads.
            let overhangs =
                alignment == .firstBaseline && program.template.semantics.controlsOverhangBaselineRows && isVisible
                && plan(of: views[0]).kind == .label && [.button, .textField].contains(plan(of: view).kind)
            if isVisible && !overhangs || alignment == .fill || alignment == .start {
                try add(view, .start, alignment == .fill || alignment == .start ? .equal : .atLeast, to: stack)
            }
            if isVisible || alignment == .fill || alignment == .end {
                try add(view, .end, alignment == .fill || alignment == .end ? .equal : .atMost, to: stack)
            }
            if alignment == .center { try add(view, .center, .equal, to: stack) }
            if alignment != .fill { try shrink(view, at: StackPriority.fitView) }
            guard arrangement.style.alignsBaselines, isVisible else { continue }
            let isFirst = alignment == .firstBaseline
            if index > 0 { try add(view, isFirst ? .firstBaseline : .lastBaseline, .equal, to: views[0]) }
            try add(view, isFirst ? .start : .end, .equal, to: stack, at: SolverPriority.defaultOrigin)
        }
    }
}

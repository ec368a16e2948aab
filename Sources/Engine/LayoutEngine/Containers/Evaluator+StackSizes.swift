import Expressions
import Templates

/// What sizes a stack and its children ask for. All are of alignment rectangles, as in Auto Layout.
extension Evaluator {
    /// The frame size that a stacked view has before its stack shares out the room.
    mutating func naturalSize(_ axis: Axis, ofStacked view: Int) throws -> Double {
        if let written = activeSlot(stating: .size(on: axis), of: view) { return max(try read(written, of: view), 0) }
        if plan(of: view).kind == .stackView { return try read(SlotOffset.auto(axis), of: view) }
        return try arrangedIntrinsicSize(axis, of: view) ?? 0
    }

    @inline(__always)
    mutating func arrangedIntrinsicSize(_ axis: Axis, of view: Int) throws -> Double? {
        switch plan(of: view).kind {
        case _ where plan(of: view).fixedSize[axis] != ViewPlan.measured: return try intrinsicSize(axis, of: view)
        case .label, .button: return try read(SlotOffset.auto(axis), of: view)
        case .textView where try flag(.isScrollEnabled, of: view) ?? true: return nil
        default: return try intrinsicSize(axis, of: view)
        }
    }

    /// A stack's `auto`.
    mutating func naturalSize(_ axis: Axis, ofStack stack: Int) throws -> Double {
        let style = try style(of: stack)
        var (size, previous) = (0.0, -1)
        if axis != style.axis, style.alignsBaselines {
            size = try baselineSpan(of: stack, style: style).height
        } else {
            var child = try firstVisible(from: views[stack].firstChild)
            while child >= 0 {
                let own = max(
                    try naturalSize(axis, ofStacked: child) - plan(of: child).alignmentInsets.total(on: axis), 0)
                size = axis == style.axis ? size + own + (try gap(between: previous, and: child)) : max(size, own)
                (previous, child) = (child, try firstVisible(from: views[child].next))
            }
        }
        size += try margins(axis, of: stack).total
        guard try marginsGrow(axis, of: stack), hangsFromStart(stack, on: axis), views[stack].parent != View.viewport,
            try safeAreaOverlap(.end(of: axis), of: stack, size: size) > 0
        else { return size }
        // Growing by the overlap makes the stack overlap more, until it has taken in the whole inset.
        return try size - safeAreaOverlap(.end(of: axis), of: stack)
            + safeAreaOverlap(.end(of: axis), of: stack, size: .infinity)
    }

    @inline(__always)
    mutating func firstVisible(from first: Int) throws -> Int {
        var view = first
        while view >= 0, try isHidden(view) { view = views[view].next }
        try spend(steps: 8)
        return view
    }

    @inline(__always)
    mutating func gap(between previous: Int, and view: Int) throws -> Double {
        guard previous >= 0 else { return 0 }
        let stack = views[view].parent
        let spacing = try spacing(of: stack)
        return try arrangesByBaselines(stack) ? baselineGap(spacing, between: previous, and: view) : spacing
    }

    private mutating func baselineGap(_ spacing: Double, between previous: Int, and view: Int) throws -> Double {
        let above = try baselines(of: previous, height: naturalSize(.vertical, ofStacked: previous)).last
        return try spacing - above - baselines(of: view, height: naturalSize(.vertical, ofStacked: view)).first
    }

    /// How far a view's first baseline is below its top, and its last above its bottom.
    mutating func baselines(of view: Int, height: Double) throws -> (first: Double, last: Double) {
        guard plan(of: view).kind == .stackView else { return try textBaselines(of: view, height: height) ?? (0, 0) }
        func distance(isFirst: Bool) throws -> Double {
            var (inner, distance) = (view, 0.0)
            while let child = try baselineChild(of: inner, isFirst: isFirst) {
                (inner, distance) = (child, distance + (try margins(of: inner)[isFirst ? .top : .bottom]))
            }
            let own =
                inner == view ? nil : try textBaselines(of: inner, height: naturalSize(.vertical, ofStacked: inner))
            return distance + ((isFirst ? own?.first : own?.last) ?? 0)
        }
        return (try distance(isFirst: true), try distance(isFirst: false))
    }

    /// The view that gives a view its baseline: itself, unless it is a stack.
    mutating func baselineView(of view: Int, isFirst: Bool) throws -> Int {
        var inner = view
        while let child = try baselineChild(of: inner, isFirst: isFirst) { inner = child }
        return inner
    }

    /// A column has the baselines of its first and last views, and a row those of its first view that has text.
    private mutating func baselineChild(of stack: Int, isFirst: Bool) throws -> Int? {
        guard plan(of: stack).kind == .stackView else { return nil }
        let isColumn = try style(of: stack).axis == .vertical
        var (child, found): (Int, Int?) = (try firstVisible(from: views[stack].firstChild), nil)
        while child >= 0 {
            let hasText = try plan(of: child).kind == .stackView || textBaselines(of: child, height: 0) != nil
            if isColumn ? isFirst : hasText { return child }
            if isColumn { found = child }
            child = try firstVisible(from: views[child].next)
        }
        return found
    }

    /// How far below a view's top the baseline is that its row lines up.
    mutating func alignedBaseline(of view: Int, height: Double, style: StackStyle) throws -> Double {
        let baselines = try baselines(of: view, height: height)
        return style.alignment == .firstBaseline ? baselines.first : height - baselines.last
    }

    /// How high a row is with its baselines lined up, and how far down that line is.
    mutating func baselineSpan(of stack: Int, style: StackStyle) throws -> (height: Double, line: Double) {
        var (above, below) = (0.0, 0.0)
        var child = try firstVisible(from: views[stack].firstChild)
        while child >= 0 {
            let height =
                try naturalSize(.vertical, ofStacked: child) - plan(of: child).alignmentInsets.total(on: .vertical)
            let baseline = try alignedBaseline(of: child, height: height, style: style)
            (above, below) = (max(above, baseline), max(below, height - baseline))
            child = try firstVisible(from: views[child].next)
        }
        return (above + below, above)
    }

    @inline(__always)
    mutating func wraps(_ view: Int) throws -> Bool {
        switch plan(of: view).kind {
        case .label: try lineLimit(of: view) != 1
        case .textView: try flag(.isScrollEnabled, of: view) == false
        // A button without a configuration may wrap its title too, but asks for no more height when it does.
        case .button: try states(.configuration, on: view) && lineLimit(of: view) != 1 && text(of: view) != nil
        default: false
        }
    }

    @inline(__always)
    mutating func priorities(_ axis: Axis, of view: Int) throws -> (resistance: Double, hugging: Double) {
        (
            try number(.compressionResistance, axis.index, of: view) ?? plan(of: view).resistance[axis],
            try number(.hugging, axis.index, of: view) ?? plan(of: view).hugging[axis]
        )
    }

    /// Whether a view's written size outranks all that its content could ask for, so that it need not be measured.
    @inline(__always)
    mutating func isOverruled(_ axis: Axis, of view: Int) throws -> Bool {
        guard let slot = activeSlot(stating: .size(on: axis), of: view), plan(of: view).kind != .stackView else {
            return false
        }
        _ = try read(slot, of: view)
        let (resistance, hugging) = try priorities(axis, of: view)
        return max(resistance, hugging) < StackPriority.writtenSize
            && !marks(at: slot, of: view).contains(.readsParent(axis))
    }

    /// What a stacked view's written size and its content ask of its size.
    mutating func curve(_ axis: Axis, ofStacked view: Int) throws -> Curve {
        let insets = plan(of: view).alignmentInsets.total(on: axis)
        var content: Curve?
        if plan(of: view).kind == .stackView {
            let index = Int(try read(SlotOffset.trial(axis), of: view))
            content = index > 0 ? curves.remembered[index - 1] : nil
        } else if let intrinsic = try arrangedIntrinsicSize(axis, of: view) {
            var (resistance, hugging) = try priorities(axis, of: view)
            // Text that can wrap gives way first.
            if axis == .horizontal, try wraps(view) { resistance -= 0.5 }
            content = curves.wish(for: intrinsic - insets, resistance: resistance, hugging: hugging)
        }
        guard let slot = activeSlot(stating: .size(on: axis), of: view) else { return content ?? CurvePool.flat }
        let written = try read(slot, of: view)
        // A share of the stack says nothing of how large the stack should be.
        if marks(at: slot, of: view).contains(.readsParent(axis)), isSizeOnTrial(axis, of: views[view].parent) {
            return content ?? CurvePool.flat
        }
        let priority = StackPriority.writtenSize
        let wish = curves.wish(for: written - insets, resistance: priority, hugging: priority)
        return content.map { curves.combine(wish, $0, by: .sum) } ?? wish
    }

    /// The curve of a stack inside another, as one more than its index among the remembered ones.
    mutating func stackCurve(_ axis: Axis, of stack: Int) throws -> Int {
        let style = try style(of: stack)
        beginTrial(of: stack, on: axis)
        let items = try collectItems(of: stack, on: axis, style: style)
        var curve: Curve
        if axis == style.axis {
            curve = combined(items).whole
            if style.stretchesGaps, items.count > 1 {
                curve = curves.combine(curve, curves.line(StackPriority.fitAlong), by: .merge)
            }
        } else {
            let fills = style.alignment == .fill
            let span = style.alignsBaselines ? try baselineSpan(of: stack, style: style).height : nil
            for item in items {
                curves.addOperand(fills ? stackItems[item].curve : curves.loosened(stackItems[item].curve))
            }
            if !fills { curves.addOperand(curves.line(StackPriority.fitAcross)) }
            if let span { curves.addOperand(curves.wish(for: span, resistance: 750, hugging: 0)) }
            curve = curves.combineOperands(by: .sum)
        }
        stackItems.truncate(to: items.lowerBound)
        curve.minimum += try margins(of: stack).total(on: axis)
        endTrial()
        try chargeCurves()
        curves.remembered.append(curve)
        return curves.remembered.count
    }
}

import Expressions
import Templates

/// Placing a stack's children. This is the direct solution of the constraints that UIStackView would install.
extension Evaluator {
    /// The position or size of a stacked view.
    mutating func stacked(_ attribute: FrameAttribute, of view: Int) throws -> Double {
        let (stack, axis) = (views[view].parent, attribute.axis)
        let (style, insets) = (try style(of: stack), plan(of: view).alignmentInsets)
        guard axis == style.axis else {
            return attribute.isSize
                ? try crossSize(axis, of: view, style: style) + insets.total(on: axis)
                : try crossOrigin(axis, of: view, style: style) - insets.start(on: axis)
        }
        _ = try read(SlotOffset.arrangement(axis), of: stack)
        // Along either axis, the arrangement leaves the position in `x` and the size in `width`.
        return attribute.isSize ? placed[view].width + insets.total(on: axis) : placed[view].x - insets.start(on: axis)
    }

    /// Offers a view the place of its alignment rectangle.
    @inline(__always)
    mutating func offer(start: Double, length: Double, on axis: Axis, to view: Int) {
        let insets = plan(of: view).alignmentInsets
        offer(start - insets.start(on: axis), to: SlotOffset.origin(axis), of: view)
        offer(length + insets.total(on: axis), to: SlotOffset.size(axis), of: view)
    }

    @inline(__always)
    private mutating func room(_ axis: Axis, in stack: Int) throws -> Double {
        max(try abs(size(axis, of: stack)) - margins(axis, of: stack).total, 0)
    }

    private mutating func crossSize(_ axis: Axis, of view: Int, style: StackStyle) throws -> Double {
        let stack = views[view].parent
        let (room, start) = (try room(axis, in: stack), try margins(axis, of: stack).start)
        guard style.alignment != .fill else {
            // The first child does the work for all.
            var child = level == Trial.none && views[view].previous < 0 ? view : -1
            while child >= 0 {
                offer(start: start, length: room, on: axis, to: child)
                child = views[child].next
            }
            return room
        }
        if style.alignment == .start, axis == .vertical {
            offer(start - plan(of: view).alignmentInsets.top, to: SlotOffset.origin(axis), of: view)
        }
        if try isOverruled(axis, of: view) {
            let written = try naturalSize(axis, ofStacked: view) - plan(of: view).alignmentInsets.total(on: axis)
            return min(max(written, 0), room)
        }
        let natural = curves.size(of: try curve(axis, ofStacked: view))
        guard natural > room, axis == .horizontal, plan(of: view).kind != .textView,
            activeSlot(stating: .width, of: view) == nil, try wraps(view), room > 0
        else { return min(natural, room) }
        return try textSize(of: view, wrappingAt: room).width
    }

    private mutating func crossOrigin(_ axis: Axis, of view: Int, style: StackStyle) throws -> Double {
        let stack = views[view].parent
        let start = try margins(axis, of: stack).start
        guard style.alignment != .fill else { return start }
        let size = try size(axis, of: view) - plan(of: view).alignmentInsets.total(on: axis)
        let spare = try room(axis, in: stack) - size
        switch style.alignment {
        case .center: return start + spare / 2
        case .firstBaseline, .lastBaseline:
            let line = try read(SlotOffset.arrangement(axis), of: stack)
            return start + max(min(line - (try alignedBaseline(of: view, height: size, style: style)), spare), 0)
        default:
            let isMirrored = try axis == .horizontal && isRightToLeft(stack)
            return start + ((style.alignment == .end) != isMirrored ? spare : 0)
        }
    }

    /// Places the children along the axis. Across it, gives the line that baselines share.
    mutating func arrangeStack(_ stack: Int, on axis: Axis) throws -> Double {
        let (style, room) = (try style(of: stack), try room(axis, in: stack))
        guard axis == style.axis else {
            let span = try baselineSpan(of: stack, style: style)
            return span.line + (style.alignment == .lastBaseline ? room - span.height : 0)
        }
        let start = try margins(axis, of: stack).start
        let isMirrored = try axis == .horizontal && isRightToLeft(stack)
        let items = try collectItems(of: stack, on: axis, style: style)
        if style.distribution == .fillProportionally { try addProportions(to: items, of: room, on: axis) }
        let spreads = style.stretchesGaps && items.count > 1
        share(room, among: items, stretches: !spreads)
        let gaps =
            spreads ? widenedGaps(between: items, in: room, centering: style.distribution == .equalCentering) : nil

        var (end, item, child) = (0.0, items.lowerBound, views[stack].firstChild)
        while child >= 0 {
            var size = 0.0
            if item < items.upperBound, stackItems[item].view == child {
                end += gaps?[item - items.lowerBound] ?? stackItems[item].gap
                (size, item) = (stackItems[item].size, item + 1)
            }
            (placed[child].x, placed[child].width) = (start + (isMirrored ? room - end - size : end), size)
            offer(start: placed[child].x, length: size, on: axis, to: child)
            (end, child) = (end + size, views[child].next)
        }
        stackItems.truncate(to: items.lowerBound)
        try chargeCurves()
        return end
    }

    /// Puts the visible children on `stackItems`, from where the caller takes them off again.
    mutating func collectItems(of stack: Int, on axis: Axis, style: StackStyle) throws -> Range<Int> {
        let first = stackItems.count
        var (previous, child) = (-1, try firstVisible(from: views[stack].firstChild))
        while child >= 0 {
            let isAlong = axis == style.axis
            let item = StackItem(
                view: child, curve: try curve(axis, ofStacked: child),
                isEqual: try isAlong && getsEqualSize(child, style: style),
                gap: isAlong ? try gap(between: previous, and: child) : 0)
            stackItems.append(item)
            (previous, child) = (child, try firstVisible(from: views[child].next))
        }
        return first..<stackItems.count
    }

    private mutating func getsEqualSize(_ view: Int, style: StackStyle) throws -> Bool {
        if style.distribution == .fillEqually { return true }
        guard style.distribution == .fill, style.axis == .horizontal, activeSlot(stating: .width, of: view) == nil,
            try wraps(view) || states(.configuration, on: view)
        else { return false }
        let (resistance, hugging) = try priorities(.horizontal, of: view)
        return max(resistance, hugging) < StackPriority.equalTextWidths
    }

    private mutating func addProportions(to items: Range<Int>, of room: Double, on axis: Axis) throws {
        var total = 0.0
        for item in items {
            let view = stackItems[item].view
            let content =
                plan(of: view).kind == .stackView
                ? try read(SlotOffset.auto(axis), of: view) : try arrangedIntrinsicSize(axis, of: view) ?? 0
            stackItems[item].size = max(content - plan(of: view).alignmentInsets.total(on: axis), 0)
            total += stackItems[item].size + stackItems[item].gap
        }
        guard total > 0 else { return }
        for item in items {
            let priority = StackPriority.proportion(at: item - items.lowerBound)
            let share = curves.wish(for: room * stackItems[item].size / total, resistance: priority, hugging: priority)
            stackItems[item].curve = curves.combine(stackItems[item].curve, share, by: .sum)
        }
    }

    /// The curve of the items side by side with their gaps, and that of the equal ones among them.
    mutating func combined(_ items: Range<Int>) -> (whole: Curve, equal: Curve, equalCount: Int) {
        var (equalCount, gaps) = (0, 0.0)
        for item in items where stackItems[item].isEqual {
            curves.addOperand(stackItems[item].curve)
            equalCount += 1
        }
        var equal = curves.combineOperands(by: .sum)
        if equalCount > 1 { equal = curves.spread(equal, over: equalCount) }
        if equalCount > 0 { curves.addOperand(equal) }
        for item in items {
            if !stackItems[item].isEqual { curves.addOperand(stackItems[item].curve) }
            gaps += stackItems[item].gap
        }
        var whole = curves.combineOperands(by: .merge)
        whole.minimum += gaps
        return (whole, equal, equalCount)
    }

    /// Hands out room where it costs least. Among equals the first takes it.
    private mutating func share(_ room: Double, among items: Range<Int>, stretches: Bool) {
        // Most often the stack is just as large as its items ask, and there is nothing to weigh.
        var spare = room
        for item in items {
            stackItems[item].size = stackItems[item].isEqual ? .infinity : curves.size(of: stackItems[item].curve)
            spare -= stackItems[item].size + stackItems[item].gap
        }
        guard abs(spare) > 1e-9 else { return }

        let (whole, equal, equalCount) = combined(items)
        let total = stretches ? room : min(room, curves.size(of: whole))
        let slope = curves.slope(of: whole, at: total)
        var contested = max(total - curves.size(of: whole, below: slope), 0)
        func size(of curve: Curve, in curves: borrowing CurvePool) -> Double {
            let extra = min(contested, curves.length(of: curve, at: slope))
            contested -= extra
            return curves.size(of: curve, below: slope) + extra
        }
        var equalSize: Double?
        for item in items {
            if stackItems[item].isEqual, equalSize == nil {
                equalSize = size(of: equal, in: curves) / Double(equalCount)
            }
            stackItems[item].size =
                stackItems[item].isEqual ? equalSize ?? 0 : size(of: stackItems[item].curve, in: curves)
        }
    }

    /// The gap before each item when the gaps take the spare room.
    private func widenedGaps(between items: Range<Int>, in room: Double, centering: Bool) -> [Double] {
        var gaps = items.map { stackItems[$0].gap }
        var spare = max(items.reduce(room) { $0 - stackItems[$1].size - stackItems[$1].gap }, 0)
        guard centering else { return [0] + gaps.dropFirst().map { $0 + spare / Double(items.count - 1) } }

        // Distances between centres are made equal to the first in turn, for as long as there is room.
        let least =
            [0] + items.dropFirst().map { stackItems[$0].gap + (stackItems[$0 - 1].size + stackItems[$0].size) / 2 }
        var (count, distance) = (1, least[1])
        while count + 1 < least.count {
            let next = least[count + 1]
            let cost = next > distance ? (next - distance) * Double(count) : distance - next
            guard cost <= spare else { break }
            (count, distance, spare) = (count + 1, max(distance, next), spare - cost)
        }
        if count + 1 < least.count, least[count + 1] < distance {
            gaps[count + 1] += spare
        } else {
            distance += spare / Double(count)
        }
        for index in 1...count { gaps[index] += distance - least[index] }
        return gaps
    }
}

import Expressions
import Templates

/// A stack view that no constraint reaches. This is the exact solution of its `StackRules`, found with no solver: each
/// child has a curve of cost against size, and room goes where it costs least.
enum StackLayout: ContainerLayout {
    static var ownSlotCount: Int { 4 }

    /// The slot that refers to a stack's own curve, which the stack round it asks for.
    static func curveSlot(_ axis: Axis) -> SlotKey { .own(axis.index) }

    /// The slot that `contentSize` offers the stack's `Firmness` to. It is only ever peeked at.
    static func firmnessSlot(_ axis: Axis) -> SlotKey { .own(2 + axis.index) }

    static func ownValue(_ index: Int, of stack: ViewID, in context: inout LayoutContext) throws -> Double {
        try StackCurves.curve(index == 0 ? .horizontal : .vertical, ofStack: stack, in: &context).slotValue
    }

    static func sharesSettings(stating settings: SettingSet) -> Bool { true }

    static func contentSize(_ axis: Axis, of stack: ViewID, in context: inout LayoutContext) throws -> Double {
        let rules = try StackSettings.rules(of: stack, in: &context)
        var size = 0.0
        var firmness: Firmness = []
        if axis != rules.axis, let line = rules.baseline {
            size = try StackBaselines.band(of: stack, on: line, in: &context).height
        } else {
            var previous: ViewID?
            var (tally, textCount): (Firmness.Tally, Int) = (Firmness.Tally(), 0)
            for child in context.tree.children(of: stack) where try isArranged(child, in: &context) {
                let natural = try IntrinsicSize.natural(axis, of: child, in: &context)
                let own = try max(natural - AlignmentInsets.of(child, in: &context).total(on: axis), 0)
                size =
                    axis == rules.axis
                    ? try size + own + gap(between: previous, and: child, of: stack, in: &context) : max(size, own)
                previous = child
                tally.add(try Firmness.of(child, on: axis, in: &context), size: own)
                if try axis == rules.axis && rules.tiesText(child, in: &context) { textCount += 1 }
            }
            firmness =
                axis == rules.axis ? tally.along(rules, tiesTexts: textCount > 1) : tally.across(rules, largest: size)
        }
        size += try StackSettings.margins(axis, of: stack, in: &context).total
        guard try StackSettings.marginsGrow(axis, of: stack, in: &context) else {
            context.offer(Double(firmness.rawValue), to: firmnessSlot(axis), of: stack)
            return size
        }
        guard context.hangsFromStart(stack, on: axis), context.tree.parent(of: stack) != .viewport,
            try SafeArea.overlap(.end(of: axis), of: stack, size: size, in: &context) > 0
        else { return size }
        // Growing by the overlap makes the stack overlap more, until it has taken in the whole inset.
        return try size - SafeArea.overlap(.end(of: axis), of: stack, in: &context)
            + SafeArea.overlap(.end(of: axis), of: stack, size: .infinity, in: &context)
    }

    /// Places the children along the axis. Across it each child is placed alone, and this gives their shared baseline.
    static func placeChildren(_ axis: Axis, of stack: ViewID, in context: inout LayoutContext) throws -> Double {
        let rules = try StackSettings.rules(of: stack, in: &context)
        let room = try room(axis, of: stack, in: &context)
        guard axis == rules.axis else {
            let band = try StackBaselines.band(of: stack, on: rules.baseline ?? .last, in: &context)
            return band.line + (rules.baseline == .last ? room.length - band.height : 0)
        }
        let isMirrored = try axis == .horizontal && context.isRightToLeft(stack)
        let items = try StackSharing.sizedItems(of: stack, in: room.length, rules: rules, in: &context)
        let spreads = rules.stretchesGaps && items.count > 1
        let gaps = spreads ? context.stackItems.widenedGaps(between: items, in: room.length, by: rules.gaps) : nil

        // A hidden child is no item. It has no size, and stands where the item before it ends.
        var (end, item) = (0.0, items.lowerBound)
        for child in context.tree.children(of: stack) {
            var size = 0.0
            if item < items.upperBound, context.stackItems[item].view == child {
                end += gaps?[item - items.lowerBound] ?? context.stackItems[item].gap
                (size, item) = (context.stackItems[item].size, item + 1)
            }
            let span = try Span(start: room.start + (isMirrored ? room.length - end - size : end), length: size)
                .outset(by: AlignmentInsets.of(child, in: &context), on: axis)
            context.place(child, at: span, on: axis)
            context.offer(span, on: axis, to: child)
            end += size
        }
        context.stackItems.release(items)
        try context.chargeCurves()
        return end
    }

    static func origin(_ axis: Axis, of child: ViewID, childOf stack: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        let rules = try StackSettings.rules(of: stack, in: &context)
        if axis == rules.axis { return try placedSpan(axis, of: child, childOf: stack, in: &context).start }
        return try crossOrigin(axis, of: child, childOf: stack, rules: rules, in: &context)
            - AlignmentInsets.of(child, in: &context).start(on: axis)
    }

    static func size(_ axis: Axis, of child: ViewID, childOf stack: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        let rules = try StackSettings.rules(of: stack, in: &context)
        if axis == rules.axis { return try placedSpan(axis, of: child, childOf: stack, in: &context).length }
        let aligned = Span(start: 0, length: try crossSize(axis, of: child, childOf: stack, rules: rules, in: &context))
        return try aligned.outset(by: AlignmentInsets.of(child, in: &context), on: axis).length
    }

    /// Whether a child takes room in its stack, which a hidden one does not.
    @inline(__always)
    static func isArranged(_ child: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.spend(steps: 8)
        return try !context.isHidden(child)
    }

    @inline(__always)
    static func customSpacing(after child: ViewID, in context: borrowing LayoutContext) -> Double? {
        context.tree.template.semantics.hasCustomSpacing
            ? context.tree.template.nodes[context.tree[child].node.index].facts.spacingAfter : nil
    }

    /// The least distance between two children.
    @inline(__always)
    static func gap(between previous: ViewID?, and child: ViewID, of stack: ViewID, in context: inout LayoutContext)
        throws
        -> Double
    {
        guard let previous else { return 0 }
        let spacing = try customSpacing(after: previous, in: context) ?? StackSettings.spacing(of: stack, in: &context)
        guard try StackSettings.spacesBaselines(stack, in: &context) else { return spacing }
        return try StackBaselines.gap(spacing, between: previous, and: child, in: &context)
    }

    /// The part of the stack inside its margins.
    @inline(__always)
    private static func room(_ axis: Axis, of stack: ViewID, in context: inout LayoutContext) throws -> Span {
        let size = abs(try context.size(axis, of: stack))
        let margins = try StackSettings.margins(axis, of: stack, in: &context)
        return Span(start: margins.start, length: max(size - margins.total, 0))
    }

    /// The size of a child's alignment rectangle across the axis.
    private static func crossSize(
        _ axis: Axis, of child: ViewID, childOf stack: ViewID, rules: StackRules, in context: inout LayoutContext
    ) throws -> Double {
        let room = try room(axis, of: stack, in: &context)
        guard !rules.fills else {
            // Every child gets the same, so the first does the work for all.
            guard !context.restsOnTrial, context.tree[child].previous == nil else { return room.length }
            for sibling in context.tree.children(of: stack) {
                context.offer(
                    try room.outset(by: AlignmentInsets.of(sibling, in: &context), on: axis), on: axis, to: sibling)
            }
            return room.length
        }
        let insets = try AlignmentInsets.of(child, in: &context)
        if rules.pins == .start, axis == .vertical {
            context.offer(room.start - insets.top, to: .origin(axis), of: child)
        }
        if try StackCurves.isOverruled(axis, of: child, in: &context) || isFirmStack(child, on: axis, in: context) {
            let natural = try IntrinsicSize.natural(axis, of: child, in: &context) - insets.total(on: axis)
            return min(max(natural, 0), room.length)
        }
        let curve = try StackCurves.curve(axis, ofChild: child, in: &context)
        let natural = context.curves.size(of: curve)
        // A text that has to wrap is as wide as its longest line.
        guard natural > room.length, axis == .horizontal, context.tree[child].kind != .textView,
            context.activeSlot(stating: .width, of: child) == nil, try ViewText.wraps(child, in: &context),
            room.length > 0
        else { return min(natural, room.length) }
        return try TextSizes.size(of: child, wrappingAt: room.length, in: &context).width
    }

    /// Whether a child is a stack that is known to want its natural size.
    @inline(__always)
    private static func isFirmStack(_ child: ViewID, on axis: Axis, in context: borrowing LayoutContext) -> Bool {
        context.tree[child].container == .stack && context.tree.slot(stating: .size(on: axis), of: child) == nil
            && Firmness.noted(for: child, on: axis, in: context).contains(.holds)
    }

    /// Where a child's alignment rectangle starts across the axis.
    private static func crossOrigin(
        _ axis: Axis, of child: ViewID, childOf stack: ViewID, rules: StackRules, in context: inout LayoutContext
    ) throws -> Double {
        let start = try StackSettings.margins(axis, of: stack, in: &context).start
        guard !rules.fills else { return start }
        let size = try context.size(axis, of: child) - AlignmentInsets.of(child, in: &context).total(on: axis)
        let spare = try room(axis, of: stack, in: &context).length - size
        if rules.centers { return start + spare / 2 }
        if let line = rules.baseline {
            let shared = try context.read(.arrangement(axis), of: stack)
            let own = try Baselines.of(child, height: size, in: &context).depth(of: line, inHeight: size)
            return start + max(min(shared - own, spare), 0)
        }
        let isMirrored = try axis == .horizontal && context.isRightToLeft(stack)
        return start + ((rules.pins == .end) != isMirrored ? spare : 0)
    }
}

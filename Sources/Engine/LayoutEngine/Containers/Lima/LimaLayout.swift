import Expressions
import Templates

/// Lima's rows and columns, which it calls boxes, and its anchor, root, scroll and cell views. This is the direct
/// solution of the constraints that Lima would install.
enum LimaLayout: ContainerLayout {
    static var ownSlotCount: Int { LimaSlot.allCases.count }
    static var isReentrant: Bool { false }

    static func ownValue(_ index: Int, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        switch LimaSlot(rawValue: index) {
        case .pins: Double(try LimaSettings.packedPins(of: view, in: &context))
        case .horizontalCurve: try LimaCurves.curve(.horizontal, ofContainer: view, in: &context).slotValue
        case .verticalCurve: try LimaCurves.curve(.vertical, ofContainer: view, in: &context).slotValue
        case .firstBaseline: try LimaBaselines.distance(to: .first, of: view, in: &context)
        case .lastBaseline: try LimaBaselines.distance(to: .last, of: view, in: &context)
        case .columnCurves: try LimaGrid.columnCurves(of: view, in: &context).slotValue
        case .longestRow: Double(try LimaGrid.longestRow(of: view, in: &context).index)
        case nil: 0
        }
    }

    /// Each container with rival margins must read its own, to be warned of them.
    static func sharesSettings(stating settings: SettingSet) -> Bool { !LimaSettings.hasRivalMargins(settings) }

    static func keepsChildrenInSafeArea(_ view: ViewID, in context: inout LayoutContext) throws -> Bool {
        try LimaSettings.avoidsSafeArea(view, in: &context)
    }

    /// The size that the container's curve likes best. The safe area counts where its overlap cannot depend on that.
    static func autoSize(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        let curve = try LimaCurves.remembered(axis, of: view, in: &context)
        var size = context.curves.size(of: curve)
        guard try LimaSettings.overlapsSafeArea(view, in: &context) else { return size }
        if context.tree.parent(of: view) == .viewport {
            size += try SafeArea.overlap(.end(of: axis), of: view, in: &context)
        }
        if context.hangsFromStart(view, on: axis) {
            size += try SafeArea.overlap(.start(of: axis), of: view, in: &context)
        }
        return size
    }

    /// Only a scroll view is asked, since `autoSize` has no use for this.
    static func contentSize(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double {
        try PlainLayout.childrenExtent(axis, of: view, in: &context)
    }

    /// Places a box's children along its axis. Across it each child is placed alone, and this gives their shared baseline.
    static func placeChildren(_ axis: Axis, of box: ViewID, in context: inout LayoutContext) throws -> Double {
        var pins = try LimaSettings.pins(axis, of: box, in: &context)
        guard context.tree[box].limaRole?.axis == axis else {
            let band = try LimaBaselines.band(ofRow: box, in: &context)
            return try position(of: band.height, pinned: pins, axis, of: box, in: &context) + band.line
        }
        let room = try room(axis, of: box, in: &context)
        let items = try LimaCurves.collectItems(of: box, on: axis, in: &context)
        if try !LimaGrid.copyWidths(to: items, ofRow: box, in: &context), !items.isEmpty {
            share(pins == .both ? room.length : nil, among: items, of: box, on: axis, in: &context)
        }
        let isMirrored = try axis == .horizontal && context.isRightToLeft(box)
        if pins == .both { pins = isMirrored ? .end : .start }
        var length = 0.0
        for index in items { length = length + context.limaItems[index].gap + context.limaItems[index].size }
        let start = pins == .end ? room.start + room.length - length : room.start

        var end = 0.0
        for index in items {
            let item = context.limaItems[index]
            end += item.gap + item.size
            let span = try Span(start: start + (isMirrored ? length - end : end - item.size), length: item.size)
                .outset(by: AlignmentInsets.of(item.view, in: &context), on: axis)
            context.place(item.view, at: span, on: axis)
            context.offer(span.start, to: .origin(axis), of: item.view)
            if !item.isFixed { context.offer(span.length, to: .size(axis), of: item.view) }
        }
        context.limaItems.release(items)
        try context.chargeCurves()
        return length
    }

    static func size(_ axis: Axis, of child: ViewID, childOf parent: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        guard try LimaSettings.isDisplayable(child, in: &context) else { return 0 }
        let insets = try AlignmentInsets.of(child, in: &context).total(on: axis)
        if let fixed = try LimaCurves.fixedSize(axis, ofChild: child, in: &context) { return fixed + insets }
        if context.tree[parent].limaRole?.axis == axis {
            return try placedSpan(axis, of: child, childOf: parent, in: &context).length
        }
        if try LimaSettings.pins(axis, ofChild: child, in: &context) == .both,
            try !LimaBaselines.areAligned(inRow: parent, in: &context)
        {
            var room = try room(axis, of: parent, in: &context)
            room.length = max(room.length, 0)
            if !context.restsOnTrial { try offer(room, on: axis, toFill: child, childOf: parent, in: &context) }
            return room.length + insets
        }
        let curve = try LimaCurves.curve(axis, ofChild: child, costs: .natural, in: &context)
        if context.curves.length(of: curve, at: .zero) > 0 {
            note(.freeSize(axis, child: context.tree[child].node.index), of: parent, in: &context)
        }
        return context.curves.size(of: curve) + insets
    }

    static func origin(_ axis: Axis, of child: ViewID, childOf parent: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        guard try LimaSettings.isDisplayable(child, in: &context) else { return 0 }
        if context.tree[parent].limaRole?.axis == axis {
            return try placedSpan(axis, of: child, childOf: parent, in: &context).start
        }
        if try LimaBaselines.areAligned(inRow: parent, in: &context) {
            return try context.read(.arrangement(axis), of: parent)
                - LimaBaselines.alignedDepth(of: child, in: &context)
        }
        let insets = try AlignmentInsets.of(child, in: &context)
        let pins = try LimaSettings.pins(axis, ofChild: child, in: &context)
        let size = try context.size(axis, of: child) - insets.total(on: axis)
        var origin = try position(of: size, pinned: pins, axis, of: parent, in: &context)
        if pins == .both, context.activeSlot(stating: .size(on: axis), of: child) != nil {
            let spare = try room(axis, of: parent, in: &context).length - size
            if abs(spare) > LimaItems.tolerance { note(.misfit(axis), of: parent, in: &context) }
            if try axis == .horizontal && context.isRightToLeft(parent) { origin += spare }
        }
        return origin - insets.start(on: axis)
    }

    /// A container's layout is not worth a warning while it rests on a trial, or inside a view that is not displayable.
    static func deservesWarning(_ container: ViewID, in context: borrowing LayoutContext) -> Bool {
        guard !context.restsOnTrial, context.faults.hasRoom(for: .warning) else { return false }
        var view = container
        while view != .viewport {
            if context.tree.states(.isDisplayable, on: view), context.peek(.size(.horizontal), of: view).value == 0 {
                return false
            }
            view = context.tree.parent(of: view)
        }
        return true
    }

    @inline(never)
    private static func note(_ flaw: LayoutFlaw.Kind, of container: ViewID, in context: inout LayoutContext) {
        guard deservesWarning(container, in: context) else { return }
        context.faults.add(LayoutFlaw(flaw, at: context.tree[container].node, in: context.tree.template))
    }

    /// - Parameter room: `nil` to give each item its natural size.
    private static func share(
        _ room: Double?, among items: Range<Int>, of box: ViewID, on axis: Axis, in context: inout LayoutContext
    ) {
        if let room, context.limaItems.fillPlainly(room, with: items, using: &context.curves) { return }
        let doubts = context.limaItems.share(room, among: items, using: &context.curves)
        for view in doubts.freeViews {
            note(.freeSize(axis, child: context.tree[view].node.index), of: box, in: &context)
        }
        if doubts.isMisfit { note(.misfit(axis), of: box, in: &context) }
        if let (count, isLacking) = doubts.contest {
            note(.contestedRoom(childCount: count, isLacking: isLacking), of: box, in: &context)
        }
    }

    /// Where a container's children may stand: inside its margins and the safe area.
    private static func room(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Span {
        if context.tree[view].scrolls { return Span(start: 0, length: try context.room(axis, in: view)) }
        var (start, end) = try LimaSettings.margins(axis, of: view, in: &context)
        if try LimaSettings.overlapsSafeArea(view, in: &context) {
            start += try SafeArea.overlap(.start(of: axis), of: view, in: &context)
            end += try SafeArea.overlap(.end(of: axis), of: view, in: &context)
        }
        return Span(start: start, length: try abs(context.size(axis, of: view)) - start - end)
    }

    private static func position(
        of size: Double, pinned pins: Pins, _ axis: Axis, of parent: ViewID, in context: inout LayoutContext
    )
        throws -> Double
    {
        guard !pins.isEmpty else { return try (abs(context.size(axis, of: parent)) - size) / 2 }
        let room = try room(axis, of: parent, in: &context)
        return pins == .end ? room.start + room.length - size : room.start
    }

    /// Offers a child the room that it fills. Where all children have the same pins, the first does so for the others.
    private static func offer(
        _ room: Span, on axis: Axis, toFill child: ViewID, childOf parent: ViewID, in context: inout LayoutContext
    ) throws {
        let servesAll = context.tree[child].previous == nil && context.tree[parent].limaRole != .anchor
        var upcoming: ViewID? = child
        while let view = upcoming {
            if !context.tree.states(.isDisplayable, on: view),
                context.tree.slot(stating: .size(on: axis), of: view) == nil
            {
                context.offer(
                    try room.outset(by: AlignmentInsets.of(view, in: &context), on: axis), on: axis, to: view)
            }
            upcoming = servesAll ? context.tree[view].next : nil
        }
    }
}

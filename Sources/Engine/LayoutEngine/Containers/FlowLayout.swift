import Expressions
import Templates

/// A collection view's flow layout: items fill lines across the axis that scrolls.
enum FlowLayout: ContainerLayout {
    private struct Flow {
        /// The axis that scrolls. Lines run across it.
        let axis: Axis
        let insets: Insets
        let lineSpacing: Double
        let itemSpacing: Double
        /// The length of a line, with the section's insets.
        let breadth: Double
        let isMirrored: Bool

        var room: Double { breadth - insets.total(on: axis.crossing) }
    }

    /// An item, with its size along the axis that scrolls and across it.
    private typealias Item = (view: ViewID, along: Double, across: Double)

    private static var itemLength: Double { 50 }
    private static var spacing: Double { 10 }
    /// How far items may overrun a line, so that thirds of a width still fit three abreast.
    private static var slack: Double { 0.001 }
    /// Breaking lines decides both axes at once, so one slot does all the placing.
    private static var arrangement: SlotKey { .arrangement(.vertical) }

    static func contentSize(_ axis: Axis, of collection: ViewID, in context: inout LayoutContext) throws -> Double {
        try rowAxis(of: collection, in: &context) == axis
            ? context.read(arrangement, of: collection) : context.room(axis, in: collection)
    }

    static func origin(_ axis: Axis, of item: ViewID, childOf collection: ViewID, in context: inout LayoutContext)
        throws
        -> Double
    {
        _ = try context.read(arrangement, of: collection)
        return context.span(of: item, on: axis).start
    }

    static func size(_ axis: Axis, of item: ViewID, childOf collection: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        let kind = context.tree.rowPosition(of: item)?.kind ?? .row
        if kind != .row, try rowAxis(of: collection, in: &context) != axis {
            return try context.room(axis, in: collection)
        }
        let setting: Setting = kind == .row ? .itemSize : kind == .header ? .headerSize : .footerSize
        // `automaticSize` is the largest finite number, and leaves the size to the item.
        if let stated = try context.number(setting, axis.index, of: collection), stated > 0, stated < 1e300 {
            return stated
        }
        guard let written = context.activeSlot(stating: .size(on: axis), of: item) else { return itemLength }
        return abs(try context.read(written, of: item))
    }

    /// Places the items, headers and footers on both axes, and gives the length that they take.
    static func placeChildren(_: Axis, of collection: ViewID, in context: inout LayoutContext) throws -> Double {
        Stamper.requireAllRows(in: &context)
        let axis = try rowAxis(of: collection, in: &context)
        let flow = Flow(
            axis: axis, insets: try context.insets(.sectionInset, of: collection),
            lineSpacing: try context.number(.lineSpacing, of: collection) ?? spacing,
            itemSpacing: try context.number(.itemSpacing, of: collection) ?? spacing,
            breadth: try context.room(axis.crossing, in: collection),
            isMirrored: try axis == .vertical && context.isRightToLeft(collection))

        var (end, section) = (0.0, 0)
        var items: [Item] = []
        for child in context.tree.children(of: collection) {
            guard let position = context.tree.rowPosition(of: child) else { continue }
            try context.spend(steps: 8)
            if position.section != section || position.kind != .row {
                end = place(items, after: end, by: flow, in: &context)
                (section, items) = (position.section, [])
            }
            let along = try context.read(.size(axis), of: child)
            if position.kind == .row {
                items.append((child, along, try context.read(.size(axis.crossing), of: child)))
            } else {
                context.place(child, at: Span(start: end, length: along), on: axis)
                context.place(child, at: Span(start: 0, length: flow.breadth), on: axis.crossing)
                end += along
            }
        }
        let length = place(items, after: end, by: flow, in: &context)
        if try axis == .horizontal && context.isRightToLeft(collection) {
            mirrorItems(of: collection, within: max(length, try context.room(axis, in: collection)), in: &context)
        }
        return length
    }

    static func rowAxis(of collection: ViewID, in context: inout LayoutContext) throws -> Axis {
        try context.choice(.scrollDirection, of: collection) == "horizontal" ? .horizontal : .vertical
    }

    private static func mirrorItems(of collection: ViewID, within width: Double, in context: inout LayoutContext) {
        for child in context.tree.children(of: collection) where context.tree[child].placement == .row {
            var span = context.span(of: child, on: .horizontal)
            span.start = width - span.start - span.length
            context.place(child, at: span, on: .horizontal)
        }
    }

    /// Places one section's items in lines, and gives where the section ends.
    private static func place(_ items: [Item], after start: Double, by flow: Flow, in context: inout LayoutContext)
        -> Double
    {
        guard let first = items.first else { return start }
        let isGrid = items.allSatisfy { $0.across == first.across }
        var end = start + flow.insets.start(on: flow.axis)
        var rest = items[...]
        while !rest.isEmpty {
            var (count, used) = (0, -flow.itemSpacing)
            for item in rest {
                guard count == 0 || used + flow.itemSpacing + item.across <= flow.room + slack else { break }
                (count, used) = (count + 1, used + flow.itemSpacing + item.across)
            }
            let line = rest.prefix(count)
            rest = rest.dropFirst(count)

            // The last line of equal items keeps to the columns of a full one. Any other last line is not spread.
            var (places, spare) = (Double(count), flow.room - used)
            if case let pitch = first.across + flow.itemSpacing, isGrid, pitch > 0 {
                places = max(((flow.room + flow.itemSpacing + slack) / pitch).rounded(.down), 1)
                spare = flow.room + flow.itemSpacing - places * pitch
            } else if rest.isEmpty {
                spare = 0
            }
            let gap = flow.itemSpacing + (places > 1 ? max(spare, 0) / (places - 1) : 0)
            let thickness = line.reduce(0) { max($0, $1.along) }
            var across = flow.insets.start(on: flow.axis.crossing) + (places > 1 ? 0 : spare / 2)
            for item in line {
                let position = flow.isMirrored ? flow.breadth - across - item.across : across
                let along = Span(start: end + (thickness - item.along) / 2, length: item.along)
                context.place(item.view, at: along, on: flow.axis)
                context.place(item.view, at: Span(start: position, length: item.across), on: flow.axis.crossing)
                across += item.across + gap
            }
            end += thickness + (rest.isEmpty ? 0 : flow.lineSpacing)
        }
        return end + flow.insets.end(on: flow.axis)
    }
}

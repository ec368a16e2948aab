import Expressions
import Templates

/// A collection view's flow layout.
extension Evaluator {
    private static var itemLength: Double { 50 }
    private static var itemSpacing: Double { 10 }
    /// How far items may overrun a line, so that thirds of a width still fit three abreast.
    private static var slack: Double { 0.001 }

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

    private typealias FlowItem = (view: Int, along: Double, across: Double)

    mutating func itemSize(_ axis: Axis, of item: Int) throws -> Double {
        let collection = views[item].parent
        let kind = rowPosition(of: item)?.kind ?? .row
        if kind != .row, try scrollAxis(of: collection) != axis { return try container(axis, of: collection) }
        let setting: Setting = kind == .row ? .itemSize : kind == .header ? .headerSize : .footerSize
        // `automaticSize` is the largest finite number, and leaves the size to the item.
        if let stated = try number(setting, axis.index, of: collection), stated > 0, stated < 1e300 { return stated }
        return try ownSize(axis, ofRow: item) ?? Self.itemLength
    }

    /// Places a collection's items, headers and footers, and gives the length that they take.
    mutating func arrangeFlow(_ collection: Int) throws -> Double {
        let axis = try scrollAxis(of: collection)
        let flow = Flow(
            axis: axis, insets: try insets(.sectionInset, of: collection),
            lineSpacing: try number(.lineSpacing, of: collection) ?? Self.itemSpacing,
            itemSpacing: try number(.itemSpacing, of: collection) ?? Self.itemSpacing,
            breadth: try container(axis.crossing, of: collection),
            isMirrored: try axis == .vertical && isRightToLeft(collection))

        var (end, section, items): (Double, Int, [FlowItem]) = (0, 0, [])
        var child = views[collection].firstChild
        while child >= 0 {
            defer { child = views[child].next }
            guard let position = rowPosition(of: child) else { continue }
            try spend(steps: 8)
            if position.section != section || position.kind != .row {
                end = place(items, after: end, in: flow)
                (section, items) = (position.section, [])
            }
            let along = try read(SlotOffset.size(axis), of: child)
            if position.kind == .row {
                items.append((child, along, try read(SlotOffset.size(axis.crossing), of: child)))
            } else {
                place(child, along: end, across: 0, on: axis)
                end += along
            }
        }
        let length = place(items, after: end, in: flow)
        if try axis == .horizontal && isRightToLeft(collection) {
            try mirrorItems(of: collection, in: max(length, container(axis, of: collection)))
        }
        return length
    }

    private mutating func mirrorItems(of collection: Int, in width: Double) throws {
        var child = views[collection].firstChild
        while child >= 0 {
            if rowPosition(of: child) != nil {
                placed[child].x = try width - placed[child].x - read(SlotOffset.size(.horizontal), of: child)
            }
            child = views[child].next
        }
    }

    /// Places one section's items in lines, and gives where the section ends.
    private mutating func place(_ items: [FlowItem], after start: Double, in flow: Flow) -> Double {
        guard let first = items.first else { return start }
        let isGrid = items.allSatisfy { $0.across == first.across }
        var end = start + flow.insets.start(on: flow.axis)
        var rest = items[...]
        while !rest.isEmpty {
            var (count, used) = (0, -flow.itemSpacing)
            for item in rest {
                guard count == 0 || used + flow.itemSpacing + item.across <= flow.room + Self.slack else { break }
                (count, used) = (count + 1, used + flow.itemSpacing + item.across)
            }
            let line = rest.prefix(count)
            rest = rest.dropFirst(count)

            // The last line of equal items keeps to the columns of a full one. Any other last line is not spread.
            var (places, spare) = (Double(count), flow.room - used)
            if case let pitch = first.across + flow.itemSpacing, isGrid, pitch > 0 {
                places = max(((flow.room + flow.itemSpacing + Self.slack) / pitch).rounded(.down), 1)
                spare = flow.room + flow.itemSpacing - places * pitch
            } else if rest.isEmpty {
                spare = 0
            }
            let gap = flow.itemSpacing + (places > 1 ? max(spare, 0) / (places - 1) : 0)
            let thickness = line.reduce(0) { max($0, $1.along) }
            var across = flow.insets.start(on: flow.axis.crossing) + (places > 1 ? 0 : spare / 2)
            for item in line {
                let position = flow.isMirrored ? flow.breadth - across - item.across : across
                place(item.view, along: end + (thickness - item.along) / 2, across: position, on: flow.axis)
                across += item.across + gap
            }
            end += thickness + (rest.isEmpty ? 0 : flow.lineSpacing)
        }
        return end + flow.insets[.end(of: flow.axis)]
    }

    private mutating func place(_ view: Int, along: Double, across: Double, on axis: Axis) {
        (placed[view].x, placed[view].y) = axis == .vertical ? (across, along) : (along, across)
    }
}

import Expressions
import SourceText
import Templates

/// Placing the children of Lima's containers. This is the direct solution of the constraints that Lima would install.
extension Evaluator {
    private static var tolerance: Double { 1e-6 }

    /// Gives one of the numbers that only Lima's containers and their children have.
    mutating func limaSlot(_ offset: Int, of view: Int) throws -> Double {
        let axis: Axis = offset % 2 == 0 ? .horizontal : .vertical
        return switch offset {
        case SlotOffset.origin(axis): try isDisplayable(view) ? limaOrigin(axis, of: view) : 0
        case SlotOffset.size(axis): try isDisplayable(view) ? limaSize(axis, of: view) : 0
        case SlotOffset.auto(axis): try naturalSize(axis, ofLima: view)
        case SlotOffset.arrangement(axis): try arrangeBox(view, on: axis)
        case SlotOffset.style: Double(try limaStyle(of: view))
        case SlotOffset.limaCurve(axis): Double(try limaCurve(axis, of: view))
        case SlotOffset.gridCurves: Double(try gridCurves(of: view))
        case SlotOffset.longestRow: Double(try longestRow(ofGrid: view))
        default: try limaBaseline(of: view, isFirst: offset == SlotOffset.firstBaseline)
        }
    }

    private mutating func limaSize(_ axis: Axis, of view: Int) throws -> Double {
        let (parent, insets) = (views[view].parent, plan(of: view).alignmentInsets.total(on: axis))
        if let fixed = try fixedSize(axis, ofLimaChild: view) { return fixed + insets }
        if plan(of: parent).limaRole?.axis == axis {
            _ = try read(SlotOffset.arrangement(axis), of: parent)
            return placed[view].width + insets
        }
        if try pins(axis, of: view) == .both && !alignsBaselines(row: parent) {
            let room = try limaRoom(axis, in: parent)
            offer(room, on: axis, toChildrenFrom: view)
            return max(room.length, 0) + insets
        }
        let curve = try curve(axis, ofLimaChild: view, costs: .natural)
        if curves.length(of: curve, at: .zero) > 0 { warnOfFreeSize(axis, of: view) }
        return curves.size(of: curve) + insets
    }

    /// Offers a view the room that it fills. A box's first child does so for all the others that simply fill it too.
    private mutating func offer(_ room: (start: Double, length: Double), on axis: Axis, toChildrenFrom view: Int) {
        let isFirst = views[view].previous < 0 && plan(of: views[view].parent).limaRole != .anchor
        var child = level == Trial.none ? view : -1
        while child >= 0 {
            if !states(.isDisplayable, on: child), slot(stating: .size(on: axis), of: child) == nil {
                offer(start: room.start, length: max(room.length, 0), on: axis, to: child)
            }
            child = isFirst ? views[child].next : -1
        }
    }

    private mutating func limaOrigin(_ axis: Axis, of view: Int) throws -> Double {
        let (parent, insets) = (views[view].parent, plan(of: view).alignmentInsets)
        if plan(of: parent).limaRole?.axis == axis {
            _ = try read(SlotOffset.arrangement(axis), of: parent)
            return placed[view].x - insets.start(on: axis)
        }
        if try alignsBaselines(row: parent) {
            return try read(SlotOffset.arrangement(axis), of: parent) - alignedBaseline(ofLimaChild: view)
        }
        let (pins, size) = (try pins(axis, of: view), try size(axis, of: view) - insets.total(on: axis))
        var origin = try position(of: size, pinned: pins, axis, in: parent)
        if pins == .both, activeSlot(stating: .size(on: axis), of: view) != nil {
            let spare = try limaRoom(axis, in: parent).length - size
            if abs(spare) > Self.tolerance { warnOfMisfit(axis, in: parent) }
            if try axis == .horizontal && isRightToLeft(parent) { origin += spare }
        }
        return origin - insets.start(on: axis)
    }

    private mutating func position(of size: Double, pinned pins: Pins, _ axis: Axis, in parent: Int) throws -> Double {
        guard !pins.isEmpty else { return try (abs(self.size(axis, of: parent)) - size) / 2 }
        let room = try limaRoom(axis, in: parent)
        return pins == .end ? room.start + room.length - size : room.start
    }

    /// Places a box's children along its axis: the position in `x` and the size in `width`, on either axis. Across it,
    /// gives the line that baselines share.
    private mutating func arrangeBox(_ box: Int, on axis: Axis) throws -> Double {
        var pins = try alignment(axis, of: box)
        guard plan(of: box).limaRole?.axis == axis else {
            let span = try baselineSpan(ofRow: box)
            return try position(of: span.height, pinned: pins, axis, in: box) + span.line
        }
        let room = try limaRoom(axis, in: box)
        let items = try collectItems(ofBox: box, on: axis)
        if try !copyGridWidths(to: items, of: box), !items.isEmpty {
            share(pins == .both ? room.length : nil, among: items, of: box, on: axis)
        }
        let isMirrored = try axis == .horizontal && isRightToLeft(box)
        if pins == .both { pins = isMirrored ? .end : .start }
        let length = items.reduce(0) { $0 + limaItems[$1].gap + limaItems[$1].size }
        let start = pins == .end ? room.start + room.length - length : room.start

        var end = 0.0
        for index in items {
            let item = limaItems[index]
            end += item.gap + item.size
            placed[item.view].x = start + (isMirrored ? length - end : end - item.size)
            placed[item.view].width = item.size
            let insets = plan(of: item.view).alignmentInsets
            offer(placed[item.view].x - insets.start(on: axis), to: SlotOffset.origin(axis), of: item.view)
            if !item.isFixed { offer(item.size + insets.total(on: axis), to: SlotOffset.size(axis), of: item.view) }
        }
        limaItems.truncate(to: items.lowerBound)
        try chargeCurves()
        return length
    }

    /// Gives a grid's row the widths of the longest, unless it is that row.
    private mutating func copyGridWidths(to items: Range<Int>, of row: Int) throws -> Bool {
        guard try isInGrid(row) else { return false }
        let longest = Int(try read(SlotOffset.longestRow, of: views[row].parent))
        guard longest != row, longest > 0 else { return false }
        var cell = try firstDisplayable(from: views[longest].firstChild)
        for item in items where cell >= 0 {
            let width = try size(.horizontal, of: cell) - plan(of: cell).alignmentInsets.total(on: .horizontal)
            limaItems[item].size = limaItems[item].isFixed ? limaItems[item].curve.minimum : width
            cell = try firstDisplayable(from: views[cell].next)
        }
        return true
    }

    /// Hands out room where it costs least. Among equals the last grows or shrinks.
    /// - Parameter room: `nil` to give each its natural size.
    private mutating func share(_ room: Double?, among items: Range<Int>, of box: Int, on axis: Axis) {
        if let room, fillsPlainly(room, with: items) { return }
        let (whole, weighted, totalWeight) = merged(items)
        let slope = room.map { curves.slope(of: whole, at: $0) } ?? .zero
        let contested = room.map { $0 - curves.size(of: whole, below: slope) } ?? 0
        var (left, takers, capacity) = (max(contested, 0), 0, 0.0)
        var weightedSize: Double?
        for step in 0..<items.count {
            let index = slope.isNegative ? items.lowerBound + step : items.upperBound - 1 - step
            let item = limaItems[index]
            var size = item.weight > 0 ? weightedSize : item.isFixed ? item.curve.minimum : nil
            if size == nil {
                let curve = item.weight > 0 ? weighted ?? item.curve : item.curve
                let length = curves.length(of: curve, at: slope)
                size = curves.size(of: curve, below: slope) + min(left, length)
                (left, takers, capacity) = (left - min(left, length), takers + (length > 0 ? 1 : 0), capacity + length)
                if room == nil, length > 0 { warnOfFreeSize(axis, of: item.view) }
                if item.weight > 0 { weightedSize = size }
            }
            limaItems[index].size = (size ?? 0) * (item.weight > 0 ? item.weight / totalWeight : 1)
        }
        if contested < -Self.tolerance || left > Self.tolerance {
            warnOfMisfit(axis, in: box)
        } else if takers > 1, contested > Self.tolerance, contested < capacity - Self.tolerance {
            let verb = slope.isNegative ? "shrink" : "grow"
            warn("ambiguous-layout", of: box, "\(takers) children could \(verb), so the last does; give one a weight")
        }
    }

    /// Sizes the items where there is nothing to weigh: only one can take the room, or they ask for just that much.
    private mutating func fillsPlainly(_ room: Double, with items: Range<Int>) -> Bool {
        var (spare, flexible, flexibleCount, hasWeights) = (room, 0, 0, false)
        for index in items {
            let item = limaItems[index]
            limaItems[index].size = item.isFixed ? item.curve.minimum : curves.size(of: item.curve)
            spare -= item.gap + limaItems[index].size
            if !item.isFixed { (flexible, flexibleCount) = (index, flexibleCount &+ 1) }
            if item.weight > 0 { hasWeights = true }
        }
        guard flexibleCount == 1 else { return !hasWeights && abs(spare) < 1e-9 }
        limaItems[flexible].size += spare
        return limaItems[flexible].size >= limaItems[flexible].curve.minimum
    }

    private mutating func warnOfMisfit(_ axis: Axis, in container: Int) {
        let name = FrameAttribute.size(on: axis).name
        warn("unsatisfiable-layout", of: container, "a fixed \(name) cannot fit or fill its space, and stays fixed")
    }

    private mutating func warnOfFreeSize(_ axis: Axis, of view: Int) {
        let (name, child) = (FrameAttribute.size(on: axis).name, quoted(program.template.name(of: views[view].source)))
        warn("ambiguous-layout", of: views[view].parent, "nothing decides the \(name) of \(child), so it is the least")
    }
}

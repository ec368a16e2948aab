import Expressions
import Templates

/// Tables, and what their rows share with a collection's.
extension Evaluator {
    /// The height of a section's header or footer that nothing sizes.
    private static var sectionHeight: Double { 28 }

    mutating func scrollAxis(of view: Int) throws -> Axis {
        try choice(.scrollDirection, of: view) == "horizontal" ? .horizontal : .vertical
    }

    /// Where a view stands among the request's rows; `nil` if it is no row.
    func rowPosition(of view: Int) -> RowPosition? {
        plan(of: view).placement == .row ? stamps[views[view].stamp].position : nil
    }

    /// The size that a row states for itself.
    mutating func ownSize(_ axis: Axis, ofRow row: Int) throws -> Double? {
        guard let slot = activeSlot(stating: .size(on: axis), of: row) else { return nil }
        return abs(try read(slot, of: row))
    }

    mutating func rowSize(_ axis: Axis, of row: Int) throws -> Double {
        let table = views[row].parent
        guard plan(of: table).kind == .tableView else { return try itemSize(axis, of: row) }
        guard axis == .vertical else { return abs(try shownSize(axis, of: table)) }
        let (setting, standard): (Setting, Double) =
            switch rowPosition(of: row)?.kind {
            case .header?: (.headerHeight, Self.sectionHeight)
            case .footer?: (.footerHeight, Self.sectionHeight)
            default: (.rowHeight, program.template.catalog.metrics.rowHeight)
            }
        // A negative height is `automaticDimension`.
        if let height = try number(setting, of: table), height >= 0 { return height }
        if let own = try ownSize(axis, ofRow: row) { return own }
        return plan(of: row).limaRole == .cell ? try read(SlotOffset.auto(axis), of: row) : standard
    }

    mutating func rowOrigin(_ axis: Axis, of row: Int) throws -> Double {
        let table = views[row].parent
        if axis == .horizontal, plan(of: table).kind == .tableView { return 0 }
        _ = try read(SlotOffset.arrangement(.vertical), of: table)
        return axis == .horizontal ? placed[row].x : placed[row].y
    }

    /// Stacks a table's children, and gives their height.
    mutating func arrangeTable(_ table: Int) throws -> Double {
        var bottom = 0.0
        var row = views[table].firstChild
        while row >= 0 {
            try spend(steps: 2)
            let height = abs(try read(SlotOffset.size(.vertical), of: row))
            placed[row].y = bottom
            bottom += height
            row = views[row].next
        }
        return bottom
    }
}

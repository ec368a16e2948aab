import Templates

/// A column with `isAlignToGrid`, in whose rows the cells line up.
enum LimaGrid {
    /// The curve that the first cell of a row shares with the rest of its column; `nil` if the row is in no grid.
    @inline(__always)
    static func firstColumnCurve(forRow row: ViewID, in context: inout LayoutContext) throws -> CurveID? {
        guard try isInGrid(row, in: &context) else { return nil }
        return CurveID(slotValue: try LimaSlot.columnCurves.read(of: context.tree.parent(of: row), in: &context))
    }

    /// Gives the cells of a grid's row the widths of the longest row's.
    /// - Returns: False if the row is that one, or is in no grid.
    @inline(__always)
    static func copyWidths(to items: Range<Int>, ofRow row: ViewID, in context: inout LayoutContext) throws -> Bool {
        guard try isInGrid(row, in: &context) else { return false }
        let longest = ViewID(Int(try LimaSlot.longestRow.read(of: context.tree.parent(of: row), in: &context)))
        guard longest != row, longest != .viewport else { return false }
        for (item, cell) in zip(items, try LimaSettings.displayableChildren(of: longest, in: &context)) {
            let insets = try AlignmentInsets.of(cell, in: &context).total(on: .horizontal)
            context.limaItems.resize(item, to: try context.size(.horizontal, of: cell) - insets)
        }
        return true
    }

    /// Remembers the mean curve of each column of cells, and gives the first.
    static func columnCurves(of grid: ViewID, in context: inout LayoutContext) throws -> CurveID {
        var columns: [[CostCurve]] = []
        for row in try rows(of: grid, in: &context) {
            let items = try context.withTrial(of: row, on: .horizontal) { context in
                try LimaCurves.collectItems(of: row, on: .horizontal, usesGrid: false, in: &context)
            }
            columns += repeatElement([], count: max(items.count - columns.count, 0))
            for item in items { columns[item - items.lowerBound].append(context.limaItems[item].curve) }
            context.limaItems.release(items)
        }
        let first = context.curves.nextID
        for cells in columns {
            for cell in cells { context.curves.addOperand(cell) }
            let sum = context.curves.combineOperands(by: .sum)
            context.curves.remember(context.curves.scaled(sum, lengths: 1, slopes: 1 / Double(cells.count)))
        }
        return first
    }

    /// The first of the rows with the most cells; the viewport if there is no row.
    static func longestRow(of grid: ViewID, in context: inout LayoutContext) throws -> ViewID {
        var longest = (row: ViewID.viewport, count: -1)
        for row in try rows(of: grid, in: &context) {
            let count = try LimaSettings.displayableChildren(of: row, in: &context).count
            if count > longest.count { longest = (row, count) }
        }
        return longest.row
    }

    @inline(__always)
    private static func isInGrid(_ view: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.tree[view].limaRole == .row
            && context.flag(.alignsToGrid, of: context.tree.parent(of: view)) == true
            && LimaSettings.isDisplayable(view, in: &context)
    }

    private static func rows(of grid: ViewID, in context: inout LayoutContext) throws -> [ViewID] {
        try LimaSettings.displayableChildren(of: grid, in: &context).filter {
            context.tree.plan(of: $0).limaRole == .row
        }
    }
}

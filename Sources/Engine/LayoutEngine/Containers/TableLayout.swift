import Templates

/// A table view: its children stand one below the other, each as wide as the table.
enum TableLayout: ContainerLayout {
    /// The height of a section's header or footer that nothing sizes.
    private static var sectionHeight: Double { 28 }

    static func contentSize(_ axis: Axis, of table: ViewID, in context: inout LayoutContext) throws -> Double {
        axis == .vertical
            ? try context.read(.arrangement(axis), of: table) : abs(try context.shownSize(axis, of: table))
    }

    /// Gives the height of all the children together. It is only asked on the vertical axis.
    static func placeChildren(_ axis: Axis, of table: ViewID, in context: inout LayoutContext) throws -> Double {
        Stamper.requireAllRows(in: &context)
        var bottom = 0.0
        for row in context.tree.children(of: table) {
            try context.spend(steps: 2)
            let height = abs(try context.read(.size(axis), of: row))
            context.place(row, at: Span(start: bottom, length: height), on: axis)
            bottom += height
        }
        return bottom
    }

    static func origin(_ axis: Axis, of row: ViewID, childOf table: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        axis == .vertical ? try placedSpan(axis, of: row, childOf: table, in: &context).start : 0
    }

    static func size(_ axis: Axis, of row: ViewID, childOf table: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        guard axis == .vertical else { return abs(try context.shownSize(axis, of: table)) }
        let (setting, standard): (Setting, Double) =
            switch context.tree.rowPosition(of: row)?.kind ?? .row {
            case .header: (.headerHeight, sectionHeight)
            case .footer: (.footerHeight, sectionHeight)
            case .row: (.rowHeight, context.metrics.rowHeight)
            }
        // A negative height is `automaticDimension`.
        if let height = try context.number(setting, of: table), height >= 0 { return height }
        if let written = context.tree.activeSlot(stating: .height, of: row) {
            return abs(try context.read(written, of: row))
        }
        return context.tree.plan(of: row).limaRole == .cell ? try context.read(.auto(axis), of: row) : standard
    }
}

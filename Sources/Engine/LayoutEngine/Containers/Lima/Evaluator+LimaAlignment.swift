import Templates

/// Lining views up in a grid, and on their baselines.
extension Evaluator {
    @inline(__always)
    mutating func isInGrid(_ view: Int) throws -> Bool {
        try plan(of: view).limaRole == .row && flag(.alignsToGrid, of: views[view].parent) == true
            && isDisplayable(view)
    }

    /// Remembers the mean curve of each column of cells, and gives one more than the index of the first.
    mutating func gridCurves(of grid: Int) throws -> Int {
        var columns: [[Curve]] = []
        for row in try rows(ofGrid: grid) {
            beginTrial(of: row, on: .horizontal)
            let items = try collectItems(ofBox: row, on: .horizontal, usesGrid: false)
            endTrial()
            columns += repeatElement([], count: max(items.count - columns.count, 0))
            for item in items { columns[item - items.lowerBound].append(limaItems[item].curve) }
            limaItems.truncate(to: items.lowerBound)
        }
        let first = curves.remembered.count + 1
        for cells in columns {
            for cell in cells { curves.addOperand(cell) }
            let sum = curves.combineOperands(by: .sum)
            curves.remembered.append(curves.scaled(sum, lengths: 1, slopes: 1 / Double(cells.count)))
        }
        return first
    }

    /// The first of the rows with the most cells, whose widths the others copy.
    mutating func longestRow(ofGrid grid: Int) throws -> Int {
        var longest = (row: 0, count: -1)
        for row in try rows(ofGrid: grid) {
            let count = try displayableChildren(of: row).count
            if count > longest.count { longest = (row, count) }
        }
        return longest.row
    }

    private mutating func rows(ofGrid grid: Int) throws -> [Int] {
        try displayableChildren(of: grid).filter { plan(of: $0).limaRole == .row }
    }

    private mutating func displayableChildren(of view: Int) throws -> [Int] {
        var (children, child): ([Int], Int) = ([], try firstDisplayable(from: views[view].firstChild))
        while child >= 0 {
            children.append(child)
            child = try firstDisplayable(from: views[child].next)
        }
        return children
    }

    @inline(__always)
    mutating func alignsBaselines(row view: Int) throws -> Bool {
        try plan(of: view).limaRole == .row && flag(.alignsToBaseline, of: view) == true
    }

    private mutating func naturalHeight(of view: Int) throws -> Double {
        curves.size(of: try curve(.vertical, ofLimaChild: view, costs: .natural))
    }

    /// At its natural height, how far a view's first baseline is below its top, and its last above its bottom.
    mutating func limaBaselines(of view: Int) throws -> (first: Double, last: Double) {
        guard let role = plan(of: view).limaRole, role != .spacer else {
            return try baselines(of: view, height: naturalHeight(of: view))
        }
        return (try read(SlotOffset.firstBaseline, of: view), try read(SlotOffset.lastBaseline, of: view))
    }

    /// A container's baseline, which is that of its first or its last child.
    mutating func limaBaseline(of view: Int, isFirst: Bool) throws -> Double {
        let children = try displayableChildren(of: view)
        guard let child = isFirst ? children.first : children.last else { return 0 }
        let (own, margins) = (try limaBaselines(of: child), try limaMargins(.vertical, of: view))
        var inset = isFirst ? margins.start + own.first : margins.end + own.last
        if try alignsBaselines(row: view) {
            let span = try baselineSpan(ofRow: view)
            let top = try span.line - alignedBaseline(ofLimaChild: child)
            inset += isFirst ? top : try span.height - top - naturalHeight(of: child)
        }
        return inset
    }

    /// How far below a view's top the baseline is that its row lines up.
    mutating func alignedBaseline(ofLimaChild view: Int) throws -> Double {
        let own = try limaBaselines(of: view)
        return try choice(.baseline, of: views[view].parent) == "last" ? naturalHeight(of: view) - own.last : own.first
    }

    /// How high a row's children are once lined up, and how far down that line is.
    mutating func baselineSpan(ofRow row: Int) throws -> (height: Double, line: Double) {
        var (above, below) = (0.0, 0.0)
        for child in try displayableChildren(of: row) {
            let line = try alignedBaseline(ofLimaChild: child)
            (above, below) = (max(above, line), max(below, try naturalHeight(of: child) - line))
        }
        return (above + below, above)
    }
}

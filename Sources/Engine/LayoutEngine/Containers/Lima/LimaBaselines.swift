import Templates

/// The baselines of Lima's containers, and of the children that a row lines up.
enum LimaBaselines {
    @inline(__always)
    static func areAligned(inRow view: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.tree[view].limaRole == .row && context.flag(.alignsToBaseline, of: view) == true
    }

    /// A child's baselines at its natural height.
    static func of(_ view: ViewID, in context: inout LayoutContext) throws -> Baselines {
        guard context.tree[view].container == .lima else {
            return try Baselines.of(view, height: naturalHeight(of: view, in: &context), in: &context)
        }
        return Baselines(
            first: try LimaSlot.firstBaseline.read(of: view, in: &context),
            last: try LimaSlot.lastBaseline.read(of: view, in: &context))
    }

    /// Works out a container's baseline for its slot. It is that of its first or its last child.
    static func distance(to line: Baselines.Line, of container: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        let children = try LimaSettings.displayableChildren(of: container, in: &context)
        guard let child = line == .first ? children.first : children.last else { return 0 }
        let own = try of(child, in: &context)
        let margins = try LimaSettings.margins(.vertical, of: container, in: &context)
        let distance = (line == .first ? margins.start : margins.end) + own[line]
        guard try areAligned(inRow: container, in: &context) else { return distance }
        let band = try band(ofRow: container, in: &context)
        let top = try band.line - alignedDepth(of: child, in: &context)
        return distance + (line == .first ? top : try band.height - top - naturalHeight(of: child, in: &context))
    }

    /// How far below a child's top the baseline is that its row lines up.
    static func alignedDepth(of child: ViewID, in context: inout LayoutContext) throws -> Double {
        let own = try of(child, in: &context)
        guard try context.choice(.baseline, of: context.tree.parent(of: child)) == "last" else { return own.first }
        return own.depth(of: .last, inHeight: try naturalHeight(of: child, in: &context))
    }

    /// How far a row's children reach once they are lined up.
    static func band(ofRow row: ViewID, in context: inout LayoutContext) throws -> BaselineBand {
        var band = BaselineBand()
        for child in try LimaSettings.displayableChildren(of: row, in: &context) {
            let depth = try alignedDepth(of: child, in: &context)
            band.include(height: try naturalHeight(of: child, in: &context), depth: depth)
        }
        return band
    }

    private static func naturalHeight(of view: ViewID, in context: inout LayoutContext) throws -> Double {
        let curve = try LimaCurves.curve(.vertical, ofChild: view, costs: .natural, in: &context)
        return context.curves.size(of: curve)
    }
}

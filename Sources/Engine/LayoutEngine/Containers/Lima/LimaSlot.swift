import Templates

/// The results that each of Lima's containers remembers.
enum LimaSlot: Int, CaseIterable {
    /// Its children's pins on both axes. Evaluating it reports the container's faults, once.
    case pins
    case horizontalCurve, verticalCurve
    case firstBaseline, lastBaseline
    /// For a grid, the curve of its first column, which those of the others follow; and the row with the most cells.
    case columnCurves, longestRow

    static func curve(_ axis: Axis) -> LimaSlot { axis == .horizontal ? .horizontalCurve : .verticalCurve }

    @inline(__always)
    func read(of container: ViewID, in context: inout LayoutContext) throws -> Double {
        try context.read(.own(rawValue), of: container)
    }
}

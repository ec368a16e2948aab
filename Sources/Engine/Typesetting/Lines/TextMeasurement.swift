import Expressions

/// The size that text asks for. Baselines count from its top.
@usableFromInline
package struct TextMeasurement: Sendable, Hashable {
    @usableFromInline package let width: Double
    @usableFromInline package let height: Double
    @usableFromInline package let unroundedWidth: Double
    @usableFromInline package let unroundedHeight: Double
    @usableFromInline package let lineCount: Int
    @usableFromInline package let firstBaseline: Double
    @usableFromInline package let lastBaseline: Double

    /// Rounds an extent to pixels, within a width.
    @inlinable @inline(__always)
    init(_ extent: TextExtent, within limit: Double, scale: Double) {
        width = min(extent.width.roundedUpToPixel(scale: scale), limit)
        height = extent.height.roundedUpToPixel(scale: scale)
        unroundedWidth = min(extent.width, limit)
        unroundedHeight = extent.height
        lineCount = extent.lineCount
        firstBaseline = extent.firstBaseline.roundedToPixel(scale: scale)
        lastBaseline = firstBaseline + (extent.lastBaseline - extent.firstBaseline)
    }
}

/// The bounds of some lines, before rounding.
@usableFromInline
struct TextExtent: Sendable {
    @usableFromInline var width = 0.0
    @usableFromInline var height = 0.0
    @usableFromInline var lineCount = 0
    @usableFromInline var firstBaseline = 0.0
    @usableFromInline var lastBaseline = 0.0
}

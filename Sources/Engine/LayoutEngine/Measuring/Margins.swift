import Expressions
import Templates

/// A view's layout margins, before the safe area adds to them.
enum Margins {
    /// The margins that a view states, in either of UIKit's two ways.
    static func stated(by view: ViewID, else standard: Insets, in context: inout LayoutContext) throws -> Insets {
        var margins = try context.insets(.layoutMargins, of: view, else: standard)
        let isMirrored = try context.isRightToLeft(view)
        if isMirrored { swap(&margins.left, &margins.right) }
        margins = try context.insets(.directionalMargins, of: view, else: margins)
        if isMirrored { swap(&margins.left, &margins.right) }
        return margins
    }

    /// Whether a view's side margins grow on a wide screen, to keep lines of text short.
    @inline(__always)
    static func followReadableWidth(_ view: ViewID, in context: inout LayoutContext) throws -> Bool {
        if try context.flag(.followsReadableWidth, of: view) == true { return true }
        guard context.tree[view].kind.isRow else { return false }
        return try context.flag(.cellsFollowReadableWidth, of: context.tree.parent(of: view)) == true
    }

    /// Margins that leave at most the readable width between them, in the middle of what they left before.
    static func narrowed(_ margins: Insets, toReadableWidthIn width: Double, in context: borrowing LayoutContext)
        -> Insets
    {
        let readable = context.metrics.readableWidth(at: context.environment.textSize)
        let growth = max(width - margins.total(on: .horizontal) - readable, 0) / 2
        return Insets(
            top: margins.top, left: margins.left + growth, bottom: margins.bottom, right: margins.right + growth)
    }

    /// The margins that the system gives one cell, which its table may keep to the readable width.
    static func of(cell: ViewID, in context: inout LayoutContext) throws -> Insets {
        guard try followReadableWidth(cell, in: &context) else { return ofCell(in: context) }
        let width = try context.size(.horizontal, of: cell)
        return narrowed(ofCell(in: context), toReadableWidthIn: width, in: context)
    }

    static func ofCell(in context: borrowing LayoutContext) -> Insets {
        var margins = context.metrics.cellMargins.insets(screenWidth: screenWidth(in: context))
        margins.top = TableMetrics.on(context.system).verticalMargin
        margins.bottom = margins.top
        return margins
    }

    static func ofRootView(in context: borrowing LayoutContext) -> Insets {
        context.metrics.rootViewMargins.insets(screenWidth: screenWidth(in: context))
    }

    /// The width that decides the system's margins. A scene at its saved size is on the screen that it was drawn for.
    private static func screenWidth(in context: borrowing LayoutContext) -> Double {
        let width = context.environment.width
        guard let design = context.tree.template.design, abs(design.width - width) < 0.01 else { return width }
        return design.screenWidth
    }
}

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

    static func ofCell(in context: borrowing LayoutContext) -> Insets {
        context.metrics.cellMargins.insets(screenWidth: screenWidth(in: context))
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

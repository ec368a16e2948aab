import Expressions
import Templates
import Typesetting

/// The `textLabel` and `detailTextLabel` of a row template, which are properties of the cell and no nodes.
enum BuiltInLabels {
    /// The room round a cell's text, which its image and its accessory add to.
    static func insets(ofCell cell: ViewID, in context: inout LayoutContext) throws -> Insets {
        var insets = Margins.ofCell(in: context)
        let geometry = try geometry(of: cell, in: &context)
        insets.left = geometry.textStart
        insets.right = try geometry.textEnd + CellLayout.accessoryRoom(in: cell, in: &context)
        if try context.isRightToLeft(cell) { swap(&insets.left, &insets.right) }
        return insets
    }

    /// The height that a cell needs for its labels; a standard row's if it has nothing else.
    static func height(ofCell cell: ViewID, in context: inout LayoutContext) throws -> Double {
        let (rowHeight, scale) = (TableMetrics.on(context.system).rowHeight, context.environment.scale)
        let style = try context.choice(.style, of: cell) ?? "default"
        let title = try ViewText.text(of: cell, in: &context)
        var detail: ShapedText?
        if style != "default", let text = try context.value(.detailText, of: cell) {
            let font = try context.value(.detailFont, of: cell)?.font ?? Font(size: style == "subtitle" ? 15 : 17)
            detail = try ViewText.shape(text, font: font, in: &context)
        }
        guard title != nil || detail != nil else { return context.tree.hasChildren(cell) ? 0 : rowHeight }

        let width = try context.size(.horizontal, of: cell) - insets(ofCell: cell, in: &context).total(on: .horizontal)
        let detailLines = try context.number(.detailNumberOfLines, of: cell)?.clampedInteger ?? 1
        let detailOptions = TextOptions(numberOfLines: detailLines, scale: scale)
        let line = try ViewText.lineHeight(of: cell, in: &context).roundedUpToPixel(scale: scale)
        let height = try geometry(of: cell, in: &context).height(
            title: title?.measure(width: width, options: ViewText.options(of: cell, in: &context)).height ?? 0,
            detail: detail?.measure(width: width, options: detailOptions).height,
            titleFont: (line, ViewText.font(of: cell, in: &context).leading != nil), isStacked: style == "subtitle")
        return max(rowHeight, height.roundedToPixel(scale: scale))
    }

    private static func geometry(of cell: ViewID, in context: inout LayoutContext) throws -> StandardCell {
        guard case .image(let image)? = try context.value(.image, of: cell) else {
            return try StandardCell(cell, image: nil, in: &context)
        }
        return try StandardCell(cell, image: (image.size, image.symbol != nil), in: &context)
    }
}

import Expressions
import Templates

/// The geometry of UIKit's standard cell styles, whether their labels are nodes or only properties of the cell.
struct StandardCell {
    enum Style: String {
        case `default`, subtitle, value1, value2
    }

    let style: Style
    /// Where the image stands, counted from the content's leading edge.
    private(set) var imageSpan: Span = Span(start: 0, length: 0)
    private(set) var imageHeight: Double = 0
    /// How far the text keeps from the content's leading and trailing edges.
    private(set) var textStart: Double
    let textEnd: Double

    private let metrics: TableMetrics.StandardCell
    /// The least height that the cell has for its image's sake.
    private var heightForImage: Double = 0

    /// - Parameters:
    ///   - image: The size of the image, and whether it is an SF Symbol.
    ///   - heightLimit: The cell's height, if that is known without asking the image. A taller picture is scaled down.
    init(
        _ cell: ViewID, image: (size: Size, isSymbol: Bool)?, heightLimit: Double? = nil,
        in context: inout LayoutContext
    ) throws {
        let (table, margin) = (TableMetrics.on(context.system), try Margins.of(cell: cell, in: &context).left)
        metrics = table.standardCell
        style = try context.choice(.style, of: cell).flatMap(Style.init) ?? .default
        textEnd = try CellLayout.accessoryRoom(in: cell, in: &context) > 0 ? table.marginBesideAccessory : margin
        textStart = margin
        if let level = try context.property("indentationLevel", of: cell)?.numberValue, level > 0 {
            textStart += try level * max(context.property("indentationWidth", of: cell)?.numberValue ?? 10, 0)
        }
        guard let (size, isSymbol) = image, size.width > 0, size.height > 0, style != .value2 else { return }
        let scale = min((heightLimit ?? .infinity) / size.height, 1)
        imageSpan = Span(start: textStart, length: size.width * scale)
        imageHeight = size.height * scale
        heightForImage =
            isSymbol ? size.height.rounded(.down) + metrics.symbolPadding : size.height + metrics.picturePadding
        if isSymbol { imageSpan.start += (metrics.symbolColumn - imageSpan.length) / 2 }
        let columnEnd = textStart + (isSymbol ? metrics.symbolColumn : 0)
        textStart = max(imageSpan.start + imageSpan.length, columnEnd) + metrics.imageGap
    }

    /// The height of a cell that sizes itself and has little in it. The separator takes a pixel.
    static func leastHeight(in context: borrowing LayoutContext) -> Double {
        let scale = context.environment.scale
        return (TableMetrics.on(context.system).standardCell.height - 1 / scale).roundedToPixel(scale: scale)
    }

    /// The height that the image and the labels ask for.
    /// - Parameters:
    ///   - title: The height of the title.
    ///   - detail: That of the detail; `nil` if there is none.
    ///   - titleFont: The height of one line of the title, and whether it is in a text style.
    ///   - isStacked: Whether the detail stands below the title.
    func height(title: Double, detail: Double?, titleFont: (line: Double, isStyled: Bool), isStacked: Bool) -> Double {
        guard let detail, isStacked else { return max(max(title, detail ?? 0) + metrics.textPadding, heightForImage) }
        let share = titleFont.line / metrics.referenceLine
        let gap = titleFont.isStyled ? metrics.subtitleGap * share : metrics.fixedSubtitleGap
        return max(title + gap + detail + metrics.subtitlePadding * share, heightForImage)
    }

    /// Where a title and the detail below it start. In a cell that is too low, the gap between them gives way first.
    func tops(title: Double, detail: Double, titleLine: Double, inHeight height: Double) -> (Double, Double) {
        let share = titleLine / metrics.referenceLine
        let fullGap = metrics.subtitleGap * share
        let gap = min(max(height - title - detail - metrics.subtitlePadding * share, 0), fullGap)
        let centred = max(height - title - gap - detail, 0) / 2
        let top = gap < fullGap - 1 ? centred.rounded(.up) : max(centred - metrics.subtitleRise, 0)
        return (top, top + title + gap)
    }
}

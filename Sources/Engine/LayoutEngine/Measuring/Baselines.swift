import Expressions
import Templates
import Typesetting

/// How far a view's first baseline is below its top, and its last above its bottom.
struct Baselines {
    enum Line {
        case first, last
    }

    let first: Double
    let last: Double

    subscript(line: Line) -> Double { line == .first ? first : last }

    /// How far below the view's top a baseline is.
    func depth(of line: Line, inHeight height: Double) -> Double { line == .first ? first : height - last }

    /// Where Auto Layout has a view's baselines. A view with neither text nor a symbol uses its edges.
    static func of(_ view: ViewID, height: Double, in context: inout LayoutContext) throws -> Baselines {
        if context.tree[view].container == .stack { return try StackBaselines.baselines(of: view, in: &context) }
        return try ofText(in: view, height: height, in: &context) ?? ofSymbol(in: view, in: &context)
            ?? Baselines(first: 0, last: 0)
    }

    /// A symbol has the baseline of system text of its point size, counted from the edges of its alignment rectangle.
    /// `nil` for a view that shows none.
    static func ofSymbol(in view: ViewID, in context: inout LayoutContext) throws -> Baselines? {
        guard context.mayHaveSymbols, context.tree[view].kind == .imageView,
            case .image(let image)? = try context.value(.image, of: view), let symbol = image.symbol,
            let height = try ImageSizes.alignmentHeight(in: view, in: &context)
        else { return nil }
        let font: Font = Font(size: SymbolTable.standard.pointSize(of: symbol, at: context.environment.textSize))
        let ascender: Double = context.typesetter.metrics(of: font).ascender.roundedToPixel(
            scale: context.environment.scale)
        return Baselines(first: ascender, last: height - ascender)
    }

    /// `nil` for a view of a kind that has no text.
    static func ofText(in view: ViewID, height: Double, in context: inout LayoutContext) throws -> Baselines? {
        let (kind, scale) = (context.tree[view].kind, context.environment.scale)
        guard kind == .label || kind == .textView || kind.centresText else { return nil }
        let first = try ViewText.fontMetrics(of: view, atEnd: false, in: &context)
        let last = try ViewText.fontMetrics(of: view, atEnd: true, in: &context)
        let line = last.lineHeight.roundedUpToPixel(scale: scale)
        var insets = try TextSizes.insets(of: view, in: &context)
        if kind.centresText { (insets.top, insets.bottom) = ((height - line) / 2, (height - line) / 2) }
        return Baselines(
            first: insets.top + first.ascender.roundedToPixel(scale: scale),
            last: insets.bottom + line - last.ascender.roundedToPixel(scale: scale))
    }

    /// How far below a view's top the `firstBaseline` or `lastBaseline` of an expression lies. Layout rounds these to
    /// whole points, unlike Auto Layout.
    /// - Parameter height: The view's height, if that is still being found.
    static func offset(
        of baseline: FrameAttribute, on view: ViewID, height: Double? = nil, in context: inout LayoutContext
    ) throws -> Double {
        let (kind, isFirst) = (context.tree[view].kind, baseline == .firstBaseline)
        guard kind == .label || kind == .textView else {
            return isFirst ? 0 : try height ?? context.size(.vertical, of: view)
        }
        let metrics = try ViewText.fontMetrics(of: view, atEnd: !isFirst, in: &context)
        let insets = try TextSizes.insets(of: view, in: &context)
        if isFirst { return metrics.ascender.rounded(.up) + insets.top }
        let height = try height ?? context.size(.vertical, of: view)
        return (height + metrics.descender).rounded(.down) - insets.bottom
    }
}

/// How far a row of views reaches above and below the baseline that they share.
struct BaselineBand {
    /// How far below the row's top the shared baseline is.
    private(set) var line: Double = 0
    private var below: Double = 0

    var height: Double { line + below }

    /// - Parameter depth: How far below the view's top its baseline is.
    mutating func include(height: Double, depth: Double) {
        line = max(line, depth)
        below = max(below, height - depth)
    }
}

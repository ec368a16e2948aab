import Expressions
import Templates
import Typesetting

/// The sizes and baselines of labels, text views and cells' own labels.
extension Evaluator {
    mutating func font(of view: Int) throws -> Font {
        try value(.font, of: view)?.font ?? program.defaultFonts[views[view].plan]
    }

    /// The font of a view's first or last character.
    mutating func font(of view: Int, atEnd: Bool) throws -> Font {
        guard case .attributedText(let text)? = try value(.text, of: view),
            let run = atEnd ? text.runs.last : text.runs.first
        else { return try font(of: view) }
        return run.style.font
    }

    /// A view's text, or `nil` if it has none.
    @inline(__always)
    mutating func text(of view: Int) throws -> ShapedText? {
        if !lengthensText, let constant = texts[views[view].source] { return constant }
        return try shapeText(of: view)
    }

    private mutating func shapeText(of view: Int) throws -> ShapedText? {
        guard let text = try value(.text, of: view) else { return nil }
        return try shape(lengthensText && isTranslatable(view) ? text.lengthened : text, font: font(of: view))
    }

    mutating func shape(_ text: Value, font: Font) throws -> ShapedText? {
        let shaped = try program.typesetter.shape(text, font: font, budget: budget)
        try spend(steps: shaped?.byteCost ?? 0)
        return shaped
    }

    @inline(__always)
    mutating func lineLimit(of view: Int) throws -> Int {
        if let stated = try number(.numberOfLines, of: view) { return stated.clampedInteger }
        return switch plan(of: view).kind {
        case .textView: 0
        case .button: try titleWraps(in: view) ? 0 : 1
        default: 1
        }
    }

    /// Unlike a label, a button takes any number of lines as soon as its line break mode is one that wraps.
    private mutating func titleWraps(in button: Int) throws -> Bool {
        let mode = try lineBreakMode(of: button)
        return mode == .byWordWrapping || mode == .byCharWrapping
    }

    private mutating func lineBreakMode(of view: Int) throws -> LineBreakMode? {
        guard states(.configuration, on: view) else {
            return try choice(.lineBreakMode, of: view).flatMap(LineBreakMode.init)
        }
        return try choice(.configuredLineBreakMode, of: view).flatMap(LineBreakMode.init) ?? .byWordWrapping
    }

    @inline(__always)
    mutating func textOptions(of view: Int) throws -> TextOptions {
        let options = TextOptions(numberOfLines: try lineLimit(of: view), scale: environment.scale)
        return states(.lineBreakMode, on: view) || states(.shrinksToFit, on: view) || states(.configuration, on: view)
            ? try addingModes(of: view, to: options) : options
    }

    @inline(never)
    private mutating func addingModes(of view: Int, to standard: TextOptions) throws -> TextOptions {
        var options = standard
        if let mode = try lineBreakMode(of: view) { options.lineBreakMode = mode }
        if try flag(.shrinksToFit, of: view) == true {
            options.minimumScaleFactor = try number(.minimumScaleFactor, of: view) ?? 0
        }
        return options
    }

    /// The size of a label that does not wrap, on both axes at once; `nil` for any other view.
    @inline(__always)
    mutating func sizeOfOneLine(in view: Int) throws -> Size? {
        guard plan(of: view).kind == .label, plan(of: view).fixedSize.width == ViewPlan.measured,
            plan(of: view).fixedSize.height == ViewPlan.measured, try lineLimit(of: view) == 1
        else { return nil }
        return try textSize(of: view, wrappingAt: 0)
    }

    /// The size that shows a label's or a text view's text. Its height is that at its own width.
    mutating func textSize(_ axis: Axis, of view: Int) throws -> Double {
        let wraps = try axis == .vertical && lineLimit(of: view) != 1
        return try textSize(of: view, wrappingAt: wraps ? abs(size(.horizontal, of: view)) : 0)[axis]
    }

    /// - Parameter width: The view's width, or 0 for no limit.
    mutating func textSize(of view: Int, wrappingAt width: Double) throws -> Size {
        guard plan(of: view).kind == .label else {
            return plan(of: view).kind == .button
                ? try buttonSize(of: view, wrappingAt: width) : try textViewSize(of: view, wrappingAt: width)
        }
        guard let text = try text(of: view) else { return .zero }
        let options = try textOptions(of: view)
        var limit = 0.0
        if options.numberOfLines != 1 {
            limit = width
            if let preferred = try number(.preferredWidth, of: view), preferred > 0 {
                limit = limit > 0 ? min(limit, preferred) : preferred
            }
            try spend(steps: text.byteCost / 16)
        }
        let measurement = text.measure(width: limit, options: options)
        return Size(width: measurement.width, height: measurement.height)
    }

    /// How far inside a view's edges its text stands.
    mutating func textInsets(of view: Int) throws -> Insets {
        guard plan(of: view).kind == .textView else { return .zero }
        let standard = program.template.catalog.metrics.textView
        var insets = try insets(.textContainerInset, of: view, else: standard.textContainerInset)
        let padding = try number(.lineFragmentPadding, of: view) ?? standard.lineFragmentPadding
        (insets.left, insets.right) = (insets.left + padding, insets.right + padding)
        return insets
    }

    /// An empty text view still has a line, for its cursor.
    private mutating func textViewSize(of view: Int, wrappingAt width: Double) throws -> Size {
        let (insets, scale) = (try textInsets(of: view), environment.scale)
        var size = Size(width: 0, height: try lineHeight(of: view))
        if let text = try text(of: view) {
            try spend(steps: text.byteCost / 16)
            let limit = width > 0 ? max(width - insets.total(on: .horizontal), 1) : 0
            let measurement = text.measure(width: limit, options: try textOptions(of: view))
            size = Size(width: measurement.unroundedWidth, height: measurement.unroundedHeight)
        }
        // Unlike a label, a text view gives its last line a text style's leading too.
        if let leading = try font(of: view, atEnd: true).leading { size.height += leading - (try lineHeight(of: view)) }
        return Size(
            width: (size.width + insets.total(on: .horizontal)).roundedUpToPixel(scale: scale),
            height: (size.height + insets.total(on: .vertical)).roundedUpToPixel(scale: scale))
    }

    mutating func lineHeight(of view: Int) throws -> Double {
        program.typesetter.metrics(of: try font(of: view, atEnd: false)).lineHeight
    }

    /// How far below a view's top Layout's baseline attributes lie. A view without text uses its edges.
    mutating func baselineOffset(_ baseline: FrameAttribute, of view: Int, height: Double? = nil) throws -> Double {
        let (kind, isFirst) = (plan(of: view).kind, baseline == .firstBaseline)
        guard kind == .label || kind == .textView else { return isFirst ? 0 : try height ?? size(.vertical, of: view) }
        let metrics = program.typesetter.metrics(of: try font(of: view, atEnd: !isFirst))
        let insets = try textInsets(of: view)
        if isFirst { return metrics.ascender.rounded(.up) + insets.top }
        return (try (height ?? size(.vertical, of: view)) + metrics.descender).rounded(.down) - insets.bottom
    }

    /// Where Auto Layout has a view's baselines, if it has text: the first below its top, the last above its bottom.
    mutating func textBaselines(of view: Int, height: Double) throws -> (first: Double, last: Double)? {
        let (kind, scale) = (plan(of: view).kind, environment.scale)
        guard kind == .label || kind == .textView || kind == .button || kind == .textField else { return nil }
        let first = program.typesetter.metrics(of: try font(of: view, atEnd: false))
        let last = program.typesetter.metrics(of: try font(of: view, atEnd: true))
        let line = last.lineHeight.roundedUpToPixel(scale: scale)
        var insets = try textInsets(of: view)
        if kind == .button || kind == .textField {
            (insets.top, insets.bottom) = ((height - line) / 2, (height - line) / 2)
        }
        return (
            insets.top + first.ascender.roundedToPixel(scale: scale),
            insets.bottom + line - last.ascender.roundedToPixel(scale: scale)
        )
    }

    /// The height that a cell needs for its `textLabel` and `detailTextLabel`; a standard row's if it has nothing else.
    mutating func builtInLabelsHeight(of view: Int) throws -> Double {
        let metrics = program.template.catalog.metrics
        let style = try choice(.style, of: view) ?? "default"
        let title = try text(of: view)
        var detail: ShapedText?
        if style != "default", let text = try value(.detailText, of: view) {
            let standard = Font(size: style == "subtitle" ? 15 : 17)
            detail = try shape(text, font: value(.detailFont, of: view)?.font ?? standard)
        }
        guard title != nil || detail != nil else { return views[view].firstChild < 0 ? metrics.rowHeight : 0 }

        let margins = try controlInsets(of: view)
        let width = try size(.horizontal, of: view) - margins.total(on: .horizontal)
        let detailLines = try number(.detailNumberOfLines, of: view)?.clampedInteger ?? 1
        let detailOptions = TextOptions(numberOfLines: detailLines, scale: environment.scale)
        let titleHeight = title?.measure(width: width, options: try textOptions(of: view)).height ?? 0
        let detailHeight = detail?.measure(width: width, options: detailOptions).height ?? 0
        let height = style == "subtitle" ? titleHeight + detailHeight : max(titleHeight, detailHeight)
        return max(metrics.rowHeight, height + margins.total(on: .vertical))
    }
}

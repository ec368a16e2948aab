import Expressions
import Templates
import Typesetting

/// What a frame tree tells of a view's content when it includes text.
extension Evaluator {
    /// How a view's text stands in its final frame.
    mutating func setText(of view: Int, in size: Size) throws -> SetText? {
        guard var text = try text(of: view) else { return nil }
        if let font = try finalFont(of: view), case .string? = try value(.text, of: view) {
            text = try shape(.string(text.source.string), font: font) ?? text
        }
        let isTextView = plan(of: view).kind == .textView
        var insets = isTextView ? try textInsets(of: view) : try controlInsets(of: view)
        // A cell's label may take the whole of its height.
        if plan(of: view).kind.isRow { (insets.top, insets.bottom) = (0, 0) }
        if plan(of: view).kind == .button, !states(.configuration, on: view) {
            insets = insets.combined(with: try self.insets(.titleEdgeInsets, of: view), by: +)
        }
        var room = Size(
            width: size.width - insets.total(on: .horizontal), height: size.height - insets.total(on: .vertical))
        if isTextView, try flag(.isScrollEnabled, of: view) ?? true { room.height = .infinity }
        let options = try textOptions(of: view)
        try budget.allocate(bytes: text.byteCost)
        let layout = text.layOut(in: room, options: options)

        var shown = options
        shown.numberOfLines = layout.lines.count
        let height = text.measure(width: room.width / layout.fontScale, options: shown).height * layout.fontScale
        let slack = isTextView ? 0 : ((room.height - height) / 2).roundedToPixel(scale: environment.scale)
        if !(insets.left + insets.top + slack).isFinite { reportNotFinite("text position", of: view) }
        return SetText(
            text: text, font: text.source.runs.first?.style.font ?? .standard, options: options, layout: layout,
            room: Rect(x: insets.left, y: insets.top, width: room.width, height: room.height), top: insets.top + slack,
            height: height, isApproximated: program.typesetter.approximation(in: .attributedText(text.source)) != nil)
    }

    mutating func controlSize(of view: Int) throws -> Size? {
        guard plan(of: view).kind == .button || plan(of: view).kind == .textField else { return nil }
        return Size(
            width: try intrinsicSize(.horizontal, of: view) ?? -1, height: try intrinsicSize(.vertical, of: view) ?? -1)
    }
}

import Expressions
import Templates
import Typesetting

/// Sets a view's text in its final frame, for checks and pictures.
enum TextSetter {
    static func setText(of view: ViewID, size: Size, in context: inout LayoutContext) throws -> SetText? {
        guard var text = try ViewText.text(of: view, in: &context) else { return nil }
        if let font = try finalFont(of: view, in: &context) {
            text = try ViewText.shape(.string(text.source.string), font: font, in: &context) ?? text
        }
        let isTextView = context.tree[view].kind == .textView
        let insets = try insets(of: view, width: size.width, in: &context)
        var room = Size(
            width: size.width - insets.total(on: .horizontal), height: size.height - insets.total(on: .vertical))
        if isTextView, try context.flag(.isScrollEnabled, of: view) ?? true { room.height = .infinity }
        let options = try ViewText.options(of: view, in: &context)
        try context.budget.allocate(bytes: text.byteCost)
        let layout = text.layOut(in: room, options: options)

        var shown = options
        shown.numberOfLines = layout.lines.count
        let height = text.measure(width: room.width / layout.fontScale, options: shown).height * layout.fontScale
        let slack = isTextView ? 0 : ((room.height - height) / 2).roundedToPixel(scale: context.environment.scale)
        if !(insets.left + insets.top + slack).isFinite {
            context.faults.addNotFinite("text position", of: view, in: context.tree)
        }
        return SetText(
            text: text, font: text.source.runs.first?.style.font ?? .standard, options: options, layout: layout,
            room: Rect(x: insets.left, y: insets.top, width: room.width, height: room.height), top: insets.top + slack,
            height: height, isApproximated: context.typesetter.approximation(in: .attributedText(text.source)) != nil)
    }

    private static func insets(of view: ViewID, width: Double, in context: inout LayoutContext) throws -> Insets {
        let kind = context.tree[view].kind
        if kind == .textView { return try TextSizes.insets(of: view, in: &context) }
        if context.tree.states(.configuration, on: view) {
            return try ConfiguredButton(view, in: &context).titleInsets(inWidth: width)
        }
        var insets = try ControlSizes.insets(of: view, in: &context)
        // A cell's label may take the whole of its height.
        if kind.isRow { (insets.top, insets.bottom) = (0, 0) }
        guard kind == .button else { return insets }
        return insets.combined(with: try context.insets(.titleEdgeInsets, of: view), by: +)
    }

    /// The font that plain text is drawn in, where a stylesheet has changed it since the text was measured.
    private static func finalFont(of view: ViewID, in context: inout LayoutContext) throws -> Font? {
        guard case .string? = try context.value(.text, of: view) else { return nil }
        for name in ["font", "titleLabel.font", "textLabel.font"] {
            guard let font = try context.property(name, of: view)?.font else { continue }
            return try font == ViewText.font(of: view, in: &context) ? nil : font
        }
        return nil
    }
}

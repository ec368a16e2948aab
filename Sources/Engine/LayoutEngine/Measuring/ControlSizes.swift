import Expressions
import SourceText
import Templates
import Typesetting

/// The sizes that UIKit's controls choose for themselves.
enum ControlSizes {
    private static var progressBarHeight: Double { 2.5 }
    /// Recalled, not measured.
    private static var closeButtonSize: Size { Size(width: 30, height: 30) }

    /// - Parameter limit: The button's width, or 0 for no limit.
    static func button(_ view: ViewID, wrappingAt limit: Double, in context: inout LayoutContext) throws -> Size {
        let size =
            context.tree.states(.configuration, on: view)
            ? try glyphSize(of: view, in: &context) ?? ConfiguredButton(view, in: &context).size(wrappingAt: limit)
            : try plainButton(view, wrappingAt: limit, in: &context)
        let background = try context.value(.backgroundImage, of: view)?.imageSize ?? .zero
        return Size(width: max(size.width, background.width), height: max(size.height, background.height))
    }

    /// A button without a configuration.
    private static func plainButton(_ view: ViewID, wrappingAt limit: Double, in context: inout LayoutContext) throws
        -> Size
    {
        let room = limit > 0 ? max(try limit - insets(of: view, in: &context).total(on: .horizontal), 1) : 0
        let text = try ViewText.text(of: view, in: &context)
        let title = try text?.measure(width: room, options: ViewText.options(of: view, in: &context))
        let image = try ImageSizes.size(in: view, in: &context)
        if title == nil, image == nil, let glyph = try glyphSize(of: view, in: &context) { return glyph }
        let (picture, width) = (image ?? .zero, title?.unroundedWidth ?? 0)
        let line = try title?.unroundedHeight ?? (image == nil ? ViewText.lineHeight(of: view, in: &context) : 0)
        let insets = try context.insets(.contentEdgeInsets, of: view)
        var size = Size(
            width: width.roundedUpToPixel(scale: 1) + picture.width + insets.total(on: .horizontal),
            height: max(line.roundedUpToPixel(scale: 1), picture.height) + insets.total(on: .vertical))
        if insets == .zero, image == nil {
            size.width = max(size.width, context.metrics.button.minimumWidth)
            size.height += context.metrics.button.verticalPadding
        } else if insets == .zero, title == nil {
            size.height = max(size.height, try ViewText.lineHeight(of: view, in: &context).roundedUpToPixel(scale: 1))
        }
        return size
    }

    static func textField(_ view: ViewID, in context: inout LayoutContext) throws -> Size {
        var shown = try ViewText.text(of: view, in: &context)
        if shown == nil, let placeholder = try context.value(.placeholder, of: view) {
            shown = try ViewText.shape(placeholder, font: ViewText.font(of: view, in: &context), in: &context)
        }
        let (standard, scale) = (context.metrics.textField, context.environment.scale)
        let width = try shown?.measure(width: 0, options: ViewText.options(of: view, in: &context)).width ?? 0
        let line = try ViewText.lineHeight(of: view, in: &context).roundedUpToPixel(scale: scale)
        let height =
            try context.flag(.isSecure, of: view) == true
            ? line.roundedUpToPixel(scale: 1) : (line + standard.borderlessExtraHeight).roundedUpToPixel(scale: scale)
        guard try hasBorder(view, in: &context) else { return Size(width: width, height: height) }
        return Size(width: width + standard.roundedExtraWidth, height: max(height, standard.roundedHeight))
    }

    static func segmentsWidth(of view: ViewID, in context: inout LayoutContext) throws -> Double {
        guard case .array(let items)? = try context.value(.items, of: view), !items.isEmpty else { return 0 }
        let standard = context.metrics.segmentedControl
        let font = try context.value(.font, of: view)?.font ?? standard.font
        var widest = 0.0
        for item in items {
            var width = item.imageSize?.width
            // An item may be of any type, so an image from JSON is still an object.
            if case .object(let image) = item {
                let named = image["name"].flatMap { context.inputs.resources.imageSize(named: $0.text) }
                width = image["width"]?.numberValue ?? named?.width ?? 0
            }
            if width == nil, let title = try ViewText.shape(.string(item.text), font: font, in: &context) {
                width = title.measure(width: 0, options: try ViewText.options(of: view, in: &context)).unroundedWidth
            }
            widest = max(widest, width ?? 0)
        }
        let count = Double(items.count)
        return count * (widest.roundedUpToPixel(scale: 1) + standard.segmentPadding) + (count - 1) * standard.divider
    }

    static func activityIndicator(_ view: ViewID, in context: inout LayoutContext) throws -> Size {
        let (style, standard) = (try context.choice(.style, of: view), context.metrics.activityIndicator)
        return style == "large" || style == "whiteLarge" ? standard.large : standard.medium
    }

    static func pageControlWidth(of view: ViewID, in context: inout LayoutContext) throws -> Double {
        let (pages, standard) = (max(try context.number(.numberOfPages, of: view) ?? 0, 0), context.metrics.pageControl)
        return pages * standard.widthPerPage + standard.extraWidth
    }

    static func datePicker(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        if try context.choice(.style, of: view) != "wheels" {
            let message = "a date picker is measured in the 'wheels' style; in another, give it a width and a height"
            context.faults.add(.warning(.approximatedSize, message, at: context.tree.position(of: view)))
        }
        return context.tree.shape(of: view).laidOutClass.fixedIntrinsicSize(on: axis)
    }

    static func progressView(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Double? {
        guard axis == .vertical, try context.choice(.style, of: view) == "bar" else {
            return context.tree.shape(of: view).laidOutClass.fixedIntrinsicSize(on: axis)
        }
        return progressBarHeight.roundedUpToPixel(scale: context.environment.scale)
    }

    /// The size that a button or a text field would choose, for checks to compare with the one that it has.
    static func chosenSize(of view: ViewID, in context: inout LayoutContext) throws -> Size? {
        guard context.tree[view].kind.centresText else { return nil }
        return Size(
            width: try IntrinsicSize.length(.horizontal, of: view, in: &context) ?? -1,
            height: try IntrinsicSize.length(.vertical, of: view, in: &context) ?? -1)
    }

    /// The room round the text of a button without a configuration, a text field or a table's cell. For any other view this is zero.
    static func insets(of view: ViewID, in context: inout LayoutContext) throws -> Insets {
        let kind = context.tree[view].kind
        if kind == .tableViewCell || kind == .tableViewHeaderFooter {
            return try BuiltInLabels.insets(ofCell: view, in: &context)
        }
        if kind == .textField {
            let side = try hasBorder(view, in: &context) ? context.metrics.textField.roundedExtraWidth / 4 : 0
            return Insets(top: 0, left: side, bottom: 0, right: side)
        }
        guard kind == .button else { return .zero }
        var insets = try context.insets(.contentEdgeInsets, of: view)
        insets.left += try ImageSizes.size(in: view, in: &context)?.width ?? 0
        return insets
    }

    /// The size of a button whose type gives it a glyph, and that shows nothing else; `nil` for any other button.
    static func glyphSize(of view: ViewID, in context: inout LayoutContext) throws -> Size? {
        guard let type = try context.choice(.style, of: view), type != "system", type != "custom",
            try ViewText.text(of: view, in: &context) == nil, try ImageSizes.size(in: view, in: &context) == nil
        else { return nil }
        switch type {
        case "detailDisclosure", "infoLight", "infoDark", "contactAdd":
            var symbol = Image.Symbol()
            symbol.scale = .large
            let name = type == "contactAdd" ? "plus.circle" : "info.circle"
            return ImageSizes.size(of: SymbolTable.standard.image(named: name, as: symbol), shownBy: view, in: context)
        case "close": return closeButtonSize
        default: return nil
        }
    }

    private static func hasBorder(_ field: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.choice(.style, of: field) ?? "none" != "none"
    }
}

extension ViewKind {
    /// Whether it is a control that shows one text, halfway down.
    var centresText: Bool { self == .button || self == .textField }
}

import Expressions
import SourceText
import Templates
import Typesetting

/// The size that a view's content gives it.
extension Evaluator {
    private static var progressBarHeight: Double { 2.5 }

    /// `nil` where the view has none.
    mutating func intrinsicSize(_ axis: Axis, of view: Int) throws -> Double? {
        let fixed = plan(of: view).fixedSize[axis]
        guard fixed == ViewPlan.measured else { return fixed == ViewPlan.absent ? nil : fixed }
        return switch plan(of: view).kind {
        case .label, .textView: try textSize(axis, of: view)
        case .imageView: try value(.image, of: view)?.imageSize?[axis]
        case .button:
            try buttonSize(
                of: view, wrappingAt: axis == .vertical && wraps(view) ? abs(size(.horizontal, of: view)) : 0)[axis]
        case .textField: try textFieldSize(of: view)[axis]
        case .segmentedControl: axis == .horizontal ? try segmentsWidth(of: view) : nil
        case .activityIndicator: try spinnerSize(of: view)[axis]
        case .pageControl: axis == .horizontal ? try pageControlWidth(of: view) : nil
        case .progressView: try progressViewSize(axis, of: view)
        case .datePicker: try datePickerSize(axis, of: view)
        default: nil
        }
    }

    private var metrics: Metrics { program.template.catalog.metrics }

    private mutating func measurement(of text: ShapedText?, in view: Int) throws -> TextMeasurement? {
        text?.measure(width: 0, options: try textOptions(of: view))
    }

    /// - Parameter limit: The button's width, or 0 for no limit.
    mutating func buttonSize(of view: Int, wrappingAt limit: Double) throws -> Size {
        let room = limit > 0 ? max(try limit - controlInsets(of: view).total(on: .horizontal), 1) : 0
        let title = try text(of: view)?.measure(width: room, options: textOptions(of: view))
        let image = try value(.image, of: view)?.imageSize
        if title == nil, image == nil, let glyph = try choice(.style, of: view).flatMap(Self.glyphSize) { return glyph }

        let (picture, scale) = (image ?? .zero, environment.scale)
        let width = title?.unroundedWidth ?? 0
        let line = try title?.unroundedHeight ?? (image == nil ? lineHeight(of: view) : 0)
        var size: Size
        if states(.configuration, on: view) {
            let insets = try controlInsets(of: view)
            size = Size(
                width: width.roundedUpToPixel(scale: scale) + insets.total(on: .horizontal),
                height: max(line.roundedUpToPixel(scale: scale), picture.height) + insets.total(on: .vertical))
            if limit > 0 { size.width = min(size.width, limit) }
        } else {
            let insets = try insets(.contentEdgeInsets, of: view)
            size = Size(
                width: width.roundedUpToPixel(scale: 1) + picture.width + insets.total(on: .horizontal),
                height: max(line.roundedUpToPixel(scale: 1), picture.height) + insets.total(on: .vertical))
            if insets == .zero, image == nil {
                size.width = max(size.width, metrics.button.minimumWidth)
                size.height += metrics.button.verticalPadding
            } else if insets == .zero, title == nil {
                size.height = max(size.height, try lineHeight(of: view).roundedUpToPixel(scale: 1))
            }
        }
        let background = try value(.backgroundImage, of: view)?.imageSize ?? .zero
        return Size(width: max(size.width, background.width), height: max(size.height, background.height))
    }

    /// The sizes of the buttons that show a system glyph. They are recalled, not measured.
    private static func glyphSize(ofType type: String) -> Size? {
        switch type {
        case "detailDisclosure", "infoLight", "infoDark", "contactAdd": Size(width: 25, height: 24)
        case "close": Size(width: 30, height: 30)
        default: nil
        }
    }

    /// The room round the text of a button, a text field or a cell.
    mutating func controlInsets(of view: Int) throws -> Insets {
        switch plan(of: view).kind {
        case .button:
            var insets =
                states(.configuration, on: view)
                ? try insets(.configuredInsets, of: view, else: metrics.configuredButton.contentInsets)
                : try insets(.contentEdgeInsets, of: view)
            guard let image = try value(.image, of: view)?.imageSize else { return insets }
            let padding = try text(of: view) == nil ? 0 : try number(.spacing, of: view) ?? 0
            insets.left += image.width + padding
            return insets
        case .textField:
            let side = try hasBorder(view) ? metrics.textField.roundedExtraWidth / 4 : 0
            return Insets(top: 0, left: side, bottom: 0, right: side)
        case .tableViewCell, .tableViewHeaderFooter: return metrics.cellMargins.insets(screenWidth: screenWidth)
        default: return .zero
        }
    }

    private mutating func hasBorder(_ view: Int) throws -> Bool {
        try choice(.style, of: view) ?? "none" != "none"
    }

    private mutating func textFieldSize(of view: Int) throws -> Size {
        var shown = try text(of: view)
        if shown == nil, let placeholder = try value(.placeholder, of: view) {
            shown = try shape(placeholder, font: font(of: view))
        }
        let (width, scale) = (try measurement(of: shown, in: view)?.width ?? 0, environment.scale)
        let line = try lineHeight(of: view).roundedUpToPixel(scale: scale)
        let height = (line + metrics.textField.borderlessExtraHeight).roundedUpToPixel(scale: scale)
        guard try hasBorder(view) else { return Size(width: width, height: height) }
        return Size(
            width: width + metrics.textField.roundedExtraWidth, height: max(height, metrics.textField.roundedHeight))
    }

    private mutating func segmentsWidth(of view: Int) throws -> Double {
        guard case .array(let items)? = try value(.items, of: view), !items.isEmpty else { return 0 }
        let standard = metrics.segmentedControl
        let font = try value(.font, of: view)?.font ?? standard.font
        var widest = 0.0
        for item in items {
            var imageWidth = item.imageSize?.width
            // An item may be of any type, so an image from JSON is still an object.
            if case .object(let image) = item {
                let named = image["name"].flatMap { resources.imageSize(named: $0.text) }
                imageWidth = image["width"]?.numberValue ?? named?.width ?? 0
            }
            let title = imageWidth == nil ? try shape(.string(item.text), font: font) : nil
            widest = max(widest, try imageWidth ?? measurement(of: title, in: view)?.unroundedWidth ?? 0)
        }
        let count = Double(items.count)
        return count * (widest.roundedUpToPixel(scale: 1) + standard.segmentPadding) + (count - 1) * standard.divider
    }

    private mutating func spinnerSize(of view: Int) throws -> Size {
        let style = try choice(.style, of: view)
        return style == "large" || style == "whiteLarge"
            ? metrics.activityIndicator.large : metrics.activityIndicator.medium
    }

    private mutating func pageControlWidth(of view: Int) throws -> Double {
        let pages = max(try number(.numberOfPages, of: view) ?? 0, 0)
        return pages * metrics.pageControl.widthPerPage + metrics.pageControl.extraWidth
    }

    private mutating func datePickerSize(_ axis: Axis, of view: Int) throws -> Double? {
        if try choice(.style, of: view) != "wheels" {
            let message = "a date picker is measured in the 'wheels' style; in another, give it a width and a height"
            diagnostics.add(
                .warning("approximated-size", message, at: program.template.nodes[views[view].source].position))
        }
        return classSize(axis, of: view)
    }

    private mutating func progressViewSize(_ axis: Axis, of view: Int) throws -> Double? {
        guard axis == .vertical, try choice(.style, of: view) == "bar" else { return classSize(axis, of: view) }
        return Self.progressBarHeight.roundedUpToPixel(scale: environment.scale)
    }

    private func classSize(_ axis: Axis, of view: Int) -> Double? {
        program.template.shapes[views[view].plan].laidOutClass.fixedIntrinsicSize(on: axis)
    }
}

import Expressions
import Templates
import Typesetting

/// What a button with a `UIButton.Configuration` shows: a title over a subtitle, and an image on one side of the pair.
struct ConfiguredButton {
    private let title: ShapedText?
    private let subtitle: ShapedText?
    private let titleOptions: TextOptions
    /// The room between the title and the subtitle, if it has both.
    private let titlePadding: Double
    /// The height of a button that shows nothing, without its insets.
    private let emptyHeight: Double
    /// A symbol counts with the height that lines it up with text, and so may reach into the insets.
    private let image: Size?
    private let imageEdge: Edge
    /// The room between the image and the texts, if it has both.
    private let imagePadding: Double
    private let contentInsets: Insets
    /// What the insets would be at the medium size, which is the only one that was measured.
    private let measuredInsets: Insets

    init(_ view: ViewID, in context: inout LayoutContext) throws {
        let standard: Metrics.ConfiguredButton = context.metrics.configuredButton
        title = try ViewText.text(of: view, in: &context)
        subtitle = try Self.subtitle(of: view, in: &context)
        titleOptions = try ViewText.options(of: view, in: &context)
        titlePadding =
            title == nil || subtitle == nil ? 0 : try context.number(.titlePadding, of: view) ?? standard.titlePadding
        emptyHeight = try ViewText.lineHeight(of: view, in: &context)

        var picture: Size? = try ImageSizes.size(in: view, in: &context)
        if let height = try ImageSizes.alignmentHeight(in: view, in: &context) { picture?.height = height }
        image = picture
        imageEdge = try Self.imageEdge(of: view, in: &context)
        imagePadding =
            picture == nil || title == nil && subtitle == nil ? 0 : try context.number(.spacing, of: view) ?? 0

        let preset: Insets = standard.preset(forSize: try context.choice(.buttonSize, of: view)).contentInsets
        var insets: Insets = try context.insets(.configuredInsets, of: view, else: preset)
        if try context.isRightToLeft(view) { swap(&insets.left, &insets.right) }
        contentInsets = insets
        measuredInsets = try context.insets(.configuredInsets, of: view, else: standard.contentInsets)
    }

    /// - Parameter limit: The button's width, or 0 for no limit.
    func size(wrappingAt limit: Double) -> Size {
        let (title, subtitle): (Size, Size) = textSizes(inWidth: limit)
        var content: Size = Size(
            width: max(title.width, subtitle.width), height: title.height + titlePadding + subtitle.height)
        if let image, imageEdge.axis == .horizontal {
            content = Size(width: content.width + imagePadding + image.width, height: max(content.height, image.height))
        } else if let image {
            content = Size(width: max(content.width, image.width), height: content.height + imagePadding + image.height)
        } else if content.height == 0 {
            content.height = emptyHeight.roundedUpToPixel(scale: titleOptions.scale)
        }
        let width: Double = content.width + contentInsets.total(on: .horizontal)
        return Size(
            width: limit > 0 ? min(width, limit) : width, height: content.height + contentInsets.total(on: .vertical))
    }

    /// The room round the title, in a button of some width.
    func titleInsets(inWidth width: Double) -> Insets {
        var insets: Insets = textInsets
        insets.bottom += titlePadding + textSizes(inWidth: width).subtitle.height
        return insets
    }

    /// How much of its size rests on figures that are only recalled.
    func doubt(inWidth width: Double) -> Size {
        let (title, subtitle): (Size, Size) = textSizes(inWidth: width)
        let stackedImage: Double = imageEdge.axis == .vertical && title != .zero ? image?.height ?? 0 : 0
        func presetShare(_ axis: Axis) -> Double { abs(contentInsets.total(on: axis) - measuredInsets.total(on: axis)) }
        return Size(
            width: presetShare(.horizontal) + max(subtitle.width - title.width, 0),
            height: presetShare(.vertical) + titlePadding + subtitle.height + stackedImage)
    }

    /// The room round the title and the subtitle together.
    private var textInsets: Insets {
        guard let image else { return contentInsets }
        var insets: Insets = contentInsets
        let room: Double = image[imageEdge.axis] + imagePadding
        switch imageEdge {
        case .top: insets.top += room
        case .left: insets.left += room
        case .bottom: insets.bottom += room
        case .right: insets.right += room
        }
        return insets
    }

    private func textSizes(inWidth width: Double) -> (title: Size, subtitle: Size) {
        let room: Double = width > 0 ? max(width - textInsets.total(on: .horizontal), 1) : 0
        func size(of text: ShapedText?, _ options: TextOptions) -> Size {
            text.map { $0.measure(width: room, options: options) }.map { Size(width: $0.width, height: $0.height) }
                ?? .zero
        }
        return (
            size(of: title, titleOptions), size(of: subtitle, TextOptions(numberOfLines: 0, scale: titleOptions.scale))
        )
    }

    private static func subtitle(of view: ViewID, in context: inout LayoutContext) throws -> ShapedText? {
        guard var text = try context.value(.detailText, of: view) else { return nil }
        if context.environment.locale == Environment.longTextLocale { text = text.lengthened }
        let style: Font? = context.tree.template.catalog.textStyle(
            named: context.metrics.configuredButton.subtitleTextStyle, at: context.environment.textSize)
        let font: Font = try context.value(.detailFont, of: view)?.font ?? style ?? .standard
        return try ViewText.shape(text, font: font, in: &context)
    }

    private static func imageEdge(of view: ViewID, in context: inout LayoutContext) throws -> Edge {
        var placement: String?
        if case .array(let edges)? = try context.value(.imagePlacement, of: view) { placement = edges.first?.text }
        switch placement {
        case "top": return .top
        case "bottom": return .bottom
        default: return try (placement == "trailing") == context.isRightToLeft(view) ? .left : .right
        }
    }
}

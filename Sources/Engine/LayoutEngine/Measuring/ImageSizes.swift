import Expressions
import Templates

/// The sizes of the images that views show. A picture has one size, but an SF Symbol's depends on where it is.
enum ImageSizes {
    /// The size of the image of an image view or a button; `nil` if it has none.
    @inline(__always)
    static func size(in view: ViewID, in context: inout LayoutContext) throws -> Size? {
        guard case .image(let image)? = try context.value(.image, of: view) else { return nil }
        return image.symbol == nil ? image.size : size(of: image, shownBy: view, in: context)
    }

    /// The height that constraints see of the symbol in a view; `nil` if it shows none.
    static func alignmentHeight(in view: ViewID, in context: inout LayoutContext) throws -> Double? {
        guard case .image(let image)? = try context.value(.image, of: view),
            let symbol = symbol(of: image, shownBy: view, in: context)
        else { return nil }
        return SymbolTable.standard.alignmentHeight(of: symbol, at: context.environment.textSize)
            .roundedToPixel(scale: context.environment.scale)
    }

    static func size(of image: Image, shownBy view: ViewID, in context: borrowing LayoutContext) -> Size {
        guard let symbol = symbol(of: image, shownBy: view, in: context) else { return image.size }
        let size: Size = SymbolTable.standard.size(
            of: image.name, as: symbol, at: context.environment.textSize, shape: image.size)
        let scale: Double = context.environment.scale
        return Size(width: size.width.roundedToPixel(scale: scale), height: size.height.roundedToPixel(scale: scale))
    }

    /// A button with a configuration draws a symbol large, and in step with body text, unless it is told otherwise.
    static func symbol(of image: Image, shownBy view: ViewID, in context: borrowing LayoutContext) -> Image.Symbol? {
        guard var symbol = image.symbol, context.tree.states(.configuration, on: view) else { return image.symbol }
        symbol.scale = symbol.scale ?? .large
        symbol.textStyle = symbol.textStyle ?? "body"
        return symbol
    }
}

import Expressions
import Screens

/// The file that an image's name leads to.
package struct ImageFile: Sendable {
    /// Letters and digits that differ for files with different contents.
    package let id: String
    /// Whether its catalogue asks for it to be drawn in a view's tint; `nil` leaves that to the view.
    package let isTemplate: Bool?
    let read: @Sendable () -> [UInt8]?

    package init(id: String, isTemplate: Bool?, read: @escaping @Sendable () -> [UInt8]?) {
        self.id = id
        self.isTemplate = isTemplate
        self.read = read
    }
}

extension Picture {
    /// How finely images are decoded.
    package struct Resolution: Sendable {
        let scale: Double
        let longestSide: Double

        /// For a page that holds hundreds of pictures.
        package static let thumbnail: Resolution = Resolution(scale: 2, longestSide: 320)
        package static let full: Resolution = Resolution(scale: 3, longestSide: 1600)
    }

    /// The time that all the images of one picture share. Those that are left keep their stand-ins.
    private static var decodingTime: Duration { .seconds(5) }

    /// Puts the app's own images in place of their stand-ins.
    /// - Returns: Whether every image that has a file could be decoded.
    @discardableResult
    package mutating func loadImages(
        with decoder: ImageDecoder, at resolution: Resolution, from files: (String) -> ImageFile?
    ) -> Bool {
        let end: ContinuousClock.Instant = .now + Self.decodingTime
        var isComplete: Bool = true
        marks = marks.map { mark in
            guard case .image(let shown) = mark, shown.image.symbol == nil, let file = files(shown.image.name)
            else { return mark }
            let place: Rect = shown.place
            guard (0.1...100_000).contains(place.width), (0.1...100_000).contains(place.height) else { return mark }
            let scale: Double = min(resolution.scale, resolution.longestSide / max(place.width, place.height))
            guard
                let bitmap = decoder.bitmap(
                    of: file, width: Self.pixels(place.width * scale), height: Self.pixels(place.height * scale),
                    within: end - .now)
            else {
                isComplete = false
                return mark
            }
            return .bitmap(bitmap, place, tint: file.isTemplate ?? shown.isTintedByDefault ? shown.tint : nil)
        }
        return isComplete
    }

    private static func pixels(_ length: Double) -> Int { max(Int(length.rounded()), 1) }
}

extension Picture.ShownImage {
    /// Where its content mode puts the image. That may reach outside the view.
    var place: Rect {
        let size: Size = image.size
        guard size.width > 0, size.height > 0 else { return rect }
        let (across, down): (Double, Double) = (rect.width / size.width, rect.height / size.height)
        switch contentMode {
        case "scaleToFill", "redraw": return rect
        case "scaleAspectFit", "scaleAspectFill":
            let scale: Double = contentMode == "scaleAspectFit" ? min(across, down) : max(across, down)
            return rect.centered(width: size.width * scale, height: size.height * scale)
        default:
            var place: Rect = rect.centered(width: size.width, height: size.height)
            let mode: String = contentMode.lowercased()
            if mode.hasPrefix("top") { place.y = rect.y }
            if mode.hasPrefix("bottom") { place.y = rect.maxY - size.height }
            if mode.hasSuffix("left") { place.x = rect.x }
            if mode.hasSuffix("right") { place.x = rect.maxX - size.width }
            return place
        }
    }
}

import Documents
import Expressions

/// How an SF Symbol is to be drawn. Its weight is left out, since that moves a width by about a point at most.
package struct SymbolConfiguration: Sendable {
    package enum Scale: String, Sendable {
        case small, medium, large
    }

    /// `nil` for the size of body text.
    package var pointSize: Double?
    package var scale: Scale
    /// The text style that gives the point size, if one does.
    package var textStyle: String?

    package init(pointSize: Double? = nil, scale: Scale = .medium, textStyle: String? = nil) {
        self.pointSize = pointSize
        self.scale = scale
        self.textStyle = textStyle
    }
}

/// The sizes of the SF Symbols. It is read when a layout first names one.
package struct SymbolTable: Sendable {
    package static let standard: SymbolTable = SymbolTable(CatalogFile.symbols.json)

    /// The point size that the sizes are for.
    private let pointSize: Double
    private let alignmentHeight: Double
    private let typicalSide: Double
    private let sizes: [String: Size]
    /// The size of any symbol whose name ends so, such as `.circle`.
    private let endings: [String: Size]
    /// By scale, the factors across and down.
    private let scales: [String: Size]

    private init(_ json: JSONValue) {
        func pairs(_ key: String) -> [String: Size] {
            json[path: key].members.mapValues {
                Size(width: $0.array?.first?.number ?? 0, height: $0.array?.last?.number ?? 0)
            }
        }
        pointSize = json.figure("pointSize")
        alignmentHeight = json.figure("alignmentHeight")
        typicalSide = json.figure("typicalSide")
        sizes = pairs("sizes")
        endings = pairs("endings")
        scales = pairs("scales")
    }

    /// - Parameter shape: Proportions for a symbol that the table lacks. Without them it is a square.
    package func image(
        named name: String, configuration: SymbolConfiguration = SymbolConfiguration(), shape: Size = .zero
    ) -> Image {
        let base: Size = listedSize(of: name) ?? typicalSize(in: shape)
        let points: Double = configuration.pointSize.flatMap { $0 > 0 ? min($0, 1e6) : nil } ?? pointSize
        let factors: Size = scales[configuration.scale.rawValue] ?? Size(width: 1, height: 1)
        let growth: Double = points / pointSize
        return Image(
            name: name,
            size: Size(width: base.width * growth * factors.width, height: base.height * growth * factors.height),
            symbol: Image.Symbol(
                pointSize: points, alignmentHeight: alignmentHeight * growth, textStyle: configuration.textStyle))
    }

    /// The table has the first release's names, so a later symbol takes the size of its nearest relative.
    private func listedSize(of name: String) -> Size? {
        if let own = sizes[name] { return own }
        let outline: [Substring] = name.split(separator: ".").filter { $0 != "fill" }
        let sided: String = outline.map { $0 == "forward" ? "right" : $0 == "backward" ? "left" : $0 }
            .joined(separator: ".")
        return sizes[outline.joined(separator: ".")] ?? sizes[sided] ?? outline.last.flatMap { endings[".\($0)"] }
    }

    private func typicalSize(in shape: Size) -> Size {
        let ratio: Double = shape.width > 0 && shape.height > 0 ? shape.width / shape.height : 1
        // No symbol is longer than this, whatever a file says.
        let stretch: Double = min(max(ratio, 1 / 16), 16).squareRoot()
        return Size(width: typicalSide * stretch, height: typicalSide / stretch)
    }
}

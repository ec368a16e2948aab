import Documents
import Expressions

/// The sizes of the SF Symbols. It is read when a layout first names one.
package struct SymbolTable: Sendable {
    package static let standard: SymbolTable = SymbolTable(CatalogFile.symbols.json)

    /// The point size that the sizes are for.
    private let listedPointSize: Double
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
        listedPointSize = json.figure("pointSize")
        alignmentHeight = json.figure("alignmentHeight")
        typicalSide = json.figure("typicalSide")
        sizes = pairs("sizes")
        endings = pairs("endings")
        scales = pairs("scales")
    }

    /// A symbol at the default text size.
    /// - Parameter shape: Proportions for a symbol that the table lacks. Without them it is a square.
    package func image(named name: String, as symbol: Image.Symbol = Image.Symbol(), shape: Size = .zero) -> Image {
        Image(name: name, size: size(of: name, as: symbol, at: .large, shape: shape), symbol: symbol)
    }

    /// The size of a symbol's picture. Its weight is left out, since that moves a width by about a point at most.
    package func size(of name: String, as symbol: Image.Symbol, at textSize: TextSize, shape: Size) -> Size {
        let base: Size = listedSize(of: name) ?? typicalSize(in: shape)
        let factors: Size = symbol.scale.flatMap { scales[$0.rawValue] } ?? Size(width: 1, height: 1)
        let growth: Double = growth(of: symbol, at: textSize)
        return Size(width: base.width * growth * factors.width, height: base.height * growth * factors.height)
    }

    /// The height that constraints see, whatever the height of the picture. It lets symbols line up with text.
    package func alignmentHeight(of symbol: Image.Symbol, at textSize: TextSize) -> Double {
        alignmentHeight * growth(of: symbol, at: textSize)
    }

    /// Whether the table has a size for the symbol or for a near relative.
    package func lists(_ name: String) -> Bool { listedSize(of: name) != nil }

    package func pointSize(of symbol: Image.Symbol, at textSize: TextSize) -> Double {
        let stated: Double? = symbol.pointSize.flatMap { $0 > 0 ? min($0, 1e6) : nil }
        let styled: Double? = symbol.textStyle.flatMap { SystemStyles.standard.fonts[$0.lowercased()]?[textSize]?.size }
        return stated ?? styled ?? listedPointSize
    }

    private func growth(of symbol: Image.Symbol, at textSize: TextSize) -> Double {
        pointSize(of: symbol, at: textSize) / listedPointSize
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

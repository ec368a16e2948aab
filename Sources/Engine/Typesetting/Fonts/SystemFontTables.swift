import CUnicode
import Expressions

/// The system font as tables of advances and kerning. Lengths are in font units.
///
/// ASCII is as UIKit measured it. The other characters are fitted to frames that UIKit computed.
final class SystemFontTables: Sendable {
    /// The index of a character in the tables.
    typealias Glyph = Int

    /// The font at one size and weight.
    struct Instance {
        fileprivate let rank: Int
        /// How far the size has moved from the text design towards the display design, from 0 to 1.
        fileprivate let opticalSize: Double
        fileprivate let tracking: Double
        /// How much each of a kerning pair's four amounts counts.
        fileprivate let kerningShares: SIMD4<Double>
    }

    private struct MeasuredFile: Decodable {
        var opticalSize: [[Double]] = []
        var tracking: [[Double]] = []
        var blackness: [Double] = []
        var text: [String: [Double]] = [:]
        var display: [String: [Double]] = [:]
        var kerning: [String: [Int16]] = [:]
    }

    private struct FittedFile: Decodable {
        struct Fallback: Decodable {
            let name: String
            let ranges: [String]
            let advance: [[Double]]
            let doubt: Double
        }

        var unitsPerEm: Double = 1
        var ascender: Double = 0
        var descender: Double = 0
        var capHeight: Double = 0
        var defaultAdvance: Double = 0
        var defaultDoubt: Double = 0
        var aliases: [String: String] = [:]
        var fallbacks: [Fallback] = []
        var text: [String: [Double]] = [:]
        var display: [String: [Double]] = [:]
        var kerning: [String: Int16] = [:]
    }

    static let shared: SystemFontTables = SystemFontTables()

    let unitsPerEm: Double
    /// The metrics at a size of 1.
    let metrics: FontMetrics
    /// The room kept for the mark of truncation, in ems.
    let ellipsisWidth: Double
    private let opticalSize: Curve
    private let tracking: Curve
    /// By weight: how far its kerning has moved from regular's towards black's.
    private let blackness: [Double]
    private let unknownCharacter: (advance: Double, doubt: Double)
    private let fallbacks: [(isEmoji: Bool, ranges: [ClosedRange<UInt32>], advance: Curve, doubt: Double)]
    private let glyphs: [UInt32: Glyph]
    private let asciiGlyphs: [Glyph?]
    private let glyphCount: Int
    /// By weight, then by glyph.
    private let advances: [(text: Double, display: Double)]
    /// A square, by the left glyph and then the right: text regular, text black, display regular and display black.
    private let kerning: [SIMD4<Int16>]

    private init() {
        let measured: MeasuredFile = FontTable.measured.decoded() ?? MeasuredFile()
        let fitted: FittedFile = FontTable.fitted.decoded() ?? FittedFile()
        unitsPerEm = fitted.unitsPerEm
        metrics = FontMetrics(ascender: fitted.ascender, descender: -fitted.descender, capHeight: fitted.capHeight)
            .scaled(by: 1 / fitted.unitsPerEm)
        opticalSize = Curve(measured.opticalSize)
        tracking = Curve(measured.tracking)
        blackness = measured.blackness
        unknownCharacter = (fitted.defaultAdvance, fitted.defaultDoubt)
        ellipsisWidth = (fitted.text["…"]?[Font.Weight.regular.rank] ?? 0) / fitted.unitsPerEm
        fallbacks = fitted.fallbacks.map {
            ($0.name == "emoji", $0.ranges.compactMap(Self.range), Curve($0.advance), $0.doubt)
        }

        let text = measured.text.merging(fitted.text) { own, _ in own }
        let display = measured.display.merging(fitted.display) { own, _ in own }
        let characters = text.keys.sorted()
        glyphCount = characters.count
        let byGlyph = characters.map { Array(zip(text[$0] ?? [], display[$0] ?? [])) }
        advances = measured.blackness.indices.flatMap { rank in byGlyph.map { $0[rank] } }
        var glyphs: [UInt32: Glyph] = [:]
        for (glyph, character) in characters.enumerated() { glyphs[Self.code(of: character)] = glyph }
        for (alias, character) in fitted.aliases where glyphs[Self.code(of: alias)] == nil {
            glyphs[Self.code(of: alias)] = glyphs[Self.code(of: character)]
        }
        var kerning = [SIMD4<Int16>](repeating: .zero, count: characters.count * characters.count)
        func kern(_ pair: String, by amounts: SIMD4<Int16>) {
            let both = pair.unicodeScalars.compactMap { glyphs[$0.value] }
            if both.count == 2 { kerning[both[0] * characters.count + both[1]] = amounts }
        }
        for (pair, amount) in fitted.kerning { kern(pair, by: SIMD4(repeating: amount)) }
        for (pair, amounts) in measured.kerning { kern(pair, by: SIMD4(amounts)) }
        self.glyphs = glyphs
        self.kerning = kerning
        asciiGlyphs = (0..<128).map { glyphs[$0] }
    }

    func instance(size: Double, weight: Font.Weight) -> Instance {
        let display: Double = opticalSize.value(at: size)
        let black: Double = blackness[weight.rank]
        let (text, regular): (Double, Double) = (1 - display, 1 - black)
        // iOS tracks by whole units. The nudge keeps a whole number that was computed a hair short.
        let units: Double = (tracking.value(at: size) * (1 + 1e-9)).rounded(.towardZero)
        return Instance(
            rank: weight.rank, opticalSize: display, tracking: units,
            kerningShares: SIMD4<Double>(text * regular, text * black, display * regular, display * black))
    }

    /// The glyph that measures a scalar: its own, or that of its base letter.
    @inline(__always)
    func glyph(for scalar: UInt32) -> Glyph? { scalar < 128 ? asciiGlyphs[Int(scalar)] : glyph(beyondASCII: scalar) }

    @inline(never)
    private func glyph(beyondASCII scalar: UInt32) -> Glyph? {
        glyphs[scalar] ?? glyphs[fw_first_decomposed_scalar(scalar)]
    }

    func advance(of glyph: Glyph, in instance: Instance) -> Double {
        let (text, display) = advances[instance.rank &* glyphCount &+ glyph]
        return (1 - instance.opticalSize) * text + instance.opticalSize * display + instance.tracking
    }

    func kerning(between left: Glyph, and right: Glyph, in instance: Instance) -> Double {
        let amounts = kerning[left &* glyphCount &+ right]
        return amounts == .zero ? 0 : (SIMD4<Double>(amounts) * instance.kerningShares).sum()
    }

    /// For a character from another font whose characters are all as wide, such as Chinese or an emoji: its advance,
    /// and the share by which that may be off.
    func fallback(for grapheme: Grapheme, size: Double) -> (advance: Double, doubt: Double) {
        let fallback = fallbacks.first { fallback in
            grapheme.isEmoji ? fallback.isEmoji : fallback.ranges.contains { $0.contains(grapheme.scalar) }
        }
        return fallback.map { ($0.advance.value(at: size), $0.doubt) } ?? unknownCharacter
    }

    private static func code(of character: String) -> UInt32 { character.unicodeScalars.first?.value ?? 0 }

    private static func range(_ hexadecimal: String) -> ClosedRange<UInt32>? {
        let bounds = hexadecimal.split(separator: "-").compactMap { UInt32($0, radix: 16) }
        guard let lower = bounds.min(), let upper = bounds.max() else { return nil }
        return lower...upper
    }
}

/// A function of the font size: straight between its points, and level beyond them.
struct Curve: Sendable {
    private let points: [(size: Double, value: Double)]

    init(_ pairs: [[Double]]) {
        points = pairs.map { ($0[0], $0[1]) }
    }

    func value(at size: Double) -> Double {
        guard let next = points.firstIndex(where: { $0.size >= size }) else { return points.last?.value ?? 0 }
        guard next > 0 else { return points[0].value }
        let (below, above) = (points[next - 1], points[next])
        return below.value + (above.value - below.value) * (size - below.size) / (above.size - below.size)
    }
}

import CUnicode
import Expressions
import FoundationEssentials
import SystemFontData

/// The system font as tables of advances and kerning, fitted to frames that UIKit computed. Lengths are in font units.
final class SystemFontTables: Sendable {
    /// The index of a character in the tables.
    typealias Glyph = Int

    /// The shape of the embedded file.
    private struct File: Decodable {
        struct Fallback: Decodable {
            let name: String
            let ranges: [String]
            let advance: [[Double]]
        }

        var unitsPerEm = 1.0
        var ascender = 0.0
        var descender = 0.0
        var capHeight = 0.0
        var defaultAdvance = 0.0
        var opticalSize: [[Double]] = []
        var tracking: [[Double]] = []
        var aliases: [String: String] = [:]
        var fallbacks: [Fallback] = []
        var text: [String: [Double]] = [:]
        var display: [String: [Double]] = [:]
        var kerning: [String: Double] = [:]
    }

    static let shared = SystemFontTables()

    static var embeddedFile: UnsafeRawBufferPointer {
        var count = 0
        let start = fw_system_font_json(&count)
        return UnsafeRawBufferPointer(start: start, count: count)
    }

    let unitsPerEm: Double
    /// The metrics at a size of 1.
    let metrics: FontMetrics
    /// How far a size has moved from the text design towards the display design, from 0 to 1.
    let opticalSize: Curve
    let tracking: Curve
    /// The room kept for the mark of truncation, in ems.
    let ellipsisWidth: Double
    private let defaultAdvance: Double
    private let fallbacks: [(isEmoji: Bool, ranges: [ClosedRange<UInt32>], advance: Curve)]
    private let glyphs: [UInt32: Glyph]
    private let asciiGlyphs: [Glyph?]
    /// By glyph, then by weight.
    private let advances: [[(text: Double, display: Double)]]
    /// A square, by the left glyph and then the right.
    private let kerning: [Float]

    private init() {
        // The file is part of the binary, and every test of the system font fails if it does not decode.
        let file = (try? JSONDecoder().decode(File.self, from: Data(Self.embeddedFile))) ?? File()
        unitsPerEm = file.unitsPerEm
        metrics = FontMetrics(ascender: file.ascender, descender: -file.descender, capHeight: file.capHeight)
            .scaled(by: 1 / file.unitsPerEm)
        opticalSize = Curve(file.opticalSize)
        tracking = Curve(file.tracking)
        defaultAdvance = file.defaultAdvance
        ellipsisWidth = (file.text["…"]?[Font.Weight.regular.rank] ?? 0) / file.unitsPerEm
        fallbacks = file.fallbacks.map { ($0.name == "emoji", $0.ranges.compactMap(Self.range), Curve($0.advance)) }

        let characters = file.text.keys.sorted()
        advances = characters.map { zip(file.text[$0] ?? [], file.display[$0] ?? []).map { ($0, $1) } }
        var glyphs: [UInt32: Glyph] = [:]
        for (glyph, character) in characters.enumerated() { glyphs[Self.code(of: character)] = glyph }
        for (alias, character) in file.aliases where glyphs[Self.code(of: alias)] == nil {
            glyphs[Self.code(of: alias)] = glyphs[Self.code(of: character)]
        }
        var kerning = [Float](repeating: 0, count: characters.count * characters.count)
        for (pair, amount) in file.kerning {
            let both = pair.unicodeScalars.compactMap { glyphs[$0.value] }
            if both.count == 2 { kerning[both[0] * characters.count + both[1]] = Float(amount) }
        }
        self.glyphs = glyphs
        self.kerning = kerning
        asciiGlyphs = (0..<128).map { glyphs[$0] }
    }

    /// The glyph that measures a scalar: its own, or that of its base letter.
    func glyph(for scalar: UInt32) -> Glyph? {
        scalar < 128 ? asciiGlyphs[Int(scalar)] : glyphs[scalar] ?? glyphs[fw_first_decomposed_scalar(scalar)]
    }

    func advance(of glyph: Glyph, weight: Font.Weight, opticalSize: Double) -> Double {
        let (text, display) = advances[glyph][weight.rank]
        return (1 - opticalSize) * text + opticalSize * display
    }

    func kerning(between left: Glyph, and right: Glyph) -> Double {
        Double(kerning[left * advances.count + right])
    }

    /// The advance of a character that iOS takes from another font.
    func fallbackAdvance(of grapheme: Grapheme, size: Double) -> Double {
        let fallback = fallbacks.first { fallback in
            grapheme.isEmoji ? fallback.isEmoji : fallback.ranges.contains { $0.contains(grapheme.scalar) }
        }
        return fallback?.advance.value(at: size) ?? defaultAdvance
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

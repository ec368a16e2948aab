import CHarfBuzz
import Expressions

/// The room that a grapheme takes, in points.
struct Advance {
    /// The adjustment between it and the grapheme before, which a line break undoes.
    var kerning = 0.0
    var width = 0.0
}

/// Measures graphemes of one font.
struct AdvanceMeasurer {
    private let tables = SystemFontTables.shared
    private let face: Face?
    private let size: Double
    private let weight: Font.Weight

    init(font: Font, face: Face?) {
        self.face = face
        size = font.usableSize
        weight = font.weight
    }

    func advances(of graphemes: ArraySlice<Grapheme>, in units: [UInt16]) -> [Advance] {
        guard let face else { return systemAdvances(of: graphemes) }
        var advances: [Advance] = []
        var rest = graphemes
        while let first = rest.first {
            let isCovered = covers(first, face)
            var script: hb_script_t?
            let stretch = rest.prefix { grapheme in
                guard covers(grapheme, face) == isCovered else { return false }
                guard let own = Face.script(of: grapheme.scalar) else { return true }
                script = script ?? own
                return script == own
            }
            advances += isCovered ? shapedAdvances(of: stretch, in: units, face: face) : systemAdvances(of: stretch)
            rest = rest[stretch.endIndex...]
        }
        return advances
    }

    private func covers(_ grapheme: Grapheme, _ face: Face) -> Bool {
        (grapheme.kind == .visible || grapheme.kind == .space) && !grapheme.isEmoji && face.has(grapheme.scalar)
    }

    private func shapedAdvances(of graphemes: ArraySlice<Grapheme>, in units: [UInt16], face: Face) -> [Advance] {
        guard let start = graphemes.first?.range.lowerBound, let end = graphemes.last?.range.upperBound else {
            return []
        }
        var ems = [Double](repeating: 0, count: end - start)
        face.shape(start..<end, of: units) { offset, advance in ems[offset - start] += advance }
        return graphemes.map { Advance(width: size * $0.range.reduce(0) { sum, offset in sum + ems[offset - start] }) }
    }

    private func systemAdvances(of graphemes: ArraySlice<Grapheme>) -> [Advance] {
        let unit = size / tables.unitsPerEm
        let (opticalSize, tracking) = (tables.opticalSize.value(at: size), tables.tracking.value(at: size))
        var previous: SystemFontTables.Glyph?
        return graphemes.map { grapheme in
            guard grapheme.kind == .visible || grapheme.kind == .space else { return Advance() }
            let glyph = grapheme.isEmoji ? nil : tables.glyph(for: grapheme.scalar)
            defer { previous = glyph }
            guard let glyph else { return Advance(width: unit * tables.fallbackAdvance(of: grapheme, size: size)) }
            return Advance(
                kerning: unit * (previous.map { tables.kerning(between: $0, and: glyph) } ?? 0),
                width: unit * (tables.advance(of: glyph, weight: weight, opticalSize: opticalSize) + tracking))
        }
    }
}

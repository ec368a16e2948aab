import CHarfBuzz
import Expressions

/// The room that a grapheme takes, in points.
struct Advance {
    /// The adjustment between it and the grapheme before, which a line break undoes.
    var kerning = 0.0
    var width = 0.0
    /// The share by which the width may be off, if it is an estimate for a character that iOS takes from another font.
    var doubt: Double = 0
    /// How far its script reaches above and below the baseline, if that may be further than Latin does.
    var reach: (ascent: Double, descent: Double) = (0, 0)
}

/// Measures graphemes of one font.
struct AdvanceMeasurer {
    typealias Report = (Grapheme, Advance) -> Void

    private let tables = SystemFontTables.shared
    private let face: Face?
    private let size: Double
    private let weight: Font.Weight

    init(font: Font, face: Face?) {
        self.face = face
        size = font.usableSize
        weight = font.weight
    }

    /// Reports each grapheme in turn, so that a long text needs no list of advances.
    @inline(__always)
    func measure(_ graphemes: ArraySlice<Grapheme>, in units: [UInt16], report: Report) {
        guard let face else { return measureByTables(graphemes, in: units, report: report) }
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
            if isCovered {
                shape(stretch, in: units, face: face, report: report)
            } else {
                measureByTables(stretch, in: units, report: report)
            }
            rest = rest[stretch.endIndex...]
        }
    }

    private func covers(_ grapheme: Grapheme, _ face: Face) -> Bool {
        (grapheme.kind == .visible || grapheme.kind == .space) && !grapheme.isEmoji && face.has(grapheme.scalar)
    }

    private func shape(_ graphemes: ArraySlice<Grapheme>, in units: [UInt16], face: Face, report: Report) {
        guard let start = graphemes.first?.range.lowerBound, let end = graphemes.last?.range.upperBound else { return }
        var ems = [Double](repeating: 0, count: end - start)
        face.shape(start..<end, of: units) { offset, advance in ems[offset - start] += advance }
        for grapheme in graphemes {
            report(grapheme, Advance(width: size * grapheme.range.reduce(0) { $0 + ems[$1 - start] }))
        }
    }

    @inline(__always)
    private func measureByTables(_ graphemes: ArraySlice<Grapheme>, in units: [UInt16], report: Report) {
        let unit = size / tables.unitsPerEm
        let instance = tables.instance(size: size, weight: weight)
        var previous: SystemFontTables.Glyph?
        func advance(of grapheme: Grapheme) -> Advance {
            guard grapheme.kind == .visible || grapheme.kind == .space else { return Advance() }
            let glyph = grapheme.isEmoji ? nil : tables.glyph(for: grapheme.scalar)
            defer { previous = glyph }
            guard let glyph else { return estimate(of: grapheme, in: units) }
            return Advance(
                kerning: unit * (previous.map { tables.kerning(between: $0, and: glyph, in: instance) } ?? 0),
                width: unit * tables.advance(of: glyph, in: instance))
        }
        for grapheme in graphemes { report(grapheme, advance(of: grapheme)) }
    }

    /// The advance of a character that the system font lacks.
    private func estimate(of grapheme: Grapheme, in units: [UInt16]) -> Advance {
        if ScriptTables.range.contains(grapheme.scalar),
            let (script, ems) = ScriptTables.shared.measure(grapheme.range, of: units, weight: weight)
        {
            return Advance(width: size * ems, doubt: script.doubt, reach: (size * script.ascent, size * script.descent))
        }
        let (advance, doubt) = tables.fallback(for: grapheme, size: size)
        return Advance(width: size / tables.unitsPerEm * advance, doubt: doubt)
    }
}

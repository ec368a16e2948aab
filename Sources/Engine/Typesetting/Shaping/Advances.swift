import Buffers
import CHarfBuzz
import Expressions

/// The room that a grapheme takes, in points.
struct Advance {
    /// The adjustment between it and the grapheme before, which a line break undoes.
    var kerning = 0.0
    var width = 0.0
    /// The share by which the width may be off, if it is an estimate for a character that iOS takes from another font.
    var doubt: Double = 0
}

/// Measures graphemes of one font.
struct AdvanceMeasurer {
    /// How far a script reaches above and below the baseline, if that may be further than Latin does.
    typealias Reach = (ascent: Double, descent: Double)

    private let tables = SystemFontTables.shared
    private let face: Face?
    private let size: Double
    private let weight: Font.Weight

    init(font: Font, face: Face?) {
        self.face = face
        size = font.usableSize
        weight = font.weight
    }

    /// Adds the advance of each grapheme, and gives the furthest reach among them.
    func measure(_ graphemes: ArraySlice<Grapheme>, in units: [UInt16], into advances: inout FlatBuffer<Advance>)
        -> Reach
    {
        var reach: Reach = (0, 0)
        guard let face else {
            measureByTables(graphemes, in: units, into: &advances, reach: &reach)
            return reach
        }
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
                shape(stretch, in: units, face: face, into: &advances)
            } else {
                measureByTables(stretch, in: units, into: &advances, reach: &reach)
            }
            rest = rest[stretch.endIndex...]
        }
        return reach
    }

    private func covers(_ grapheme: Grapheme, _ face: Face) -> Bool {
        (grapheme.kind == .visible || grapheme.kind == .space) && !grapheme.isEmoji && face.has(grapheme.scalar)
    }

    private func shape(
        _ graphemes: ArraySlice<Grapheme>, in units: [UInt16], face: Face, into advances: inout FlatBuffer<Advance>
    ) {
        guard let start = graphemes.first?.range.lowerBound, let end = graphemes.last?.range.upperBound else { return }
        var ems = [Double](repeating: 0, count: end - start)
        face.shape(start..<end, of: units) { offset, advance in ems[offset - start] += advance }
        for grapheme in graphemes {
            advances.append(Advance(width: size * grapheme.range.reduce(0) { $0 + ems[$1 - start] }))
        }
    }

    private func measureByTables(
        _ graphemes: ArraySlice<Grapheme>, in units: [UInt16], into advances: inout FlatBuffer<Advance>,
        reach: inout Reach
    ) {
        let unit = size / tables.unitsPerEm
        let instance = tables.instance(size: size, weight: weight)
        var previous: SystemFontTables.Glyph?
        for grapheme in graphemes {
            guard grapheme.kind == .visible || grapheme.kind == .space else {
                advances.append(Advance())
                continue
            }
            guard !grapheme.isEmoji, let glyph = tables.glyph(for: grapheme.scalar) else {
                advances.append(estimate(of: grapheme, in: units, reach: &reach))
                previous = nil
                continue
            }
            let kerning: Double = previous.map { tables.kerning(between: $0, and: glyph, in: instance) } ?? 0
            advances.append(Advance(kerning: unit * kerning, width: unit * tables.advance(of: glyph, in: instance)))
            previous = glyph
        }
    }

    /// The advance of a character that the system font lacks.
    @inline(never)
    private func estimate(of grapheme: Grapheme, in units: [UInt16], reach: inout Reach) -> Advance {
        if ScriptTables.range.contains(grapheme.scalar),
            let (script, ems) = ScriptTables.shared.measure(grapheme.range, of: units, weight: weight)
        {
            reach = (max(reach.ascent, size * script.ascent), max(reach.descent, size * script.descent))
            return Advance(width: size * ems, doubt: script.doubt)
        }
        let (advance, doubt) = tables.fallback(for: grapheme, size: size)
        return Advance(width: size / tables.unitsPerEm * advance, doubt: doubt)
    }
}

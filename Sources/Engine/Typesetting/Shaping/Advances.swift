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
        guard let face else { return measureInSystemFont(graphemes, report: report) }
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
                measureInSystemFont(stretch, report: report)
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
    private func measureInSystemFont(_ graphemes: ArraySlice<Grapheme>, report: Report) {
        let unit = size / tables.unitsPerEm
        let (opticalSize, tracking) = (tables.opticalSize.value(at: size), tables.tracking.value(at: size))
        var previous: SystemFontTables.Glyph?
        func advance(of grapheme: Grapheme) -> Advance {
            guard grapheme.kind == .visible || grapheme.kind == .space else { return Advance() }
            let glyph = grapheme.isEmoji ? nil : tables.glyph(for: grapheme.scalar)
            defer { previous = glyph }
            guard let glyph else { return Advance(width: unit * tables.fallbackAdvance(of: grapheme, size: size)) }
            return Advance(
                kerning: unit * (previous.map { tables.kerning(between: $0, and: glyph) } ?? 0),
                width: unit * (tables.advance(of: glyph, weight: weight, opticalSize: opticalSize) + tracking))
        }
        for grapheme in graphemes { report(grapheme, advance(of: grapheme)) }
    }
}

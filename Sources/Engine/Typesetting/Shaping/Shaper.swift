import Buffers
import Expressions

/// Sets text on one endless line, and notes all that breaking it into lines will need.
struct Shaper: ~Copyable {
    /// How far a list's marker stands before its item's text.
    private static let markerOffset = 25.0

    /// The share by which a width may be off in a font that we have, and in one that is measured as another.
    private static let fontDoubt: (known: Double, approximated: Double) = (0.02, 0.15)

    /// All of it but its clusters and its words, which are gathered apart.
    private var shape = TextShape()
    private var clusters: FlatBuffer<TextShape.Cluster>
    private var words: FlatBuffer<TextShape.Word>
    /// How many points of the text's whole width are in doubt.
    private var doubtfulWidth: Double = 0
    private var x = 0.0
    private var inkEnd = 0.0
    private var wordStart = 0
    /// The first run of the paragraph being set, and where that paragraph starts.
    private var paragraph: (run: Int, x: Double)?

    private init(length: Int, graphemeCount: Int) {
        clusters = FlatBuffer(capacity: graphemeCount)
        words = FlatBuffer(capacity: graphemeCount / 4 + 1)
        shape.length = length
    }

    static func shape(_ text: AttributedText, fonts: FontLibrary) -> TextShape {
        let units: [UInt16] = text.runs.count == 1 ? units(of: text.runs[0].text) : text.runs.flatMap(\.text.utf16)
        let graphemes = Grapheme.split(units)
        var shaper = Shaper(length: units.count, graphemeCount: graphemes.count)
        var rest = graphemes[...]
        var runEnd = 0
        for run in text.runs {
            runEnd += text.runs.count == 1 ? units.count : run.text.utf16.count
            let own = runEnd == units.count ? rest : rest.prefix { $0.range.lowerBound < runEnd }
            guard !own.isEmpty else { continue }
            rest = rest[own.endIndex...]
            shaper.add(own, of: units, in: run.style, match: fonts.match(run.style.font))
        }
        shaper.shape.clusters = shaper.clusters.array
        shaper.shape.words = shaper.words.array
        shaper.shape.doubt.widthShare = shaper.x > 0 ? min(shaper.doubtfulWidth / shaper.x, 1) : 0
        return shaper.shape
    }

    private static func units(of text: String) -> [UInt16] {
        var text: String = text
        // ASCII needs no transcoding, which is much of the time that a short text takes.
        let widened: [UInt16]? = text.withUTF8 { bytes in
            guard bytes.reduce(0, |) < 0x80 else { return nil }
            return [UInt16](unsafeUninitializedCapacity: bytes.count) { units, count in
                for index in bytes.indices { units[index] = UInt16(bytes[index]) }
                count = bytes.count
            }
        }
        return widened ?? Array(text.utf16)
    }

    private mutating func add(
        _ graphemes: ArraySlice<Grapheme>, of units: [UInt16], in style: AttributedText.Style, match: FontLibrary.Match
    ) {
        shape.runs.append(TextShape.Run(style, metrics: match.metrics))
        let doubt = match.isApproximated ? Self.fontDoubt.approximated : Self.fontDoubt.known
        let (kern, run) = (style.kern.usableLength, shape.runs.count - 1)
        var advances: FlatBuffer<Advance> = FlatBuffer(capacity: graphemes.count)
        let reach = AdvanceMeasurer(font: style.font, face: match.face).measure(graphemes, in: units, into: &advances)
        for (grapheme, advance) in zip(graphemes, advances.elements) {
            add(grapheme, advance: advance, kern: kern, run: run)
            doubtfulWidth += advance.width * max(advance.doubt, doubt)
        }
        if reach.ascent > 0 { makeRoom(for: reach, in: style, metrics: match.metrics) }
    }

    /// Since iOS 17 the lines of a text style grow to hold a tall script. Those of a font of fixed size do not.
    private mutating func makeRoom(
        for reach: (ascent: Double, descent: Double), in style: AttributedText.Style, metrics: FontMetrics
    ) {
        guard style.font.leading != nil, let standard = shape.runs.popLast() else { return }
        let grown = TextShape.Run(style, metrics: metrics, reach: reach)
        shape.runs.append(grown)
        guard standard.height > 0 else { return }
        shape.doubt.heightShare = max(shape.doubt.heightShare, grown.height / standard.height - 1)
    }

    @inline(__always)
    private mutating func add(_ grapheme: Grapheme, advance: Advance, kern: Double, run: Int) {
        let paragraph = paragraph ?? (run, x)
        self.paragraph = grapheme.kind == .paragraphEnd ? nil : paragraph
        let start = x + advance.kerning
        if clusters.count == wordStart { inkEnd = start }
        switch grapheme.kind {
        case .visible, .space: x = start + max(0, advance.width + kern)
        case .tab: x = tabStop(in: paragraph)
        case .invisible, .lineEnd, .paragraphEnd: break
        }
        if grapheme.kind == .visible { inkEnd = x }
        clusters.append(
            TextShape.Cluster(
                start: start, end: x, offset: Int32(truncatingIfNeeded: grapheme.range.lowerBound),
                run: Int32(truncatingIfNeeded: run),
                kind: grapheme.kind))
        guard grapheme.allowsBreakAfter || grapheme.range.upperBound == shape.length else { return }
        let endsParagraph = grapheme.kind == .paragraphEnd
        words.append(
            TextShape.Word(
                start: clusters[wordStart].start, inkEnd: inkEnd, spacesEnd: x,
                end: Int32(truncatingIfNeeded: clusters.count), endsLine: endsParagraph || grapheme.kind == .lineEnd,
                endsParagraph: endsParagraph))
        wordStart = clusters.count
    }

    /// Only a paragraph with a hanging indent has tab stops: one for a list's marker, and one at the indent.
    private func tabStop(in paragraph: (run: Int, x: Double)) -> Double {
        let style = shape.runs[paragraph.run]
        let indent = paragraph.x + style.indent - style.firstLineIndent
        return x < indent - Self.markerOffset ? indent - Self.markerOffset : max(x, indent)
    }
}

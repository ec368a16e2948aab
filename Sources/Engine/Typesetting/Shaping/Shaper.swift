import Expressions

/// Sets text on one endless line, and notes all that breaking it into lines will need.
struct Shaper {
    /// How far a list's marker stands before its item's text.
    private static let markerOffset = 25.0

    /// The share by which a width may be off in a font that we have, and in one that is measured as another.
    private static let fontDoubt: (known: Double, approximated: Double) = (0.02, 0.15)

    private var shape = TextShape()
    /// How many points of the text's whole width are in doubt.
    private var doubtfulWidth: Double = 0
    private var x = 0.0
    private var inkEnd = 0.0
    private var wordStart = 0
    /// The first run of the paragraph being set, and where that paragraph starts.
    private var paragraph: (run: Int, x: Double)?

    static func shape(_ text: AttributedText, fonts: FontLibrary) -> TextShape {
        let units = text.runs.count == 1 ? Array(text.runs[0].text.utf16) : text.runs.flatMap(\.text.utf16)
        let graphemes = Grapheme.split(units)
        var shaper = Shaper()
        shaper.shape.length = units.count
        shaper.shape.clusters.reserveCapacity(graphemes.count)
        shaper.shape.words.reserveCapacity(graphemes.dropLast().count(where: \.allowsBreakAfter) + 1)
        var rest = graphemes[...]
        var runEnd = 0
        for run in text.runs {
            runEnd += run.text.utf16.count
            let own = rest.prefix { $0.range.lowerBound < runEnd }
            guard !own.isEmpty else { continue }
            rest = rest[own.endIndex...]
            let match = fonts.match(run.style.font)
            shaper.shape.runs.append(TextShape.Run(run.style, metrics: match.metrics))
            let doubt = match.isApproximated ? fontDoubt.approximated : fontDoubt.known
            var reach: (ascent: Double, descent: Double) = (0, 0)
            let kern = run.style.kern.usableLength
            AdvanceMeasurer(font: run.style.font, face: match.face).measure(own, in: units) { grapheme, advance in
                shaper.add(grapheme, advance: advance, kern: kern)
                shaper.doubtfulWidth += advance.width * max(advance.doubt, doubt)
                reach = (max(reach.ascent, advance.reach.ascent), max(reach.descent, advance.reach.descent))
            }
            if reach.ascent > 0 { shaper.makeRoom(for: reach, in: run.style, metrics: match.metrics) }
        }
        shaper.shape.doubt.widthShare = shaper.x > 0 ? min(shaper.doubtfulWidth / shaper.x, 1) : 0
        return shaper.shape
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
    private mutating func add(_ grapheme: Grapheme, advance: Advance, kern: Double) {
        let run = shape.runs.count - 1
        let paragraph = paragraph ?? (run, x)
        self.paragraph = grapheme.kind == .paragraphEnd ? nil : paragraph
        let start = x + advance.kerning
        if shape.clusters.count == wordStart { inkEnd = start }
        switch grapheme.kind {
        case .visible, .space: x = start + max(0, advance.width + kern)
        case .tab: x = tabStop(in: paragraph)
        case .invisible, .lineEnd, .paragraphEnd: break
        }
        if grapheme.kind == .visible { inkEnd = x }
        shape.clusters.append(
            TextShape.Cluster(
                start: start, end: x, offset: Int32(clamping: grapheme.range.lowerBound), run: Int32(clamping: run),
                kind: grapheme.kind))
        guard grapheme.allowsBreakAfter || grapheme.range.upperBound == shape.length else { return }
        let endsParagraph = grapheme.kind == .paragraphEnd
        shape.words.append(
            TextShape.Word(
                start: shape.clusters[wordStart].start, inkEnd: inkEnd, spacesEnd: x,
                end: Int32(clamping: shape.clusters.count), endsLine: endsParagraph || grapheme.kind == .lineEnd,
                endsParagraph: endsParagraph))
        wordStart = shape.clusters.count
    }

    /// Only a paragraph with a hanging indent has tab stops: one for a list's marker, and one at the indent.
    private func tabStop(in paragraph: (run: Int, x: Double)) -> Double {
        let style = shape.runs[paragraph.run]
        let indent = paragraph.x + style.indent - style.firstLineIndent
        return x < indent - Self.markerOffset ? indent - Self.markerOffset : max(x, indent)
    }
}

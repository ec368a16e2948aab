import Expressions

/// Text set on one endless line. The width of any stretch of it is the difference of two positions.
struct TextShape: Sendable {
    /// A grapheme in its place.
    struct Cluster: BitwiseCopyable {
        let start: Double
        let end: Double
        /// Where it starts in the text, in UTF-16.
        let offset: Int32
        let run: Int32
        let kind: Grapheme.Kind
    }

    /// The clusters from one chance to break a line to the next. It repeats what its first and last clusters say, so
    /// that wrapping between words reads one short array: in a large layout, the time goes on waiting for memory.
    struct Word: BitwiseCopyable {
        let start: Double
        /// Where it ends without its trailing spaces.
        let inkEnd: Double
        let spacesEnd: Double
        /// The index after its last cluster.
        let end: Int32
        let endsLine: Bool
        let endsParagraph: Bool
    }

    /// What a style asks of the lines that it stands on.
    struct Run {
        let ascent: Double
        let descent: Double
        /// What a text style's leading adds between this line and the next.
        let lineGap: Double
        let ellipsisWidth: Double
        let lineHeightMultiple: Double
        let minimumLineHeight: Double
        let maximumLineHeight: Double
        let lineSpacing: Double
        let paragraphSpacing: Double
        let firstLineIndent: Double
        let indent: Double

        var height: Double { ascent + descent }

        /// - Parameters:
        ///   - unitMetrics: The font's metrics at a size of 1.
        ///   - reach: The room that the run's script needs above and below the baseline.
        init(
            _ style: AttributedText.Style, metrics unitMetrics: FontMetrics,
            reach: (ascent: Double, descent: Double) = (0, 0)
        ) {
            let font = style.font
            let metrics = unitMetrics.scaled(by: font.usableSize)
            let rise = style.baselineOffset.usableLength
            let (above, below) = (max(metrics.ascender, reach.ascent), max(-metrics.descender, reach.descent))
            ascent = max(0, above + rise)
            descent = max(0, below - rise)
            // A line that has grown takes the growth out of its gap first.
            let gap = font.leading.map { max(0, $0.usableLength) - metrics.lineHeight } ?? 0
            lineGap = max(gap - (above + below - metrics.lineHeight), min(gap, 0))
            lineHeightMultiple = style.lineHeightMultiple > 0 ? style.lineHeightMultiple.usableLength : 1
            minimumLineHeight = max(0, style.minimumLineHeight.usableLength)
            maximumLineHeight = style.maximumLineHeight > 0 ? style.maximumLineHeight : .infinity
            ellipsisWidth = font.usableSize * SystemFontTables.shared.ellipsisWidth
            lineSpacing = max(0, style.lineSpacing.usableLength)
            paragraphSpacing = max(0, style.paragraphSpacing.usableLength)
            firstLineIndent = max(0, style.firstLineIndent.usableLength)
            indent = max(0, style.indent.usableLength)
        }

        /// How far below its top a line of this run's paragraph has its baseline. A paragraph's line height adds room
        /// above the text, or takes it from there.
        @inline(__always)
        func baseline(ascent: Double, descent: Double) -> Double {
            let natural = ascent + descent
            return ascent + (min(max(natural * lineHeightMultiple, minimumLineHeight), maximumLineHeight) - natural)
        }
    }

    var clusters: [Cluster] = []
    var words: [Word] = []
    var runs: [Run] = []
    /// The text's length in UTF-16.
    var length = 0
    var doubt: TextDoubt = TextDoubt()

    var byteCount: Int {
        clusters.capacity * MemoryLayout<Cluster>.stride + words.capacity * MemoryLayout<Word>.stride
            + runs.capacity * MemoryLayout<Run>.stride
    }

    func run(ofCluster index: Int) -> Int {
        runs.count == 1 ? 0 : Int(clusters[index].run)
    }

    /// The UTF-16 offset of a cluster, or of the text's end.
    func offset(ofCluster index: Int) -> Int {
        index < clusters.count ? Int(clusters[index].offset) : length
    }
}

import Expressions

/// Text set on one endless line. The width of any stretch of it is the difference of two positions.
struct TextShape: Sendable {
    /// A grapheme in its place.
    struct Cluster {
        let start: Double
        let end: Double
        /// Where it starts in the text, in UTF-16.
        let offset: Int32
        let run: Int32
        let kind: Grapheme.Kind
    }

    /// The clusters from one chance to break a line to the next. It repeats what its first and last clusters say, so
    /// that wrapping between words reads one short array: in a large layout, the time goes on waiting for memory.
    struct Word {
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
        let lineSpacing: Double
        let paragraphSpacing: Double
        let firstLineIndent: Double
        let indent: Double

        /// - Parameter unitMetrics: The font's metrics at a size of 1.
        init(_ style: AttributedText.Style, metrics unitMetrics: FontMetrics) {
            let font = style.font
            let metrics = unitMetrics.scaled(by: font.usableSize)
            let rise = style.baselineOffset.usableLength
            ascent = max(0, metrics.ascender + rise)
            descent = max(0, -metrics.descender - rise)
            lineGap = font.leading.map { max(0, $0.usableLength) - metrics.lineHeight } ?? 0
            ellipsisWidth = font.usableSize * SystemFontTables.shared.ellipsisWidth
            lineSpacing = max(0, style.lineSpacing.usableLength)
            paragraphSpacing = max(0, style.paragraphSpacing.usableLength)
            firstLineIndent = max(0, style.firstLineIndent.usableLength)
            indent = max(0, style.indent.usableLength)
        }
    }

    var clusters: [Cluster] = []
    var words: [Word] = []
    var runs: [Run] = []
    /// The text's length in UTF-16.
    var length = 0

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

import Expressions

/// Text as it stands in a frame.
package struct TextLayout: Sendable, Hashable {
    package struct Line: Sendable, Hashable {
        /// The line's range in UTF-16. A line that loses its head or its middle keeps its whole range.
        package let location: Int
        package let length: Int
        /// How far its text starts from the leading edge.
        package let indent: Double
        /// The width with the indent, and with the ellipsis if there is one.
        package let width: Double
        /// From the text's top.
        package let baseline: Double
    }

    package let lines: [Line]
    /// Whether some of the text is not shown.
    package let isTruncated: Bool
    /// Below 1 when the text has shrunk to fit.
    package let fontScale: Double
}

extension ShapedText {
    /// Sets the text in a frame. A label shows as many whole lines as its height holds, and at least one.
    package func layOut(in size: Size, options: TextOptions) -> TextLayout {
        let frame = Size(width: size.width > 0 ? size.width : 0, height: size.height > 0 ? size.height : 0)
        let fontScale = fontScale(fitting: frame, options: options)
        var (lines, isTruncated) = visibleLines(in: frame, fontScale: fontScale, options: options)
        if isTruncated, let last = lines.popLast() {
            lines.append(truncating(last, to: frame.width / fontScale, mode: options.lineBreakMode))
        }
        let ascent = (lines.first?.baseline ?? 0) * fontScale
        let shift = ascent.roundedToPixel(scale: options.scale) - ascent
        return TextLayout(
            lines: lines.map { line in
                let location = shape.offset(ofCluster: line.clusters.lowerBound)
                return TextLayout.Line(
                    location: location, length: shape.offset(ofCluster: line.clusters.upperBound) - location,
                    indent: line.indent * fontScale, width: min(line.width * fontScale, frame.width),
                    baseline: line.baseline * fontScale + shift)
            }, isTruncated: isTruncated, fontScale: fontScale)
    }

    /// The largest scale, to a thousandth, at which all of the text shows; failing that, the least allowed.
    private func fontScale(fitting frame: Size, options: TextOptions) -> Double {
        func fits(_ scale: Double) -> Bool { !visibleLines(in: frame, fontScale: scale, options: options).isTruncated }
        guard let minimum = options.minimumScaleFactor, minimum < 1, !fits(1) else { return 1 }
        var (fitting, tooLarge) = (max(minimum, 0.01), 1.0)
        while tooLarge - fitting > 0.001 {
            let middle = (fitting + tooLarge) / 2
            if fits(middle) { fitting = middle } else { tooLarge = middle }
        }
        return fitting
    }

    /// Shrunken text breaks as full-sized text does in a larger frame, so the lines are at full size.
    private func visibleLines(
        in frame: Size, fontScale: Double, options: TextOptions
    ) -> (lines: [TextShape.Line], isTruncated: Bool) {
        // A height that was rounded to the nearest pixel may be half of one short.
        let height = (frame.height + 0.5 / options.scale) / fontScale
        let width = frame.width / fontScale
        // In a frame with no room for a second line, the first keeps all that it can.
        let hasTwoLines = height >= 2 * natural.height - 1
        let firstWidth = hasTwoLines ? firstLineWidth(within: width, options: options) ?? width : width
        var lines: [TextShape.Line] = []
        var cursor = TextShape.Cursor()
        while cursor.cluster < shape.clusters.count, options.numberOfLines <= 0 || lines.count < options.numberOfLines {
            let line = shape.nextLine(
                at: &cursor, width: lines.isEmpty ? firstWidth : width,
                breaksWords: options.lineBreakMode == .byCharWrapping)
            if line.bottom > height, !lines.isEmpty { break }
            lines.append(line)
        }
        return (lines, shape.clusters[(lines.last?.clusters.upperBound ?? 0)...].contains { $0.kind == .visible })
    }

    /// Refills the last line with as much of the rest of its text as the mode shows.
    private func truncating(_ line: TextShape.Line, to width: Double, mode: LineBreakMode) -> TextShape.Line {
        guard mode != .byWordWrapping, mode != .byCharWrapping else { return line }
        let first = shape.clusters[line.clusters.lowerBound]
        let ellipsis = mode == .byClipping ? 0 : shape.runs[Int(first.run)].ellipsisWidth
        let cutsTail = mode == .byTruncatingTail || mode == .byClipping
        let edge = cutsTail ? first.start + width - line.indent - ellipsis + TextShape.slack : .infinity
        let shown = shape.clusters[line.clusters.lowerBound...].prefix {
            $0.end <= edge && $0.kind != .lineEnd && $0.kind != .paragraphEnd
        }
        var line = line
        line.clusters = shown.indices
        line.width = line.indent + (shown.last?.end ?? first.start) - first.start + ellipsis
        return line
    }
}

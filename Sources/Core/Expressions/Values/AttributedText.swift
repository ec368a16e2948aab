/// Text in runs of differing style.
package struct AttributedText: Sendable, Hashable {
    package struct Style: Sendable, Hashable {
        package var font: Font
        package var color: Color
        package var backgroundColor: Color?
        package var isUnderlined = false
        package var isStruckThrough = false
        /// How far the run stands above the baseline.
        package var baselineOffset: Double = 0
        /// Extra room after each character.
        package var kern: Double = 0
        package var link: String?
        /// A case of `NSTextAlignment`. This and what follows are read from a paragraph's first run.
        package var alignment = "natural"
        package var lineSpacing: Double = 0
        /// A line's own height is multiplied, and then held between the two limits. For each, 0 means none.
        package var lineHeightMultiple: Double = 0
        package var minimumLineHeight: Double = 0
        package var maximumLineHeight: Double = 0
        /// Room after the paragraph, unless it is the last.
        package var paragraphSpacing: Double = 0
        /// How far the paragraph's first line, and its other lines, stand from the leading edge.
        package var firstLineIndent: Double = 0
        package var indent: Double = 0

        package init(font: Font = .standard, color: Color = .black) {
            self.font = font
            self.color = color
        }
    }

    package struct Run: Sendable, Hashable {
        package var text: String
        package var style: Style

        package init(_ text: String, style: Style) {
            self.text = text
            self.style = style
        }
    }

    package var runs: [Run]

    package init(runs: [Run]) {
        self.runs = runs
    }

    package var string: String { runs.map(\.text).joined() }
}

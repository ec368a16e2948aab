import Expressions
import Testing
import Typesetting

struct ParagraphTests {
    private static let line: Double = 17 * 2444 / 2048

    private func measured(_ text: String, _ change: (inout AttributedText.Style) -> Void) -> TextMeasurement {
        var style = AttributedText.Style()
        change(&style)
        return typesetter.shape(AttributedText(runs: [.init(text, style: style)]))
            .measure(width: 0, options: TextOptions(numberOfLines: 0, scale: 2))
    }

    /// The multiple, the minimum and the maximum, and then the height of a line.
    @Test(
        arguments: [
            [1.5, 0, 0, 30.431], [0.5, 0, 0, 10.144], [0, 24, 0, 24], [0, 10, 0, 20.287], [0, 0, 18, 18],
            [2, 0, 30, 30], [1.1, 26, 0, 26], [-1, -1, -1, 20.287], [.nan, .nan, .nan, 20.287],
        ] as [[Double]])
    func lineHeightIsMultipliedAndThenLimited(figures: [Double]) {
        let two = measured("a\nb") {
            ($0.lineHeightMultiple, $0.minimumLineHeight, $0.maximumLineHeight) = (figures[0], figures[1], figures[2])
        }
        #expect(abs(two.unroundedHeight - 2 * figures[3]) < 0.002)
    }

    @Test func addedHeightGoesAboveTheText() {
        #expect(measured("a") { $0.minimumLineHeight = Self.line + 10 }.firstBaseline == 26)
    }

    @Test func spacingStandsOnlyBetweenLines() {
        #expect(abs(measured("a\nb\nc") { $0.lineSpacing = 5 }.unroundedHeight - 3 * Self.line - 10) < 1e-9)
    }

    @Test func kerningFollowsEveryCharacter() {
        #expect(abs(measured("Hello") { $0.kern = 2 }.unroundedWidth - measure("Hello").unroundedWidth - 10) < 1e-9)
    }
}

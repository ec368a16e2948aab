import Expressions
import TestSupport
import Testing
import Typesetting

let typesetter = Typesetter()

func measure(
    _ text: String, font: Font = .standard, width: Double = .infinity, lines: Int = 0,
    mode: LineBreakMode = .byTruncatingTail
) -> TextMeasurement {
    typesetter.shape(text, font: font)
        .measure(width: width, options: TextOptions(numberOfLines: lines, lineBreakMode: mode, scale: 2))
}

struct MeasuringTests {
    @Test(arguments: [
        ("Hello", Font(), 38.814), ("Total amount", Font(size: 15, weight: .semibold), 93.072),
        ("Welcome", Font(size: 34, weight: .bold), 146.816), ("漢字", Font(size: 12), 24),
        ("👩‍👩‍👧", Font(), 23.001), ("🇨🇭", Font(), 23.001), ("❤️", Font(), 23.001),
    ])
    func systemFontWidths(text: String, font: Font, expected: Double) {
        #expect(abs(measure(text, font: font).unroundedWidth - expected) < 0.001)
    }

    @Test(arguments: [("cafe\u{301}", "cafe"), ("café", "cafe"), ("A\u{200B}V\u{7}", "AV"), ("\u{1112}\u{1161}", "하")])
    func measuresAlike(text: String, other: String) {
        #expect(measure(text).unroundedWidth == measure(other).unroundedWidth)
    }

    @Test func sizesAndBaselinesAreInPixels() {
        let one = measure("Hello")
        #expect([one.width, one.height, one.firstBaseline, one.lastBaseline] == [39, 20.5, 16, 16])
        #expect([measure("").width, measure("").height] == [0, 0])
    }

    @Test func leadingIsThePitch() {
        var font = Font()
        font.leading = 22
        let three = measure("a\nb\r\nc", font: font)
        #expect(three.height == 64.5 && abs(three.lastBaseline - 60) < 1e-9)
    }

    @Test(arguments: [
        ("Hello Hello", 39.0, 0, 2), ("Hello     Hello", 39, 0, 2), ("Hello Hello Hello", 39, 2, 2),
        ("Hello Hello", 0, 0, 1), ("Hello Hello", -5, 0, 1), ("Hello", 1, 0, 5), ("well-known", 55, 0, 2),
        ("漢字漢字", 36, 0, 2), ("a\n\nb", 100, 0, 3), ("a\n", 100, 0, 2), ("a\n", 100, 1, 1), ("Hello   ", 39, 0, 1),
    ])
    func wrapping(text: String, width: Double, limit: Int, expected: Int) {
        #expect(measure(text, width: width, lines: limit).lineCount == expected)
    }

    @Test func widthIsTheWidestLineWithItsSpace() {
        #expect(measure("Hello Hello", width: 60).width == measure("Hello ").width)
        #expect(measure("Hello Hello", width: 60, lines: 1).width == 60)
    }

    @Test func characterWrappingFillsLines() {
        #expect(measure("Hello Hello Hello", width: 70).lineCount == 3)
        #expect(measure("Hello Hello Hello", width: 70, mode: .byCharWrapping).lineCount == 2)
    }

    @Test(arguments: [0, -3, 1e300, .infinity, .nan], ["System", "Helvetica"])
    func oddSizesGiveFiniteResults(size: Double, family: String) {
        let result = measure("Hello you", font: Font(family: family, size: size), width: 50)
        #expect(result.width >= 0 && result.width <= 50 && result.height >= 0 && result.height.isFinite)
    }

    @Test func attributedLinesAreAsTallAsTheirTallestRun() {
        let text = HTMLText.attributedText(from: [.markup("<h1>Big</h1>small")], base: .init())
        let result = typesetter.shape(text).measure(width: 300, options: TextOptions(numberOfLines: 0, scale: 2))
        #expect(result.height == ((34.0 + 17) * 2444 / 2048 + 34 * 0.67).roundedUpToPixel(scale: 2))
    }

    @Test func listItemsHang() {
        let text = HTMLText.attributedText(from: [.markup("<ul><li>Hello Hello</li></ul>")], base: .init())
        let layout = typesetter.shape(text)
            .layOut(in: Size(width: 90, height: 99), options: TextOptions(numberOfLines: 0, scale: 2))
        #expect(layout.lines.map(\.indent) == [0, 36])
        #expect(abs(layout.lines[0].width - 36 - measure("Hello ").unroundedWidth) < 0.001)
    }

    @Test func truncationAndShrinking() {
        let shaped = typesetter.shape("Hello Hello", font: .standard)
        func layOut(minimum: Double?) -> TextLayout {
            shaped.layOut(
                in: Size(width: 60, height: 21),
                options: TextOptions(numberOfLines: 1, scale: 2, minimumScaleFactor: minimum))
        }
        #expect(layOut(minimum: nil).isTruncated && layOut(minimum: nil).lines.map(\.length) == [6])
        #expect(layOut(minimum: 0.9).isTruncated && layOut(minimum: 0.9).fontScale == 0.9)
        #expect(!layOut(minimum: 0.5).isTruncated)
        #expect(abs(layOut(minimum: 0.5).fontScale - 60 / measure("Hello Hello").unroundedWidth) < 0.002)
    }

    @Test func textFitsTheSizeThatItAsksFor() {
        var random = SeededGenerator(seed: 7)
        let parts = ["a", "Wave", " ", "  ", "-", "\n", "漢", "👍🏽", "e\u{301}", "سلام", "\u{200B}", "\t", "1.5"]
        for _ in 0..<300 {
            let text = (0..<12).map { _ in random.pick(parts) }.joined() + "x"
            let shaped = typesetter.shape(text, font: Font(family: random.pick(["System", "Times"])))
            let options = TextOptions(numberOfLines: 0, lineBreakMode: random.pick(LineBreakMode.allCases), scale: 3)
            let asked = shaped.measure(width: random.pick([5, 30, 80, 500]), options: options)
            let layout = shaped.layOut(in: Size(width: asked.width, height: asked.height), options: options)
            #expect(!layout.isTruncated && layout.lines.count == asked.lineCount, "\(text.debugDescription)")
            #expect(layout.lines.map(\.length).reduce(0, +) == text.utf16.count)
        }
    }

    @Test func theCacheIsKeyedOnBytesAndBounded() {
        let small = Typesetter(cacheBytes: 16 << 10)
        let first = small.shape("é", font: .standard)
        #expect(small.shape("é", font: .standard) === first)
        #expect(small.shape("e\u{301}", font: .standard) !== first)
        #expect(small.shape("é", font: Font(size: 18)) !== first)
        for number in 0..<100 { _ = small.shape("\(number)", font: .standard) }
        #expect(small.shape("é", font: .standard) !== first)
    }
}

import Expressions
import Testing
import Typesetting

/// The scripts that iOS sets in fonts other than the system's.
struct ScriptTests {
    private static var body: Font {
        var font = Font()
        font.leading = 22
        return font
    }

    /// The widths are those that HarfBuzz gives in the Noto fonts, at 1,000 points.
    @Test(arguments: [
        ("سلام", 1867.0), ("الإعدادات", 3801), ("הגדרות", 3016), ("การตั้งค่า", 3867), ("नमस्ते", 2112),
        ("क्षमा", 1569), ("அமைப்புகள்", 6590), ("সেটিংস", 2981),
    ])
    func widthsAreNearThoseOfShapedText(text: String, shaped: Double) {
        #expect(abs(measure(text, font: Font(size: 1000)).unroundedWidth / shaped - 1) < 0.06)
    }

    @Test(arguments: [("بيت", "ب\u{200C}ي\u{200C}ت"), ("स्त", "स्\u{200C}त")])
    func joinedLettersAreNarrower(joined: String, apart: String) {
        #expect(measure(joined).unroundedWidth < measure(apart).unroundedWidth - 2)
    }

    @Test(arguments: [("بَيْت", "بيت"), ("שָׁלוֹם", "שלום"), ("ที่", "ท"), ("ｱｲ", "漢")])
    func measuresAlike(text: String, other: String) {
        let font = Font(size: 12)
        #expect(measure(text, font: font).unroundedWidth == measure(other, font: font).unroundedWidth)
    }

    @Test func boldIsWider() {
        #expect(measure("हिन्दी", font: Font(weight: .bold)).width > measure("हिन्दी").width)
    }

    @Test(arguments: [("ภาษาไทยง่าย", 70.0, [7, 4]), ("ภาษาไทยง่าย", 55, [4, 3, 4]), ("你好。再见", 36, [1, 2, 2])])
    func linesBreakByTheScriptsRules(text: String, width: Double, lengths: [Int]) {
        let layout = typesetter.shape(text, font: .standard)
            .layOut(in: Size(width: width, height: 999), options: TextOptions(numberOfLines: 0, scale: 2))
        #expect(layout.lines.map(\.length) == lengths)
    }

    @Test(arguments: [("नमस्ते", true), ("سلام", true), ("ภาษา", true), ("שלום", false), ("漢字", false)])
    func onlyATextStyleGrowsForATallScript(text: String, isTall: Bool) {
        #expect(measure(text).height == 20.5)
        #expect((measure(text, font: Self.body).height > 20.5) == isTall)
        #expect((typesetter.shape(text, font: Self.body).doubt.heightShare > 0) == isTall)
    }

    @Test(arguments: [("Hello", 0.02), ("漢字", 0.03), ("한글", 0.05), ("ภาษา", 0.12), ("سلام", 0.15), ("ᏣᎳᎩ", 0.25)])
    func doubtIsThatOfTheScript(text: String, share: Double) {
        #expect(abs(typesetter.shape(text, font: .standard).doubt.widthShare - share) < 0.001)
    }

    @Test func doubtOfMixedTextIsWeightedByWidth() {
        let share = typesetter.shape("Hello Hello Hello سلام", font: .standard).doubt.widthShare
        #expect(share > 0.03 && share < 0.06)
    }

    @Test func aHeapOfMarksIsMeasured() {
        #expect(measure("ب" + String(repeating: "\u{64E}", count: 50_000)).width == measure("ب").width)
    }
}

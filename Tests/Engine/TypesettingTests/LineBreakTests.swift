import CUnicode
import TestSupport
import Testing

@testable import Typesetting

struct LineBreakTests {
    @Test(arguments: 1...4 as ClosedRange<UInt64>)
    func plainTextBreaksWhereICUBreaksIt(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let pieces = ["a", "Z", "7", " ", " ", ". ", ", ", "! ", "? ", ": ", "; ", ".", ",", "-", "("]
        for _ in 0..<2000 {
            let text = (0..<Int.random(in: 1...8, using: &random)).map { _ in random.pick(pieces) }.joined()
            let units = Array(text.utf16)
            var expected = [Bool](repeating: false, count: units.count + 1)
            fw_mark_line_breaks(units, Int32(units.count), &expected)
            // Nothing is asked about the two ends of a text.
            let inside = 1..<units.count
            #expect(Grapheme.lineBreaks(in: units)[inside] == expected[inside], "'\(text)'")
        }
    }
}

import SourceText
import Testing

struct ByteCursorTests {
    private func cursor(_ text: String, at offset: Int = 0) -> ByteCursor { ByteCursor(Array(text.utf8), at: offset) }

    @Test func neverLeavesTheText() {
        var cursor = cursor("ab", at: 1)
        #expect([cursor.peek(-2), cursor.peek(-1), cursor.peek(), cursor.peek(1)] == ["\0", "a", "b", "\0"])
        #expect(!cursor.isAt("bc"))
        cursor.advance(5)
        #expect(cursor.offset == 2 && cursor.isAtEnd && cursor.isAtEndOfLine && cursor.scalar() == "\0")
    }

    @Test func aWordEndsAtAnyWhiteSpace() {
        var cursor = cursor("größe\u{A0}\u{FEFF} 名")
        cursor.skipWord { _ in true }
        #expect(cursor.text(from: 0) == "größe")
        cursor.skipWhiteSpace()
        #expect(cursor.scalar() == "名")
    }

    @Test(arguments: [
        ("/* a */b", true, 7), ("/* /* a */ */b", true, 13), ("/* /* a */", false, 10), ("/*/", false, 3),
    ])
    func commentsNest(text: String, isClosed: Bool, end: Int) {
        var cursor = cursor(text)
        let found = cursor.skipNestedComment(from: "/*", to: "*/")
        #expect(found == isClosed && cursor.offset == end)
    }
}

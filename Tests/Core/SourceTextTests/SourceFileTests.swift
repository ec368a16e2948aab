import SourceText
import Testing

@Suite struct SourceFileTests {
    static let text = "é😀\r\n語"
    static let savedForms: [[UInt8]] = [
        Array(text.utf8), Array(("\u{FEFF}" + text).utf8),
        ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
        ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] },
    ]

    @Test(arguments: savedForms)
    func decodesAsSaved(bytes: [UInt8]) throws {
        #expect(try SourceFile.decoding(bytes, name: "a").bytes == Array(Self.text.utf8))
    }

    @Test(arguments: [[], [0xEF, 0xBB, 0xBF], [0xFF, 0xFE]] as [[UInt8]])
    func decodesAnEmptyFile(bytes: [UInt8]) throws {
        #expect(try SourceFile.decoding(bytes, name: "a").bytes.isEmpty)
    }

    @Test(arguments: [[0xE9, 0x20], [0xC3], [0xED, 0xA0, 0x80]] as [[UInt8]])
    func pointsAtTheFirstBadByte(bad: [UInt8]) throws {
        let error = try #require(throws: Diagnostic.self) {
            try SourceFile.decoding(Array("a\ncaf".utf8) + bad, name: "a")
        }
        #expect(error.code == "invalid-encoding" && error.line == 2 && error.column == 4)
    }

    @Test(arguments: [
        ("X", 1, 1), ("a\nX", 2, 1), ("a\r\n\r\nbX", 3, 2), ("a\rX", 2, 1), ("é😀e\u{301}X", 1, 5), ("\u{FEFF}X", 1, 1),
    ])
    func countsLinesAndColumns(text: String, line: Int, column: Int) {
        let file = SourceFile(name: "a", text: text)
        let position = file.position(file.bytes.count - 1)
        #expect(position.line == line && position.column == column)
    }
}

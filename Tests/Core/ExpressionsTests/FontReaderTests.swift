import Expressions
import Testing

struct FontReaderTests {
    private func font(_ parts: Value...) throws -> Font {
        try FontReader.font(from: parts, in: SampleContext())
    }

    @Test(arguments: [
        ("", "System regular 17"), ("BOLD 12.5 Italic", "System bold italic 12.5"),
        ("bold 10 light 20", "System light 20"), ("20 150%", "System regular 30"), ("200% 20", "System regular 20"),
        ("helvetica 9", "Helvetica regular 9"), ("helvetica neue bold", "Helvetica Neue bold 17"),
        ("'Times New Roman'", "Times New Roman regular 17"), ("Bodoni 72 30", "Bodoni 72 regular 30"),
        ("AvenirNext-DemiBoldItalic", "Avenir Next semibold italic 17"), ("monospace", "Courier regular 17"),
        ("Courier system", "System regular 17"), ("systemBold", "System semibold 17"),
        ("House Sans 11", "House Sans regular 11"), ("headline", "System semibold 20"),
        ("light headline", "System light 20"), ("Courier headline 50%", "Courier regular 10"),
    ])
    func wordsAreReadLeftToRight(text: String, expected: String) throws {
        #expect(Value.font(try font(.string(text))).text == expected)
    }

    @Test func textStyleSetsTheLeadingUntilASizeIsGiven() throws {
        #expect(try font(.string("headline 200%")).leading == 50)
        #expect(try font(.string("headline 20")).leading == nil)
    }

    @Test func valuesAreInterpolatedBeforeReading() throws {
        let base = Font(family: "Georgia", size: 10, weight: .bold)
        #expect(
            try font(.font(base), .string(" "), .number(150), .string("%"))
                == Font(family: "Georgia", size: 15, weight: .bold))
    }

    @Test func fontSurvivesItsJSONForm() throws {
        let original = try font(.string("Helvetica Neue condensed heavy italic 9"))
        #expect(try font(Value(original.json)) == original)
    }

    @Test(arguments: [
        (Value.string("Comic Serif 12"), "unknown-font"), (.string("-3"), "invalid-value"),
        (.string("1e999"), "invalid-value"), (.boolean(true), "type-mismatch"),
        (.numbers(["sise": 12]), "unknown-member"),
    ])
    func faults(value: Value, code: String) {
        #expect(#expect(throws: ValueFault.self) { try font(value) }?.kind.rawValue == code)
    }
}

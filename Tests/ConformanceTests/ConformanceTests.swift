import Documents
import Testing

@Test(arguments: try ConformanceCase.all())
func answerIsAsTheCaseExpects(_ conformanceCase: ConformanceCase) {
    #expect(conformanceCase.faults() == [])
}

@Test(
    arguments: [
        ["frames": ["root": [0, 0, 11, .null]]], ["frames": ["#none": [0, 0, 10, 10]]],
        ["classes": ["root": "UILabel"]],
        ["properties": ["root": ["backgroundColor": "#fd0000ff"]]],
        ["properties": ["root": ["backgroundColor": .null]]],
        ["error": []], ["warning": []], ["text": "{}"], ["contains": ["root", "version"]],
    ] as [JSONValue])
func wrongExpectationFails(expectation: JSONValue) {
    let request: JSONValue = ["source": #"<UIView width="10" height="10" backgroundColor="red"/>"#]
    #expect(ConformanceCase(file: "", json: ["request": request, "expect": expectation]).faults().count == 1)
}

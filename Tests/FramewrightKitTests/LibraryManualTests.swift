import FramewrightKit
import TestSupport
import Testing

/// The examples of docs/library.md, with expectations in place of assertions.
struct LibraryManualTests {
    @Test func loadsXML() throws {
        let layout = try Layout(
            xml: """
                <UIView>
                    <UIView id="card" left="16" top="20" width="100% - 32" height="80" backgroundColor="red"/>
                </UIView>
                """)
        let card = try layout.frames(on: "iphone-15")["card"]
        #expect(card?.frame == Rect(x: 16, y: 20, width: 361, height: 80))
        #expect(card?.properties["backgroundColor"] == "#ff0000ff")
    }

    @Test func buildsATree() throws {
        let rows = (1...3).map { LayoutNode("UIView", ["id": "row\($0)", "top": "previous.bottom", "height": "44"]) }
        let layout = try Layout(LayoutNode("UIView", children: rows))
        #expect(try layout.frames(width: 320, height: 480).root.children.map(\.frame.y) == [0, 44, 88])
    }

    @Test func takesConstantsStateAndFunctions() throws {
        struct Panel: Encodable {
            var isOpen: Bool
        }

        var layout = try Layout(xml: #"<UIView height="isOpen ? twice(rowHeight) : rowHeight"/>"#)
        try layout.setConstants(["rowHeight": 44])
        layout.setFunction("twice") { arguments in
            guard case .number(let amount)? = arguments.first else { return .null }
            return .number(amount * 2)
        }

        try layout.setState(Panel(isOpen: false))
        #expect(try layout.frames(width: 320, height: 480).root.frame.height == 44)
        try layout.setState(Panel(isOpen: true))
        #expect(try layout.frames(width: 320, height: 480).root.frame.height == 88)
    }

    @Test func takesOtherFields() throws {
        var layout = try Layout(xml: #"<UILabel text="{strings.greeting}"/>"#)
        try layout.set("locale", to: "de")
        try layout.set("strings", to: ["greeting": "Hallo"])
        #expect(try layout.frames(width: 320).root.properties["text"] == "Hallo")
    }

    @Test func reportsFaults() {
        do {
            _ = try Layout(xml: #"<UILabel txt="Hello"/>"#).frames(width: 320)
            Issue.record("a label has no txt")
        } catch {
            let fault = error.diagnostics[0]
            #expect(fault.line == 1 && fault.column == 10 && fault.suggestion == "text")
        }
    }

    @Test func everyExampleOfTheManualIsHere() throws {
        let tests = try Repository.text(of: "Tests/FramewrightKitTests/LibraryManualTests.swift")
        let examples = try Repository.text(of: "docs/library.md").split(separator: "```swift").dropFirst()
        #expect(!examples.isEmpty)
        for example in examples {
            let code = example.split(separator: "```")[0].replacing("assertionFailure(", with: "Issue.record(")
                .replacing("assert(", with: "#expect(")
            #expect(tests.filter { !$0.isWhitespace }.contains(code.filter { !$0.isWhitespace }), "\(code)")
        }
    }
}

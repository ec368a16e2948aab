import Documents
import RequestSupport
import Testing

/// What a check finds in bars, static tables and embedded controllers.
struct ScreenCheckTests {
    private static let sentence: String = "Datenschutzeinstellungen und Benachrichtigungen für dieses Konto verwalten"

    private func check(_ source: String, _ fields: [String: JSONValue] = [:], format: String = "json") -> Reply {
        let request = fields.merging(["source": .string(source), "devices": ["iphone-se-3"]]) { own, _ in own }
        return Reply(to: .object(request), path: "/v1/check?failOn=never&format=\(format)")
    }

    /// Each as `severity id`.
    private func cutTexts(in reply: Reply) -> [String] {
        #expect(reply.status == 200, "\(reply.text)")
        return (reply.json["findings"]?.array ?? []).filter { $0["rule"] == "truncated-text" }.map {
            "\($0["severity"]?.string ?? "") \($0["id"]?.string ?? "")"
        }
    }

    @Test(
        arguments: [
            ("Konto", []), ("Datenschutz und Sicherheit verwalten", ["warning item"]), (sentence, ["error item"]),
        ] as [(String, [String])])
    func aTitleFailsOnlyIfNoRecalledMarginDecides(title: String, expected: [String]) {
        let item = Storyboard.item(#"title="Account""#, #"<barButtonItem key="rightBarButtonItem" systemItem="done"/>"#)
        let source = Storyboard.source(Storyboard.navigation(), Storyboard.controller("main", "", item))
        let reply = check(source, ["localizations": ["de": ["item.title": .string(title)]]])
        #expect(cutTexts(in: reply) == expected)
        #expect(reply.json["coverage"]?["texts"]?["total"] == 1 && reply.json["coverage"]?["texts"]?["translated"] == 1)
    }

    @Test func aTabIsReportedOnceThoughEveryTabShowsIt() {
        let item = #"<tabBarItem key="tabBarItem" id="tab" title="\#(Self.sentence)"/>"#
        let source = Storyboard.source(
            Storyboard.tabs("main", "next"), Storyboard.controller(), Storyboard.controller("next", "", item))
        #expect(cutTexts(in: check(source)) == ["error tab"])
    }

    @Test(
        arguments: [
            ("Default", sentence, nil, "large", ["error title"]),
            ("Default", "Benachrichtigungen und Töne", nil, "large", []),
            ("Default", "Benachrichtigungen und Töne", nil, "accessibilityLarge", ["warning title"]),
            ("Value1", "Benachrichtigungen und Töne", "Nur bei Erwähnungen", "large", ["warning title"]),
            ("Value2", "Benachrichtigungen", "An", "large", ["warning title"]),
        ] as [(String, String, String?, String, [String])])
    func aStandardCellsLabelsAreChecked(style: String, title: String, detail: String?, size: String, expected: [String])
    {
        let source = Table.source(Table.section("one", "", Table.standard(style, title: title, detail: detail)))
        #expect(cutTexts(in: check(source, ["textSize": .string(size)])) == expected)
    }

    @Test func aRowThatIsTooLowOnlyWarns() {
        let label = Scene.view("text", "label", #"text="\#(Self.sentence)" numberOfLines="0""#)
        let cell = Table.cell(
            "a", #"rowHeight="30""#, subviews: label, constraints: Scene.fill("text", in: "a-content"))
        #expect(cutTexts(in: check(Table.source(Table.section("one", "", cell)))) == ["warning text"])
    }

    @Test func whatWasAcceptedForAStaticCellMatchesInItsTable() {
        let label = Scene.view("text", "label", #"text="\#(Self.sentence)""#)
        let cell = Table.cell("a", subviews: label, constraints: Scene.fill("text", in: "a-content"))
        let source = Table.source(Table.section("one", "", cell))
        let accepted = check(source, ["scene": "a"], format: "accepted").json
        let findings = check(source, ["accepted": accepted]).json["findings"]?.array
        #expect(findings?.map { $0["accepted"] } == [true])
    }

    @Test func anEmbeddedControllerIsCheckedAtItsContainersWidth() {
        let label = """
            <label id="text" text="Benachrichtigungen und Töne"><rect key="frame" y="20" width="375" height="30"/>
            <autoresizingMask key="autoresizingMask" widthSizable="YES"/></label>
            """
        let source = Storyboard.source(
            Storyboard.controller(inside: Storyboard.container(embedding: "child")),
            Storyboard.controller("child", inside: label))
        #expect(cutTexts(in: check(source)) == ["error text"])
    }

    @Test func anEmbeddedControllersCodeApplies() {
        let label = #"<label id="text" text="Short"><rect key="frame" y="20" width="150" height="30"/></label>"#
        let outlet = #"<connections><outlet property="caption" destination="text"/></connections>"#
        let source = Storyboard.source(
            Storyboard.controller(inside: Storyboard.container(embedding: "child")),
            Storyboard.controller("child", #"customClass="Child""#, outlet, inside: label))
        let code = """
            class Child: UIViewController {
                @IBOutlet var caption: UILabel!
                override func viewDidLoad() { caption.text = "From the code" }
            }
            """
        let reply = Reply(source, ["files": ["Child.swift": .string(code)]])
        #expect(reply.property("text", of: "#text") == "From the code")
    }

    @Test(arguments: [18, 26] as [JSONValue])
    func aSwitchAtItsStandardSizeIsNoSmallTarget(ios: JSONValue) {
        let source = Scene.document(Scene.root(Scene.view("toggle", "switch"), Scene.corner("toggle")))
        let reply = check(source, ["ios": ios])
        #expect(reply.status == 200 && !reply.text.contains("small-target"))
    }
}

import Documents
import RequestSupport
import Testing

private let placements: [(view: String, declarations: String, onPad: [Double], otherwise: [Double])] = [
    ("<UIView", "frame: rect(10%, 5, 50%, 25%)", [32, 5, 160, 120], [0, 0, 320, 480]),
    (#"<UIView right="300" width="50""#, "x: 7", [250, 0, 50, 480], [250, 0, 50, 480]),
    (#"<UIView right="300" width="50""#, "x: 7 !important", [7, 0, 50, 480], [250, 0, 50, 480]),
    (#"<UIView right="300""#, "x: 100", [100, 0, 200, 480], [-20, 0, 320, 480]),
    (#"<UIView left="10" right="300""#, "width: 5", [10, 0, 290, 480], [10, 0, 290, 480]),
    (#"<UIView left="10" right="300""#, "width: 5 !important", [10, 0, 5, 480], [10, 0, 290, 480]),
    (#"<UIView width="""#, "width: 5", [0, 0, 5, 480], [0, 0, 320, 480]),
    (
        #"<UIView height="9""#, "w: constraint('__self.width = __superView.width', 0, 0.5)", [0, 0, 160, 9],
        [0, 0, 320, 9]
    ),
]

@Test(arguments: placements)
func conditionalRulePlacesAView(view: String, declarations: String, padFrame: [Double], otherFrame: [Double]) {
    let (source, sheet) = (view + #" id="a" trait="card"/>"#, "card { \(onPad) \(declarations) }")
    #expect(Reply(source, sheet: sheet, pad).frame("#a") == padFrame)
    #expect(Reply(source, sheet: sheet).frame("#a") == otherFrame)
}

@Test(arguments: [
    ("WIDTH>=320 AND Idiom == Phone", true), ("horizontal ≠ regular and default", true), ("vertical > compact", false),
    ("height > 99999", true), ("?Sale", true), ("?sale and width < 320px", false),
])
func conditionHolds(text: String, expected: Bool) {
    let reply = Reply(
        styling: "UIView", with: "card { on: condition('\(text)') }", ["width": 320, "conditions": ["sale": true]])
    #expect(reply.messages == [])
    #expect(reply.property("on", of: "#a") == .boolean(expected))
}

@Test func missingConditionWarnsOnlyTheRequestThatLacksIt() {
    let sheet = "card { __condition: '?sale'; tag: 1 }"
    #expect(Reply(with: sheet).positions == ["1:21"])
    #expect(Reply(with: sheet, ["conditions": ["sale": false]]).messages == [])
    #expect(Reply(with: sheet, ["conditions": ["sale": 1]]).status == 400)
}

@Test func winnerYieldsToAnAttributeEvenOverAnImportantLoser() {
    let (view, sheet) = (
        #"<UIView id="a" trait="card" tag="9"/>"#, "card { tag: 1 !important } card { \(onPad) tag: 2 }"
    )
    #expect(Reply(view, sheet: sheet).property("tag", of: "#a") == 1)
    #expect(Reply(view, sheet: sheet, pad).property("tag", of: "#a") == 9)
}

@Test func textInABodyCountsAsTheAttribute() {
    let view = #"<UILabel id="a">Body</UILabel>"#
    #expect(Reply(view, sheet: "UILabel { text: 'x' }").property("text", of: "#a") == nil)
    let overruled = Reply(view, sheet: "UILabel { text: 'x' !important }")
    #expect(overruled.node("#a")?["properties"] == ["text": "x"])
}

@Test func customKeyHidesNoConstant() {
    let reply = Reply(#"<UIView id="a" trait="card" left="gap"/>"#, sheet: "card { gap: 1 }", ["constants": ["gap": 7]])
    #expect(reply.frame("#a").first == 7)
}

@Test func percentageFontMovesNoFrame() {
    let view = #"<UILabel id="a" text="Hello there" font="30"/>"#
    let (plain, styled) = (Reply(view, sheet: ""), Reply(view, sheet: "UILabel { font: font('system', 50%) }"))
    #expect(styled.frames == plain.frames)
    #expect(styled.property("font", of: "#a")?["size"]?.number == plain.frame("#a").last.map { $0 / 2 })
}

@Test func textIsSetInItsPercentageFont() {
    let view = #"<UILabel id="a" text="Hello" width="200" height="60"/>"#
    let nodes = ["50%", "30"].map {
        Reply(view, sheet: "UILabel { font: font('system', \($0)) }", ["include": "text"]).node("#a")
    }
    #expect(nodes[0]?["font"]?["size"] == 30)
    #expect(nodes[0] == nodes[1])
}

@Test func keyPathCompetesAtItsBlocksRank() {
    let views = #"<UIView trait="card"><UIView id="box"><UILabel id="title"/></UIView></UIView>"#
    let reply = Reply(
        views,
        sheet:
            "card { box--title--tag: 2; title--alpha: 0.2 } UILabel { tag: 1 } UILabel { __condition: 'default'; alpha: 0.4 }"
    )
    #expect(reply.node("#title")?["properties"] == ["tag": 2, "alpha": 0.4])
}

@Test(arguments: [
    ("H:|-10-[_a(30)]-[_b]-(>=5, 12@500)-|", [10.0, 30, 48, 140]), ("|[_a(==_b)][_b]|", [0, 100, 100, 100]),
    ("|-[_a(20)]-2-[_b]-|", [8, 20, 30, 162]),
])
func visualFormatPlacesViews(format: String, expected: [Double]) {
    let views = #"<UIView trait="row" width="200"><UIView id="a" height="5"/><UIView id="b" height="5"/></UIView>"#
    let reply = Reply(views, sheet: "row { across: vfl-constraint('\(format)') }")
    #expect(reply.messages == [])
    #expect(reply.childFrames(of: "0").flatMap { [$0[0], $0[2]] } == expected)
}

@Test func higherRankReplacesAConstraint() {
    let views = #"<UIView trait="row"><UIView id="a" height="5"/></UIView>"#
    let sheet = "row { \(onPad) w: vfl-constraint('[_a(60)]') } row { w: vfl-constraint('[_a(30)]') }"
    #expect(Reply(views, sheet: sheet).frame("#a") == [0, 0, 30, 5])
    #expect(Reply(views, sheet: sheet, pad).frame("#a") == [0, 0, 60, 5])
}

private let xib = """
    <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
    <view id="root"><rect key="frame" x="0" y="0" width="320" height="480"/><subviews>
    <view id="a"><rect key="frame" x="0" y="0" width="320" height="480"/><userDefinedRuntimeAttributes>
    <userDefinedRuntimeAttribute type="string" keyPath="trait" value="card"/></userDefinedRuntimeAttributes></view>
    </subviews></view></objects></document>
    """

@Test(arguments: [
    #"<UIView><UIView trait="card" width="320" height="480"/></UIView>"#, xib,
    #"(let ((a (view '((trait . "card"))))) (in a 'self.view))"#,
    #"LMAnchorView(UIView(anchor: [.top, .left, .bottom, .right], trait: "card"))"#,
])
func stylesheetStylesEveryDialect(source: String) {
    let sheet = "card { width: 7;\n height: 40 !important; corner-radius: 50%; }"
    let reply = Reply(source, ["stylesheet": .string(sheet), "explain": true])
    #expect(reply.messages == [])
    #expect(reply.frame("0") == [0, 0, 320, 40])
    #expect(reply.property("layer.cornerRadius", of: "0") == 20)
    #expect(
        reply.node("0")?["origins"]?["height"] == ["file": "stylesheet", "line": 2, "column": 2, "selector": "card"])
    #expect(reply.node("0")?["source"]?["file"] == "source")
}

@Test func rowFilesAreStyled() {
    let fields: JSONValue = [
        "files": ["Row.xml": #"<UITableViewCell trait="row"/>"#], "data": ["t": [["template": "Row.xml"]]],
    ]
    #expect(Reply(#"<UITableView id="t"/>"#, sheet: "row { height: 70 }", fields).frame("0.0").last == 70)
}

@Test func explanationFollowsTheScreen() {
    let padding = "<!-- \(String(repeating: "é", count: 200)) -->\r\n"
    let (view, sheet) = (padding + #"  <UIView id="a" tag="1"/>"#, "UIView { \(onPad) tag: 2 !important }")
    let node = Reply(view, sheet: sheet, ["explain": true]).node("#a")
    #expect(node?["source"] == ["file": "source", "line": 2, "column": 3])
    #expect(node?["origins"] == ["tag": ["file": "source", "line": 2, "column": 18]])
    #expect(
        Reply(view, sheet: sheet, ["explain": true, "idiom": "pad"]).node("#a")?["origins"]?["tag"]?["selector"]
            == "UIView")
    #expect(Reply(view, sheet: sheet).node("#a")?["origins"] == nil)
}

@Test func thousandsOfConditionsMayCompete() {
    let sheet = (0..<3000).map { "card { __condition: 'width = \($0)'; tag: \($0) }" }.joined()
    #expect(Reply(with: sheet).property("tag", of: "#a") == 320)
}

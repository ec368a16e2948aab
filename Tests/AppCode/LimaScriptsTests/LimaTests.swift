import Documents
import RequestSupport
import TestSupport
import Testing

private let fields: JSONValue = [
    "views": ["Chip": ["extends": "UIView", "intrinsicSize": ["width": 60, "height": 30]]],
    "state": ["count": 2, "width": 7], "strings": ["a b": "Hallo"],
]

@Suite struct LimaTests {
    @Test(
        arguments: [
            ("LMAnchorView(Chip(width: 10, height: width))", "0", [155, 236.5, 10, 7]),
            ("LMTableViewCell(Chip())", "0", [16.0, 11, 288, 458]),
            ("class C { init() { setContent(Chip(), ignoreMargins: true) } }", "0", [0, 0, 320, 480]),
            ("class C { let gap = 4\n func f() { view = LMRowView(margin: gap, Chip()) } }", "0", [4, 4, 312, 472]),
            ("LMRowView(Chip(weight: 1), Chip(isDisplayable: false))", "1", [0, 0, 0, 0]),
            ("LMRowView(spacing: 0, Chip(weight: 1), Chip(weight: 2))", "1", [106.5, 0, 213.5, 480]),
            ("LMRowView(horizontalAlignment: .trailing, Chip(weight: 1), Chip(weight: 2))", "1", [260, 0, 60, 480]),
            ("LMAnchorView(LMRowView(margin: 5, Chip(), Chip()))", "0", [91, 220, 138, 40]),
            (#"<LMRowView spacing="0"><UIView width="25%"/><LMSpacer/></LMRowView>"#, "1", [80, 0, 240, 480]),
            (
                "LMColumnView(alignToGrid: true) { LMRowView(Chip()); LMRowView(Chip(width: 90), LMSpacer()); LMSpacer() }",
                "0.0", [0, 0, 90, 30]
            ),
        ] as [(String, String, [Double])])
    func sourceGivesAFrame(source: String, address: String, frame: [Double]) {
        let reply = Reply(source, fields)
        #expect(reply.frame(address) == frame, "\(reply.messages)")
    }

    @Test(arguments: [
        (#"UILabel(text: "it's \(count + 1)\u{21}")"#, "text", "it's 3!"),
        (#"UILabel(text: NSLocalizedString("a b", comment: ""))"#, "text", "Hallo"),
        ("UILabel(text: \"\"\"\n  a\n   b\n  \"\"\")", "text", "a\n b"),
        ("UILabel(text: \"\"\"\r\n  a \\\r\n  b\\n  \\(count)\r\n\r\n  \"\"\")", "text", "a b\n  2\n"),
        ("UILabel(textColor: UIColor(red: 1, green: 0, blue: 0, alpha: 1))", "textColor", "#ff0000ff"),
        ("UILabel(textAlignment: count > 1 ? .right : .left)", "textAlignment", "right"),
        (#"UIButton(configuration: .plain(), primaryAction: UIAction(title: "Go") { _ in })"#, "title", "Go"),
    ])
    func valueIsRead(source: String, property: String, text: String) {
        let reply = Reply(source, fields)
        #expect(reply.property(property)?.string == text, "\(reply.messages)")
    }

    @Test(arguments: [
        ("LMRowView {\n if a { Chip() }\n}", "unsupported-swift", "2:2"),
        ("LMRowView(Chip(]", "malformed-swift", "1:16"),
        ("let a = Chip()\nprint(a)", "skipped-statement", "2:1"), ("LMRowView(Ghost())", "unknown-class", "1:11"),
        ("let a = Chip()\nLMRowView(a, a)", "misplaced-view", "2:14"),
        ("LMRowView(margin: 1, topMargin: 2, Chip())", "margin-precedence", "1:1"),
    ])
    func faultIsNamedAndPlaced(source: String, code: String, position: String) {
        let reply = Reply(source, fields)
        #expect(reply.codes.first == code && reply.positions.first == position, "\(reply.text)")
    }

    @Test(arguments: [("LMRowView(", ")"), ("LMRowView {", "}"), ("class A {", "}")])
    func depthIsBounded(opening: String, closing: String) {
        let source = String(repeating: opening, count: 2000) + String(repeating: closing, count: 2000)
        #expect(Reply(source).codes == ["limit-exceeded"])
    }

    @Test func deepNestingLaysOut() {
        let source = String(repeating: "LMColumnView(margin: 1, LMRowView(", count: 60) + "Chip()"
        let reply = Reply(
            source + String(repeating: "))", count: 60), ["width": 320, "views": fields["views"] ?? .null])
        #expect(reply.frames.first == [0, 0, 320, 150] && reply.frames.last == [0, 0, 200, 30], "\(reply.messages)")
    }

    @Test func cellsInATableSizeThemselves() {
        let source = """
            <UITableView id="list"><LMTableViewCell reuseIdentifier="row">
            <LMColumnView><UIView height="tall"/></LMColumnView></LMTableViewCell></UITableView>
            """
        let rows: JSONValue = [
            ["template": "row", "state": ["tall": 50]], ["template": "row", "state": ["tall": 70]],
        ]
        #expect(Reply(source, ["data": ["list": rows]]).childFrames() == [[0, 0, 320, 72], [0, 72, 320, 92]])
    }

    @Test func marginsGrowOnlyByTheSafeAreaThatTheyOverlap() {
        let source = """
            <UIView><LMColumnView top="20" height="auto"><LMRowView><Chip/></LMRowView></LMColumnView></UIView>
            """
        let reply = Reply(source, ["safeArea": ["top": 50, "bottom": 30], "views": fields["views"] ?? .null])
        #expect(reply.frames.dropFirst() == [[0, 20, 320, 60], [0, 30, 320, 30], [0, 0, 320, 30]])
    }

    @Test func noMutationTraps() {
        let words = """
            let s = { ( v ) in v . alpha = 1 } ; view = LMColumnView ( isAlignToGrid : true , with : s ) { \
            LMRowView ( isAlignToBaseline : true , UILabel ( text : "a\\(count)" , weight : 2 ) , Chip ( width : 9 ) ) \
            ; LMScrollView ( LMAnchorView ( Chip ( anchor : [ .top ] ) { c = $0 } ) ) }
            """.split(separator: " ")
        var generator = SeededGenerator(seed: 7)
        for _ in 0..<600 {
            var mutant = words
            for _ in 0..<2 { mutant[generator.pick(Array(words.indices))] = generator.pick(words) }
            let reply = Reply(mutant.joined(separator: " "), fields)
            #expect(reply.status == 200 || reply.status == 422 && !reply.codes.isEmpty)
        }
    }
}

import Documents
import RequestSupport
import SourceText
import TestSupport
import Testing

/// Loops and conditions, beyond the conformance cases.
struct BlockTests {
    private static let state: JSONValue = [
        "state": ["rows": [["id": 7, "size": 10], ["id": "b", "size": 20]], "none": [], "on": true]
    ]

    @Test(
        arguments: [
            // The views of one item find each other by id, also from inside a condition.
            (
                """
                <UIView><for each="row" in="rows"><UIView id="a" height="row.size"/>
                <if test="on"><UIView top="#a.bottom" height="1"/></if></for></UIView>
                """, "3", [0, 20, 320, 1]
            ),
            (#"<UIView height="auto"><for each="x" in="none"><UIView/></for></UIView>"#, "root", [0, 0, 320, 0]),
            (#"<UIView><if test="!on"/><else><UIView height="5"/></else></UIView>"#, "0", [0, 0, 320, 5]),
            // An item hides a macro and an attribute of its name, and a macro inside the loop hides the item.
            (
                #"<UIView><macro name="tag" value="99"/><for each="tag" in="[3]"><UIView tag="8" height="tag"/></for></UIView>"#,
                "0", [0, 0, 320, 3]
            ),
            (
                #"<UIView><for each="n" in="[3]"><UIView height="n"><macro name="n" value="n * 2"/></UIView></for></UIView>"#,
                "0",
                [0, 0, 320, 6]
            ),
            // A test reads state, where the parent has an attribute of the same name.
            (
                #"<UISwitch isOn="false"><if test="on &amp;&amp; !parent.isOn"><UIView height="4"/></if></UISwitch>"#,
                "0", [0, 0, 51, 4]
            ),
            (
                """
                <UIView><for each="row" in="rows"><UIView height="50"><UIView id="a"/><constraints>
                a.left == 0 + View().left; a.top == View().top; a.width == row.size; a.height == 5;</constraints></UIView></for></UIView>
                """, "1.0", [0, 0, 20, 5]
            ),
            (
                """
                <UITableView><for each="row" in="rows"><UITableViewHeaderFooterView height="row.size"/><UITableViewCell height="30"/>
                </for></UITableView>
                """, "3", [0, 60, 320, 30]
            ),
        ] as [(String, String, [Double])])
    func viewsStandWhereTheyShould(source: String, node: String, frame: [Double]) {
        let reply = Reply(source, Self.state)
        #expect(reply.messages == [])
        #expect(reply.frame(node) == frame)
    }

    @Test(arguments: [
        (#"<UIView><param name="w" type="Bool"/><if test="w"><UIView/></if></UIView>"#, "has no value"),
        (#"<UIView w="width > 3"><param name="w" type="Bool"/><if test="w"><UIView/></if></UIView>"#, "reads a frame"),
        (#"<UIView><for each="width" in="rows"><UIView/></for></UIView>"#, "cannot use 'width'"),
        (#"<UIView><for each="x" in="rows" kye="x"><UIView/></for></UIView>"#, "did you mean 'key'"),
        (#"<UIView><for each="x" in="[9007199254740993]" key="x"><UIView/></for></UIView>"#, "send it as a string"),
        (#"<UIView onTap="shop://item/{9007199254740993}"/>"#, "send it as a string"),
        (
            #"<UIView><for each="x" in="rows" key="x"><UIView/></for></UIView>"#,
            "in the item rows[0], expected a string"
        ),
        (#"<UIView><for each="x" in="rws"><UIView/></for></UIView>"#, "did you mean 'rows'"),
        (#"<UIView><if test="'yes'"><UIView/></if></UIView>"#, "true or false"),
        (#"<UIView><if test="on">Words<UIView/></if></UIView>"#, "holds only views"),
        (##"<UIView><if test="on"><UIView id="a"/></if><UIView top="#a.bottom"/></UIView>"##, "another <for> or <if>"),
        (
            #"<UIView><UILabel text="a"/><if test="on"><UILabel text="{previous.text}"/></if></UIView>"#,
            "only the frame"
        ),
        (#"<UICollectionView><for each="x" in="rows"><UIView/></for></UICollectionView>"#, "only cells"),
        (
            #"<UIView><UIStackView id="s"><if test="on"><UIView/></if></UIStackView><constraints>s.width == 9;</constraints></UIView>"#,
            "cannot place a stack"
        ),
        (#"<UILabel text="{formatCurrency(1, 'euros')}"/>"#, "currency's code"),
        (#"<UILabel text="{formatDate('2025-02-30', 'long')}"/>"#, "2025-02-30"),
        (#"<UILabel text="{formatDate('2025-02-03', 'huge')}"/>"#, "short, medium"),
        (#"<UILabel text="{formatNumber()}"/>"#, "takes 1 argument"),
        (#"<UILabel text="{nobody.name ?? ''}"/>"#, "unknown name"),
    ])
    func aFaultIsReportedOnceWithItsPlace(source: String, words: String) {
        let reply = Reply(source, Self.state)
        #expect(reply.status == 422)
        #expect(reply.messages.count == 1 && reply.messages[0].contains(words), "\(reply.messages)")
        #expect(!reply.positions.contains("0:0"))
    }

    @Test func keysReachThroughConditionsButNotIntoViews() {
        let source =
            #"<UIView><for each="row" in="rows" key="row.id"><if test="on"><UIView><UIView/></UIView></if></for></UIView>"#
        #expect(Reply(source, Self.state).nodes.map { $0["key"] } == [nil, "7", nil, "b", nil])
    }

    @Test func aRowOfDataSeesTheItemRoundItsTable() {
        let source = """
            <UIView><for each="row" in="rows"><UITableView id="list"><UITableViewCell reuseIdentifier="r" height="row.size + extra"/>
            </UITableView></for></UIView>
            """
        var fields = Self.state.object ?? [:]
        fields["data"] = ["list": [["template": "r", "state": ["extra": 1]]]]
        #expect(Reply(source, .object(fields)).frame("1.0") == [0, 0, 320, 21])
    }

    @Test(arguments: [("<UIView/>", "too many views"), (#"<if test="false"><UIView/></if>"#, "too much memory")])
    func loopsCountAgainstTheLimits(body: String, words: String) {
        var limits = Limits()
        (limits.views, limits.memoryBytes) = (1000, 4 << 20)
        let source =
            "<UIView>" + String(repeating: #"<for each="x" in="list">"#, count: 5) + body
            + String(repeating: "</for>", count: 5)
        let reply = Reply(
            source + "</UIView>", ["state": ["list": .array(Array(repeating: 1, count: 100))]], limits: limits)
        #expect(reply.messages.first?.contains(words) == true, "\(reply.messages)")
    }

    @Test(arguments: 0..<40 as Range<UInt64>)
    func blocksGiveTheFramesOfTheirViewsWrittenOut(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        /// Some siblings with blocks among them, and a way to write them out given the innermost item.
        func siblings(depth: Int) -> (source: String, written: (Int) -> String) {
            let parts: [(source: String, written: (Int) -> String)] = (0..<Int.random(in: 1...3, using: &random)).map {
                _ in
                let (kind, number) = (
                    depth == 0 ? 0 : Int.random(in: 0...3, using: &random), Int.random(in: 0...3, using: &random)
                )
                guard kind > 0 else {
                    let view = { (item: String) in #"<UIView top="previous.bottom" height="\#(item) + \#(number)"/>"# }
                    return (view("n"), { view("\($0)") })
                }
                let inner = siblings(depth: depth - 1)
                if kind == 1 {
                    let items = Array(0..<number)
                    return (
                        #"<for each="n" in="\#(items)">\#(inner.source)</for>"#,
                        { _ in items.map(inner.written).joined() }
                    )
                }
                if kind == 2 {
                    return (
                        #"<if test="n > \#(number - 1)">\#(inner.source)</if>"#,
                        { $0 >= number ? inner.written($0) : "" }
                    )
                }
                let start = #"<UIStackView axis="vertical" spacing="2" top="previous.bottom"><UIView height="1"/>"#
                return (start + inner.source + "</UIStackView>", { start + inner.written($0) + "</UIStackView>" })
            }
            return (parts.map(\.source).joined(), { item in parts.map { $0.written(item) }.joined() })
        }
        let (source, written) = siblings(depth: 4)
        let reply = Reply("<UIView>\(source)</UIView>", ["state": ["n": 1]])
        #expect(reply.status == 200)
        #expect(reply.frames == Reply("<UIView>\(written(1))</UIView>").frames)
    }

    @Test(arguments: [("0,50", [0]), ("50,100", [1, 2]), ("-100,101", [0]), ("900,50", [])] as [(String, [Double])])
    func aWindowCutsOnlyTheOutermostListThatScrollsDown(window: String, rows: [Double]) {
        let cells = { (name: String) in
            #"<for each="n" in="[1, 2, 3, 4]"><\#(name) width="50" height="50"><UIView/></\#(name)></for>"#
        }
        let source = """
            <UIView><UICollectionView collectionViewLayout.scrollDirection="horizontal">\(cells("UICollectionViewCell"))</UICollectionView>
            <UIView><UITableView id="list">\(cells("UITableViewCell"))<UIView height="9"/></UITableView></UIView><UISwitch/></UIView>
            """
        let reply = Reply(source, ["window": .string(window)])
        #expect(reply.node("#list")?["children"]?.array?.compactMap { $0["row"]?.number } == rows)
        #expect(reply.childFrames(of: "#list").last == [0, 200, 320, 9])
        #expect(reply.childFrames(of: "0").count == 4 && reply.node("2")?["class"] == "UISwitch")
    }

    @Test(
        arguments: [["window": "10"], ["window": "0,-1"], ["window": "nan,1"], ["timeZone": "Mars/Olympus"]]
            as [JSONValue])
    func aFieldThatMakesNoSenseIsRefused(fields: JSONValue) {
        #expect(Reply("<UIView/>", fields).status == 400)
    }
}

import Documents
import RequestSupport
import Testing

/// What the routes other than `frames` make of loops, conditions, taps and formats.
struct BlockToolTests {
    private static let list: String = """
        <UITableView id="list"><for each="item" in="items" index="n"><UITableViewCell onTap="shop://item/{item.name}">
        <UILabel id="name" width="40" text="{item.name}"/><UIImageView id="photo" left="200" image="{item.photo}"/>
        <if test="item.badge!=nil"><UILabel id="badge" left="50" text="{strings.sale} {formatCurrency(item.price, 'EUR')}"/></if>
        </UITableViewCell></for></UITableView>
        """
    private static let fields: JSONValue = [
        "strings": ["sale": "Sale"],
        "state": [
            "items": [
                ["name": "A kettle that whistles", "photo": "https://images.invalid/1.png"],
                [
                    "name": "A pan with a long handle", "photo": "https://images.invalid/2.png", "badge": "new",
                    "price": 5,
                ],
            ]
        ],
    ]

    @Test(arguments: [
        (
            "format",
            ["    <for each=\"item\" in=\"items\" index=\"n\">\n", "            <if test=\"item.badge != nil\">\n"]
        ),
        (
            "rename?from=item&to=product",
            [#"each="product""#, "{product.name}", #"test="product.badge != nil""#, #"in="items""#]
        ),
        ("rename?from=items&to=goods", [#"in="goods""#]),
        ("strings", [#""sale" = "Sale";"#]),
        ("preview", ["Sale €5.00"]),
        (
            "code?target=swift",
            [
                "for each item of `items`", "var itemBadge: String?", "badge.isHidden = ",
                ".formatted(.currency(code: \"EUR\"))",
                "addingPercentEncoding", "Load `photoImageURL` into `photo`", #"forCellReuseIdentifier: "item""#,
            ]
        ),
        ("code?target=objc", ["NSNumberFormatterCurrencyStyle", "Open `tapURL` when this view is tapped"]),
    ])
    func aRouteUnderstandsBlocks(route: String, pieces: [String]) {
        let reply = Reply(Self.list, Self.fields, path: "/v1/\(route)")
        for piece in pieces { #expect(reply.text.contains(piece), "\(reply.text)") }
    }

    @Test func aCheckHasOneFindingForAllItemsAndCountsTheirTextsAsSamples() {
        let report = Reply(Self.list, Self.fields, path: "/v1/check?locales=en&textSizes=large").json
        #expect(report["findings"]?.array?.filter { $0["rule"] == "truncated-text" }.map { $0["id"] } == ["name"])
        #expect(report["coverage"]?["texts"] == ["total": 2, "translated": 1, "sample": 1, "literal": 0, "unknown": 0])
    }

    @Test func aStylesheetReachesTheViewsInBlocks() {
        var fields = Self.fields.object ?? [:]
        fields["stylesheet"] = "UILabel { alpha: 0.5; }"
        #expect(Reply(Self.list, .object(fields)).property("alpha", of: "#badge") == 0.5)
    }

    @Test func codeForALoopOutsideAListIsRefusedAtTheLoop() {
        let reply = Reply(#"<UIView><for each="x" in="xs"><UIView/></for></UIView>"#, path: "/v1/code")
        #expect(reply.codes == ["cannot-generate"] && reply.positions == ["1:23"])
    }

    @Test func aDrawingNeedsNoKnowledgeOfUIKit() {
        let source = """
            <UIView><UILabel left="10" top="20" width="200" text="Hi" alpha="0.5"/><UISwitch/><UIView isHidden="true"/>
            <UIImageView width="40" height="30" image="https://images.invalid/a.png" layer.borderWidth="1"/></UIView>
            """
        let reply = Reply(source, ["include": "drawing", "appearance": "dark", "locale": "ar"])
        #expect(reply.json["viewport"]?["direction"] == "rtl" && reply.json["viewport"]?["background"] == "#000000ff")
        func marks(_ node: String) -> [JSONValue] { reply.node(node)?["drawing"]?["below"]?.array ?? [] }
        let words = marks("0").first
        #expect(
            words?["text"] == "Hi" && words?["color"] == "#ffffffff" && reply.node("0")?["drawing"]?["alpha"] == 0.5)
        #expect(abs((words?["x"]?.number ?? 0) + (words?["width"]?.number ?? 0) - 200) < 1)
        #expect(words?["y"] == reply.node("0")?["lines"]?.array?.first?["baseline"])
        #expect(marks("1").count > 1 && reply.node("2")?["drawing"] == nil)
        #expect(marks("3").first?["url"] == "https://images.invalid/a.png")
        #expect(reply.node("3")?["drawing"]?["above"]?.array?.first?["kind"] == "outline")
    }
}

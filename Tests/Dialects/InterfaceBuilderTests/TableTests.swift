import Documents
import RequestSupport
import Testing

/// Pieces of a static table, in Xcode's form.
enum Table {
    static func source(_ sections: String, style: String = "grouped", _ attributes: String = "") -> String {
        Scene.document(
            """
            <tableViewController id="screen"><tableView key="view" id="table" style="\(style)" \(attributes)>
            <rect key="frame" width="375" height="667"/><sections>\(sections)</sections></tableView></tableViewController>
            """)
    }

    static func section(_ id: String, _ attributes: String = "", _ cells: String) -> String {
        #"<tableViewSection id="\#(id)" \#(attributes)><cells>\#(cells)</cells></tableViewSection>"#
    }

    static func cell(_ id: String, _ attributes: String = "", subviews: String = "", constraints: String = "") -> String
    {
        """
        <tableViewCell id="\(id)" \(attributes)><rect key="frame" width="375" height="44"/>
        <tableViewCellContentView key="contentView" id="\(id)-content"><subviews>\(subviews)</subviews>
        <constraints>\(constraints)</constraints></tableViewCellContentView></tableViewCell>
        """
    }

    /// A standard cell with the id `cell`, whose labels are `title` and `detail`.
    static func standard(_ style: String, title: String = "Title", detail: String? = nil, _ attributes: String = "")
        -> String
    {
        func label(_ id: String, _ text: String, _ font: String) -> String {
            #"<label id="\#(id)" text="\#(text)"><fontDescription key="fontDescription" style="UICTFontTextStyle\#(font)"/></label>"#
        }
        let second = detail.map { label("detail", $0, style == "Subtitle" ? "Caption1" : "Body") } ?? ""
        let names = #"textLabel="title" \#(detail == nil ? "" : #"detailTextLabel="detail""#)"#
        return cell(
            "cell", #"style="IBUITableViewCellStyle\#(style)" \#(names) \#(attributes)"#,
            subviews: label("title", title, "Body") + second)
    }
}

struct TableTests {
    private static let phone: JSONValue = ["device": "iphone-se-3"]

    private static func rows(_ first: String, _ second: String) -> String {
        Table.section("one", first, Table.cell("a")) + Table.section("two", second, Table.cell("b"))
    }

    @Test(arguments: [
        ("grouped", "", "", 17.5, 35.0),
        ("grouped", #"headerTitle="One""#, #"headerTitle="Two""#, 55.5, 55.5),
        ("grouped", #"footerTitle="One""#, "", 17.5, 47.5),
        ("grouped", #"footerTitle="One&#10;Two""#, #"headerTitle="Two" footerTitle="Two""#, 17.5, 91.5),
        ("grouped", #"headerTitle="" footerTitle="""#, "", 39.5, 39.5),
        ("plain", "", "", 0, 0),
        ("plain", #"headerTitle="One""#, #"headerTitle="Two""#, 50, 50),
    ])
    func sectionsStandApart(style: String, first: String, second: String, top: Double, gap: Double) {
        let reply = Reply(Table.source(Self.rows(first, second), style: style, #"rowHeight="40""#), Self.phone)
        #expect(reply.frame("#a") == [0, top, 375, 40])
        #expect(reply.frame("#b") == [0, top + 40 + gap, 375, 40])
        #expect(reply.codes == [])
    }

    @Test(arguments: [("iphone-se-3", 16.0, 343.0), ("iphone-11", 20, 374)])
    func anInsetGroupedTableKeepsItsMargins(device: String, x: Double, width: Double) {
        let source = Table.source(Self.rows("", ""), style: "insetGrouped", #"sectionHeaderHeight="18""#)
        #expect(Reply(source, ["device": .string(device)]).frame("#a") == [x, 18, width, 43.5])
    }

    @Test(arguments: [
        (#"rowHeight="60""#, #"rowHeight="50""#, 18, 60.0), ("", #"rowHeight="50""#, 18, 50),
        (#"rowHeight="-1""#, #"rowHeight="50""#, 18, 43), ("", #"separatorStyle="none""#, 18, 42.5), ("", "", 26, 51.5),
    ])
    func aRowHasItsOwnHeightOrItsTablesOrItsContents(cell: String, table: String, ios: Double, height: Double) {
        let row = Table.cell(
            "a", cell, subviews: Scene.view("text", "label", #"text="Hello""#),
            constraints: Scene.fill("text", in: "a-content", suffix: "Margin"))
        let source = Table.source(Table.section("one", "", row), table)
        let reply = Reply(source, ["device": "iphone-se-3", "ios": .number(ios)])
        #expect(reply.frame("#a").last == height)
        #expect(reply.frame("#text").prefix(3) == [16, ios == 18 ? 11 : 15, 343])
    }

    @Test(arguments: [
        ("none", "ltr", 0.0, 375.0, 343.0), ("disclosureIndicator", "ltr", 0, 348.5, 324.5),
        ("checkmark", "ltr", 0, 335, 311), ("checkmark", "rtl", 40, 335, 311),
    ])
    func anAccessoryNarrowsTheContent(type: String, direction: String, x: Double, width: Double, text: Double) {
        let source = Table.source(Table.section("one", "", Table.standard("Default", #"accessoryType="\#(type)""#)))
        let reply = Reply(source, ["device": "iphone-se-3", "direction": .string(direction)])
        #expect(reply.frame("#cell-content") == [x, 0, width, 43.5])
        #expect(reply.frame("#title") == [direction == "ltr" ? 16 : 8, 0, text, 43.5])
    }

    @Test(
        arguments: [
            ("Value1", 18, 43.5, [16, 12], [315, 12]), ("Value1", 26, 51, [16, 16], [315, 16]),
            ("Subtitle", 18, 57.5, [16, 9], [16, 32.5]), ("Value2", 18, 43.5, [16, 12], [113, 12]),
        ] as [(String, Double, Double, [Double], [Double])])
    func aStyleArrangesItsLabels(style: String, ios: Double, height: Double, title: [Double], detail: [Double]) {
        let source = Table.source(Table.section("one", "", Table.standard(style, detail: "Detail")))
        let reply = Reply(source, ["device": "iphone-se-3", "ios": .number(ios)])
        #expect(reply.frame("#cell").last == height)
        #expect(Array(reply.frame("#title").prefix(2)) == title)
        #expect(Array(reply.frame("#detail").prefix(2)) == detail)
    }

    @Test(arguments: ["Default", "Subtitle", "Value1"], ["extraExtraExtraLarge", "accessibilityExtraExtraExtraLarge"])
    func aStandardCellGrowsWithItsText(style: String, textSize: String) {
        let cell = Table.standard(style, detail: style == "Default" ? nil : "Detail")
        let reply = Reply(Table.source(Table.section("one", "", cell)), ["textSize": .string(textSize)])
        let last = reply.frame(style == "Default" ? "#title" : "#detail")
        #expect(reply.frame("#cell")[3] > 44 && last[1] + last[3] <= reply.frame("#cell")[3])
    }

    @Test func aPictureMovesTheText() {
        let views = #"<label id="title" text="Title"/><imageView id="icon" image="logo"/>"#
        let cell = Table.cell("cell", #"textLabel="title" imageView="icon""#, subviews: views)
        let reply = Reply(
            Table.source(Table.section("one", "", cell)),
            ["device": "iphone-se-3", "images": ["logo": ["width": 29, "height": 29]]])
        #expect(reply.frame("#icon") == [16, 10, 29, 29])
        #expect(reply.frame("#title") == [60, 0, 299, 48.5])
    }

    @Test func titlesOfSectionsAndConfigurationsAreTranslated() {
        let list = #"<listContentConfiguration key="contentConfiguration" text="Row"/></tableViewCell>"#
        let cell = String(Table.cell("a").dropLast("</tableViewCell>".count)) + list
        let source = Table.source(Table.section("one", #"headerTitle="Head" footerTitle="Foot""#, cell))
        let strings: JSONValue = [
            "one.headerTitle": "Kopf", "one.footerTitle": "Fuß", "a.contentConfiguration.text": "Zeile",
        ]
        let reply = Reply(source, ["strings": strings, "device": "iphone-se-3"])
        let texts = ["#one", "#one.footerTitle", "#a.contentConfiguration.text"].map { reply.property("text", of: $0) }
        #expect(texts == ["Kopf", "Fuß", "Zeile"])
        #expect(reply.frame("#a").last == 44.5)
    }

    @Test func aStaticCellIsStillAScene() {
        let source = Table.source(Table.section("one", "", Table.standard("Subtitle", detail: "Detail")))
        let reply = Reply(source, ["scene": "cell", "width": 320])
        #expect(reply.frame("root") == [0, 0, 320, 57.5])
    }

    @Test func theRowsOfLayoutXMLHaveTheSameGeometry() {
        let source = """
            <UITableView id="list" style="insetGrouped">
            <UITableViewCell reuseIdentifier="row" accessoryType="disclosureIndicator"><UIView id="content"/></UITableViewCell>
            </UITableView>
            """
        let section: JSONValue = ["rows": [["template": "row"]]]
        var fields: [String: JSONValue] = ["device": "iphone-se-3", "data": ["list": [section, section]]]
        let reply = Reply(source, .object(fields))
        #expect(reply.childFrames() == [[16, 17.5, 343, 44], [16, 96.5, 343, 44]])
        #expect(reply.frame("#content") == [0, 0, 316.5, 44])
        (fields["direction"], fields["ios"]) = ("rtl", 26)
        #expect(Reply(source, .object(fields)).frame("#content") == [26.5, 0, 316.5, 51])
    }
}

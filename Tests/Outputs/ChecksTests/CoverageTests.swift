import Documents
import RequestSupport
import Testing

extension Reply {
    fileprivate var kinds: [String] { (json["texts"]?.array ?? []).compactMap { $0["kind"]?.string } }
}

private let values: [String: JSONValue] = [
    "strings": ["save": "Save"], "state": ["user": ["name": "Ada"]], "constants": ["brand": "Acme"],
    "unknown": "assume", "format": "texts",
]

@Test(arguments: [
    (#"<UILabel text="{strings.save}"/>"#, ["translated"]), (#"<UIButton title="Go"/>"#, ["literal"]),
    (#"<UILabel text="{brand}"/>"#, ["literal"]), (#"<UILabel text="Hi, {user.name}"/>"#, ["sample"]),
    (#"<UILabel text="{nobody}"/>"#, ["unknown"]), (#"<UILabel text="{strings.none}"/>"#, ["unknown"]),
    (#"<UILabel text="Hi" isHidden="true"/>"#, ["unknown"]), ("<UILabel/>", ["unknown"]), ("<UIButton/>", []),
    (#"<UITextField width="200" placeholder="{strings.save}"/>"#, ["translated"]),
    (#"<UISegmentedControl items="strings.save, 'All'"/>"#, ["translated", "literal"]),
    (
        #"<UIView caption="{strings.save}"><param name="caption" type="String"/><UILabel text="{caption}"/></UIView>"#,
        ["translated"]
    ),
    (
        #"<UITableView><UITableViewCell reuseIdentifier="a"><UILabel text="Hi"/></UITableViewCell></UITableView>"#,
        ["unknown"]
    ),
])
func aTextsKindSaysWhereItComesFrom(element: String, kinds: [String]) {
    let reply = Reply(checking: "<UIView>\(element)</UIView>", .object(values))
    #expect(reply.kinds == kinds, "\(reply.text)")
}

@Test func aListedTextHasEveryKeyAndItsSource() {
    let source = "<UIView>\n<UILabel id='a'\ntext='{user.name == nil ? strings.none : strings.save}'/></UIView>"
    let text: JSONValue = [
        "file": "source", "id": "a", "kind": "translated", "keys": ["none", "save"],
        "source": ["file": "source", "line": 3],
    ]
    #expect(Reply(checking: source, .object(values)).json["texts"] == [text])
}

private func storyboard(_ views: String, more: String = "") -> String {
    """
    <document targetRuntime="iOS.CocoaTouch"><scenes><scene><objects><viewController id="c">
    <view key="view" id="v"><rect key="frame" width="320" height="480"/><subviews>\(views)</subviews></view>\(more)
    </viewController></objects></scene></scenes></document>
    """
}

private func label(_ id: String, y: Int) -> String {
    #"<label id="\#(id)" text="Label"><rect key="frame" y="\#(y)" width="99" height="21"/></label>"#
}

private let mixed = storyboard(
    label("fixed", y: 0) + label("named", y: 30) + label("filled", y: 60),
    more: """
        <navigationItem key="navigationItem" id="bar" title="Inbox"/><connections>
        <outlet property="a" destination="named"/><outletCollection property="b" destination="filled"/></connections>
        """)

@Test func aXIBsTextsThatCodeMaySetOrThatAreNotLaidOutAreUnknown() {
    let reply = Reply(checking: mixed, ["strings": ["named.text": "Name"], "format": "texts"])
    #expect(reply.kinds == ["literal", "translated", "unknown", "unknown"])
    #expect(reply.json["texts"]?.array?.map { $0["keys"] } == [[], ["named.text"], [], []])
    #expect(reply.json["coverage"]?["texts"] == ["total": 4, "translated": 1, "literal": 1, "sample": 0, "unknown": 2])
}

@Test(arguments: [(25, 200), (25.1, 422)], ["json", "text", "sarif", "junit", "html", "texts"])
func tooLittleCoverageFailsInEveryFormat(least: (percentage: Double, status: Int), format: String) {
    let reply = Reply(
        checking: mixed, ["minCoverage": .number(least.percentage), "format": .string(format), "failOn": "never"])
    #expect(reply.status == least.status)
    #expect(reply.text.contains("1 of 4 texts, or 25%") == (least.status == 422))
    #expect(reply.text.contains("1 of 4 texts tested") || reply.json["coverage"]?["texts"]?["literal"] == 1)
}

@Test func localizationsAreCheckedWithoutBeingNamedAndAFindingSaysItsWorstText() throws {
    let tables: JSONValue = [
        "en": ["save": "Save"], "de": ["save": "Alle Änderungen sichern"], "fr": ["save": "Tout enregistrer"],
    ]
    let reply = Reply(checking: #"<UILabel width="90" text="{strings.save}"/>"#, ["localizations": tables])
    let finding = try #require(reply.findings.first)
    #expect(
        [finding["worst"]?["locale"], finding["text"], finding["key"]] == ["de", "Alle Änderungen sichern", "save"])
    #expect(reply.json["coverage"]?["locales"] == ["found": ["de", "en", "fr"], "checked": ["de", "en", "fr"]])
}

@Test func aLocaleThatGetsAnotherLanguagesStringsIsNotChecked() {
    let fields: JSONValue = ["strings": ["save": "Save"], "locales": ["en", "fr", "en-XA"]]
    let reply = Reply(checking: #"<UILabel text="{strings.save}"/>"#, fields)
    #expect(reply.json["coverage"]?["locales"]?["checked"] == ["en"])
}

@Test(arguments: [
    (#"<UITextField width="90" placeholder="Search all of your mail"/>"#, ["error truncated-text"]),
    (#"<UITextField width="90" placeholder="Search" text="What a user has typed may scroll"/>"#, []),
    (#"<UISegmentedControl width="120" items="'All', 'Unread messages'"/>"#, ["warning truncated-text"]),
    (#"<UISegmentedControl width="120" items="'All', 'Unread'"/>"#, []),
])
func placeholdersAndSegmentsAreTested(element: String, verdicts: [String]) {
    #expect(Reply(checking: "<UIView>\(element)</UIView>", ["ignore": ["small-target"]]).verdicts == verdicts)
}

@Test func aTextThatALongNeighbourLeavesNoRoomIsCutOff() {
    let source = """
        <document targetRuntime="iOS.CocoaTouch"><objects><stackView id="row"><rect key="frame" width="320" height="21"/>
        <subviews><label id="name" text="Backup" translatesAutoresizingMaskIntoConstraints="NO"/>
        <label id="value" text="On" horizontalCompressionResistancePriority="700"
            translatesAutoresizingMaskIntoConstraints="NO"/></subviews></stackView></objects></document>
        """
    let reply = Reply(checking: source, ["strings": ["name.text": .string(String(repeating: "Sicherung ", count: 5))]])
    #expect(reply.findings.map { $0["id"] } == ["name", "value"])
}

@Test func findingsPastThoseThatAreListedCannotBeAccepted() {
    let labels = (0...200).map { #"<UILabel id="a\#($0)" top="\#($0)" width="9" text="Hello"/>"# }
    let (source, ignored): (String, JSONValue) = ("<UIView>\(labels.joined())</UIView>", ["overlap"])
    let accepted = Reply(checking: source, ["ignore": ignored]).json
    let reply = Reply(checking: source, ["ignore": ignored, "accepted": accepted])
    #expect([reply.json["summary"]?["accepted"], reply.json["summary"]?["errors"]] == [200, 1])
}

@Test func anAcceptedFindingWithoutAnIDCoversOnlyItsOwnText() {
    let accepted = Reply(checking: #"<UILabel width="9" text="Hello"/>"#, ["format": "accepted"]).json
    #expect(Reply(checking: #"<UILabel width="8" text="Hello"/>"#, ["accepted": accepted]).status == 200)
    #expect(Reply(checking: #"<UILabel width="9" text="Other"/>"#, ["accepted": accepted]).status == 422)
}

@Test(arguments: [[:], ["screens": ["nonsense": [:]]], ["findings": []]] as [JSONValue])
func whatIsNoBaselineIsRefused(baseline: JSONValue) {
    #expect(Reply(checking: "<UIView/>", ["baseline": baseline]).status == 400)
}

import Documents
import RequestSupport
import SourceText
import Testing

private func check(_ request: JSONValue, limits: Limits? = nil) -> Reply {
    Reply(to: request, path: "/v1/check", limits: limits)
}

extension Reply {
    fileprivate func environments(_ key: String) -> [[String]] {
        findings.map { ($0["environments"]?.array ?? []).compactMap { $0[key]?.string } }
    }
}

private let button = #"<UIView><UIButton id="buy" top="99" width="30%" height="44" title="{strings.buy}"/></UIView>"#

@Test func findingAppearsOnceWithItsEnvironments() {
    let reply = check([
        "source": .string(button), "strings": ["buy": "Buy"], "locales": ["en", "de-CH"],
        "localizations": ["de": ["buy": "Zahlungspflichtig bestellen"]],
    ])
    #expect(reply.environments("device") == [["iphone-se-3", "iphone-16-pro-max"]])
    #expect(reply.environments("locale") == [["de-CH", "de-CH"]])
    #expect(reply.findings.first?["message"]?.string?.hasSuffix("has 112.5") == true)
    #expect(
        [reply.findings.first?["id"], reply.findings.first?["line"], reply.findings.first?["column"]] == ["buy", 1, 9])
    #expect([reply.json["summary"]?["environments"], reply.json["summary"]?["errors"]] == [6, 1])
}

@Test func translationThatLacksAKeyIsFound() {
    let reply = check([
        "source": .string(button), "strings": ["buy": "Buy"], "locales": ["en", "fr"], "localizations": ["fr": [:]],
        "device": "ipad-10",
    ])
    #expect(reply.verdicts == ["error invalid-source"])
    #expect(reply.environments("locale") == [["fr"]])
}

@Test(arguments: [("Save changes", true), ("{strings.save}", true), ("{name}", false), ("12345678901", false)])
func madeUpLocaleLengthensWhatIsTranslated(text: String, isCut: Bool) {
    let fields: JSONValue = [
        "locales": ["en", "en-XA"], "strings": ["save": "Save changes"], "state": ["name": "Save changes"],
    ]
    let reply = Reply(checking: #"<UILabel width="120" text="\#(text)"/>"#, fields)
    #expect(reply.environments("locale") == (isCut ? [["en-XA"]] : []))
}

@Test func madeUpLocaleRunsRightToLeft() {
    let source = #"<UIView><UILabel leading="0" text="Hello"/><UISwitch left="260"/></UIView>"#
    #expect(Reply(checking: source, ["locales": ["en", "ar-XB"]]).environments("locale") == [["ar-XB"]])
}

@Test func textSizesAndOrientationsMultiply() {
    let reply = check([
        "source": #"<UIView><UILabel left="99" top="330" font="body" text="Hello"/></UIView>"#, "device": "iphone-se-3",
        "orientations": ["portrait", "landscape"], "textSizes": ["large", "accessibilityExtraExtraExtraLarge"],
    ])
    #expect(reply.verdicts == ["error out-of-bounds"])
    #expect(reply.environments("orientation") == [["landscape"]])
}

@Test(arguments: [[18, 26], ["18", "26"]] as [JSONValue])
func releasesOfIOSMultiply(releases: JSONValue) {
    let source = #"<UIView><UILabel top="99" width="9" text="Hello"/></UIView>"#
    let reply = Reply(checking: source, ["devices": ["iphone-se-3"], "iosVersions": releases])
    #expect(reply.environments("ios") == [["18", "26"]])
}

@Test func rowsOfOneTemplateAreOneFinding() {
    let source =
        #"<UITableView id="list"><UITableViewCell reuseIdentifier="a"><UILabel width="9" text="Hello"/></UITableViewCell></UITableView>"#
    #expect(
        Reply(checking: source, ["data": ["list": .array(Array(repeating: ["template": "a"], count: 50))]]).findings
            .count == 1)
}

@Test(
    arguments: [
        ([:], 422), (["failOn": "never"], 200), (["ignore": ["truncated-text"]], 200),
        (["ignore": ["truncated-text:a"]], 200),
        (["ignore": ["truncated-text:b"]], 422), (["ignore": ["truncated-text"], "failOn": "warning"], 422),
        (["ignore": ["truncated"]], 400), (["devices": ["iphone-99"]], 400), (["locales": []], 400),
        (["format": "png"], 400),
        (["accepted": [:]], 400),
    ] as [(JSONValue, Int)])
func fieldsDecideTheStatus(fields: JSONValue, status: Int) {
    let source = #"<UIView><UILabel id="a" width="9" text="Hello"/><UIButton top="50" width="9" height="9"/></UIView>"#
    #expect(Reply(checking: source, fields).status == status)
}

@Test func onlyANewFindingFailsBesideAcceptedOnes() {
    let label = #"<UILabel top="previous.bottom" width="9" text="Hello"/>"#
    let accepted = Reply(checking: "<UIView>\(label)</UIView>").json
    let moved = Reply(checking: "<UIView>\n\n\(label)</UIView>", ["accepted": accepted])
    #expect([moved.json["summary"]?["accepted"], moved.json["summary"]?["errors"]] == [1, 0])
    #expect(moved.status == 200)
    #expect(Reply(checking: "<UIView>\(label)\(label)</UIView>", ["accepted": accepted]).status == 422)
}

@Test func tooManyEnvironmentsAreRefused() {
    var limits = Limits()
    limits.variants = 5
    #expect(
        check(["source": "<UIView/>", "locales": ["en", "de"]], limits: limits).messages == [
            "the check has 6 environments: the limit is 5"
        ])
}

private func scene(_ id: String, label: String, outlet: Bool = false) -> String {
    """
    <scene><objects><viewController id="\(id)"><view key="view" id="\(id)-view"><rect key="frame" width="414" height="896"/>
    <subviews><label id="\(id)-label" \(label)</label></subviews></view>
    <connections>\(outlet ? #"<outlet property="title" destination="\#(id)-label"/>"# : "")</connections></viewController></objects></scene>
    """
}

@Test func everySceneOfAStoryboardIsCheckedWithCare() {
    let narrow = #"text="Hello"><rect key="frame" y="99" width="20" height="21"/>"#
    let scenes = [
        scene("cut", label: narrow), scene("filled", label: narrow, outlet: true),
        scene("translated", label: narrow, outlet: true),
        scene("edge", label: #"text="Hello"><rect key="frame" x="360" y="99" width="50" height="21"/>"#),
        scene("parked", label: #"text="Hello"><rect key="frame" x="500" y="99" width="50" height="21"/>"#),
    ]
    let source = #"<document targetRuntime="iOS.CocoaTouch"><scenes>\#(scenes.joined())</scenes></document>"#
    let reply = check(["source": .string(source), "strings": ["translated-label.text": "Hallo"]])
    #expect(
        reply.findings.map { [$0["scene"], $0["rule"]] } == [
            ["cut", "truncated-text"], ["translated", "truncated-text"], ["edge", "out-of-bounds"],
        ])
    #expect(check(["source": .string(source), "scene": "parked"]).status == 200)
}

@Test func anEmbeddedControllerKeepsTheHeightThatItWasDrawnAt() {
    let source = """
        <document targetRuntime="iOS.CocoaTouch"><scenes><scene><objects><viewController id="bar">
        <view key="view" id="view"><rect key="frame" x="0" y="0" width="375" height="40"/><subviews>
        <label id="title" text="Tabs"><rect key="frame" x="8" y="0" width="99" height="21"/></label></subviews></view>
        <size key="freeformSize" width="375" height="40"/></viewController></objects></scene></scenes></document>
        """
    #expect(check(["source": .string(source)]).verdicts == [])
}

/// A cell drawn 60 points high, whose content asks for 50 and for a width of its own.
@Test(arguments: [
    ("tableViewCell", "greaterThanOrEqual", 0), ("tableViewCell", "equal", 1),
    ("collectionViewCell", "greaterThanOrEqual", 1),
])
func aTableCellMayAskForAnotherHeight(element: String, widthRelation: String, conflicts: Int) {
    let edges = ["top", "bottom", "leading", "trailing"].map {
        #"<constraint firstItem="box" firstAttribute="\#($0)" secondItem="content" secondAttribute="\#($0)"/>"#
    }
    let source = """
        <document targetRuntime="iOS.CocoaTouch"><objects><\(element) id="cell"><rect key="frame" width="375" height="60"/>
        <view key="contentView" id="content"><rect key="frame" width="375" height="60"/><subviews>
        <view id="box" translatesAutoresizingMaskIntoConstraints="NO"><constraints>
        <constraint firstAttribute="height" constant="50"/>
        <constraint firstAttribute="width" relation="\(widthRelation)" constant="99"/></constraints></view></subviews>
        <constraints>\(edges.joined())</constraints></view></\(element)></objects></document>
        """
    let verdicts = check(["source": .string(source), "device": "iphone-15"]).verdicts
    #expect(verdicts == Array(repeating: "warning invalid-source", count: conflicts))
}

import Documents
import RequestSupport
import Testing

extension Reply {
    init(checking source: String, _ fields: JSONValue = [:]) {
        self.init(source, fields, path: "/v1/check")
    }

    var findings: [JSONValue] { json["findings"]?.array ?? [] }

    /// Each finding as `severity rule`.
    var verdicts: [String] { findings.map { "\($0["severity"]?.string ?? "") \($0["rule"]?.string ?? "")" } }
}

private let notch: JSONValue = [
    "width": 320, "height": 480, "safeArea": ["top": 44, "left": 0, "bottom": 34, "right": 0],
]
private let tall = #"<UIView height="900"/>"#

// "Hello" is 39 by 20.5 points.
@Test(
    arguments: [
        (#"<UILabel text="Hello" width="30"/>"#, "error truncated-text", "needs 39 pt, has 30"),
        (#"<UILabel text="Hello" width="38.5"/>"#, "warning truncated-text", "needs 39 pt, has 38.5"),
        // Each is a tenth too wide, which is within the doubt of Arabic, and beyond that of Chinese.
        (#"<UILabel text="الإعدادات" width="59"/>"#, "warning truncated-text", "has 59"),
        (#"<UILabel text="通用设置" width="63"/>"#, "error truncated-text", "has 63"),
        (#"<UILabel text="الإعدادات" width="50"/>"#, "error truncated-text", "has 50"),
        (
            #"<UILabel text="Hello Hello Hello" width="50" numberOfLines="2"/>"#, "error truncated-text",
            "needs 3 lines, has 2"
        ),
        (
            #"<UILabel text="Hello Hello" width="50" height="25" numberOfLines="0"/>"#, "error truncated-text",
            "needs 41 pt of height, has 25"
        ),
        // The large size's insets are only recalled, so no error may rest on the 16 points that they add.
        (
            #"<UIButton configuration.title="Hello" configuration.buttonSize="large" width="70" height="50"/>"#,
            "warning truncated-text", "has 20"
        ),
        (
            #"<UIButton configuration.title="Hello" configuration.buttonSize="large" width="55" height="50"/>"#,
            "error truncated-text", "has 20"
        ),
        (
            #"<UIButton id="a" configuration.title="Hello" configuration.buttonSize="large" left="250"/>"#,
            "warning out-of-bounds", "9 pt past"
        ),
        (#"<UIButton id="a" configuration.title="Hello" left="266"/>"#, "error out-of-bounds", "9 pt past"),
        (#"<UILabel text="Hello" height="10"/>"#, "error truncated-text", "needs 20.5 pt of height, has 10"),
        (
            #"<UIButton title="Hello Hello" titleLabel.font="17" width="50" height="44"/>"#, "error truncated-text",
            "has 50"
        ),
        (
            #"<UILabel text="Hello" width="15" adjustsFontSizeToFitWidth="true" minimumScaleFactor="0.5"/>"#,
            "error truncated-text", "has 15"
        ),
        (#"<UIView id="a" left="10"/>"#, "error out-of-bounds", "'a' reaches 10 pt past the right of UIView"),
        (
            #"<UIScrollView contentSize.width="100%">\#(tall)<UIView left="-8" width="9" height="9"/></UIScrollView>"#,
            "error out-of-bounds", "8 pt past the left"
        ),
        (
            #"<UIScrollView isScrollEnabled="false">\#(tall)</UIScrollView>"#, "error out-of-bounds",
            "420 pt past the bottom"
        ),
        (
            #"<UILabel text="Hello"/><UISwitch left="20"/>"#, "warning overlap",
            "UISwitch covers 18.8 × 15.4 pt of UILabel 'Hello'"
        ),
        (
            #"<UIButton width="30" height="60"/><UIButton top="60" width="20" height="60"/>"#, "warning small-target",
            "20 × 60"
        ),
        (#"<UILabel text="Hello" textColor='#999' backgroundColor="white"/>"#, "warning low-contrast", "2.8 to 1"),
        (
            #"<UIView backgroundColor='#222'><UIView><UILabel text="Hello"/></UIView></UIView>"#,
            "warning low-contrast", "#000000ff on #222222ff"
        ),
        (
            #"<UIView id="a"/><constraints>a.width == 9; a.height == 9; a.top == View().top</constraints>"#,
            "warning ambiguous-layout", "its x free"
        ),
        (#"<UIView id="a" width="8"/><constraints>a.width == 9</constraints>"#, "error invalid-source", "conflict"),
        (#"<UILabel text="{strings.title}"/>"#, "error invalid-source", "no string has the key 'title'"),
    ])
func plantedFaultIsFound(content: String, verdict: String, words: String) {
    let reply = Reply(checking: "<UIView>\(content)</UIView>")
    #expect(reply.verdicts == [verdict])
    #expect(reply.findings.first?["message"]?.string?.contains(words) == true, "\(reply.text)")
    #expect(reply.status == (verdict.hasPrefix("error") ? 422 : 200))
}

@Test(arguments: [
    #"<UILabel text="Hello" width="39" height="17"/>"#, #"<UILabel text="Hello" width="0"/>"#,
    #"<UILabel text="Hello" width="30" adjustsFontSizeToFitWidth="true" minimumScaleFactor="0.5"/>"#,
    #"<UIView isHidden="true"><UILabel text="Hello" width="9"/></UIView>"#,
    #"<UILabel text="Hello" width="9" alpha="0"/>"#,
    #"<UITextField text="Hello Hello" width="50" height="44"/>"#, #"<UITextView text="a&#10;b&#10;c" height="20"/>"#,
    #"<UIView left="1"/>"#, "<UIScrollView>\(tall)</UIScrollView>", #"<UISwitch right="100% + 2"/>"#,
    #"<UILabel text="Hello" width="100%"/><UISwitch left="100"/>"#,
    #"<UILabel text="Hello"/><UIButton width="60" height="44"/>"#,
    #"<UIImageView width="50" height="50"/><UILabel text="Hello"/>"#,
    #"<UILabel text="Hello"/><UILabel top="18" text="Hello"/>"#,
    #"<UIButton type="system" title="OK"/>"#, "<UISlider/>", #"<UITextField borderStyle="roundedRect" width="200"/>"#,
    #"<UIButton width="9" height="9" isUserInteractionEnabled="false"/>"#,
    #"<UILabel text="Hello" textColor='#767676' backgroundColor="white"/>"#,
    #"<UILabel text="Hello" textColor="white"/>"#,
    #"<UILabel text="Hello" font="24" textColor='#909090' backgroundColor="white"/>"#,
    #"<UIView backgroundColor="white"><UIImageView width="100%" height="99"/><UILabel text="Hello" textColor="white"/></UIView>"#,
    #"<UILabel text="Hello" textColor="secondaryLabel" backgroundColor="white"/>"#,
    #"<UILabel text="Hello" width="9" checkIgnore="overlap, truncated-text"/>"#,
])
func nearMissIsQuiet(content: String) {
    #expect(Reply(checking: "<UIView>\(content)</UIView>").verdicts == [])
}

@Test(
    arguments: [
        (#"<UILabel top="20" text="Hello"/>"#, true), (#"<UISwitch bottom="100%"/>"#, true),
        (#"<UILabel top="safeAreaInsets.top" text="Hello"/>"#, false), ("<UIView/>", false),
        (#"<UILabel top="safeAreaInsets.top - 2" text="Hello"/>"#, false),
        (#"<UIScrollView>\#(tall)<UILabel top="420" text="Hello"/></UIScrollView>"#, false),
        (#"<UIButton title="Go" width="100%" height="120" bottom="100%"/>"#, false),
    ])
func unsafeAreaIsForWhatCannotBeReached(content: String, isFound: Bool) {
    #expect(Reply(checking: "<UIView>\(content)</UIView>", notch).verdicts == (isFound ? ["warning unsafe-area"] : []))
}

@Test func onlyTheControllerInFrontIsChecked() {
    let tab = #"<UIViewController><UILabel top="50" text="Hello" width="9"/></UIViewController>"#
    #expect(Reply(checking: "<UITabBarController>\(tab)\(tab)</UITabBarController>").findings.count == 1)
}

@Test(
    arguments: [
        (#"<UIView id="a" height="10.4"/>"#, []),
        (#"<UIView id="a" height="12"/>"#, ["the frame of 'a' is (0, 0, 320 × 12), and was (0, 0, 320 × 10)"]),
        (#"<UIView id="b" height="1"/><UIView id="a" height="10"/>"#, ["'b' is not in the baseline"]),
        ("", ["UIView has lost '#a' since the baseline"]),
    ] as [(String, [String])])
func changeFromTheBaselineIsFound(content: String, messages: [String]) {
    let before = #"<UIView><UIView id="a" height="10"/></UIView>"#
    for baseline in [Reply(before).json, Reply(checking: before, ["format": "baseline"]).json] {
        let reply = Reply(checking: "<UIView>\(content)</UIView>", ["baseline": baseline])
        #expect(reply.findings.compactMap { $0["message"]?.string } == messages)
    }
}

@Test func baselineChoosesItsOwnDevice() {
    let baseline = Reply(to: ["source": "<UIView/>"]).json
    let reply = Reply(to: ["source": #"<UIView height="50%"/>"#, "baseline": baseline], path: "/v1/check")
    #expect(reply.findings.first?["environments"]?.array?.map { $0["device"] } == ["iphone-15"])
    #expect(
        Reply(to: ["source": "<UIView/>", "baseline": baseline, "devices": ["ipad-10"]], path: "/v1/check").status
            == 400)
}

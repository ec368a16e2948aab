import Documents
import RequestSupport
import Testing

// "Hello" is 38.81 points wide at 17 points, in a line of 20.287.
@Test(
    arguments: [
        (#"<UILabel text="Hello"/>"#, [39, 20.5]), ("<UILabel/>", [0, 0]),
        (#"<UIButton title="Hello" titleLabel.font="17"/>"#, [39, 33]),
        (#"<UIButton type="system" title="I"/>"#, [30, 30]),
        (#"<UIButton title="Hello" titleLabel.font="17" contentEdgeInsets.left="6"/>"#, [45, 21]),
        (#"<UIButton configuration.title="Hello"/>"#, [63, 34.5]), (#"<UIButton image="dot"/>"#, [8, 22]),
        (#"<UIButton title="I" selectedTitle="Hello" isSelected="true" titleLabel.font="17"/>"#, [39, 33]),
        (#"<UITextField borderStyle="roundedRect" placeholder="Hello"/>"#, [67, 34]),
        (#"<UITextField text="Hello"/>"#, [39, 22]),
        (#"<UITextField placeholder="Hello" isSecureTextEntry="true"/>"#, [39, 21]),
        (#"<UIButton type="infoLight"/>"#, [26, 25.5]),
        (#"<UIButton configuration.attributedTitle="Hello"/>"#, [63, 34.5]),
        (#"<UITextView font="17" text="Hello" width="auto" height="auto"/>"#, [49, 36.5]),
        (#"<UITextView font="body" text="a&#10;b" height="auto"/>"#, [320, 60]),
        (#"<UIActivityIndicatorView style="large"/>"#, [37, 37]),
        (#"<UIProgressView progressViewStyle="bar"/>"#, [320, 2.5]),
        ("<UISlider/>", [320, 31]), (#"<UIImageView image="dot.png"/>"#, [8, 8]),
    ] as [(String, [Double])])
func contentGivesTheSize(source: String, size: [Double]) {
    let reply = Reply(source, ["images": ["dot": ["width": 8, "height": 8]]])
    #expect(Array(reply.frame("root").suffix(2)) == size)
    #expect(reply.messages == [])
}

@Test(arguments: [#"<UIDatePicker/>"#, #"<UILabel font="Futura" text="a"/>"#, #"<UIImageView image="none"/>"#])
func sizeThatIsOnlyAGuessWarns(source: String) {
    let reply = Reply(source)
    #expect(reply.status == 200)
    #expect(reply.diagnostics.count == 1)
}

@Test func textTellsItsLines() {
    let reply = Reply(
        #"<UILabel width="50" height="61" numberOfLines="2" text="Hello Hello Hello"/>"#, ["include": "text"])
    let lines = reply.node("root")?["lines"]?.array ?? []
    #expect(lines.map { $0["location"] } == [0, 6])
    #expect(lines.first?["baseline"] == 26)
    #expect(reply.node("root")?["truncated"] == true)
}

@Test(
    arguments: [
        ("", "", 103), (#"isNavigationBarHidden="true""#, "", 59),
        (#"navigationBar.prefersLargeTitles="true""#, "", 155),
        (#"navigationBar.prefersLargeTitles="true""#, #"navigationItem.largeTitleDisplayMode="never""#, 103),
        ("", #"additionalSafeAreaInsets.top="7""#, 110),
    ] as [(String, String, Double)])
func barsAddToTheSafeArea(navigation: String, child: String, top: Double) {
    let source = """
        <UITabBarController><UINavigationController \(navigation)><UIViewController \(child)>
        <UIView id="a" top="safeAreaInsets.top" height="safeAreaInsets.bottom"/>
        </UIViewController></UINavigationController></UITabBarController>
        """
    #expect(Reply(source, ["device": "iphone-15"]).frame("#a") == [0, top, 393, 83])
}

@Test(arguments: [
    (#"<UIButton id="keep" width="150" TITLE/>"#, 2),
    (#"<UIButton id="keep" TITLE/>"#, 1),
    (#"<UIButton id="keep" width="150" configuration.titleLineBreakMode="byTruncatingTail" TITLE/>"#, 1),
    (#"<UIStackView axis="vertical" width="150"><UIButton id="keep" TITLE/></UIStackView>"#, 2),
    (#"<UIStackView axis="vertical" alignment="center" width="150"><UIButton id="keep" TITLE/></UIStackView>"#, 2),
    (#"<UIStackView width="200"><UIView width="50"/><UIButton id="keep" TITLE/></UIStackView>"#, 2),
    (#"<LMColumnView width="150" height="auto"><UIButton id="keep" TITLE/></LMColumnView>"#, 2),
    (#"<UIButton id="keep" TITLE/><constraints>keep.width == 150</constraints>"#, 2),
])
func configuredButtonGrowsWithItsTitle(content: String, lines: Int) {
    let button = content.replacing("TITLE", with: #"configuration.title="Keep both of the copies""#)
    #expect(Reply("<UIView>\(button)</UIView>").frame("#keep").last == (lines == 1 ? 34.5 : 56.5))
}

@Test(arguments: [#"titleLabel.lineBreakMode="byWordWrapping""#, #"titleEdgeInsets.left="40""#])
func plainButtonKeepsItsIntrinsicHeight(attribute: String) {
    func size(_ attribute: String) -> [Double] {
        Reply(#"<UIView><UIButton width="auto / 2" title="Keep both of the copies" \#(attribute)/></UIView>"#).frame(
            "0")
    }
    #expect(size(attribute).count == 4)
    #expect(size(attribute) == size(""))
}

@Test(
    arguments: [
        ("UISwitch", "18", [51, 31]), ("UISwitch", "26", [63, 28]), ("UISlider", "26", [320, 34]),
        ("UISearchBar", "18", [320, 56]), ("UISearchBar", "26", [320, 64]), ("UIStepper", "26", [94, 32]),
    ] as [(String, String, [Double])])
func controlHasTheSizeOfItsSystem(name: String, system: String, size: [Double]) {
    #expect(Array(Reply("<\(name)/>", ["ios": .string(system)]).frame("root").suffix(2)) == size)
}

@Test(arguments: [("18", [-2.0, 0, 324, 31]), ("26", [0, 0, 320, 34])])
func sliderOverhangsItsStackOnlyBeforeIOS26(system: String, frame: [Double]) {
    let source = #"<UIStackView axis="vertical" width="320"><UISlider id="a"/></UIStackView>"#
    #expect(Reply(source, ["ios": .string(system)]).frame("#a") == frame)
}

@Test(arguments: [(1024, "large", [176.0, 672]), (1024, "extraSmall", [232, 560]), (375, "large", [8, 359])])
func stackKeepsItsChildrenToTheReadableWidth(width: Double, textSize: String, span: [Double]) {
    let source = """
        <UIStackView width="100%" height="50" isLayoutMarginsRelativeArrangement="true" layoutMargins.left="8"
            layoutMargins.right="8" layoutMarginsFollowReadableWidth="true"><UIView id="a"/></UIStackView>
        """
    let frame = Reply(source, ["width": .number(width), "height": 480, "textSize": .string(textSize)]).frame("#a")
    #expect([frame[0], frame[2]] == span)
}

@Test(
    arguments: [
        ("Long long long podcast name", "", [0, 15]),
        ("Long long long podcast name", #"lineBreakStrategy="hangulWordPriority""#, [0, 23]),
        ("Long long long podcast subscriptions", "", [0, 23]),
        ("Long long long podcast of mine", "", [0, 23]),
    ] as [(String, String, [Double])])
func labelLeavesNoShortWordAloneOnItsSecondLine(text: String, attributes: String, starts: [Double]) {
    let source = #"<UILabel width="180" numberOfLines="0" text="\#(text)" \#(attributes)/>"#
    let lines = Reply(source, ["include": "text"]).node("root")?["lines"]?.array ?? []
    #expect(lines.map { $0["location"]?.number } == starts)
}

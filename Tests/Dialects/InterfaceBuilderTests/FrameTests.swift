import Documents
import RequestSupport
import Testing

private let notch: JSONValue = [
    "width": 320, "height": 480, "safeArea": ["top": 44, "left": 0, "bottom": 34, "right": 0],
]

@Test func savedFrameOfAConstrainedViewIsNotRead() {
    let stale = Scene.view("a", "view", "", #"<rect key="frame" x="7" y="7" width="7" height="7"/>"#)
    #expect(Scene.reply(stale, Scene.fill("a")).frame("#a") == [0, 0, 320, 480])
}

@Test(arguments: [
    ("safe", "", [0.0, 44, 320, 402]), ("root", "Margin", [16, 44, 288, 402]), ("root", "", [0, 0, 320, 480]),
])
func guidesHaveTheirInsets(guide: String, suffix: String, frame: [Double]) {
    #expect(Scene.reply(Scene.view("a"), Scene.fill("a", in: guide, suffix: suffix), notch).frame("#a") == frame)
}

@Test func subviewHasThePartOfTheSafeAreaThatItOverlaps() {
    let inner =
        "<subviews>\(Scene.view("b"))</subviews><constraints>\(Scene.fill("b", in: "a", suffix: "Margin"))</constraints>"
    let constraints =
        Scene.pin("a.top", "root.top", 30) + Scene.pin("a.height", "", 100) + Scene.pin("a.leading", "root.leading")
        + Scene.pin("a.width", "root.width")
    #expect(Scene.reply(Scene.view("a", "view", "", inner), constraints, notch).frame("#b") == [8, 22, 304, 70])
}

@Test(arguments: [("0.5", 160.0), ("1:4", 80), ("3/4", 240)])
func multiplierMayBeARatio(multiplier: String, width: Double) {
    let constraints =
        Scene.corner("a") + Scene.pin("a.height", "", 10)
        + Scene.pin("a.width", "root.width", 0, #"multiplier="\#(multiplier)""#)
    #expect(Scene.reply(Scene.view("a"), constraints).frame("#a") == [0, 0, width, 10])
}

@Test func leadingMirrorsRightToLeft() {
    let constraints =
        Scene.pin("a.leading", "root.leading", 10) + Scene.pin("a.top", "root.top") + Scene.pin("a.width", "", 50)
        + Scene.pin("a.height", "", 20)
    #expect(Scene.reply(Scene.view("a"), constraints, ["direction": "rtl"]).frame("#a") == [260, 0, 50, 20])
}

@Test func labelWrapsAtItsSolvedWidth() {
    let label = Scene.view("a", "label", #"text="one two three four five six" numberOfLines="0""#)
    let narrow = Scene.reply(label, Scene.corner("a") + Scene.pin("a.width", "", 100))
    #expect(narrow.frame("#a") == [0, 0, 100, 61])
    #expect(Scene.reply(label, Scene.corner("a")).frame("#a")[3] == 20.5)
}

@Test func switchIsConstrainedByItsAlignmentRectangle() {
    let constraints = Scene.pin("a.trailing", "root.trailing") + Scene.pin("a.top", "root.top")
    #expect(Scene.reply(Scene.view("a", "switch"), constraints).frame("#a") == [271, 0, 51, 31])
}

@Test(arguments: [("", [0.0, 0, 30, 20]), (#"placeholderIntrinsicWidth="90""#, [0, 0, 90, 20])])
func imageHasItsResourcesSize(attributes: String, frame: [Double]) {
    let resources = #"<resources><image name="logo" width="30" height="20"/></resources>"#
    let view = Scene.view("a", "imageView", #"image="logo" \#(attributes)"#)
    #expect(Scene.reply(view, Scene.corner("a"), rest: resources).frame("#a") == frame)
}

@Test func symbolIsSizedByItsFontAndNotByTheFile() {
    let resources = #"<resources><image name="star" catalog="system" width="128" height="116"/></resources>"#
    let view = Scene.view("a", "imageView", #"image="star" catalog="system""#)
    #expect(Scene.reply(view, Scene.corner("a"), rest: resources).frame("#a") == [0, 0, 22, 20])
}

@Test func scrollViewsEdgesAreItsContents() {
    let inner = Scene.fill("b", in: "a") + Scene.pin("b.width", "a.width") + Scene.pin("b.height", "", 900)
    let scroll = Scene.view(
        "a", "scrollView", "", "<subviews>\(Scene.view("b"))</subviews><constraints>\(inner)</constraints>")
    let reply = Scene.reply(scroll, Scene.fill("a"))
    #expect(reply.frame("#b") == [0, 0, 320, 900])
    #expect(reply.node("#a")?["contentSize"] == ["width": 320, "height": 900])
}

@Test(arguments: [
    ("", [10.0, 20, 100, 40]), (#"widthSizable="YES""#, [10, 20, 180, 40]),
    (#"flexibleMinX="YES""#, [90, 20, 100, 40]),
    (#"flexibleMinX="YES" widthSizable="YES" flexibleMaxX="YES""#, [12.5, 20, 125, 40]),
])
func autoresizingMaskSharesTheChange(mask: String, frame: [Double]) {
    let view = """
        <view id="a"><rect key="frame" x="10" y="20" width="100" height="40"/>
        <autoresizingMask key="autoresizingMask" \(mask)/></view>
        """
    #expect(Scene.reply(view, "", ["width": 400, "height": 480]).frame("#a") == frame)
}

@Test func cellWithNoHeightFitsItsConstraints() {
    let label = Scene.view("a", "label", #"text="Hello""#)
    let cell = """
        <tableViewCell id="cell" accessoryType="disclosureIndicator"><rect key="frame" width="320" height="44"/>
        <tableViewCellContentView key="contentView" id="content"><rect key="frame" width="290" height="44"/>
        <subviews>\(label)</subviews><constraints>\(Scene.fill("a", in: "content", suffix: "Margin"))</constraints>
        </tableViewCellContentView></tableViewCell>
        """
    let reply = Reply(Scene.document(cell), ["width": 414])
    #expect(reply.frames == [[0, 0, 414, 42.5], [0, 0, 384, 42.5], [20, 11, 356, 20.5]])
}

@Test(arguments: [("compact", 50.0, true, "Small"), ("regular", 200, false, "Large")])
func variationsFollowTheSizeClass(sizeClass: String, width: Double, hasBadge: Bool, text: String) {
    let label = Scene.view("a", "label", #"text="Small""#, #"<variation key="widthClass=regular" text="Large"/>"#)
    let sized = """
        <constraint firstItem="a" firstAttribute="width" constant="50" id="w">
        <variation key="widthClass=regular" constant="200"/></constraint>
        """
    let mask = #"<variation key="widthClass=regular"><mask key="subviews"><exclude reference="b"/></mask></variation>"#
    let reply = Scene.reply(
        label + Scene.view("b", "switch"), Scene.corner("a") + sized + Scene.corner("b"), extra: mask,
        ["horizontalSizeClass": .string(sizeClass)])
    #expect(reply.frame("#a")[2] == width)
    #expect((reply.node("#b") != nil) == hasBadge)
    #expect(reply.property("text", of: "#a") == .string(text))
    #expect(reply.messages == [])
}

@Test func stringsTranslateByObjectID() {
    let reply = Scene.reply(
        Scene.view("a-1", "label", #"text="{Hi}""#), Scene.corner("a-1"), ["strings": ["a-1.text": "Hallo"]])
    #expect(reply.property("text", of: "#a-1") == "Hallo")
    #expect(Scene.reply(Scene.view("a-1", "label", #"text="{Hi}""#)).property("text", of: "#a-1") == "{Hi}")
}

@Test func toolbarIsTallerOnTheSafeArea() {
    func height(bottomGap: Double) -> Double {
        let constraints =
            Scene.pin("a.leading", "root.leading") + Scene.pin("a.width", "root.width")
            + Scene.pin("safe.bottom", "a.bottom", bottomGap)
        return Scene.reply(Scene.view("a", "toolbar"), constraints, notch).frame("#a")[3]
    }
    #expect([height(bottomGap: 0), height(bottomGap: 60)] == [49, 44])
}

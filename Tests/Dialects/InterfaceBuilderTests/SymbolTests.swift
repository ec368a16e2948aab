import Documents
import RequestSupport
import Testing

private func symbolView(_ name: String, _ configuration: String = "", _ attributes: String = "") -> String {
    Scene.view("a", "imageView", #"image="\#(name)" catalog="system" \#(attributes)"#, configuration)
}

private let bodyStyle: String = """
    <preferredSymbolConfiguration key="preferredSymbolConfiguration" configurationType="font" scale="large" weight="bold">
    <fontDescription key="fontDescription" style="UICTFontTextStyleBody"/></preferredSymbolConfiguration>
    """

// To constraints every symbol is 20 high at 17 points, and its picture is centred on that.
@Test(
    arguments: [
        ("plus", "", "large", [0, 2, 18, 16]), ("info.circle", bodyStyle, "large", [0, -3, 26, 26]),
        (
            "plus", #"<preferredSymbolConfiguration key="preferredSymbolConfiguration" pointSize="34"/>"#, "large",
            [0, 4, 36, 32]
        ),
        ("plus", "", "extraExtraExtraLarge", [0, 2, 18, 16]),
        ("info.circle", bodyStyle, "extraExtraExtraLarge", [0, -4, 35, 35]),
    ] as [(String, String, String, [Double])])
func symbolStandsOnItsAlignmentRectangle(name: String, configuration: String, textSize: String, frame: [Double]) {
    let reply = Scene.reply(symbolView(name, configuration), Scene.corner("a"), ["textSize": .string(textSize)])
    #expect(zip(reply.frame("#a"), frame).filter { abs($0 - $1) <= 0.5 }.count == 4, "\(reply.frame("#a"))")
}

@Test(arguments: [(23.0, 13.5), (0, 0)])
func lowSymbolIsLessHighThanItsConstraint(constant: Double, height: Double) {
    let reply = Scene.reply(symbolView("chevron.down"), Scene.corner("a") + Scene.pin("a.height", "", constant))
    #expect(reply.frame("#a").last == height)
    #expect(reply.codes == [])
}

@Test(arguments: [("", 20.0), (#"hidden="YES""#, 0)])
func symbolTakesItsAlignmentHeightInAStack(attributes: String, next: Double) {
    let children = symbolView("chevron.down", "", attributes) + Scene.view("b", "label", #"text="Hello""#)
    let stack = Scene.view("s", "stackView", #"axis="vertical""#, "<subviews>\(children)</subviews>")
    #expect(Scene.reply(stack, Scene.corner("s")).frame("#b").dropFirst().first == next)
}

@Test(
    arguments: [
        (#"<buttonConfiguration key="configuration" style="plain" image="doc.on.doc" catalog="system"/>"#, [51.5, 34]),
        (#"<state key="normal" image="xmark" catalog="system"/>"#, [17.5, 22]),
    ] as [(String, [Double])])
func onlyAConfigurationEnlargesAButtonsSymbol(content: String, size: [Double]) {
    #expect(Array(Scene.reply(Scene.view("a", "button", "", content), Scene.corner("a")).frame("#a").suffix(2)) == size)
}

@Test(arguments: [
    (
        "swift",
        [
            #"systemName: "plus""#, "UIImage.SymbolConfiguration(textStyle: .body)", "(scale: .large)",
            "(weight: .bold)",
        ]
    ),
    ("objc", ["configurationWithTextStyle:UIFontTextStyleBody", "UIImageSymbolScaleLarge", "UIImageSymbolWeightBold"]),
])
func generatedCodeConfiguresASymbol(target: String, pieces: [String]) {
    let source = Scene.document(Scene.root(symbolView("plus", bodyStyle), Scene.corner("a")))
    let code = Reply(source, [:], path: "/v1/code?target=\(target)").text
    for piece in pieces { #expect(code.contains(piece), "\(code)") }
}

@Test(arguments: ["firstBaseline", "baseline"])
func symbolSitsOnTheBaselineOfText(line: String) {
    let views = symbolView("plus") + Scene.view("b", "label", #"text="Hello""#)
    let constraints = Scene.corner("b") + Scene.pin("a.leading", "b.trailing") + Scene.pin("a.\(line)", "b.\(line)")
    #expect(Scene.reply(views, constraints).frame("#a") == [39, 2, 18, 16])

    let alignment = line == "baseline" ? "lastBaseline" : line
    let stack = Scene.view("s", "stackView", #"alignment="\#(alignment)""#, "<subviews>\(views)</subviews>")
    #expect(Scene.reply(stack, Scene.corner("s")).frame("#a") == [0, 2, 18, 16])
}

@Test(arguments: [("YES", [176.0, 672]), ("NO", [20, 984])])
func tableKeepsItsStandardCellsToTheReadableWidth(follows: String, span: [Double]) {
    let table = """
        <tableView id="root" dataMode="static" style="plain" rowHeight="44" cellLayoutMarginsFollowReadableWidth="\(follows)">
        <rect key="frame" width="320" height="480"/><sections><tableViewSection id="section"><cells>
        <tableViewCell id="cell" textLabel="a" style="IBUITableViewCellStyleDefault">
        <tableViewCellContentView key="contentView" id="content"><subviews><label id="a" text="Hello"/></subviews>
        </tableViewCellContentView></tableViewCell></cells></tableViewSection></sections></tableView>
        """
    let frame = Reply(Scene.document(table), ["width": 1024, "height": 480]).frame("#a")
    #expect([frame.first, frame.dropFirst(2).first] == span)
}

@Test func marginsFollowTheReadableWidth() {
    let source = Scene.document(Scene.root(Scene.view("a"), Scene.fill("a", suffix: "Margin")))
        .replacing(#"id="root""#, with: #"id="root" layoutMarginsFollowReadableWidth="YES""#)
    let wide = Reply(source, ["width": 1024, "height": 480])
    #expect(wide.frame("#a") == [176, 0, 672, 480])
    #expect(wide.codes == [])
    #expect(Reply(source).frame("#a") == [16, 0, 288, 480])
    let code = Reply(source, [:], path: "/v1/code?target=swift").text
    #expect(code.contains("readableContentGuide.leadingAnchor") && !code.contains("FollowReadableWidth"), "\(code)")
}

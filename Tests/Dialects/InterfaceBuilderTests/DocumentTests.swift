import Documents
import RequestSupport
import TestSupport
import Testing

private let storyboard = """
    <document targetRuntime="iOS.CocoaTouch" initialViewController="nav"><scenes>
    <scene><objects><viewController id="about" storyboardIdentifier="About"><view key="view" id="aboutView"/>
    </viewController></objects></scene>
    <scene><objects><navigationController id="nav"><connections>
    <segue destination="list" kind="relationship"/></connections></navigationController></objects></scene>
    <scene><objects><tableViewController id="list"><tableView key="view" id="table"><prototypes>
    <tableViewCell id="cell"/></prototypes></tableView></tableViewController></objects></scene>
    </scenes></document>
    """

@Test(
    arguments: [(nil, "table"), ("about", "aboutView"), ("About", "aboutView"), ("cell", "cell"), ("nav", "table")]
        as [(String?, String)])
func sceneIsFoundByIDOrName(scene: String?, root: String) {
    #expect(Reply(storyboard, scene.map { ["scene": .string($0)] } ?? [:]).node("root")?["id"] == .string(root))
}

@Test func unknownSceneListsTheOthers() {
    #expect(
        Reply(storyboard, ["scene": "Abuot"]).messages == [
            "no scene has the id 'Abuot'; the scenes are about (About), list, cell; did you mean 'About'?"
        ])
}

@Test func otherPlatformsAreRefused() {
    let reply = Reply(#"<document targetRuntime="MacOSX.Cocoa"><objects/></document>"#)
    #expect(reply.status == 422)
    #expect(reply.messages == ["this file is for macOS, and only those for iOS can be laid out"])
    #expect(reply.positions == ["1:11"])
}

@Test func conflictIsAWarningThatNamesViewsAndLines() {
    let outlet = #"<connections><outlet property="avatar" destination="a"/></connections>"#
    let constraints =
        Scene.corner("a") + Scene.pin("a.height", "", 5) + Scene.pin("a.width", "", 10) + Scene.pin("a.width", "", 20)
    let reply = Scene.reply(Scene.view("a"), constraints, extra: outlet)
    #expect(reply.status == 200)
    #expect(reply.frame("#a") == [0, 0, 10, 5])
    #expect(
        reply.messages == [
            "required constraints conflict: avatar[a].width == 10 (source:7); avatar[a].width == 20 (source:8)"
        ])
}

@Test func viewThatCanMoveIsNamedByItsLabel() {
    let reply = Scene.reply(Scene.view("a", "switch", #"userLabel="Wi-Fi""#), Scene.pin("a.top", "root.top"))
    #expect(reply.messages == ["the constraints of 'Wi-Fi[a]' leave its x free"])
}

@Test func unknownElementWarnsAndTakesItsPlace() {
    let reply = Scene.reply(Scene.view("a", "arView"), Scene.fill("a"))
    #expect(reply.codes == ["unmodelled-element"])
    #expect(reply.messages.first?.contains("<arView>") == true)
    #expect(reply.frame("#a") == [0, 0, 320, 480])
}

@Test(arguments: [#"multiplier="1:0""#, #"priority="high""#, #"relation="near""#, #"priority="0""#])
func malformedConstraintIsAnError(attribute: String) {
    let reply = Scene.reply(Scene.view("a"), Scene.fill("a") + Scene.pin("a.width", "root.width", 0, attribute))
    #expect(reply.status == 422)
    #expect(reply.positions.first?.hasPrefix("8:") == true)
}

@Test func propertiesHaveUIKitsNames() {
    let content = """
        <fontDescription key="fontDescription" type="system" weight="semibold" pointSize="15"/>
        <state key="normal" title="Go"><color key="titleColor" systemColor="labelColor"/></state>
        <color key="backgroundColor" white="1" alpha="0" colorSpace="calibratedWhite"/>
        <userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="number" keyPath="layer.cornerRadius">
        <integer key="value" value="4"/></userDefinedRuntimeAttribute></userDefinedRuntimeAttributes>
        <connections><action selector="go:" destination="-1" eventType="touchUpInside"/></connections>
        """
    let button = Scene.view("a", "button", #"enabled="NO" buttonType="system" lineBreakMode="clip""#, content)
    let properties = Scene.reply(button, Scene.corner("a")).node("#a")?["properties"]
    #expect(
        properties == [
            "isEnabled": false, "type": "system", "titleLabel.lineBreakMode": "byClipping", "normalTitle": "Go",
            "titleLabel.font": ["family": "System", "size": 15, "weight": "semibold", "italic": false],
            "normalTitleColor": "#000000ff", "backgroundColor": "#ffffff00", "layer.cornerRadius": 4,
            "touchUpInside": "go:",
        ])
}

@Test func noValueOfAnAttributeTraps() throws {
    let source = try Repository.text(of: "Examples/Card.xib")
    let values = source.matches(of: /="([^"]*)"/).map { $0.1.startIndex..<$0.1.endIndex }
    let replacements = ["", "-1", "1e308", "nan", "YES", "NO", "0", "root", "infinite", "view", "widthClass=regular"]
    var generator = SeededGenerator(seed: 4)
    for _ in 0..<150 {
        var mutated = source
        mutated.replaceSubrange(generator.pick(values), with: generator.pick(replacements))
        #expect([200, 422].contains(Reply(mutated).status))
    }
}

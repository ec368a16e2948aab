import Documents
import RequestSupport
import Testing

/// Pieces of a storyboard, in Xcode's form.
enum Storyboard {
    static func source(_ controllers: String..., plugIn: Int = 23506) -> String {
        """
        <document targetRuntime="iOS.CocoaTouch"><dependencies>
        <plugIn identifier="com.apple.InterfaceBuilder.IBCocoaTouchPlugin" version="\(plugIn)"/></dependencies>
        <scenes>\(controllers.map { "<scene><objects>\($0)</objects></scene>" }.joined(separator: "\n"))</scenes></document>
        """
    }

    static func segue(_ kind: String, to destinations: String...) -> String {
        "<connections>\(destinations.map { #"<segue kind="\#(kind)" destination="\#($0)"/>"# }.joined())</connections>"
    }

    static func navigation(to root: String = "main", _ attributes: String = "", bar: String = "") -> String {
        """
        <navigationController id="stack" \(attributes)><navigationBar key="navigationBar" \(bar)/>
        \(segue("relationship", to: root))</navigationController>
        """
    }

    /// A controller whose subview `ID-safe` fills its safe area.
    static func controller(
        _ id: String = "main", _ attributes: String = "", _ content: String = "", inside: String = ""
    )
        -> String
    {
        """
        <viewController id="\(id)" \(attributes)><view key="view" id="\(id)-view"><rect key="frame" width="375" height="667"/>
        <subviews>\(Scene.view("\(id)-safe"))\(inside)</subviews><viewLayoutGuide key="safeArea" id="\(id)-guide"/>
        <constraints>\(Scene.fill("\(id)-safe", in: "\(id)-guide"))</constraints></view>\(content)</viewController>
        """
    }

    static func item(_ attributes: String, _ content: String = "") -> String {
        #"<navigationItem key="navigationItem" id="item" \#(attributes)>\#(content)</navigationItem>"#
    }

    static func tabs(_ children: String...) -> String {
        let segues = children.map { #"<segue kind="relationship" destination="\#($0)"/>"# }.joined()
        return #"<tabBarController id="tabs"><connections>\#(segues)</connections></tabBarController>"#
    }
}

struct BarTests {
    /// The frames on an iPhone 15, unless the fields name another device.
    private func layOut(_ source: String, _ fields: JSONValue = [:]) -> Reply {
        Reply(source, .object((fields.object ?? [:]).merging(["device": "iphone-15"]) { own, _ in own }))
    }

    /// Where the safe area starts and ends on the screen.
    private func safeSpan(_ source: String, of id: String = "main", _ fields: JSONValue = [:]) -> [Double] {
        let reply = layOut(source, .object((fields.object ?? [:]).merging(["scene": .string(id)]) { $1 }))
        let (root, safe) = (reply.frame("root"), reply.frame("#\(id)-safe"))
        return safe.isEmpty ? [] : [root[1] + safe[1], root[1] + safe[1] + safe[3]]
    }

    @Test(
        arguments: [
            ([:], [103, 818]), (["ios": 26], [113, 818]), (["device": "iphone-17"], [116, 840]),
            (["device": "iphone-17", "ios": "18"], [106, 840]), (["bars": false], [59, 818]),
            (["safeArea": ["top": 10]], [10, 852]), (["safeArea": ["top": 10], "bars": true], [54, 852]),
            (["device": "iphone-se-3", "orientation": "landscape"], [32, 375]),
        ] as [(JSONValue, [Double])])
    func theRequestDecidesOnTheBar(fields: JSONValue, span: [Double]) {
        #expect(safeSpan(Storyboard.source(Storyboard.navigation(), Storyboard.controller()), fields) == span)
    }

    @Test func aFileOfXcode26HasItsSizes() {
        #expect(
            safeSpan(Storyboard.source(Storyboard.navigation(), Storyboard.controller(), plugIn: 24053)) == [113, 818])
    }

    @Test(
        arguments: [
            (#"navigationBarHidden="YES""#, "", "", [59, 818]), (#"toolbarHidden="NO""#, "", "", [103, 769]),
            ("", #"largeTitles="YES""#, "", [155, 818]),
            ("", #"largeTitles="YES""#, Storyboard.item(#"largeTitleDisplayMode="never""#), [103, 818]),
            ("", "", Storyboard.item(#"prompt="Choose""#), [137, 818]),
            ("", "", #"<nil key="simulatedTopBarMetrics"/>"#, [59, 818]),
            ("", "", #"<simulatedTabBarMetrics key="simulatedBottomBarMetrics"/>"#, [103, 769]),
        ] as [(String, String, String, [Double])])
    func theStoryboardChangesTheBars(controller: String, bar: String, content: String, span: [Double]) {
        let source = Storyboard.source(
            Storyboard.navigation(controller, bar: bar), Storyboard.controller("main", "", content))
        #expect(safeSpan(source) == span)
    }

    @Test(arguments: [
        (#"translucent="NO""#, "", "", 103.0),
        (#"translucent="NO""#, #"extendedLayoutIncludesOpaqueBars="YES""#, "", 0),
        ("", "", #"<extendedEdge key="edgesForExtendedLayout" bottom="YES"/>"#, 103),
    ])
    func aSceneMayEndWhereItsBarBegins(bar: String, attributes: String, content: String, top: Double) {
        let source = Storyboard.source(
            Storyboard.navigation(bar: bar), Storyboard.controller("main", attributes, content))
        let reply = layOut(source, ["scene": "main"])
        #expect(reply.frame("root") == [0, top, 393, 852 - top])
        #expect(reply.frame("#navigationBar") == [0, 59 - top, 393, 44])
        #expect(safeSpan(source) == [103, 818])
    }

    @Test(
        arguments: [
            ("show", "", [103, 769]), ("push", #"hidesBottomBarWhenPushed="YES""#, [103, 818]),
            ("presentation", "", [59, 818]),
        ] as [(String, String, [Double])])
    func barsFollowPushesRoundALoop(kind: String, attributes: String, span: [Double]) {
        let source = Storyboard.source(
            Storyboard.controller("next", attributes, Storyboard.segue("show", to: "main")), Storyboard.tabs("stack"),
            Storyboard.navigation(), Storyboard.controller("main", "", Storyboard.segue(kind, to: "next")))
        #expect(safeSpan(source, of: "next") == span)
    }

    @Test func aSheetHasNoStatusBar() {
        let presenter = Storyboard.controller("first", "", Storyboard.segue("presentation", to: "stack"))
        let reply = layOut(
            Storyboard.source(presenter, Storyboard.navigation(), Storyboard.controller()), ["scene": "main"])
        #expect(reply.frame("root") == [0, 69, 393, 783])
        #expect(reply.frame("#main-safe") == [0, 56, 393, 693])
    }

    @Test(arguments: ["ltr", "rtl"])
    func aTitleGivesWayToTheButtons(direction: String) {
        let button = #"<barButtonItem key="rightBarButtonItem" id="save" title="Save"/>"#
        let source = Storyboard.source(
            Storyboard.navigation(), Storyboard.controller("main", "", Storyboard.item(#"title="Hi""#, button)))
        let short = layOut(source, ["direction": .string(direction)])
        #expect(abs(short.frame("#item")[0] + short.frame("#item")[2] / 2 - 196.5) < 0.5)

        let strings: JSONValue = [
            "item.title": .string(String(repeating: "Lang ", count: 20)), "save.title": "Sichern",
        ]
        let long = layOut(source, ["direction": .string(direction), "strings": strings])
        let (title, save) = (long.frame("#item"), long.frame("#save"))
        #expect(long.property("text", of: "#save") == "Sichern")
        #expect(abs(title[2] + 8 + save[2] - 361) < 0.5)
        #expect((direction == "ltr" ? title : save)[0] == 16)
    }

    @Test func tabsShareTheBar() {
        let item = #"<tabBarItem key="tabBarItem" id="tab" title="Second"/>"#
        let source = Storyboard.source(
            Storyboard.tabs("main", "next"), Storyboard.controller("main", #"title="First""#),
            Storyboard.controller("next", "", item))
        let reply = layOut(source, ["device": "iphone-11"])
        #expect(reply.frame("#tabBar") == [0, 813, 414, 83])
        #expect(reply.childFrames(of: "#tabBar") == [[2, 35, 203, 12], [209, 35, 203, 12]])
        #expect(reply.property("text", of: "#main.title") == "First")
    }

    @Test func aToolbarSharesItsRoomAmongItsSpaces() {
        let items = ["flexibleSpace", "add", "flexibleSpace"].map { #"<barButtonItem systemItem="\#($0)"/>"# }.joined()
        let toolbar =
            #"<toolbar id="tools"><rect key="frame" width="320" height="44"/><items>\#(items)</items></toolbar>"#
        #expect(Scene.reply(toolbar, "", ["width": 320]).childFrames(of: "#tools")[1].prefix(3) == [148, 0, 24])
    }

    @Test(arguments: ["", Storyboard.container(embedding: "main"), Storyboard.container(embedding: "child-safe")])
    func anEmbeddedControllerFillsItsContainer(inside: String) {
        let source = Storyboard.source(
            Storyboard.controller(inside: Storyboard.container(embedding: "child")),
            Storyboard.controller("child", inside: inside))
        let reply = layOut(source)
        #expect(reply.frame("#child-view") == [0, 0, 200, 100])
        #expect(reply.frame("#child-safe") == [0, 9, 200, 91])
    }

    @Test func generatedCodeLeavesTheSystemsViewsOut() {
        let source = Storyboard.source(
            Storyboard.navigation(), Storyboard.controller("main", "", Storyboard.item(#"title="Greeting""#)))
        let reply = Reply(source, path: "/v1/code")
        #expect(reply.status == 200 && !reply.text.contains("Greeting") && !reply.text.contains("UINavigationBar"))
    }
}

extension Storyboard {
    static func container(embedding id: String) -> String {
        #"<containerView id="holds-\#(id)"><rect key="frame" y="50" width="200" height="100"/>\#(segue("embed", to: id))</containerView>"#
    }
}

import Documents
import RequestSupport
import Testing

/// What a XIB means in the app, where that is not what its attributes seem to say.
struct BuiltAppTests {
    private static let placeholder = #"placeholder="YES""#
    private static let label = Scene.view("text", "label", #"text="Saved to your library""#)

    private func errors(_ subviews: String, _ constraints: String) -> Int {
        let source = Scene.document(Scene.root(subviews, constraints))
        let reply = Reply(to: ["source": .string(source)], path: "/v1/check?devices=iphone-se-3&failOn=never")
        #expect(reply.status == 200 && !reply.text.contains("ambiguous-layout"), "\(reply.text)")
        return reply.json["findings"]?.array?.count { $0["rule"] == "truncated-text" } ?? -1
    }

    @Test(arguments: [("", 1), (placeholder, 0)])
    func aCheckLetsAViewWrapItsContent(attributes: String, count: Int) {
        let box = Scene.view(
            "box", "view", "",
            "<subviews>\(Self.label)</subviews><constraints>\(Scene.fill("text", in: "box"))</constraints>")
        #expect(errors(box, Scene.corner("box") + Scene.pin("box.width", "", 60, attributes)) == count)
    }

    @Test func aCheckKeepsThePlaceholdersThatCodeMustReplace() {
        let place = Scene.pin("text.leading", "root.leading", 0, Self.placeholder) + Scene.pin("text.top", "root.top")
        let size = Scene.pin("map.width", "", 60, Self.placeholder) + Scene.pin("map.height", "", 60, Self.placeholder)
        #expect(errors(Self.label + Scene.view("map"), place + size + Scene.corner("map")) == 0)
    }

    @Test func framesKeepPlaceholdersThoughACheckCameFirst() {
        let constraints = Scene.corner("text") + Scene.pin("text.width", "", 61, Self.placeholder)
        #expect(errors(Self.label, constraints) == 0)
        #expect(Scene.reply(Self.label, constraints).frame("#text").dropFirst(2).first == 61)
    }

    @Test(arguments: [("Paper", "#ffffffff"), ("Ink", "#202428ff"), ("Lost", "#00000000")])
    func aNamedColourIsTheAppsOrElseTheFilesCopy(name: String, expected: String) {
        let view = Scene.view("card", "view", "", #"<color key="backgroundColor" name="\#(name)"/>"#)
        let copies = #"<resources><namedColor name="Paper"><color white="1"/></namedColor></resources>"#
        let reply = Scene.reply(view, rest: copies, ["colors": ["Ink": "#202428"]])
        #expect(reply.property("backgroundColor", of: "#card")?.string == expected)
    }

    @Test(arguments: [
        ("", 280.0, 320.0), (#"accessoryType="checkmark""#, 280, 280), (#"accessoryType="checkmark""#, 600, 320),
    ])
    func aContentViewLeavesRoomOnlyForAnAccessory(attributes: String, saved: Double, width: Double) {
        let cell = """
            <tableViewCell id="cell" \(attributes)><rect key="frame" width="320" height="44"/>
            <tableViewCellContentView key="contentView" id="content"><rect key="frame" width="\(saved)" height="43.5"/>
            </tableViewCellContentView></tableViewCell>
            """
        #expect(Reply(Scene.document(cell), ["width": 320, "height": 44]).frame("#content") == [0, 0, width, 43.5])
    }

    @Test func segmentsAreTranslatedInGeneratedCode() {
        let segments = #"<segments><segment title="Day"/><segment title="Week"/></segments>"#
        let source = Scene.document(
            Scene.root(Scene.view("span", "segmentedControl", "", segments), Scene.corner("span")))
        #expect(Reply(source, path: "/v1/code").text.contains(#"NSLocalizedString("span.segmentTitles[1]""#))
    }
}

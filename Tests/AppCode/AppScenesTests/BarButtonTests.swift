import Documents
import RequestSupport
import Testing

/// A drawn bar button that code replaces is not what users see.
struct BarButtonTests {
    private static let storyboard: JSONValue = """
        <document targetRuntime="iOS.CocoaTouch"><scenes>
        <scene><objects><navigationController id="stack"><navigationBar key="navigationBar"/>
        <connections><segue kind="relationship" destination="main"/></connections></navigationController></objects></scene>
        <scene><objects><viewController id="main" customClass="Home"><view key="view" id="root"/>
        <navigationItem key="navigationItem" id="item" title="Home">
        <barButtonItem key="rightBarButtonItem" id="button" title="Drawn"/></navigationItem>
        <connections><outlet property="drawn" destination="button"/></connections></viewController></objects></scene>
        </scenes></document>
        """
    private static let made: String = #"UIBarButtonItem(title: NSLocalizedString("save", comment: ""), style: .plain)"#

    @Test(
        arguments: [
            ("navigationItem.rightBarButtonItem = \(made)", "translated", "Save"),
            ("navigationItem.setRightBarButtonItems([\(made)], animated: false)", "translated", "Save"),
            (
                #"navigationItem.rightBarButtonItem?.title = NSLocalizedString("save", comment: "")"#, "translated",
                "Save"
            ),
            ("navigationItem.leftBarButtonItem = \(made)", "literal", "Drawn"),
            ("navigationItem.rightBarButtonItem = nil; navigationItem.rightBarButtonItem = drawn", "literal", "Drawn"),
            ("navigationItem.rightBarButtonItem = UIBarButtonItem(image: icon)", "unknown", nil),
            ("navigationItem.rightBarButtonItem = editButtonItem", "unknown", nil),
        ] as [(String, String, String?)])
    func theButtonThatShowsIsTested(statements: String, kind: String, title: String?) {
        let code =
            "class Home: UIViewController { @IBOutlet private var drawn: UIBarButtonItem!\nfunc viewDidLoad() { \(statements) } }"
        var request: [String: JSONValue] = [
            "entry": "Main.storyboard", "scene": "main", "strings": ["save": "Save"],
            "files": ["Main.storyboard": Self.storyboard, "Home.swift": .string(code)],
        ]
        let frames = Reply(to: .object(request))
        let shown = frames.nodes.first { $0["id"] == "button" && $0["hidden"] != true }
        #expect(frames.status == 200 && shown?["properties"]?["text"]?.string == title, "\(frames.text)")
        request["format"] = "texts"
        let texts = Reply(to: .object(request), path: "/v1/check")
        #expect(texts.json["texts"]?.array?.first { $0["id"] == "button" }?["kind"]?.string == kind, "\(texts.text)")
    }
}

import FoundationEssentials
import LoopbackClient
import TestSupport
import Testing

/// An app's code is read in the same way from a folder, an archive and a mount, with nothing declared.
struct AppCodeTests {
    private static let secret = "hunter2"
    private let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder([
            "App/.git/HEAD": "",
            "App/Views/Row.xib": """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
            <view id="root" customClass="Row"><rect key="frame" x="0" y="0" width="375" height="44"/><subviews>
            <label id="name" text="Label" fixedFrame="YES"><rect key="frame" x="0" y="0" width="80" height="44"/></label></subviews>
            <freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/>
            <connections><outlet property="name" destination="name"/></connections></view></objects></document>
            """,
            "App/Code/Row.swift": """
            class Row: UIView {
                @IBOutlet var name: UILabel! { didSet { name.text = NSLocalizedString("buy", tableName: "Shop", comment: "\(Self.secret)") } }
            }
            var = = \(Self.secret)
            """,
            "App/AppTests/RowTests.swift": "func test(row: Row) { row.name.text = \"A text that only a test sets\" }",
            "App/en.lproj/Shop.strings": #""buy" = "Buy";"#,
            "App/de.lproj/Shop.strings": #""buy" = "Zahlungspflichtig bestellen";"#,
            "App/Other/de.lproj/Localizable.strings": #""buy" = "Kauf";"#,
        ])
    }

    private func expectTheGermanIsCut(in report: String) {
        #expect(report.contains("1 error, 0 warnings") && report.contains("key 'buy', set at "), "\(report)")
        #expect(report.contains("Code/Row.swift:2, on iphone-16-pro-max de;") && report.contains("[unreadable-code]"))
        #expect(!report.contains(Self.secret))
    }

    @Test(arguments: ["App", "App/Views", "App/Views/Row.xib"])
    func whatIsNamedSeesItsWholeRepository(operand: String) throws {
        expectTheGermanIsCut(in: try framewright("check \(operand)", in: folder).output)
    }

    @Test func anArchiveHasItsCode() throws {
        try #require(try Run(["-c", "tar cz App > packed"], program: "/bin/sh", in: folder).finish().status == 0)
        let packed = Array(try Data(contentsOf: folder.url.appending(path: "packed")))
        let server = try Replica([])
        defer { withExtendedLifetime(server) {} }
        let response = try server.curl.post(
            "/v1/check?format=text", .raw(packed), headers: ["Content-Type: application/gzip"])
        expectTheGermanIsCut(in: response.text)
    }

    @Test func aMountFollowsItsCodeAndGivesNoneAway() throws {
        let server = try Replica(["--mount", "app=App"], in: folder)
        expectTheGermanIsCut(in: try server.curl.get("/v1/check/app?format=text").text)
        let prying =
            #"{"files": {"X.swift": "extension Row { override func awakeFromNib() { name.text = password } }"}}"#
        #expect(try server.curl.post("/v1/frames/app/Views/Row.xib", .json(prying)).status == 400)
        #expect(try server.curl.get("/v1/layouts/app/Code/Row.swift").status == 404)
        #expect(try server.curl.get("/v1/frames/app/Views/Row.xib").text.contains(#""text":"Buy""#))
        try folder.write(
            try folder.text(of: "App/Code/Row.swift").replacing("buy", with: "Sell"), to: "App/Code/Row.swift")
        #expect(try server.curl.get("/v1/frames/app/Views/Row.xib").text.contains(#""text":"Sell""#))
    }

    @Test(arguments: [
        ("\"1,2\"", "Portrait", "iphone-16-pro-max de; iphone-se-3 de; ipad-10 de)"),
        ("1", "Portrait", "iphone-16-pro-max de; iphone-se-3 de)"),
        ("2", "LandscapeLeft", "ipad-10 landscape de)"),
    ])
    func defaultDevicesAreThoseOfTheXcodeProject(family: String, orientation: String, environments: String) throws {
        let settings =
            "ASSETCATALOG_COMPILER_APPICON_NAME = AppIcon;\nINFOPLIST_FILE = Info.plist;\nTARGETED_DEVICE_FAMILY = \(family);"
        try folder.write(
            "buildSettings = {\n\(settings)\n};\nbuildSettings = {\nTARGETED_DEVICE_FAMILY = \"1,2\";\n};",
            to: "App/App.xcodeproj/project.pbxproj")
        try folder.write(
            """
            <?xml version="1.0"?><!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "plist.dtd"><plist><dict>
            <key>UISupportedInterfaceOrientations</key><array><string>UIInterfaceOrientation\(orientation)</string></array></dict></plist>
            """, to: "App/Info.plist")
        #expect(try framewright("check App", in: folder).output.contains(" on \(environments)"))
    }
}

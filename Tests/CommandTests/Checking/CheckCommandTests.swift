import TestSupport
import Testing

@Suite(.serialized)
struct CheckCommandTests {
    private let files = [
        "App/Buy.xml": #"<UIView><UILabel id="title" top="99" width="90" text="{strings.buy} {count}"/></UIView>"#,
        "App/framewright.json": #"{"state": {"count": 2}}"#,
        "App/en.lproj/Localizable.strings": #""buy" = "Buy";"#,
        "App/de.lproj/Localizable.strings": #""buy" = "Zahlungspflichtig bestellen";"#,
        "App/Base.lproj/Main.xib": """
        <document targetRuntime="iOS.CocoaTouch"><objects><view id="v"><rect key="frame" width="375" height="200"/>
        <subviews><label id="a-1" text="Go"><rect key="frame" y="99" width="30" height="21"/></label></subviews>
        </view></objects></document>
        """,
        "App/fr.lproj/Main.strings": #""a-1.text" = "Continuer";"#,
        "App/Mac.xib": #"<document targetRuntime="MacOSX.Cocoa"/>"#,
        "App/Pods/Other.xml": #"<UIView width="nothing"/>"#,
    ]

    @Test func aFolderIsCheckedInEachOfItsLanguages() throws {
        let outcome = try framewright("check App --devices iphone-15", in: ScratchFolder(files))
        let findings = outcome.output.split(separator: "\n").filter { $0.contains("error:") }
        #expect(findings.map { $0.prefix { $0 != ":" } } == ["App/Base.lproj/Main.xib", "App/Buy.xml"])
        #expect(findings.map { $0.split(separator: " ").suffix(2).first } == ["fr)", "de)"])
        #expect(outcome.output.contains("2 errors, 0 warnings in 2 layouts and 3 environments\n"))
        #expect(outcome.status == 1 && outcome.errors == "")
    }

    @Test func aTemplateWithParametersIsCheckedWhereItIsUsed() throws {
        let row = #"<UILabel text="{caption}" top="99" width="20"><param name="caption" type="String"/></UILabel>"#
        let used = [
            "App/Row.xml": row, "App/List.xml": #"<UIView><UILabel xml="Row.xml" caption="Too long"/></UIView>"#,
        ]
        let output = try framewright("check App --devices iphone-15", in: ScratchFolder(used)).output
        #expect(output.contains("[truncated-text]") && output.contains("1 error, 0 warnings in 1 layout"), "\(output)")
        #expect(try framewright("check App --format baseline", in: ScratchFolder(used)).status == 0)
        #expect(try framewright("check App", in: ScratchFolder(["App/Row.xml": row])).output.contains("has no value"))
    }

    @Test func aBrokenFileDoesNotHideTheOthers() throws {
        let folder = try ScratchFolder(files.merging(["App/de.lproj/Localizable.strings": #""buy" = "#]) { $1 })
        let output = try framewright("check App", in: folder).output
        #expect(output.contains("App/de.lproj/Localizable.strings:1:") && output.contains("Main.xib:2:"))
    }

    @Test func whatWasRecordedDoesNotFail() throws {
        let recorded = try ["json", "baseline"].map {
            try framewright("check App --format \($0)", in: ScratchFolder(files)).output
        }
        var saved = files.merging(["accepted.json": recorded[0], "baseline.json": recorded[1]]) { $1 }
        let line = "check App --accepted accepted.json --baseline baseline.json"
        #expect(try framewright(line, in: ScratchFolder(saved)).status == 0)
        saved["App/Buy.xml"] = saved["App/Buy.xml"]?.replacing("99", with: "100")
        #expect(try framewright(line, in: ScratchFolder(saved)).output.contains("[changed-frame]"))
    }

    @Test func theExamplesHaveNoFindings() throws {
        let outcome = try Run(["check", Repository.root.appending(path: "Examples").path, "--fail-on", "warning"])
            .finish()
        #expect(outcome.status == 0 && outcome.output.contains("0 errors, 0 warnings in 12 layouts"), "\(outcome)")
    }

    @Test func aFolderWithNoLayoutIsAWrongCall() throws {
        #expect(try framewright("check .", in: ScratchFolder(["notes.txt": ""])).status == 2)
    }
}

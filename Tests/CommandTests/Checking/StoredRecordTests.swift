import Documents
import FoundationEssentials
import TestSupport
import Testing

@Suite(.serialized)
struct StoredRecordTests {
    private let german = "App/de.lproj/Localizable.strings"

    @Test(arguments: ["App", "./App/", "App/../App", "Moved", "."], ["accepted", "json"])
    func acceptedFindingsMatchHoweverTheFolderIsSpelled(spelling: String, format: String) throws {
        let folder = try SampleApp.folder(["App/Deep/Cut.xml": SampleApp.cut, german: SampleApp.long])
        try folder.record("\(folder.path(of: "App")) --format \(format)", as: "a.json")
        if spelling == "Moved" {
            try FileManager.default.moveItem(atPath: folder.path(of: "App"), toPath: folder.path(of: "Moved"))
        }
        let run = try CheckRun("\(spelling) --accepted a.json", in: folder)
        #expect(run.status == 0 && run.report["summary"]?["accepted"] == 2, "\(run)")
    }

    @Test func aBaselineMatchesHoweverTheFolderIsSpelled() throws {
        let folder = try SampleApp.folder()
        try folder.record("App --format baseline", as: "b.json")
        #expect(try CheckRun("\(folder.path(of: "App")) --baseline b.json", in: folder).status == 0)
        try folder.write(SampleApp.home.replacing("99", with: "200"), to: "App/Home.xml")
        #expect(try CheckRun("\(folder.path(of: "App")) --baseline b.json", in: folder).open == ["changed-frame de en"])
    }

    @Test func whatWasAcceptedForOneFileDoesNotCoverItsNamesake() throws {
        let folder = try ScratchFolder(["A/Cut.xml": SampleApp.cut, "B/Cut.xml": SampleApp.cut])
        try folder.record("A --format accepted", as: "a.json")
        for paths in ["A B", "."] {
            let findings = try CheckRun("\(paths) --accepted a.json", in: folder).report["findings"]?.array
            #expect(findings?.map { $0["accepted"] == true } == [true, false])
        }
    }

    @Test(arguments: ["accepted", "baseline"])
    func aRecordOfAnotherProjectIsAnError(field: String) throws {
        let folder = try SampleApp.folder(["Cut.xml": SampleApp.cut])
        try folder.record("Cut.xml --format \(field)", as: "r.json")
        let run = try CheckRun("App --\(field) r.json", in: folder)
        #expect(run.status == 1 && run.errors.contains("'r.json' names no file of this project"), "\(run)")
    }

    @Test func findingsThatWereFixedOrLieInOtherFilesAreNoError() throws {
        let folder = try SampleApp.folder(["App/Cut.xml": SampleApp.cut])
        try folder.record("App --format accepted", as: "a.json")
        #expect(try CheckRun("App/Home.xml --accepted a.json", in: folder).status == 0)
        try folder.write("<UIView/>", to: "App/Cut.xml")
        #expect(try CheckRun("App --accepted a.json", in: folder).status == 0)
    }

    @Test(arguments: ["accepted", "json"])
    func aNewLocaleIsNotAccepted(format: String) throws {
        let folder = try SampleApp.folder([german: SampleApp.long])
        try folder.record("App --format \(format)", as: "a.json")
        try folder.write(#""save" = "Tout enregistrer";"#, to: "App/fr.lproj/Localizable.strings")
        let run = try CheckRun("App --accepted a.json", in: folder)
        #expect(run.status == 1 && run.open == ["truncated-text fr"])
        #expect(run.report["findings"]?.array?.first?["text"] == "Tout enregistrer")
    }

    @Test(arguments: ["accepted", "json"])
    func anAcceptedWarningDoesNotCoverAnError(format: String) throws {
        let folder = try ScratchFolder(["Cut.xml": SampleApp.cut])
        try folder.record("Cut.xml --format \(format)", as: "a.json")
        try folder.write(folder.text(of: "a.json").replacing(#""error""#, with: #""warning""#), to: "a.json")
        #expect(try CheckRun("Cut.xml --accepted a.json", in: folder).open == ["truncated-text en"])
    }

    @Test func whatWasNotCheckedCannotBeAccepted() throws {
        let folder = try SampleApp.folder(["App/Small.xml": "<UIView/>"])
        try folder.record("App --max-views 1 --format json", as: "a.json")
        let run = try CheckRun("App --max-views 1 --accepted a.json", in: folder)
        #expect(run.status == 1 && run.open == ["invalid-source de en"] && run.skipped == ["invalid-source"])
    }

    @Test func aScreenThatTheBaselineLacksIsAFinding() throws {
        let folder = try SampleApp.folder()
        try folder.record("App --locales en --format baseline", as: "b.json")
        try folder.record("App --baseline b.json --format json", as: "a.json")
        #expect(try CheckRun("App --baseline b.json --accepted a.json", in: folder).open == ["changed-frame de"])
    }

    @Test func eachFolderHasItsOwnSettings() throws {
        let folder = try SampleApp.folder(["App/framewright.json": #"{"failOn": "never"}"#, "Z/Cut.xml": SampleApp.cut])
        #expect(try CheckRun("App Z", in: folder).status == 1)
        try folder.record("Z --format accepted", as: "Z/a.json")
        try folder.write(#"{"accepted": "a.json"}"#, to: "Z/framewright.json")
        #expect(try CheckRun("App Z", in: folder).status == 0)
    }

    @Test func aRecordCanBeWrittenOverTheOneThatTheSettingsName() throws {
        let folder = try ScratchFolder([
            "Cut.xml": SampleApp.cut, "framewright.json": #"{"accepted": "a.json"}"#, "a.json": "",
        ])
        let outcome = try framewright("check . --format accepted", in: folder)
        let line = #"{"file":"Cut.xml","id":"note","locales":["en"],"rule":"truncated-text","severity":"error"}"#
        #expect(outcome.status == 0 && outcome.output == "{\"version\":1,\"findings\":[\n\(line)\n]}\n")
    }

    @Test func aFrameTreeMatchesAXIBThatHasPlaceholders() throws {
        let xib = """
            <document targetRuntime="iOS.CocoaTouch" useAutolayout="YES"><objects>
            <view id="root"><rect key="frame" x="0" y="0" width="393" height="852"/><subviews>
            <label id="a" text="Hi" translatesAutoresizingMaskIntoConstraints="NO"><rect key="frame" x="20" y="99" width="200" height="21"/>
            <constraints><constraint firstAttribute="width" constant="200" placeholder="YES" id="c0"/></constraints></label></subviews>
            <constraints><constraint firstItem="a" firstAttribute="leading" secondItem="root" secondAttribute="leading" constant="20" id="c1"/>
            <constraint firstItem="a" firstAttribute="top" secondItem="root" secondAttribute="top" constant="99" id="c2"/></constraints>
            </view></objects></document>
            """
        let folder = try ScratchFolder(["A.xib": xib])
        try folder.write(try framewright("frames A.xib --device iphone-15", in: folder).output, to: "frames.json")
        #expect(try framewright("check A.xib --baseline frames.json", in: folder).status == 0)
        try folder.write(xib.replacing(#"constant="99""#, with: #"constant="120""#), to: "A.xib")
        #expect(try framewright("check A.xib --baseline frames.json", in: folder).output.contains("changed-frame"))
    }

    /// The files in `Version1` were written by the first release, which took `German` for the name of a locale.
    @Test(arguments: [
        (". --accepted report.json", "--devices iphone-se-3"),
        (". --baseline baseline.json", "--devices iphone-se-3 --orientations landscape --text-sizes small"),
        ("App/Home.xml --baseline frames.json", "--locales en"),
    ])
    func whatTheFirstReleaseWroteStillOpens(record: String, environments: String) throws {
        let folder = try ScratchFolder([
            "App/My Home.xml": SampleApp.home, "App/en.lproj/Localizable.strings": SampleApp.short,
            "App/German.lproj/Localizable.strings": SampleApp.long,
            "App/pt_BR.lproj/Localizable.strings": SampleApp.long,
        ])
        let name = String(record.split(separator: " ")[2])
        try FileManager.default.copyItem(
            atPath: Repository.root.appending(path: "Tests/CommandTests/Checking/Version1/\(name)").path,
            toPath: folder.path(of: name))
        let layout = name == "frames.json" ? "App/Home.xml" : "App/My Home.xml"
        let line = "check \(record) \(environments)" + (name == "report.json" ? "" : " --ignore truncated-text")
        try folder.write(SampleApp.home, to: layout)
        #expect(try framewright(line, in: folder).status == 0)
        try folder.write(SampleApp.home.replacing(#"id="save""#, with: #"id="other""#), to: layout)
        #expect(try framewright(line, in: folder).status == 1)
    }
}

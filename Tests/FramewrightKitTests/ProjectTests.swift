import Documents
import FoundationEssentials
import SourceText
import TestSupport
import Testing

@testable import FramewrightKit

struct ProjectTests {
    private static let pipeline = Pipeline()

    private func project(_ folder: ScratchFolder) -> Project {
        Project(FolderTree(root: folder.url.path, fileLimit: FileLimit(1 << 20)), limits: Limits())
    }

    private func root(of name: String, in project: Project, _ request: JSONValue = [:]) throws -> JSONValue? {
        var fields = Fields(for: .frames, limits: Limits())
        try fields.set(membersOf: request)
        let body = try Self.pipeline.answer(project.fields(for: name, request: fields)).body
        return try JSONValue.parse(SourceFile.decoding(body, name: "answer"), nesting: 64)["root"]
    }

    @Test func listsTheLayoutsOfEveryDialect() throws {
        let folder = try ScratchFolder([
            "A.xml": "<UIView/>", "b/B.htll": "(view)", "C.swift": "// Lima\nLMRowView()", "App.swift": "import UIKit",
            "D.xib": #"<document targetRuntime="iOS.CocoaTouch"/>"#,
            "Mac.xib": #"<document targetRuntime="MacOSX.Cocoa"/>"#,
            "pom.xml": "<project/>", "Pods/E.xml": "<UIView/>", ".git/F.xml": "<UIView/>", "b/old/G.xml": "<UIView/>",
            ".layout-ignore": "b/old # retired\r\n",
        ])
        #expect(try project(folder).survey()?.layouts == ["A.xml", "C.swift", "D.xib", "b/B.htll"])
        #expect(try project(folder).survey(of: "A.xml") == nil)
        let onDisk = Project(onDiskAt: folder.path(of: "b"), limits: Limits())
        #expect(try onDisk.survey(of: folder.path(of: "b"))?.layouts == [folder.path(of: "b/B.htll")])
    }

    @Test func anIgnoreFileReachesOnlyItsOwnFolder() throws {
        var files = ["a/.layout-ignore": "old\nB.xml\n../z"]
        for name in ["a/A", "a/B", "a/old/deep/C", "z/B"] { files["\(name).xml"] = "<UIView/>" }
        let folder = try ScratchFolder(files)
        #expect(try project(folder).survey()?.layouts == ["a/A.xml", "z/B.xml"])
        #expect(try project(folder).survey(of: "a/old")?.layouts == ["a/old/deep/C.xml"])
    }

    @Test func nearerDefaultsWinAndTheRequestWinsOverAll() throws {
        let folder = try ScratchFolder([
            "framewright.json": #"{"state": {"a": 1, "b": 1, "c": 1, "d": 1}, "stylesheet": "styles/app.less"}"#,
            "styles/app.less": "@import url('base.less');", "styles/base.less": "UIView { alpha: 0.5; }",
            "app/framewright.json": #"{"state": {"b": 2}, "layouts": {"A.xml": {"state": "A.json"}}}"#,
            "app/A.json": #"{"c": 3}"#, "parts/Part.xml": #"<UIView left="a" top="b"/>"#,
            "app/A.xml": #"<UIView xml="Part.xml" width="c" height="d"/>"#,
        ])
        let project = project(folder)
        let root = try root(of: "app/A.xml", in: project, ["state": ["d": 4]])
        #expect(root?["frame"] == ["x": 1, "y": 2, "width": 3, "height": 4])
        #expect(root?["properties"]?["alpha"] == 0.5)
    }

    @Test(arguments: ["{\n \"stat\": {}}", "{\n \"stylesheet\": \"none.less\"}", "{\n \"layouts\": 1}"])
    func aFaultInSettingsNamesItsLine(text: String) throws {
        let folder = try ScratchFolder(["framewright.json": text, "A.xml": "<UIView/>"])
        let problem = #expect(throws: Problem.self) { try root(of: "A.xml", in: project(folder)) }
        #expect(problem?.text.hasPrefix("framewright.json:2:2: error") == true)
    }

    @Test(arguments: [("de-CH", "Grüezi"), ("de-AT", "Hallo"), ("ja", "Hello")])
    func stringsComeFromTheNearestLocale(locale: String, expected: String) throws {
        let folder = try ScratchFolder([
            "App/Views/A.xml": #"<UILabel text="{strings.hi}"/>"#,
            "Other/de.lproj/Localizable.strings": #""hi" = "?";"#,
            "App/en.lproj/Localizable.strings": #""hi" = "Hello";"#,
            "App/de.lproj/Localizable.strings": #""hi" = "Hallo";"#,
            "App/de-CH.lproj/Localizable.strings": #""hi" = "Grüezi";"#,
        ])
        let root = try root(of: "App/Views/A.xml", in: project(folder), ["locale": .string(locale)])
        #expect(root?["properties"]?["text"] == .string(expected))
    }

    @Test func imagesAndFontsComeFromTheProject() throws {
        let folder = try ScratchFolder([
            "A.xml": "<UILabel text='iiiii' font='Liberation Mono 20' width='auto'/>",
            "B.xml": "<UIImageView image='logo'/>",
            "Art.xcassets/logo.imageset/Contents.json": #"{"images": [{"filename": "a.svg"}]}"#,
            "Art.xcassets/logo.imageset/a.svg": #"<svg width="31" height="21"/>"#,
        ])
        #expect(try root(of: "B.xml", in: project(folder))?["frame"]?["width"] == 31)
        let font = try Data(
            contentsOf: URL(filePath: "/usr/share/fonts/truetype/liberation2/LiberationMono-Regular.ttf"))
        let before = try? root(of: "A.xml", in: project(folder))?["frame"]?["width"]?.number
        try font.write(to: folder.url.appending(path: "Mono.ttf"))
        // Each letter of this font is 0.6 em wide.
        let after = try #require(try root(of: "A.xml", in: project(folder))?["frame"]?["width"]?.number)
        #expect(abs(after - 60) < 0.5 && before != after)
    }

    @Test(arguments: [([1000], false), ([1001], true), ([600, 600], true)])
    func aProjectsFontFacesAreLimited(collections: [Int], isRefused: Bool) throws {
        let folder = try ScratchFolder(["A.xml": "<UIView/>"])
        for (index, faces) in collections.enumerated() {
            // A collection whose faces all share one table directory, which is empty.
            let words = [0x1_0000, faces] + repeatElement(12 + 4 * faces, count: faces) + [0x1_0000, 0, 0]
            let bytes = words.flatMap { withUnsafeBytes(of: UInt32($0).bigEndian, Array.init) }
            try Data("ttcf".utf8 + bytes).write(to: folder.url.appending(path: "\(index).ttc"))
        }
        do throws(Problem) {
            _ = try project(folder).fields(for: "A.xml", request: Fields(for: .frames, limits: Limits()))
            #expect(!isRefused)
        } catch {
            #expect(isRefused && error.detail.contains("font faces: the limit is 1000"))
        }
    }
}

import LoopbackClient
import TestSupport
import Testing

/// A mount may be an app's whole repository, and a client must get only what layouts need.
struct PublicationTests {
    private static let secret = "hunter2"
    private static let withheld = [
        "Key.p8", "Secrets.swift", "Secrets.m", "Config.xml", "config.json", "Pods/Other.xml", "Build/Made.xml",
        "Drafts/Next.xml", "Drafts/next.less", "App.xcodeproj/project.pbxproj", "framewright.json",
    ]
    private static let published = [
        "Home.xml", "Row.swift", "app.less", "de.lproj/Localizable.strings", "state.json", "samples/a.json",
    ]
    private static let files = Dictionary(
        uniqueKeysWithValues: withheld.map { ($0, "let password = \(secret) {") } + published.map { ($0, "{}") }
    ).merging([
        "Home.xml": view(1), "Row.swift": "import Lima\nLMRowView(UILabel(text: \"a\"))", "app.less": "",
        "de.lproj/Localizable.strings": "", "Config.xml": "<plist><string>\(secret)</string></plist>",
        "Pods/Other.xml": "<UIView \(secret)='1'/>", "Build/Made.xml": "<UIView \(secret)='1'/>",
        "Drafts/Next.xml": "<UIView \(secret)='1'/>", ".layout-ignore": "Drafts\n",
        "framewright.json": #"{"state": "state.json", "publish": ["samples"], "constants": {"a": "hunter2"}}"#,
    ]) { $1 }

    private func expectOnlyThePublished(on server: Replica) throws {
        for path in Self.published { #expect(try server.curl.get("/v1/layouts/app/\(path)").status == 200, "\(path)") }
        for path in Self.withheld {
            for route in ["layouts", "frames", "check", "styles", "format"] {
                let response = try server.curl.get("/v1/\(route)/app/\(path)")
                #expect(response.status == 404 && !response.text.contains(Self.secret), "\(route) \(path)")
            }
            let imports = [
                #"{"stylesheet": "@import '\#(path)';"}"#, #"{"views": {"Card": {"xml": "\#(path)"}}}"#,
                #"{"data": {"list": [{"template": "\#(path)"}]}}"#,
            ]
            for fields in imports {
                let response = try server.curl.post(
                    "/v1/frames/app/Home.xml", .json(fields), headers: ["Accept: text/plain"])
                #expect(!response.text.contains(Self.secret), "\(fields)")
            }
        }
    }

    @Test func aFolderPublishesOnlyWhatLayoutsNeed() throws {
        let folder = try ScratchFolder(Self.files)
        try folder.link("Logo.png", to: "Key.p8")
        let server = try Replica(["--mount", "app=."], in: folder)
        try expectOnlyThePublished(on: server)
        #expect(try server.curl.get("/v1/layouts/app/Logo.png").status == 404)
        let report = try server.curl.get("/v1/check/app/?format=text").text
        #expect(report.contains("[build-folder]") && report.contains("[ignored]") && !report.contains(Self.secret))
    }

    @Test func soDoesAnOrigin() throws {
        let origin = try MockOrigin()
        for (path, text) in Self.files {
            origin.answer("/" + path, headers: ["Cache-Control: max-age=600"], body: text)
        }
        try expectOnlyThePublished(on: Replica(["--mount", "app=\(origin.url)"]))
    }

    @Test func aFileIsWithdrawnWithTheSettingThatPublishedIt() throws {
        let folder = try ScratchFolder(Self.files)
        let server = try Replica(["--mount", "app=."], in: folder)
        #expect(try server.curl.get("/v1/layouts/app/samples/a.json").status == 200)
        try folder.write("{}", to: "framewright.json")
        #expect(try server.curl.get("/v1/layouts/app/samples/a.json").status == 404)
    }
}

import Documents
import LoopbackClient
import SourceText
import TestSupport
import Testing

/// Which of a project's classes a check takes in, and what it says of the others.
struct BuiltScreensInProjectsTests {
    private static let screen: String = """
        class Screen: UIViewController {
            override func viewDidLoad() {
                let box = UIView()
                view.addSubview(box)
                box.snp.makeConstraints { $0.edges.equalToSuperview().inset(10) }
            }
        }
        """
    private static let files: [String: String] = [
        "Home.xml": "<UIView/>", "Screen.swift": screen, "Model.swift": "struct Model { var body = 1 }",
        "Row.swift":
            "struct Row: View { var body: some View { Text(\"a\") } }\nstruct Rows: View { var body: some View { Row() } }",
    ]

    private func answer(to path: String, fromMountOf files: [String: String]) throws -> JSONValue {
        let folder = try ScratchFolder(files)
        let server = try Replica(["--mount", "app=."], in: folder)
        let text = try withExtendedLifetime((folder, server)) { try server.curl.get(path).text }
        return try JSONValue.parse(SourceFile(name: "answer", text: text), nesting: 64)
    }

    private func coverage(of files: [String: String]) throws -> (classes: JSONValue?, skipped: [String]) {
        let coverage = try answer(to: "/v1/check/app/?format=json", fromMountOf: files)["coverage"]
        let skipped = coverage?["skipped"]?.array ?? []
        return (
            coverage?["classes"],
            skipped.map { entry in ["file", "reason"].compactMap { entry[$0]?.string }.joined(separator: " ") }
        )
    }

    @Test func swiftUIAndUnpublishedClassesAreListedAsSkipped() throws {
        let coverage = try coverage(of: Self.files)
        #expect(coverage.classes == 0 && coverage.skipped == ["Row.swift swiftui", "Screen.swift unpublished"])
    }

    @Test func aPublishedClassIsChecked() throws {
        let coverage = try coverage(
            of: Self.files.merging(["framewright.json": #"{"publish": ["Screen.swift"]}"#]) { $1 })
        #expect(coverage.classes == 1 && coverage.skipped == ["Row.swift swiftui"])
    }

    @Test func codeAfterAnOpenCommentIsListedAsSkipped() throws {
        let files = ["Home.xml": "<UIView/>", "Screen.swift": "let a = 1\n/* note\n" + Self.screen]
        #expect(try coverage(of: files).skipped == ["Screen.swift unreadable-code"])
    }

    @Test func aClassThatOnlyAnotherSystemCompilesIsSkipped() throws {
        func target(_ id: String, system: String, files: [String]) -> String {
            """
            \t\tT\(id) /* App */ = {\n\t\t\tisa = PBXNativeTarget;\n\t\t\tbuildConfigurationList = L\(id) /* List */;
            \t\t\tbuildPhases = (\n\t\t\t\tP\(id) /* Sources */,\n\t\t\t);\n\t\t};
            \t\tP\(id) /* Sources */ = {\n\t\t\tisa = PBXSourcesBuildPhase;\n\t\t\tfiles = (
            \(files.map { "\t\t\t\tF /* \($0) in Sources */,\n" }.joined())\t\t\t);\n\t\t};
            \t\tL\(id) /* List */ = {\n\t\t\tisa = XCConfigurationList;
            \t\t\tbuildConfigurations = (\n\t\t\t\tC\(id) /* Release */,\n\t\t\t);\n\t\t};
            \t\tC\(id) /* Release */ = {\n\t\t\tbuildSettings = {\n\t\t\t\tSDKROOT = \(system);\n\t\t\t};\n\t\t};\n
            """
        }
        let coverage = try coverage(of: [
            "App.xcodeproj/project.pbxproj": target("1", system: "iphoneos", files: ["Both.swift"])
                + target("2", system: "appletvos", files: ["Both.swift", "Remote.swift"]),
            "App/Both.swift": Self.screen, "App/Remote.swift": Self.screen.replacing("Screen", with: "Remote"),
            "framewright.json": #"{"publish": ["App"]}"#,
        ])
        #expect(coverage.classes == 1 && coverage.skipped == ["App/Remote.swift other-platform"])
    }

    @Test func aCopyOfAPackageIsNotFollowed() throws {
        let files = [
            "Screen.swift": Self.screen, "framewright.json": #"{"publish": ["Screen.swift"]}"#,
            "Vendor/ConstraintView+Extensions.swift": "extension UIView { var snp: Wrapper { Wrapper(view: self) } }",
        ]
        let root = try answer(to: "/v1/frames/app/Screen.swift?dialect=uikit&width=320&height=480", fromMountOf: files)[
            "root"]
        #expect(root?["children"]?.array?.first?["frame"] == ["x": 10, "y": 10, "width": 300, "height": 460])
    }
}

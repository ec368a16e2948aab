import FoundationEssentials
import SourceText
import SourceTools
import Testing

struct LayoutFinderTests {
    @Test(arguments: [
        ("<UIView/>", true), (#"<Card><Gauge width="1"/></Card>"#, true), ("<!-- <a> --><UIView><", true),
        (#"<svg width="1"/>"#, false), (#"<LinearLayout android:id="a"/>"#, false), ("<plist><", false),
        (#"<Plugin xmlns="urn:a"><Image width="16">a</Image></Plugin>"#, false), ("", false),
        (#"<Plugin xmlns="urn:a"><Url template="http://example.com/a.xml"/></Plugin>"#, false),
        (#"<Card><Row template="Row.xml"/></Card>"#, true),
    ])
    func layoutIsToldFromOtherXML(source: String, isLayout: Bool) {
        #expect(SourceTools.isLayout(SourceFile(name: "a.xml", text: source)) == isLayout)
    }

    @Test func searchSkipsWhatIsIgnored() throws {
        let manager = FileManager.default
        let root = manager.temporaryDirectory.appending(path: UUID().uuidString)
        defer { try? manager.removeItem(at: root) }
        func write(_ path: String, _ text: String = "<UIView/>") throws {
            let file = root.appending(path: path)
            try manager.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(text.utf8).write(to: file)
        }
        let skipped = ["Pods/a", "App/Old/a", "App/Draft", ".git/a", "build/a", "App/My.app/a"]
        for name in skipped + ["b", "App/Pods/a"] { try write(name + ".xml") }
        try write("App/A.XML")
        try write("App/other.xml", "<resources/>")
        try write(".layout-ignore", "\u{FEFF}Pods/\r\n# Old screens\r\n  ./App/Old  # all\r\n")
        try write("App/.layout-ignore", "Draft.xml")
        try manager.createSymbolicLink(atPath: root.path + "/App/loop", withDestinationPath: root.path)

        func find(_ paths: String...) throws -> [Substring] {
            try LayoutFinder.layoutFiles(in: paths.map { root.path + $0 }).map { $0.dropFirst(root.path.count) }
        }
        #expect(try find("", "/b.xml") == ["/App/A.XML", "/App/Pods/a.xml", "/b.xml"])
        #expect(try find("/App/", "/Pods/a.xml") == ["/App/A.XML", "/App/Pods/a.xml", "/Pods/a.xml"])
        #expect(throws: Diagnostic.self) { try find("/absent") }
    }
}

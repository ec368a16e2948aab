import FramewrightKit
import TestSupport
import Testing

struct LibraryTests {
    @Test func readsImportsAndRowsFromBesideAFile() throws {
        let folder = try ScratchFolder([
            "Main.xml": #"<UIView><UIView id="a" xml="parts/A.xml"/><UITableView id="list"/></UIView>"#,
            "parts/A.xml": #"<UIView template="../Base.xml" width="30"/>"#,
            "Base.xml": #"<UIView height="7"/>"#,
            "Cell.xml": #"<UITableViewCell height="61"/>"#,
        ])
        var layout = try Layout(contentsOfFile: folder.path(of: "Main.xml"))
        try layout.set("data", to: ["list": [["template": "Cell.xml"]]])
        let frames = try layout.frames(width: 320, height: 480)
        #expect(frames["a"]?.frame == Rect(x: 0, y: 0, width: 30, height: 7))
        #expect(frames["list"]?.children.map(\.frame.height) == [61])
        #expect(frames["list"]?.contentSize?.height == 61)
        withExtendedLifetime(folder) {}
    }

    @Test func textInATreeStaysText() throws {
        let text = "a < b & \"c\"/><UIView"
        let root = try Layout(LayoutNode("UILabel", ["text": text])).frames(width: 320).root
        #expect(root.properties["text"] == .string(text))
        #expect(root.children.isEmpty)
    }

    @Test func aClosuresErrorIsReportedAtItsCall() throws {
        struct Offline: Error {}
        var layout = try Layout(xml: "<UIView\n  height=\"fetch(1)\"/>")
        layout.setFunction("fetch") { _ in throw Offline() }
        let error = #expect(throws: LayoutError.self) { try layout.frames(width: 320, height: 480) }
        #expect(error?.diagnostics.map(\.line) == [2])
        #expect(error?.description.contains("Offline") == true)
    }

    @Test func refusesWrongValues() throws {
        var layout = try Layout(xml: "<UIView/>")
        #expect(throws: LayoutError.self) { try layout.setState([1, 2]) }
        #expect(throws: LayoutError.self) { try layout.setState(["ratio": Double.nan]) }
        #expect(throws: LayoutError.self) { try layout.set("locael", to: "de") }
        #expect(throws: LayoutError.self) { try layout.frames(width: .infinity) }
        #expect(throws: LayoutError.self) { try layout.frames(on: "toaster") }
        #expect(throws: LayoutError.self) { try Layout(contentsOfFile: "no such file.xml") }
    }
}

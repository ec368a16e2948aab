import CCairo
import Documents
import FramewrightKit
import RequestSupport
import SourceText
import TestSupport
import Testing

@testable import Previews

/// A PNG of 40 by 40 points at scale 1, of a layout in a project.
private struct Shot {
    let file: [UInt8]
    private(set) var pixels: [UInt32] = []

    init(_ source: String, in folder: ScratchFolder, appearance: String = "light") throws {
        try folder.write(Array(source.utf8), to: "Main.xml")
        try folder.write(Array("{}".utf8), to: "framewright.json")
        var request: Fields = Fields(for: .preview, limits: Limits())
        try request.set(membersOf: [
            "width": 40, "height": 40, "scale": 1, "format": "png", "appearance": .string(appearance),
        ])
        let path: String = folder.path(of: "Main.xml")
        file = try Pipeline().answer(Project(onDiskAt: path, limits: Limits()).fields(for: path, request: request)).body
        let surface: OpaquePointer? = PNGFile.surface(of: file)
        defer { cairo_surface_destroy(surface) }
        pixels = try #require(cairo_image_surface_get_data(surface)).withMemoryRebound(to: UInt32.self, capacity: 1600)
        {
            UnsafeBufferPointer(start: $0, count: 1600).map { $0 & 0xFFFFFF }
        }
    }

    subscript(x: Int, y: Int) -> UInt32 { pixels[y * 40 + x] }
}

private func svg(_ content: String) -> String {
    #"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">\#(content)</svg>"#
}

private func block(_ color: String) -> String { svg(#"<rect width="20" height="10" fill="\#(color)"/>"#) }

private func imageView(_ attributes: String = "") -> String {
    #"<UIImageView width="40" height="40" image="logo" \#(attributes)/>"#
}

@Test(arguments: [
    ("scaleToFill", [true, true, true]), ("scaleAspectFit", [false, true, true]), ("center", [false, true, false]),
    ("topLeft", [true, false, false]),
])
func anImageFollowsItsContentMode(mode: String, covered: [Bool]) throws {
    let shot = try Shot(imageView(#"contentMode="\#(mode)""#), in: ScratchFolder(["logo.svg": block("red")]))
    #expect([shot[2, 2], shot[20, 20], shot[37, 20]] == covered.map { $0 ? 0xFF0000 : 0xFFFFFF })
}

@Test(arguments: [("light", "original", 0xFF0000), ("dark", "original", 0x0000FF), ("light", "template", 0x00FF00)])
func aCatalogueChoosesTheVariantAndTheTint(appearance: String, intent: String, color: Int) throws {
    let folder = try ScratchFolder([
        "A.xcassets/logo.imageset/a.svg": block("red"), "A.xcassets/logo.imageset/b.svg": block("blue"),
        "A.xcassets/logo.imageset/Contents.json": """
        {"images": [{"filename": "b.svg", "appearances": [{"appearance": "luminosity", "value": "dark"}]},
        {"filename": "a.svg"}], "properties": {"template-rendering-intent": "\(intent)"}}
        """,
    ])
    #expect(try Int(Shot(imageView(##"tintColor="#00ff00""##), in: folder, appearance: appearance)[20, 20]) == color)
}

@Test func pngAndPDFImagesAreDrawn() throws {
    let (bitmaps, documents) = (try ScratchFolder(), try ScratchFolder())
    try bitmaps.write(Shot(#"<UIView backgroundColor="red"/>"#, in: ScratchFolder()).file, to: "logo@2x.png")
    let pdf: String = """
        %PDF-1.4
        1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
        2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
        3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 20 10] /Contents 4 0 R>> endobj
        4 0 obj <</Length 23>> stream
        1 0 0 rg 0 0 20 10 re f
        endstream endobj
        trailer <</Root 1 0 R>>
        """
    try documents.write(Array(pdf.utf8), to: "logo.pdf")
    for folder in [bitmaps, documents] { #expect(try Shot(imageView(), in: folder)[20, 35] == 0xFF0000) }
}

@Test func anImageReadsNoOtherFile() throws {
    let folder = try ScratchFolder(["other.svg": block("red")])
    let references: String = ["other.svg", "file://" + folder.path(of: "other.svg")]
        .map { #"<image width="20" height="10" href="\#($0)"/>"# }.joined()
    try folder.write(Array(svg(references + #"<rect width="2" height="10" fill="blue"/>"#).utf8), to: "logo.svg")
    let shot = try Shot(imageView(), in: folder)
    #expect([shot[1, 20], shot[20, 20]] == [0x0000FF, 0xFFFFFF])
}

@Test func aBrokenImageIsAGreyBox() throws {
    let shot = try Shot(imageView(), in: ScratchFolder(["logo.svg": svg("<rect")]))
    #expect((0xD0..<0xF0).contains(shot[20, 5] >> 16))
}

/// A font that lacks two letters draws the same empty box for both.
@Test(arguments: [("日", "本"), ("ع", "غ"), ("ก", "ข"), ("क", "ख")])
func eachScriptHasItsOwnLetters(first: String, second: String) throws {
    let shots: [Shot] = try [first, second].map {
        try Shot(#"<UILabel font="24" text="\#($0)"/>"#, in: ScratchFolder())
    }
    #expect(shots[0].pixels != shots[1].pixels)
}

@Test func emojiAreInColour() throws {
    let shot = try Shot(#"<UILabel font="24" text="🍎"/>"#, in: ScratchFolder())
    #expect(shot.pixels.count { $0 >> 16 > 0xC0 && $0 & 0xFF < 0x70 } > 100)
}

@Test func theRunsOfAHebrewLineStartAtTheRight() {
    let svg: String = Reply("<UILabel>אב <b>גד</b> ab <b>cd</b></UILabel>", path: "/v1/preview").text
    #expect(svg.matches(of: />([^<]*)<\/text>/).map { $0.1.filter { $0 != " " } } == ["ab", "cd", "גד", "אב"])
}

@Test func anInsetTableRoundsOnlyTheEndsOfASection() {
    let source: String = """
        <UITableView id="list" style="insetGrouped"><UITableViewCell reuseIdentifier="a" textLabel.text="Row"/></UITableView>
        """
    let rows: JSONValue = .array(Array(repeating: ["template": "a"], count: 4))
    let svg: String = Reply(source, ["data": ["list": rows]], path: "/v1/preview").text
    #expect(svg.ranges(of: #"rx="10"/></clipPath>"#).count == 2)
}

@Test func shadowsAndTransformsAreDrawn() throws {
    let box: String = #"<UIView left="10" top="18" width="20" height="4" backgroundColor="red" "#
    let turned = try Shot(box + #"transform.rotation="pi / 2"/>"#, in: ScratchFolder())
    #expect([turned[20, 12], turned[12, 20]] == [0xFF0000, 0xFFFFFF])
    let shaded = try Shot(box + #"layer.shadowOpacity="1" layer.shadowOffset.height="8"/>"#, in: ScratchFolder())
    #expect(shaded[20, 28] >> 16 < 0x80 && shaded[20, 12] == 0xFFFFFF)
}

@Test(arguments: [(nil, "60"), (500, "500")] as [(Double?, String)])
func aFreeformViewHasTheSizeOfItsCheck(stated: Double?, height: String) {
    let source: String = """
        <document targetRuntime="iOS.CocoaTouch"><objects><view id="v"><rect key="frame" width="414" height="60"/>
        <freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/></view></objects></document>
        """
    let fields: JSONValue = ["width": 320, "height": stated.map(JSONValue.number) ?? .null]
    #expect(Reply(source, fields, path: "/v1/preview").text.contains(#"viewBox="0 0 320 \#(height)""#))
}

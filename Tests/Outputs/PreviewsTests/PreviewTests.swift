import CCairo
import Documents
import FramewrightKit
import RequestSupport
import SourceText
import Testing

private func elements(of source: String, _ fields: JSONValue = [:]) throws -> [XMLTag] {
    func descendants(_ tag: XMLTag) -> [XMLTag] { [tag] + tag.children.flatMap(descendants) }
    let svg = Reply(source, fields, path: "/v1/preview").text
    return descendants(try XMLTree.parse(SourceFile(name: "svg", text: svg), budget: Budget()).root)
}

private func texts(of source: String) throws -> [String] {
    try elements(of: source).filter { $0.name == "text" }.map(\.text)
}

/// A PNG of 40 by 40 points at scale 2, read back.
private struct Bitmap {
    private var pixels: [UInt32] = []

    init(of source: String, appearance: String = "light") {
        let request: JSONValue = [
            "source": .string(source), "width": 40, "height": 40, "format": "png", "appearance": .string(appearance),
        ]
        var rest = Pipeline().respond(to: .preview, request: request).body[...]
        let surface = withUnsafeMutablePointer(to: &rest) { stream in
            cairo_image_surface_create_from_png_stream(
                { stream, target, count in
                    guard let rest = stream?.assumingMemoryBound(to: ArraySlice<UInt8>.self),
                        rest.pointee.count >= count
                    else {
                        return CAIRO_STATUS_READ_ERROR
                    }
                    _ = UnsafeMutableBufferPointer(start: target, count: Int(count)).update(
                        from: rest.pointee.prefix(Int(count)))
                    rest.pointee.removeFirst(Int(count))
                    return CAIRO_STATUS_SUCCESS
                }, stream)
        }
        defer { cairo_surface_destroy(surface) }
        guard cairo_image_surface_get_width(surface) == 80, let data = cairo_image_surface_get_data(surface) else {
            return
        }
        pixels = data.withMemoryRebound(to: UInt32.self, capacity: 6400) {
            Array(UnsafeBufferPointer(start: $0, count: 6400))
        }
    }

    subscript(x: Int, y: Int) -> UInt32? { pixels.dropFirst(y * 160 + x * 2).first.map { $0 & 0xFFFFFF } }

    var inkCount: Int { pixels.count { $0 & 0xFF < 0x80 } }
}

@Test func textIsBrokenWhereTheEngineBrokeIt() throws {
    #expect(
        try texts(of: #"<UILabel width="50" numberOfLines="0">Hello <b>big</b> wide</UILabel>"#) == [
            "Hello ", "big", " ", "wide",
        ])
    #expect(try texts(of: #"<UILabel width="60" text="Hello there"/>"#) == ["Hello …"])
    #expect(try texts(of: #"<UITextField text="secret" isSecureTextEntry="true"/>"#) == ["••••••"])
}

@Test func usersTextStaysText() throws {
    #expect(try texts(of: #"<UILabel text="&lt;/text>&lt;script>&amp;{'\0'}"/>"#) == ["</text><script>&\u{FFFD}"])
}

@Test(arguments: [("left", "ltr", "0"), ("center", "ltr", "30.59"), ("natural", "rtl", "61.19")])
func textIsAligned(alignment: String, direction: String, x: String) throws {
    let label = #"<UILabel width="100" text="Hello" textAlignment="\#(alignment)"/>"#
    #expect(try elements(of: label, ["direction": .string(direction)]).last?["x"]?.value == x)
}

@Test func findingsAreOutlinedOnRequest() throws {
    let source = #"<UILabel left="9" top="9" width="20" text="Hello"/>"#
    #expect(try elements(of: source).last?.name == "text")
    #expect(try elements(of: source, ["findings": true]).last?["stroke"]?.value == "#ff3b30")
}

@Test func aViewWithAnErrorAndAWarningIsOutlinedInRed() throws {
    let source = #"<UIButton left="9" top="99" width="20" height="20" title="Hello" titleColor="black"/>"#
    let strokes = try elements(of: source, ["findings": true]).compactMap { $0["stroke"]?.value }
    #expect(strokes.count == 2 && strokes.last == "#ff3b30")
}

/// A freeform view, drawn 414 by 60 points, on a narrower and taller screen with a notch.
@Test(arguments: [
    (#"x="9" y="0" width="99""#, []), (#"x="500" y="0" width="99""#, []),
    (#"x="360" y="0" width="50""#, ["error"]), (#"x="9" y="0" width="20""#, ["error"]),
])
func aXIBIsOutlinedWhereItsCheckFindsFault(frame: String, severities: [String]) throws {
    let source = """
        <document targetRuntime="iOS.CocoaTouch"><objects><view id="v"><rect key="frame" width="414" height="60"/>
        <subviews><label id="title" text="Hello"><rect key="frame" \(frame) height="21"/></label></subviews>
        <freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/></view></objects></document>
        """
    let findings = Reply(source, ["device": "iphone-15"], path: "/v1/check").json["findings"]?.array
    #expect(findings?.map { $0["severity"]?.string } == severities)
    let strokes = try elements(of: source, ["device": "iphone-15", "findings": true]).compactMap { $0["stroke"]?.value }
    #expect(strokes == severities.map { _ in "#ff3b30" })
}

@Test func rowsOutOfSightAreNotDrawn() throws {
    let source = #"<UITableView id="list"><UITableViewCell reuseIdentifier="a" textLabel.text="Row"/></UITableView>"#
    let rows = JSONValue.array(Array(repeating: ["template": "a"], count: 500))
    #expect(try elements(of: source, ["data": ["list": rows]]).count { $0.name == "text" } == 11)
}

@Test func pngHasColoursCornersAndClipping() {
    let bitmap = Bitmap(
        of: """
            <UIView width="30" height="30" backgroundColor="red" layer.cornerRadius="10" clipsToBounds="true">
            <UIView left="20" top="12" height="6" backgroundColor="blue"/><UIView isHidden="true" backgroundColor="green"/></UIView>
            """)
    #expect(
        [bitmap[0, 0], bitmap[10, 10], bitmap[25, 15], bitmap[35, 15]] == [0xFFFFFF, 0xFF0000, 0x0000FF, 0xFFFFFF])
}

@Test func pngHasTextInBothAppearances() {
    let label = #"<UILabel text="Hi"/>"#
    #expect((100..<800).contains(Bitmap(of: label).inkCount))
    #expect((5600..<6300).contains(Bitmap(of: label, appearance: "dark").inkCount))
}

@Test(arguments: [
    #"<UIView left="-1e300" width="1e301" layer.cornerRadius="1e308" layer.borderWidth="1e308" backgroundColor="red"/>"#,
    #"<UILabel font="1000000" text="{'\u{FFFF}'}W" width="40"/>"#, #"<UIPageControl numberOfPages="1e18" width="40"/>"#,
    #"<UISlider minimumValue="1e308" maximumValue="-1e308" value="1 / 0"/>"#,
    #"<UISegmentedControl items="[]" width="9"/>"#,
])
func extremeValuesStillGiveAPicture(source: String) throws {
    #expect(Bitmap(of: source)[0, 0] != nil)
    #expect(try elements(of: source).first?.name == "svg")
}

@Test func pictureOverTheLimitIsRefused() {
    let reply = Reply("<UIView/>", ["width": 5000, "height": 5000, "format": "png"], path: "/v1/preview")
    #expect(reply.messages.first?.contains("10000 by 10000 pixels: the limit is 50000000 pixels") == true)
}

@Test func buttonShowsItsSubtitleUnderItsTitle() throws {
    let words = try elements(of: #"<UIButton configuration.title="Save" configuration.subtitle="Now"/>"#).filter {
        $0.name == "text"
    }
    let depths = Dictionary(uniqueKeysWithValues: words.map { ($0.text, Double($0["y"]?.value ?? "")) })
    #expect(try #require(depths["Now"] ?? nil) > #require(depths["Save"] ?? nil))
}

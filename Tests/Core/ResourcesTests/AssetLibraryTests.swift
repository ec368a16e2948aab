import CZlib
import Expressions
import FoundationEssentials
import Resources
import SourceText
import Testing

struct AssetLibraryTests {
    private static func png(_ width: UInt8, _ height: UInt8) -> [UInt8] {
        [0x89] + Array("PNG\r\n\u{1A}\n\0\0\0\rIHDR".utf8) + [0, 0, 0, width, 0, 0, 0, height]
    }

    /// 30 by 20 pixels.
    private static func jpeg(orientation: UInt8) -> [UInt8] {
        let tiff: [UInt8] = [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0]
        let frame: [UInt8] = [0xFF, 0xC2, 0, 7, 8, 0, 20, 0, 30]
        return [0xFF, 0xD8, 0xFF, 0xE1, 0, 30] + Array("Exif\0\0".utf8) + tiff + frame
    }

    private static func pdf(compressing objects: String) -> [UInt8] {
        var packed = [UInt8](repeating: 0, count: 500)
        var count = uLongf(packed.count)
        compress(&packed, &count, Array(objects.utf8), uLong(objects.utf8.count))
        let start = Array("%PDF-1.5\n1 0 obj<</Type/ObjStm/Filter/FlateDecode>>stream\r\n".utf8)
        return start + packed.prefix(Int(count)) + Array("\nendstream".utf8)
    }

    static let thirtyByTwenty: [[UInt8]] =
        [png(30, 20), jpeg(orientation: 3), pdf(compressing: "2 0 <</Type/Page/MediaBox[0 0 30 20]>>")]
        + [
            "%PDF-1.3\n<</Type /Pages /MediaBox [0 0 612 792]>> <</T (>>\\)) /I <ab>/MediaBox [5 5 35 25] /Type /Page>>",
            "%PDF-1.3\n<</Type /Page /Rotate 90 /R <</Type /Font>>>> <</Type /Pages /MediaBox [0 0 20 30.0]>>",
            "<?xml version='1.0'?><!-- <svg width='1'> --><svg stroke-width='2' width=\"30px\" height = '15pt'/>",
            "<svg width='100%' viewBox='0,0 30 20'>", "<svg height='20' viewBox='0 0 3 2'>",
        ].map { Array($0.utf8) }

    @Test(arguments: thirtyByTwenty)
    func headersGiveSizesAndCutOnesWarn(bytes: [UInt8]) {
        #expect(AssetLibrary(files: ["a.png": bytes]).images == ["a": Size(width: 30, height: 20)])
        for count in bytes.indices {
            let library = AssetLibrary(files: ["a.png": Array(bytes.prefix(count))])
            #expect(library.images.count + library.warnings.count == 1)
        }
    }

    @Test func looseImagesGoByName() {
        let library = AssetLibrary(files: [
            "Art/logo.png": Self.png(9, 9), "Art/logo@3x.png": Self.png(30, 60), "logo@2x~ipad.png": Self.png(80, 80),
            "logo.JPG": Self.jpeg(orientation: 6), "._logo.png": [0], "A.xcassets/I.appiconset/i.png": Self.png(1, 1),
        ])
        #expect(library.images == ["logo": Size(width: 10, height: 20), "logo.jpg": Size(width: 20, height: 30)])
        #expect(library.onPad.images["logo"] == Size(width: 40, height: 40) && library.warnings.isEmpty)
    }

    @Test func aCatalogOnDiskHasNamespaces() throws {
        let root = FileManager.default.temporaryDirectory.appending(path: "\(UUID().uuidString).xcassets")
        defer { try? FileManager.default.removeItem(at: root) }
        let set = #"{"images": [{"scale": "3x"}, {"filename": "s.png", "scale": "2x", "idiom": "universal"}]}"#
        let files = [
            "Icons/Contents.json": Array(#"{"properties": {"provides-namespace": true}}"#.utf8),
            "Icons/Plain/star.fill.imageset/Contents.json": Array(set.utf8),
            "Icons/Plain/star.fill.imageset/s.png": Self.png(48, 24), "gone.imageset/Contents.json": Array(set.utf8),
        ]
        for (path, bytes) in files {
            let url = root.appending(path: path)
            try FileManager.default.createDirectory(
                at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            try Data(bytes).write(to: url)
        }
        let library = try AssetLibrary(directory: root.path)
        #expect(library.images == ["Icons/star.fill": Size(width: 24, height: 12)])
        #expect(library.warnings.map(\.code) == ["unreadable-asset"])
        #expect(library.fingerprint == AssetLibrary(files: files).fingerprint)
        #expect(library.fingerprint != AssetLibrary().fingerprint)
        #expect(throws: Diagnostic.self) { try AssetLibrary(directory: root.path + "/none") }
    }

    @Test(arguments: [
        (#""components": {"red": "0x80", "green": "1", "blue": "1.000", "alpha": "1"}"#, "#8001ffff"),
        (#""color-space": "gray-gamma-22", "components": {"white": 0.2, "alpha": "0.200"}"#, "#33333333"),
        (#""color-space": "extended-linear-srgb", "components": {"red": 0.5, "green": 2, "blue": -1}"#, "#bcff00ff"),
        (#""color-space": "display-p3", "components": {"red": 0.9175, "green": 0.2003, "blue": 0.1386}"#, "#ff0000ff"),
        (#""reference": "orangeColor""#, "#ff8000ff"),
    ])
    func colorSets(color: String, expected: String) {
        let set = """
            {"colors": [{"color": {\(color)}},
              {"appearances": [{"value": "dark"}, {"value": "high"}], "color": {"reference": "redColor"}},
              {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"reference": "blueColor"}}]}
            """
        let brand = AssetLibrary(files: ["A.xcassets/Brand.colorset/Contents.json": Array(set.utf8)]).colors["Brand"]
        #expect(brand?.light.hex == expected && brand?.dark.hex == "#0000ffff")
    }
}

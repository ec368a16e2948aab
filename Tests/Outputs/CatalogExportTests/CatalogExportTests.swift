import CatalogExport
import Documents
import Foundation
import SourceText
import Templates
import Testing

@Suite struct CatalogExportTests {
    let catalog: Catalog

    init() throws {
        catalog = try Catalog.standard.adding(views: ["Badge": ["properties": ["tone": ["calm", "<\"&$\u{1}"]]]])
    }

    private func json(_ bytes: [UInt8]) throws -> JSONValue {
        try JSONValue.parse(SourceFile.decoding(bytes, name: "catalog.json"), nesting: 16)
    }

    @Test func jsonDescribesEveryTypeAndClassThatItNames() throws {
        let export = try json(CatalogExport.json(catalog))
        let classes = try #require(export["classes"]?.object).merging(export["objects"]?.object ?? [:]) { $1 }
        var named: [JSONValue] = classes.values.compactMap { $0["extends"] }
        for entry in classes.values {
            named += (entry["parts"]?.object ?? [:]).values
            named += entry["adopts"]?.array ?? []
        }
        #expect(named.compactMap(\.string).filter { classes[$0] == nil } == [])
        #expect(
            classes["UILabel"]?["properties"]?["numberOfLines"] == ["type": "Int", "readOnly": false, "default": 1])
        #expect(classes["UISwitch"]?["intrinsicSize"] == ["width": 51, "height": 31])
        #expect(export["enums"]?["Badge.tone"]?.array?.first == "calm")
        #expect(export["functions"]?["max"] == ["minimumArguments": 2, "maximumArguments": .null])
        #expect(export["colors"]?["label"] == ["light": "#000000ff", "dark": "#ffffffff"])
        #expect(export["devices"]?["iphone-15"]?["portrait"]?["safeArea"]?["top"] == 59)
    }

    @Test func completionsOfferEachSettableNameOnce() throws {
        let completions = try #require(json(CatalogExport.sublime(catalog))["completions"]?.array)
        let triggers = completions.compactMap { $0["trigger"]?.string }
        #expect(Set(triggers).count == completions.count)
        #expect(
            Set(triggers).isSuperset(of: [
                "UILabel\tview", "center.x\tCGFloat", "layer.borderColor\tUIColor", "calm\tcase",
            ]))
        #expect(!triggers.contains { $0.hasPrefix("frame\t") })
        #expect(completions.contains { $0["contents"] == "<\"&\\$\u{1}" })
    }

    @Test func xmllintHoldsLayoutsToTheSchema() throws {
        let layouts = [
            "good": """
            <UIViewController id="screen" tabBarItem.title="Home" backgroundColor="red">
                <param name="title" type="String"/><macro name="gap" value="8"/><children/>
                <UILabel center.x="50%" textAlignment="wide ? left : center">Hello <b>you</b><br/></UILabel>
                <Shop.Card anything="1"><Badge tone="calm" xml="Badge.xml"/></Shop.Card>
            </UIViewController>
            """,
            "misspelt": #"<UIView><Card><UILabel txet="a"/></Card></UIView>"#,
            "otherClass": #"<UIView text="a"/>"#, "readOnly": #"<UIView frame="a"/>"#,
            "untyped": #"<UIView><param name="a"/></UIView>"#,
        ]
        let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        try Data(CatalogExport.xsd(catalog)).write(to: folder.appending(path: "layout.xsd"))
        for (name, text) in layouts { try Data(text.utf8).write(to: folder.appending(path: name)) }

        let (xmllint, errors) = (Process(), Pipe())
        xmllint.executableURL = URL(filePath: "/usr/bin/env")
        xmllint.arguments =
            ["xmllint", "--noout", "--schema"] + (["layout.xsd"] + layouts.keys).map { folder.appending(path: $0).path }
        xmllint.standardError = errors
        try xmllint.run()
        let report = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        xmllint.waitUntilExit()
        for name in layouts.keys {
            #expect(report.contains(name == "good" ? "good validates" : "\(name) fails to validate"), "\(report)")
        }
    }
}

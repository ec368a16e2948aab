import Expressions
import FoundationEssentials
import Testing

@testable import Typesetting

struct FontTests {
    /// The advances of "Hello" in each original, in thousandths of an em.
    @Test(arguments: [
        (Font(family: "Helvetica", size: 100), 2278.0), (Font(family: "arial", size: 100, weight: .bold), 2445.0),
        (Font(family: "Times New Roman", size: 100), 2222.0), (Font(family: "Courier", size: 100), 3000.0),
    ])
    func standInsHaveTheOriginalsAdvances(font: Font, expected: Double) {
        #expect(abs(measure("Hello", font: font).unroundedWidth - expected / 10) < 0.1)
        #expect(!typesetter.isApproximated(font))
    }

    @Test func helveticaHasItsOwnLineHeight() {
        #expect(abs(typesetter.metrics(of: Font(family: "Helvetica", size: 20)).lineHeight - 23) < 1e-9)
    }

    @Test func missingCharactersComeFromTheTables() {
        #expect(measure("漢😀", font: Font(family: "Helvetica")).unroundedWidth == measure("漢😀").unroundedWidth)
    }

    @Test func otherFontsAreApproximated() {
        var condensed = Font()
        condensed.width = .condensed
        #expect([Font(), condensed, Font(family: "Avenir")].map(typesetter.isApproximated) == [false, true, true])
        #expect(measure("Hello", font: Font(family: "Liberation Serif")) == measure("Hello"))
    }

    @Test func appFontsAreFoundByAnyOfTheirNames() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
        try FileManager.default.createDirectory(atPath: folder + "/Nested", withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(atPath: folder) }
        for (number, file) in try #require(StandIn.all["courier"]).faces().enumerated() {
            try FileManager.default.copyItem(atPath: file.path, toPath: "\(folder)/Nested/\(number).TTF")
        }
        try Data("not a font".utf8).write(to: URL(filePath: folder + "/broken.ttf"))

        let app = Typesetter(fontDirectories: [folder])
        let bold = Font(family: "Liberation Mono", weight: .bold)
        #expect(app.appFont(named: "liberation mono") == Font(family: "Liberation Mono"))
        #expect(app.appFont(named: "LiberationMono-Bold") == bold)
        #expect(app.appFont(named: "Liberation Mono Bold") == bold)
        #expect(app.appFont(named: "Liberation Sans") == nil)
        #expect(!app.isApproximated(bold))
        let options = TextOptions(numberOfLines: 1, scale: 2)
        #expect(app.shape("iiiii", font: bold).measure(width: 99, options: options).width == 51.5)
        #expect(app.fingerprint != typesetter.fingerprint && Typesetter().fingerprint == typesetter.fingerprint)
    }
}

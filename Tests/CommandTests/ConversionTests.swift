import Foundation
import TestSupport
import Testing

struct ConversionTests {
    private func app() throws -> ScratchFolder {
        try ScratchFolder([
            "app/Shop.storyboard": Repository.text(of: "Tests/EndToEnd/generated_code/Shop.storyboard"),
            "app/Basket.swift":
                "class BasketViewController: UIViewController { @IBOutlet private var totalLabel: UILabel! }",
        ])
    }

    @Test func aFolderGivesAFileForEachSceneAndOverwritesOnlyWhenTold() throws {
        let (folder, file) = (try app(), "out/BasketViewController+Layout.swift")
        let first = try framewright("code app --output out", in: folder)
        #expect(first.status == 0 && first.output.contains("Files written: 3."), "\(first)")
        #expect(first.output.contains("BasketViewController.totalLabel, which is private"))
        try folder.write(Array("mine".utf8), to: file)
        #expect(try framewright("code app --output out", in: folder).status == 1)
        #expect(try folder.text(of: file) == "mine")
        #expect(try framewright("code app --output out --force", in: folder).status == 0)
        #expect(try folder.text(of: file).contains("func loadLayout()"))
    }

    @Test func aFolderCanGiveClasses() throws {
        let folder = try app()
        #expect(try framewright("code app --output out --style class", in: folder).status == 0)
        #expect(try folder.text(of: "out/BasketViewControllerLayout.swift").contains("final class"))
    }

    @Test func scenesAreListed() throws {
        let lines = try framewright("scenes app/Shop.storyboard", in: app()).output.split(separator: "\n")
        #expect(lines.map { $0.prefix { $0 != "\t" } } == ["basket", "options"])
        #expect(lines.first?.hasSuffix("\tBasketViewController") == true)
    }
}

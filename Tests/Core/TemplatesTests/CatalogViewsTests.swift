import Documents
import Expressions
import SourceText
import Templates
import Testing

@Suite struct CatalogViewsTests {
    @Test func inheritsThroughClassesInAnyOrder() throws {
        let catalog = try Catalog.standard.adding(views: [
            "Badge": ["extends": "Chip", "defaults": ["height": 20], "intrinsicSize": ["height": 8]],
            "Shop.Chip": [
                "extends": "UILabel", "properties": ["tone": ["calm", "loud"], "peer": "[Badge]", "note": "String"],
                "defaults": ["height": "auto", "width": "50%"], "body": "note", "xml": "Chip.xml",
            ],
        ])
        let badge = try #require(catalog.viewClass(named: "App.Badge"))
        #expect(badge.isCustom && badge.kind == .label && badge.superclass?.name == "Shop.Chip")
        #expect(badge.defaults == ["height": "20", "width": "50%"])
        #expect(badge.intrinsicWidth == nil && badge.intrinsicHeight == 8)
        #expect(badge.bodyProperty == "note" && badge.layoutFile == "Chip.xml")
        #expect(badge.property("peer")?.type == .array(of: .reference("Badge")))
        #expect(badge.property("tone")?.type.name == "Shop.Chip.tone")
        #expect(catalog.viewClass(named: "Other.Chip") == nil)
    }

    @Test func addsToABuiltInClassAndItsSubclassesOnly() throws {
        let catalog = try Catalog.standard.adding(views: [
            "UIView": ["properties": ["glow": "CGSize"]], "Plain": [:], "Screen": ["extends": "UIViewController"],
        ])
        for (name, path) in [
            ("UILabel", "glow.width"), ("Plain", "glow"), ("UIButton", "titleLabel.glow"), ("Screen", "view.glow"),
        ] {
            #expect(catalog.viewClass(named: name)?.property(path) != nil, "\(name)")
        }
        let view = try #require(Catalog.standard.viewClass(named: "UIView"))
        #expect(view.property("glow") == nil)
        #expect(catalog.viewClass(named: "Plain")?.isSubclass(of: view) == true)
        #expect(catalog.viewClass(named: "Screen")?.isSubclass(of: view) == false)
        #expect(catalog.viewClass(named: "UIView")?.isCustom == false)
    }

    static let faults: [([String: JSONValue], String)] = [
        (["A": 1], "must be an object"), (["A B": [:]], "not a name"),
        (["A": ["extend": "UIView"]], "did you mean 'extends'?"),
        (["A": ["extends": "UILable"]], "did you mean 'UILabel'?"),
        (["A": ["extends": 1]], "needs a string for 'extends'"),
        (["A": ["extends": "B"], "B": ["extends": "A"]], "'A' extends 'B' extends 'A'"),
        (["A": ["properties": ["p": "Strng"]]], "did you mean 'String'?"),
        (["A": ["properties": ["p": []]]], "enum cases"),
        (["A": ["properties": ["<": "Int"]]], "not a name"), (["A": ["defaults": ["p": []]]], "needs an expression"),
        (["A": ["body": "alpha"]], "'alpha' is CGFloat"),
        (["A": ["extends": "UILabel", "body": "txt"]], "did you mean 'text'?"),
        (["A": ["intrinsicSize": ["widht": 1]]], "did you mean 'width'?"),
        (["A": ["intrinsicSize": ["width": -5]]], "not negative"),
        (["UILabel": ["extends": "UIButton"]], "is built in"),
    ]

    @Test(arguments: faults)
    func namesTheFault(views: [String: JSONValue], words: String) throws {
        let error = try #require(throws: Diagnostic.self) { try Catalog.standard.adding(views: views) }
        #expect(error.message.contains(words))
    }

    @Test(arguments: [1, -1])
    func boundsTheChainOfSuperclasses(step: Int) throws {
        func chain(_ count: Int) -> [String: JSONValue] {
            (0..<count).reduce(into: [:]) { views, index in
                let parent = (0..<count).contains(index + step) ? "C\(1000 + index + step)" : "UIView"
                views["C\(1000 + index)"] = ["extends": .string(parent), "properties": ["p\(index)": "Int"]]
            }
        }
        let deepest = try Catalog.standard.adding(views: chain(128)).viewClass(named: step > 0 ? "C1000" : "C1127")
        #expect(deepest?.propertyNames.contains("alpha") == true && deepest?.property("p64") != nil)
        let error = try #require(throws: Diagnostic.self) { try Catalog.standard.adding(views: chain(129)) }
        #expect(error.code == "limit-exceeded")
    }
}

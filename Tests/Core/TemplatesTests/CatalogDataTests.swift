import Documents
import Expressions
import Testing

@testable import Templates

/// Holds the embedded files together. Reading them forgives a missing key, so this is where one is caught.
@Suite struct CatalogDataTests {
    let catalog = Catalog.standard

    @Test(arguments: CatalogFile.allCases)
    func fileIsJSON(file: CatalogFile) {
        #expect(!file.json.members.isEmpty)
    }

    @Test func everyTypeResolvesAndEveryDefaultFits() throws {
        #expect(try Catalog.reading().classNames.count > 50)
        let types = CatalogFile.types.json
        #expect(types[path: "aliases"].members.keys.filter { catalog.types.named[$0] == nil } == [])
        #expect(types[path: "constants"].members.keys.sorted() == catalog.constantNames)
        for (name, cases) in [types[path: "enums"].members, types[path: "optionSets"].members].joined() {
            #expect(!cases.strings.isEmpty && Set(cases.strings).count == cases.array?.count, "\(name)")
        }
    }

    @Test(arguments: [CatalogFile.objects, .views, .controls, .scrolling, .controllers, .lima])
    func classesNameOnlyWhatExists(file: CatalogFile) throws {
        let keys: Set = [
            "extends", "adopts", "kind", "properties", "parts", "readOnly", "body", "intrinsicSize", "alignmentInsets",
            "basis", "note", "ios26", "container", "arrangesChildren",
        ]
        for (name, entry) in file.json.members {
            let declaration = try #require(catalog.linker.declarations[name])
            let others = declaration.adopted + declaration.partClassNames.values + [declaration.superclassName ?? name]
            #expect(keys.isSuperset(of: entry.members.keys), "\(name)")
            #expect(others.allSatisfy { catalog.linker.declarations[$0] != nil }, "\(name)")
            #expect(entry[path: "readOnly"].strings.allSatisfy { declaration.properties[$0] != nil }, "\(name)")
            #expect((declaration.kind == nil) == (entry["kind"] == nil), "\(name)")
            #expect((entry["intrinsicSize"] == nil) == (entry["basis"] == nil), "\(name)")
            #expect((catalog.viewClass(named: name) == nil) == (file == .objects), "\(name)")
        }
    }

    @Test func everyKindHasAClassAndNoClassHidesALayoutAttribute() {
        let classes = catalog.classNames.compactMap(catalog.viewClass(named:))
        #expect(Set(classes.map(\.kind)) == Set(ViewKind.allCases))
        let reserved = FrameAttribute.allCases.map(\.name) + ["id", "xml", "template"]
        for viewClass in classes {
            #expect(reserved.compactMap(viewClass.property).isEmpty, "\(viewClass.name)")
            #expect(viewClass.bodyProperty.map { viewClass.property($0)?.holdsText } != false, "\(viewClass.name)")
        }
    }

    @Test(arguments: ["UIButton", "UINavigationController"])
    func everyListedPathResolves(name: String) throws {
        let viewClass = try #require(catalog.viewClass(named: name))
        #expect(viewClass.propertyNames.filter { viewClass.property($0)?.name != $0 } == [])
    }

    @Test func devicesAreComplete() throws {
        for (name, entry) in CatalogFile.devices.json[path: "devices", "models"].members {
            let device = try #require(catalog.device(named: name))
            #expect(device.size.width >= 320 && device.size.height > device.size.width && device.scale >= 2)
            #expect(device.idiom.rawValue == entry["idiom"]?.string)
            for orientation in Orientation.allCases {
                let (traits, written) = (device.traits(in: orientation), entry[path: orientation.rawValue])
                #expect(traits.horizontalSizeClass.rawValue == written["horizontalSizeClass"]?.string)
                #expect(traits.verticalSizeClass.rawValue == written["verticalSizeClass"]?.string)
            }
        }
        #expect(catalog.metrics.interfaceBuilderDevices.values.allSatisfy { catalog.device(named: $0) != nil })
    }

    @Test func everyTextStyleGrowsThroughEveryCategory() {
        for name in catalog.textStyleNames {
            let sizes = TextSize.allCases.compactMap { catalog.textStyle(named: name, at: $0)?.size }
            #expect(sizes.count == TextSize.allCases.count && sizes == sizes.sorted(), "\(name)")
            #expect(catalog.member(named: "UIFont.TextStyle.\(name)") != nil)
        }
        #expect(catalog.systemColorNames == CatalogFile.styles.json[path: "colors", "names"].members.keys.sorted())
    }

    @Test func noMetricIsLeftAtZero() {
        func zeroes(in subject: Any, at path: String) -> [String] {
            if let figure = subject as? Double { return figure == 0 ? [path] : [] }
            if let insets = subject as? Insets { return insets == .zero ? [path] : [] }
            return Mirror(reflecting: subject).children.flatMap {
                zeroes(in: $0.value, at: "\(path).\($0.label ?? "")")
            }
        }
        #expect(zeroes(in: catalog.metrics, at: "metrics") == [])
    }
}

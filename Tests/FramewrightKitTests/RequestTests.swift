import RequestSupport
import SourceText
import TestSupport
import Testing

@testable import FramewrightKit

/// What the fields of a request mean, with no server.
struct RequestTests {
    private let pipeline = Pipeline()

    private func send(_ request: JSONValue, to route: Route = .frames) throws -> (status: Int, json: JSONValue) {
        let (status, body) = pipeline.respond(to: route, request: request)
        return (status, try JSONValue.parse(SourceFile.decoding(body, name: "answer"), nesting: 128))
    }

    private func root(of source: String, with fields: JSONValue = [:]) throws -> JSONValue {
        let answer = try send(.object((fields.object ?? [:]).merging(["source": .string(source)]) { $1 }))
        return try #require(answer.json["root"], "\(String(decoding: answer.json.bytes, as: UTF8.self))")
    }

    static let wrongFields: [(JSONValue, String)] = [
        (["devise": "x"], "unknown field 'devise'; did you mean 'device'?"),
        (["device": "iphone15"], "did you mean 'iphone-15'?"),
        (["width": "wide"], "'width' must be a number from 0 to 1000000, not 'wide'"),
        (["scale": 0], "'scale' must be a number from 0.1"),
        (["include": "everything"], "(it takes frames, properties, text, drawing)"),
        (["legacyLayout": 1], "must be true or false, not 1"),
        (["locale": "de CH"], "a locale such as"),
        (["state": [1]], "'state' must be an object, not an array"),
        (["safeArea": ["tpo": 1]], "did you mean 'top'?"),
        (["files": ["a.xml": 1]], "'files.a.xml' must be a string"),
        (["functions": ["f": ["parameters": ["a"]]]], "'functions.f' needs 'body'"),
        (["data": ["list": [["template": "a"], ["state": [:]]]]], "'data.list[1]' needs 'template'"),
        (["images": ["logo": ["width": -1, "height": 1]]], "'images.logo.width' must be a number"),
        (["colors": ["brand": "#12"]], "'colors.brand' must be a colour"),
        (["fonts": ["brand": ["sise": 12]]], "did you mean 'size'?"),
        (["strings": ["a": 1]], "'strings' cannot be read"),
        (["entry": "a.xml"], "send only one of them"),
        (["source": " \n"], "the source is empty"),
        (["source": .null], "needs 'source'"),
        (["source": .null, "entry": "Mian.xml", "files": ["Main.xml": ""]], "did you mean 'Main.xml'?"),
        (["variants": []], "does not apply to frames"),
    ]

    @Test(arguments: wrongFields)
    func aWrongFieldIsNamed(fields: JSONValue, expected: String) throws {
        let answer = try send(.object(["source": "<UIView/>"].merging(fields.object ?? [:]) { $1 }))
        #expect(answer.status == 400)
        #expect(answer.json["detail"]?.string?.contains(expected) == true)
    }

    @Test(arguments: [
        ("source", "<UIView/>", "layout"), ("a.XML", "oops", "layout"), ("a.storyboard", "", "xib"),
        ("source", "<?xml version=\"1.0\"?>\n<!-- <UIView> -->\n<document/>", "xib"), ("xml", "; note", "htll"),
        ("source", "\n(vseq)", "htll"), ("source", "// (\n/* < */ LMRowView()", "lima"), ("source", "<!-- ", "layout"),
    ])
    func detectsTheDialect(name: String, text: String, expected: String) {
        #expect(Dialect(of: SourceFile(name: name, text: text)).rawValue == expected)
    }

    static let viewports: [(JSONValue, [Double])] = [
        ([:], [393, 852, 3]), (["orientation": "landscape"], [852, 393, 3]),
        (["device": "iphone-se-3"], [375, 667, 2]),
        (["width": 300], [300, 40, 2]), (["height": 100], [393, 100, 3]),
        (["device": "iphone-15", "width": 300, "scale": 1], [300, 40, 1]),
    ]

    @Test(arguments: viewports)
    func theViewportComesFromTheDeviceOrTheRequest(fields: JSONValue, expected: [Double]) throws {
        var request = fields.object ?? [:]
        request["source"] = #"<UIView><UIView height="40"/></UIView>"#
        let viewport = try send(.object(request)).json["viewport"]
        #expect(["width", "height", "scale"].map { viewport?[$0]?.number } == expected)
    }

    static let directions: [(JSONValue, Double)] = [
        (["locale": "de-CH"], 10), (["locale": "ar"], 360), (["locale": "he_IL"], 360), (["locale": "ckb"], 360),
        (["locale": "az-Arab"], 360), (["locale": "ar", "direction": "ltr"], 10), (["direction": "rtl"], 360),
    ]

    @Test(arguments: directions)
    func theLocaleDecidesTheDirection(fields: JSONValue, x: Double) throws {
        let root = try root(of: #"<UIView><UIView leading="10" width="23"/></UIView>"#, with: fields)
        #expect(root["children"]?.array?.first?["frame"]?["x"]?.number == x)
    }

    @Test func readsAnAppsColorsAndFonts() throws {
        let root = try root(
            of: #"<UILabel text="a" textColor="brand" font="title"/>"#,
            with: [
                "colors": ["brand": ["light": "red", "dark": "#123456"]], "fonts": ["title": "Courier bold 21"],
                "appearance": "dark",
            ])
        #expect(root["properties"]?["textColor"] == "#123456ff")
        #expect(root["properties"]?["font"] == ["family": "Courier", "size": 21, "weight": "bold", "italic": false])
    }

    @Test func whatIsMissingDeclaresItself() throws {
        let source: JSONValue = #"<Badge count="unread" tintColor="brand"><UILabel text="{name}"/></Badge>"#
        let refused = try send(["source": source])
        #expect(refused.status == 422)
        #expect(try send(["source": source, "unknown": "assume"]).status == 200)
        var request = try #require(refused.json["missing"]?.object)
        request["source"] = source
        #expect(try send(.object(request)).json["diagnostics"] == [])
    }

    @Test func oneTemplateServesEveryStateAndScreen() throws {
        for (size, device) in [(1.0, "iphone-15"), (2, "iphone-se-3")] {
            let fields: JSONValue = ["state": ["size": .number(size)], "device": .string(device)]
            #expect(try root(of: #"<UIView width="size"/>"#, with: fields)["frame"]?["width"]?.number == size)
        }
        #expect(pipeline.cache.count == 1)
        for _ in 1...2 { #expect(try send(["source": "<UIView"]).status == 422) }
        #expect(pipeline.cache.count == 2)
    }

    @Test func oneTemplateServesListsOfEveryLength() throws {
        let source: String = #"<UIView><for each="n" in="list"><if test="n != 1"><UIView/></if></for></UIView>"#
        for (list, count) in [([2], 1), ([0, 1, 2, 3], 3)] as [(JSONValue, Int)] {
            #expect(try root(of: source, with: ["state": ["list": list]])["children"]?.array?.count == count)
        }
        #expect(pipeline.cache.count == 1)
    }

    @Test func aTemplateDependsOnItsFunctionsFilesAndRowFiles() throws {
        for height in [30.0, 40] {
            let functions: JSONValue = ["functions": ["f": ["body": "\(height)"]]]
            #expect(try root(of: #"<UIView height="f()"/>"#, with: functions)["frame"]?["height"]?.number == height)
            let files: JSONValue = ["files": ["a.xml": "<UIView height='\(height)'/>"]]
            #expect(try root(of: #"<UIView xml="a.xml"/>"#, with: files)["frame"]?["height"]?.number == height)
            let rows: JSONValue = [
                "files": ["30.0": "<UITableViewCell height='30'/>", "40.0": "<UITableViewCell height='40'/>"],
                "data": ["list": [["template": "\(height)"]]],
            ]
            #expect(try root(of: #"<UITableView id="list"/>"#, with: rows)["contentSize"]?["height"]?.number == height)
        }
    }

    @Test func aRefusalForTimeIsNotKept() {
        var limits = Limits()
        limits.layoutSeconds = 0
        let hurried = Pipeline(limits: limits)
        let source = "<UIView>\(String(repeating: "<UIView/>", count: 2000))</UIView>"
        let (status, body) = hurried.respond(to: .frames, request: ["source": .string(source)])
        #expect(status == 422 && String(decoding: body, as: UTF8.self).contains("time-limit-exceeded"))
        #expect(hurried.cache.count == 0)
    }

    @Test func eachVariantOfABatchHasItsOwnResult() throws {
        let variants: JSONValue = [
            [:], ["width": 100], ["widht": 1], ["entry": "b.xml"], ["state": [:]], 7,
        ]
        let request: JSONValue = [
            "source": #"<UIView width="50% + gap"/>"#, "files": ["b.xml": "<UIView width='3'/>"], "width": 300,
            "state": ["gap": 1], "variants": variants,
        ]
        let results = try #require(try send(request, to: .batch).json["results"]?.array)
        #expect(results.map { $0["status"]?.number } == [200, 200, 400, 200, 422, 400])
        #expect(results.compactMap { $0["body"]?["root"]?["frame"]?["width"]?.number } == [151, 51, 3])
    }

    @Test(arguments: ["openapi.yaml", "docs/api.md"])
    func everyFieldAndRouteIsDescribed(path: String) throws {
        let words = Set(try Repository.text(of: path).split { !$0.isLetter })
        let names = Route.allCases.flatMap { [$0.rawValue] + $0.fields.map(\.rawValue) }
        #expect(names.filter { !words.contains($0[...]) } == [])
    }

    @Test func theHashIsSHA256() {
        #expect(ContentHasher().finalize().hex == "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855")
    }
}

import Documents
import HTTPServer
import LoopbackClient
import TestSupport
import Testing

struct RouteTests {
    private static let source = "<UIView width='50% + gap'/>"
    private static let state = #"{"gap": 4}"#

    @Test(arguments: [
        (CurlClient.Body.text(source), "width=200&state=%7B%22gap%22:4%7D"),
        (.raw([0xFF, 0xFE] + source.utf8.flatMap { [$0, 0] }), "width=200&state=%7B%22gap%22:4%7D"),
        (.json(#"{"source": "\#(source)", "state": \#(state), "width": 200}"#), ""),
        (
            .json("\u{FEFF}" + #"{"entry": "a", "files": {"a": "\#(source)"}, "state": \#(state), "width": 9}"#),
            "width=200"
        ),
        (.form([.init("source", text: source), .init("state", text: state), .init("width", text: "200")]), ""),
        (
            .form([
                .init("entry", text: "a/Main.xml"), .init("state", fileName: "state.json", text: state),
                .init("files", fileName: "a/Main.xml", text: "<UIView xml='../b/Part.xml'/>"),
                .init("files", fileName: "b/Part.xml", text: source),
            ]), "width=200"
        ),
    ])
    func everyFormOfARequestGivesTheSameFrames(body: CurlClient.Body, query: String) throws {
        try LiveService.run { service in
            let response = try service.frames(body, query: query)
            #expect(response.rootWidth == 104, "\(response.text)")
            #expect(response.headers["content-type"] == "application/json")
            #expect(response.headers["content-encoding"] == "gzip")
        }
    }

    @Test func takesAGzippedBody() throws {
        try LiveService.run { service in
            let body = try #require(Gzip.compress(Array("<UIView width='7'/>".utf8), level: 9))
            #expect(try service.frames(.raw(body), headers: ["Content-Encoding: gzip"]).rootWidth == 7)
        }
    }

    @Test func takesResourcesAsFiles() throws {
        let source = """
            <UIView>
                <UILabel text="{strings.hello} {strings.bye}" top="parent.safeAreaInsets.top"/>
                <UIImageView image="logo"/>
                <UIImageView image="dot"/>
            </UIView>
            """
        try LiveService.run { service in
            let response = try service.frames(
                .form([
                    .init("source", text: source), .init("safeArea", text: "11, 0, 0, 0"),
                    .init("strings", fileName: "de.strings", text: #""hello" = "Grüezi";"#),
                    .init("strings", text: #"{"bye": "Ade"}"#),
                    .init("images", text: #"{"dot": {"width": 5, "height": 5}}"#), .init("images", text: "{}"),
                    .init("images", fileName: "logo.svg", text: #"<svg width="30" height="20"/>"#),
                ]))
            let children = try #require(response.json?["root"]?["children"]?.array, "\(response.text)")
            #expect(children[0]["properties"]?["text"] == "Grüezi Ade")
            #expect(children[0]["frame"]?["y"] == 11)
            #expect(children[1]["frame"] == ["x": 0, "y": 0, "width": 30, "height": 20])
            #expect(children[2]["frame"]?["width"] == 5)
        }
    }

    @Test(arguments: [
        ("/v1/format", "<UIView top=\"gap * 2\"/>\n"),
        ("/v1/rename?from=gap&to=space", "<UIView top=\"space * 2\"/>\n"),
    ])
    func rewritesASource(target: String, expected: String) throws {
        try LiveService.run { service in
            let response = try service.curl.post(target, .text("<UIView  top='gap*2'></UIView>"))
            #expect(response.text == expected)
        }
    }

    @Test func answersTheOtherRoutes() throws {
        try LiveService.run { service in
            let curl = service.curl
            #expect(try curl.post("/v1/strings", .text("<UILabel text='{strings.a}'/>")).text == "\"a\" = \"a\";\n")
            let batch = try curl.post("/v1/batch", .json(#"{"source": "<UIView/>", "variants": [{}, {"width": 1}]}"#))
            #expect(batch.json?["results"]?.array?.map { $0["status"] } == [200, 200])
            #expect(try curl.get("/v1/catalog", compressed: true).json?["classes"]?["UILabel"] != nil)
            #expect(try curl.get("/v1/catalog?format=xsd").headers["content-type"] == "application/xml; charset=utf-8")
            #expect(try curl.get("/healthz").text == "ok\n")
            #expect(try curl.get("/openapi.yaml").text == Repository.text(of: "openapi.yaml"))
            #expect(curl.connectionsMade == 1)
        }
    }
}

import Documents
import HTTPServer
import LoopbackClient
import SourceText
import Testing

struct ErrorTests {
    struct Fault: Sendable, CustomTestStringConvertible {
        let status: Int
        let says: String
        var method = "POST"
        var target = "/v1/frames"
        var body = CurlClient.Body.text("<UIView/>")
        var headers: [String] = []

        var testDescription: String { "\(status) \(says)" }
    }

    private static func repeated(_ text: String, _ count: Int) -> String { String(repeating: text, count: count) }

    private static func nested(_ depth: Int, around inner: String = "") -> String {
        repeated("<UIView>", depth) + inner + repeated("</UIView>", depth)
    }

    static let faults: [Fault] = [
        Fault(status: 400, says: "the body is empty", body: .text("")),
        Fault(status: 400, says: "did you mean 'device'?", target: "/v1/frames?devise=x"),
        Fault(status: 400, says: "not nan", target: "/v1/frames?width=nan"),
        Fault(status: 400, says: "more than once", target: "/v1/frames?width=1&width=2"),
        Fault(status: 400, says: "hexadecimal digits", target: "/v1/frames?locale=%"),
        Fault(status: 400, says: "cannot be read as JSON", body: .json(#"{"source": }"#)),
        Fault(status: 400, says: "a JSON object of fields", body: .json("[]")),
        Fault(status: 400, says: "128", body: .json(repeated("[", 200) + repeated("]", 200))),
        Fault(status: 400, says: "'state' cannot be read", body: .form([.init("state", text: "{")])),
        Fault(status: 400, says: "needs a boundary", headers: ["Content-Type: multipart/form-data"]),
        Fault(status: 400, says: "not valid gzip", headers: ["Content-Encoding: gzip"]),
        Fault(status: 400, says: "needs the names", target: "/v1/rename?from=a"),
        Fault(status: 400, says: "needs 'variants'", target: "/v1/batch"),
        Fault(status: 404, says: "did you mean '/v1/frames'?", target: "/v1/frame"),
        Fault(status: 405, says: "takes POST", method: "GET", body: .none),
        Fault(status: 413, says: "128 KiB", body: .text(repeated(" ", 200_000))),
        Fault(
            status: 413, says: "the inflated body",
            body: .raw(Gzip.compress(Array(repeating: 32, count: 200_000), level: 9) ?? []),
            headers: ["Content-Encoding: gzip"]),
        Fault(status: 414, says: "32 KiB", target: "/v1/frames?" + repeated("a", 40_000)),
        Fault(status: 415, says: "'br'", headers: ["Content-Encoding: br"]),
        Fault(status: 400, says: "tar archive", headers: ["Content-Type: application/x-tar"]),
        Fault(status: 422, says: "UTF-8", body: .raw([0x3C, 0xE9, 0x3E])),
        Fault(status: 422, says: "Content-Type: application/json", body: .text(#"{"source": "<UIView/>"}"#)),
        Fault(status: 422, says: "needs an '@'", body: .text("Login.xml")),
        Fault(status: 422, says: "needs an '@'", body: .text("./My-Login.xml")),
        Fault(status: 422, says: "UIView", target: "/v1/format", body: .text("<UIView>")),
        Fault(status: 422, says: "128 levels", body: .text(nested(200))),
        Fault(
            status: 422, says: "128 levels", body: .text("<UIView top='\(repeated("(", 200))1\(repeated(")", 200))'/>")),
        Fault(status: 422, says: "300 views", body: .text(nested(1, around: repeated("<UIView/>", 300)))),
        Fault(
            status: 422, says: "1 KiB",
            body: .json(#"{"source": "<UILabel text='{a + a}'/>", "state": {"a": "\#(repeated("a", 600))"}}"#)),
        Fault(status: 422, says: "16 KiB", body: .text(nested(1, around: repeated("<UIView/>", 299)))),
        Fault(
            status: 422, says: "too many variants", target: "/v1/batch",
            body: .json(#"{"source": "<UIView/>", "variants": [{}, {}, {}]}"#)),
        Fault(status: 431, says: "32 KiB", headers: ["Padding: " + repeated("a", 40_000)]),
    ]

    @Test(arguments: faults)
    func aFaultIsAProblemAndTheNextRequestIsServed(fault: Fault) throws {
        var (limits, serverLimits) = (Limits(), ServerLimits())
        (limits.views, limits.variants, limits.valueBytes, limits.responseBytes) = (300, 2, 1 << 10, 16 << 10)
        serverLimits.bodyBytes = 128 << 10
        try LiveService.run(limits: limits, serverLimits: serverLimits) { service in
            let response = try service.curl.send(fault.method, fault.target, fault.body, headers: fault.headers)
            #expect(response.status == fault.status)
            #expect(response.headers["content-type"] == "application/problem+json")
            #expect(response.json?["status"] == .number(Double(fault.status)))
            #expect(response.json?["detail"]?.string?.contains(fault.says) == true, "\(response.text)")
            #expect(response.headers["allow"] == (fault.status == 405 ? "POST" : nil))
            #expect(try service.frames(.text("<UIView width='1'/>")).rootWidth == 1)
        }
    }

    @Test(arguments: [
        (\Limits.layoutSeconds as any WritableKeyPath<Limits, Double> & Sendable, 200), (\Limits.batchSeconds, 422),
    ])
    func anAnswerCutShortByTimeIsNotKept(limit: any WritableKeyPath<Limits, Double> & Sendable, status: Int) throws {
        var limits = Limits()
        limits[keyPath: limit] = 0
        let source = Self.nested(1, around: Self.repeated("<UIView/>", 2000))
        try LiveService.run(limits: limits) { service in
            for _ in 1...2 {
                let response = try service.curl.post("/v1/batch", .json(#"{"source": "\#(source)", "variants": [{}]}"#))
                #expect(response.status == status && response.text.contains("time-limit-exceeded"))
                #expect(response.isHit != true && response.headers["etag"] == nil)
            }
        }
    }

    @Test func theDeepestSourceFitsAWorkersStack() throws {
        let width = Self.repeated("abs(", 120) + "gap" + Self.repeated(")", 120)
        let source =
            Self.repeated("<UIView height='auto'>", 127) + "<UIView height='\(width)'/>"
            + Self.repeated("</UIView>", 127)
        try LiveService.run { service in
            let response = try service.frames(.json(#"{"source": "\#(source)", "state": {"gap": 5}}"#))
            #expect(response.json?["root"]?["frame"]?["height"] == 5, "\(response.text.prefix(300))")
        }
    }

    @Test func allFaultsComeAtOnceAsJSONOrAsText() throws {
        let source = CurlClient.Part(
            "source", fileName: "A.xml", text: "<UIView widht='1'>\n<UIView top='gap'/></UIView>")
        try LiveService.run { service in
            let diagnostics = try service.frames(.form([source])).json?["diagnostics"]?.array
            #expect(diagnostics?.map { [$0["file"], $0["line"]] } == [["A.xml", 1], ["A.xml", 2]])

            let response = try service.frames(.form([source]), headers: ["Accept: text/plain"])
            let lines = response.text.split(separator: "\n")
            #expect(response.status == 422 && response.headers["content-type"] == "text/plain; charset=utf-8")
            #expect(lines.first?.hasPrefix("A.xml:1:9: error: ") == true)
            #expect(lines.dropFirst().prefix(2) == ["<UIView widht='1'>", "        ^"])
        }
    }
}

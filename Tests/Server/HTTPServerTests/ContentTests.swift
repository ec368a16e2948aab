import TestSupport
import Testing

@testable import HTTPServer

struct ContentTests {
    @Test(arguments: [
        ("gzip", true), ("deflate, GZIP, br", true), ("x-gzip", true), ("*", true), ("gzip ; q=0.001", true),
        ("", false), ("br", false), ("gzip;q=0", false), ("*, gzip;q=0.0", false), ("gzip;q=0.5, identity", false),
        ("gzip;q=nan", false), ("gzip;q=0.5, *;q=0", true),
    ])
    func negotiatesGzip(header: String, expected: Bool) {
        #expect(Negotiation.prefersGzip(bytes(header)[...]) == expected)
    }

    @Test(arguments: [
        ("", "application/json"), ("*/*", "application/json"), ("Text/Plain; charset=utf-8", "text/plain"),
        ("text/*", "text/plain"), ("*/*, text/plain", "text/plain"), ("text/plain;q=0.5, */*", "application/json"),
        ("application/json, text/plain, */*", "application/json"), ("*/*, application/json;q=0", "text/plain"),
        ("image/png", nil),
    ])
    func negotiatesMediaType(header: String, expected: String?) {
        let offers = ["application/json", "text/plain"]
        #expect(Negotiation.bestMediaType(of: offers, accept: bytes(header)[...]) == expected)
    }

    @Test func readsMediaTypes() throws {
        let type = try #require(MediaType(bytes(#"Multipart/Form-Data ; Boundary="a;\"b" ;; x=--=1"#)[...]))
        #expect(type.essence == "multipart/form-data")
        #expect(type.parameters == ["boundary": #"a;"b"#, "x": "--=1"])
    }

    @Test(arguments: ["", "text", "text/", "a/b/c", "a b/c", "a/b; c", "a/b; c=\"d", "a/b; c=1; C=2"])
    func refusesMediaTypes(text: String) {
        #expect(MediaType(bytes(text)[...]) == nil)
    }

    @Test(
        arguments: [
            ("GET", #"If-None-Match: "a""#, 304), ("HEAD", #"If-None-Match: W/"a""#, 304),
            ("GET", "If-None-Match: *", 304),
            ("GET", #"If-None-Match: "x,y" , "a""#, 304), ("GET", #"If-None-Match: "A""#, nil),
            ("GET", "If-None-Match: a", nil),
            ("POST", #"If-None-Match: "a""#, 412), ("GET", #"If-Match: "b", "a""#, nil), ("GET", "If-Match: *", nil),
            ("GET", #"If-Match: W/"a""#, 412), ("GET", "If-Match: \"b\"\r\nIf-None-Match: \"a\"", 412),
            ("GET", "If-Match: \"a\"\r\nIf-None-Match: \"a\"", 304), ("GET", "If-Match: \"b\"\r\nIf-Match: \"a\"", nil),
        ] as [(String, String, Int?)])
    func evaluatesPreconditions(method: String, headers: String, expected: Int?) throws {
        let head = try RequestHead(parsing: bytes("\(method) / HTTP/1.1\r\nHost: a\r\n\(headers)\r\n\r\n"))
        #expect(head.failedPrecondition(tag: #""a""#)?.code == expected)
    }

    @Test func decodesQueries() throws {
        let items = try URLDecoding.queryItems(bytes("a=1+%2B=2&&%C3%a9&a=")[...])
        #expect(items.map { [$0.name, $0.value] } == [["a", "1 +=2"], ["é", ""], ["a", ""]])
    }

    @Test(arguments: ["a=%", "a=%4", "a=%zz", "a=%FF", "%C0%AF=1", "a=%ED%A0%80"])
    func refusesQueries(query: String) {
        #expect(throws: Refusal.self) { try URLDecoding.queryItems(bytes(query)[...]) }
    }

    @Test func headerValuesCannotAddLines() {
        let response = Response(.noContent, headers: ["A": "b\r\nC: d\0"])
        #expect(response.head.text == "HTTP/1.1 204 No Content\r\nA: b%0D%0AC: d%00\r\n")
    }

    @Test func writesDates() {
        #expect(OutputBuffer.httpDate(784_111_777) == "Sun, 06 Nov 1994 08:49:37 GMT")
    }

    @Test(arguments: [0, 1, 20_000])
    func gzipRoundTripsUpToItsLimit(repeats: Int) throws {
        let plain = bytes("frames ") * repeats
        let packed = try #require(Gzip.compress(plain, level: 1))
        #expect(Array(packed.prefix(8)) == [0x1F, 0x8B, 8, 0, 0, 0, 0, 0], "no name and no time")
        #expect(try Gzip.decompress(packed + packed, limit: plain.count * 2) == plain + plain)
        for (input, limit, code) in [
            (packed, plain.count - 1, "body-too-large"), (Array(packed.dropLast()), .max, "invalid-gzip"),
            (packed + bytes("junk"), .max, "invalid-gzip"),
        ] {
            #expect(#expect(throws: Refusal.self) { try Gzip.decompress(input, limit: limit) }?.code == code)
        }
    }
}

struct MultipartFormTests {
    static let named = "Content-Disposition: form-data; name=a"
    static let form = "intro\r\n--b \r\n\(named)\r\nA: b\r\n\r\n1\r\n-\r\n\r\n--b\r\n\(named)\r\n\r\n\r\n--b--\r\noutro"

    func parts(_ body: [UInt8]) throws -> [FormPart] {
        try MultipartForm.parts(of: body, type: #require(MediaType(bytes("multipart/form-data; boundary=b")[...])))
    }

    @Test func keepsContentExactly() throws {
        #expect(try parts(bytes(Self.form)).map(\.content.text) == ["1\r\n-\r\n", ""])
    }

    @Test(arguments: [
        (#"filename="a/b;é.xml""#, "a/b;é.xml"), (#"filename="%22a%22 50%25""#, #""a" 50%25"#),
        (#"filename="C:\dir\a.xml""#, #"C:\dir\a.xml"#), (#"filename="a\"b""#, #"a"b"#),
        ("filename=a; filename*=UTF-8''%C3%A9", "é"),
    ])
    func readsFileNames(parameter: String, expected: String) throws {
        #expect(try parts(bytes("--b\r\n\(Self.named); \(parameter)\r\n\r\n\r\n--b--")).first?.fileName == expected)
    }

    @Test(arguments: [
        ("text", "not in the body"), ("--b\n\(named)\n\n1\n--b--", "CRLF"),
        ("--b\r\n\(named)\r\n\r\n1", "closing boundary"), ("--b\r\n\r\n1\r\n--b--", "no name"),
        ("--b\r\n\(named)\r\n1\r\n--b--", "blank line"),
        ("--b\r\n\(named)\r\nContent-Transfer-Encoding: base64\r\n\r\nAA==\r\n--b--", "'base64'"),
    ])
    func namesTheFault(body: String, words: String) {
        #expect(#expect(throws: Refusal.self) { try parts(bytes(body)) }?.message.contains(words) == true)
    }

    @Test func mutatedFormsAreReadOrRefused() {
        var random = SeededGenerator(seed: 7578)
        let outcomes = (0..<1500).map { _ in
            var body = bytes(Self.form)
            for _ in 0..<random.pick([1, 2, 6]) { body.mutate(using: &random) }
            return (try? parts(body)) != nil
        }
        #expect(Set(outcomes) == [true, false])
    }
}

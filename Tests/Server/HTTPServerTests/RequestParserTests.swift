import TestSupport
import Testing

@testable import HTTPServer

struct RequestParserTests {
    struct Parsed: Equatable {
        var requests: [Request] = []
        var refusal: Refusal?
    }

    static let chunked = "Transfer-Encoding: chunked"

    static let accepted: [(wire: String, path: String, query: String, body: String)] = [
        (wire("GET /a/b?c=d?e"), "/a/b", "c=d?e", ""),
        ("\r\n\r\nGET / HTTP/1.0\r\n\r\n", "/", "", ""),
        ("GET /é HTTP/1.9\r\nhOsT:[::1]:80\r\nEmpty:\r\n\r\n", "/é", "", ""),
        (wire("GET HTTP://example.test:80/a?b"), "/a", "b", ""),
        (wire("GET http://example.test?b"), "/", "b", ""),
        (wire("OPTIONS *"), "*", "", ""),
        (wire("POST /", "Content-Length: \t005 ", body: "hello"), "/", "", "hello"),
        (wire("POST /", chunked, body: "2\r\nhe\r\n003 ;a=\"b;c\"\r\nllo\r\n0\r\nA: b\r\n\r\n"), "/", "", "hello"),
        (wire("POST /", "transfer-encoding: Chunked", body: "A\r\n0123\r\n6789\r\n0\r\n\r\n"), "/", "", "0123\r\n6789"),
    ]

    static let long = String(repeating: "a", count: 300)

    static let refused: [(wire: String, status: Int)] = [
        ("GET /\r\n\r\n", 400), ("GET  / HTTP/1.1\r\n\r\n", 400), ("GET / http/1.1\r\n\r\n", 400),
        ("GET / HTTP/1.1\n\n", 400), ("GET / HTTP/1.10\r\n\r\n", 400), ("\u{16}\u{3}\u{1}", 400),
        ("GET / HTTP/1.1\r\n\r\n", 400), ("GET / HTTP/1.1\r\nHost: a b\r\n\r\n", 400),
        ("GET / HTTP/1.1\r\nHost: a:b\r\n\r\n", 400), ("PRI * HTTP/2.0\r\n\r\n", 505),
        (String(repeating: "\r\n", count: 20), 400),
        (wire("GET a"), 400), (wire("GET *"), 400), (wire("GET /a b"), 400), (wire("GET /a#b"), 400),
        (wire("GET http://user@host/"), 400), (wire("GET ftp://host/"), 400), (wire("CONNECT a:1"), 501),
        (wire("GET /", "Host: other"), 400), (wire("GET /", "A : b"), 400), (wire("GET /", ": b"), 400),
        (wire("GET /", "A: b", " folded"), 400), (wire("GET /", "A: b\rc"), 400), (wire("GET /", "A: \0"), 400),
        (wire("POST /", "Content-Length: +5"), 400), (wire("POST /", "Content-Length: 1, 1"), 400),
        (wire("POST /", "Content-Length:"), 400), (wire("POST /", "Content-Length: 1", "Content-Length: 1"), 400),
        (wire("POST /", "Content-Length: 101"), 413), (wire("POST /", "Content-Length: 18446744073709551617"), 413),
        (wire("POST /", "Content-Length: 1", chunked), 400), (wire("POST /", chunked, chunked), 400),
        (wire("POST /", "Transfer-Encoding:"), 400), (wire("POST /", "Transfer-Encoding: chunked, gzip"), 400),
        (wire("POST /", "Transfer-Encoding: gzip, chunked"), 501), ("POST / HTTP/1.0\r\n\(chunked)\r\n\r\n", 400),
        (wire("POST /", chunked, body: "0x1\r\n"), 400), (wire("POST /", chunked, body: "\r\n"), 400),
        (wire("POST /", chunked, body: "1\na"), 400), (wire("POST /", chunked, body: "1;a\nb\r\n"), 400),
        (wire("POST /", chunked, body: "1\r\nab\r\n"), 400), (wire("POST /", chunked, body: "0\r\nGET /\r\n"), 400),
        (wire("POST /", chunked, body: "10000000000000001\r\n"), 413),
        (wire("POST /", chunked, body: "1\r\na\r\n64\r\n"), 413),
        (wire("POST /", chunked, body: "1;\(long)"), 431), (wire("POST /", chunked, body: "0\r\nA: \(long)"), 431),
        (wire("GET /\(long)"), 414), (wire("GET /", "A: \(long)"), 431), (wire("GET /", "Expect: more"), 417),
        (wire("POST /", "Content-Encoding: br"), 415), (wire("POST /", "Content-Encoding: gzip, gzip"), 415),
    ]

    func parse(_ input: [UInt8], headLimit: Int = 256, pieceSize: () -> Int = { .max }) -> Parsed {
        var parser = RequestParser(headLimit: headLimit)
        var parsed = Parsed()
        input.withUnsafeBytes { all in
            var rest = all
            while !rest.isEmpty, parsed.refusal == nil {
                var piece = rest.take(pieceSize())
                do throws(Refusal) {
                    while let message = try parser.parse(&piece, bodyLimit: { _ in 100 }) {
                        parsed.requests.append(message.request)
                    }
                } catch {
                    parsed.refusal = error
                }
            }
        }
        return parsed
    }

    @Test(arguments: accepted)
    func readsRequests(wire: String, path: String, query: String, body: String) {
        let parsed = parse(bytes(wire + wire))
        #expect(parsed.refusal == nil)
        let found = parsed.requests.map { [$0.head.path.text, $0.head.query.text, $0.body.text] }
        #expect(found == [[path, query, body], [path, query, body]])
    }

    @Test(arguments: refused)
    func refuses(wire: String, status: Int) {
        let parsed = parse(bytes(wire))
        #expect(parsed.refusal?.status.code == status)
        #expect(parsed.requests.isEmpty)
    }

    @Test func headLimitIsExact() {
        let request = bytes(wire("GET /"))
        #expect(parse(request, headLimit: request.count).requests.count == 1)
        #expect(parse(request, headLimit: request.count - 1).refusal?.status == .headerFieldsTooLarge)
    }

    @Test func findsAndJoinsHeaders() throws {
        let text = wire("PUT http://a:1/b?c", "Accept: x ", "X-Id: 1", "ACCEPT:y")
        let head = try #require(parse(bytes(text)).requests.first?.head)
        #expect(head[.accept]?.text == "x, y")
        #expect(head[.origin] == nil)
        #expect([head.methodName, head.target.text, head.authority?.text] == ["PUT", "/b?c", "a:1"])
    }

    @Test(arguments: HeaderName.allCases)
    func knowsEachHeaderByItsWholeName(name: HeaderName) {
        let spelling = "\(name.spelling)"
        let spellings = [spelling.uppercased(), spelling.lowercased(), spelling.dropLast() + "_", spelling + "s"]
        #expect(spellings.map { bytes($0).withUnsafeBytes(HeaderName.init) } == [name, name, nil, nil])
    }

    @Test func aRequestRepeatsOnlyItsEqual() throws {
        func request(
            _ line: String = "POST /a?b", type: String = "a/b", coding: String = "gzip", other: String = "",
            body: String = "0123456789abcdefghi"
        ) throws -> Request {
            let headers = ("Other: \(other)", "Content-Type: \(type)", "Accept-Encoding: \(coding)")
            let text = wire(line, headers.0, headers.1, headers.2, "Content-Length: \(body.utf8.count)", body: body)
            return try #require(parse(bytes(text)).requests.first)
        }
        let (first, twin) = (try request(), try request(other: "moves the rest"))
        #expect(first.repeats(twin) && first.checksum == twin.checksum)
        for stranger in try [
            request("GET /a?b"), request("POST /a?c"), request(type: "a/c"), request(coding: "zstd"),
            request(body: "0123456789abcdefghj"), request(body: ""),
        ] {
            #expect(!first.repeats(stranger) && !stranger.repeats(first))
        }
    }

    @Test func tokensAreThoseOfTheGrammar() {
        let expected = "!#$%&'*+-.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ^_`abcdefghijklmnopqrstuvwxyz|~"
        #expect((UInt8.min...UInt8.max).filter(\.isToken).text == expected)
    }

    @Test func anySplitOfMutatedInputGivesTheSameResult() {
        var random = SeededGenerator(seed: 9112)
        let (good, bad) = (Self.accepted.map(\.wire), Self.refused.map(\.wire))
        for _ in 0..<2000 {
            var input = bytes(random.pick(good) + random.pick(random.pick([good, bad])))
            for _ in 0..<random.pick([0, 1, 1, 2, 5]) { input.mutate(using: &random) }
            let largest = random.pick([1, 3, 40])
            #expect(parse(input) { Int.random(in: 1...largest, using: &random) } == parse(input), "\(input)")
        }
    }
}

extension [UInt8] {
    /// Inserts, replaces or removes a few bytes, with a bias towards those that mean something in HTTP.
    mutating func mutate(using random: inout SeededGenerator) {
        let start = Int.random(in: 0...count, using: &random)
        let end = Swift.min(count, start + random.pick([0, 1, 1, 4]))
        let noise = [UInt8.random(in: 0...255, using: &random)]
        let syntax = ["", "\r", "\n", "\r\n", " ", ":", ";", "\"", "\\", "%", "=", "-", "0", "f", "?"]
        replaceSubrange(start..<end, with: random.pick(syntax.map { Array($0.utf8) } + [noise, noise]))
    }
}

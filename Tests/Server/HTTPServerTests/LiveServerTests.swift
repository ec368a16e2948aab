import HTTPServer
import LoopbackClient
import Testing

@Suite(.serialized)
struct LiveServerTests {
    @Test func servesCurlOverOneConnection() throws {
        try withServer { server in
            let curl = server.curl()
            let upload = bytes("0123456789") * 200_000
            #expect(try curl.post("/", .json("{}")).text == "{}")
            #expect(try curl.post("/pooled", .raw(upload)).body == upload)
            #expect(try curl.post("/", .raw(upload), headers: ["Transfer-Encoding: chunked"]).body == upload)
            #expect(try curl.post("/gzip", .text("hello"), compressed: true).text == "hello")
            let packed = try #require(Gzip.compress(upload, level: 1))
            #expect(try curl.post("/", .raw(packed), headers: ["Content-Encoding: gzip"]).body == upload)
            let head = try curl.send("HEAD", "/large")
            #expect(head.headers["content-length"] == "8388608")
            #expect(head.headers["date"]?.hasSuffix(" GMT") == true)
            #expect(try curl.get("/unchanged").headers["content-length"] == nil)
            #expect(try curl.get("/dropped").status == 500)
            let form = try curl.post(
                "/form", .form([.init("a", text: ""), .init("f", fileName: "d/\"é\"", text: "x")]))
            #expect(form.text == "a|-|\nf|d/\"é\"|x")
            #expect(curl.connectionsMade == 1)
            #expect(eventually { server.server.heldBytes == 0 })
        }
    }

    @Test(.enabled(if: (try? TestServer(host: "::1")) != nil, "needs IPv6 on loopback"))
    func servesIPv6() throws {
        let server = try TestServer(host: "[::1]")
        defer { withExtendedLifetime(server) {} }
        #expect(try CurlClient(port: server.server.port, ipv6: true).post("/", .text("six")).text == "six")
    }

    @Test func namesAPortInUse() throws {
        try withServer { first in
            let error = #expect(throws: SystemError.self) {
                try Server(port: first.server.port, pool: first.routes.pool, handler: first.routes)
            }
            #expect(error?.description == "cannot listen on 127.0.0.1:\(first.server.port): Address already in use")
        }
    }

    @Test func answersAPipelineInOrderAfterHalfClose() throws {
        try withServer { server in
            let paths = (0..<900).map { $0 % 300 == 7 ? "/large" : ["/medium", "/pooled", "/"][$0 % 3] }
            let client = try server.connect(sending: paths.enumerated().map { wire("GET \($1)?\($0)") }.joined())
            client.finishSending()
            for (index, path) in paths.enumerated() {
                let response = try client.readResponse()
                switch path {
                case "/large": try #require((response.body == TestServer.Routes.large.body) as Bool)
                case "/medium": try #require(response.body.count == 16_000)
                default: try #require(response.headers["query"] == "\(index)")
                }
            }
            #expect(try client.isClosedByServer())
        }
    }

    @Test func holdsOneResponseForAClientThatDoesNotRead() throws {
        try withServer { server in
            let client = try server.connect(sending: String(repeating: wire("GET /large"), count: 50))
            #expect(eventually { server.server.heldBytes > 0 })
            #expect(try server.curl().get("/").status == 200)
            #expect(server.server.heldBytes < 9 << 20)
            client.resetOnClose()
            _ = consume client
            #expect(eventually { server.server.heldBytes == 0 && server.server.openConnections == 0 })
        }
    }

    @Test(arguments: [
        ("GET / HTTP/1.0\r\n\r\n", "close"), ("GET / HTTP/1.0\r\nConnection: Keep-Alive\r\n\r\n", "keep-alive"),
        (wire("GET /", "Connection: x, close"), "close"), (wire("GET /"), nil),
        (wire("POST /", "Content-Length: 5", "Transfer-Encoding: chunked", body: "0\r\n\r\n"), "close"),
    ])
    func keepsOrClosesTheConnection(request: String, header: String?) throws {
        try withServer { server in
            let client = try server.connect(sending: request + request)
            #expect(try client.readResponse().headers["connection"] == header)
            #expect(try client.isClosedByServer() == (header == "close"))
        }
    }

    @Test func invitesOnlyABodyThatFits() throws {
        try withServer { server in
            let client = try server.connect(sending: wire("POST /small", "Expect: 100-continue", "Content-Length: 4"))
            #expect(try client.readResponse().status == 100)
            try client.send("body")
            #expect(try client.readResponse().text == "body")
            try client.send(wire("POST /small", "Expect: 100-continue", "Content-Length: 5"))
            let refusal = try client.readResponse()
            #expect(refusal.status == 413)
            #expect(refusal.headers["path"] == "/small")
        }
    }

    @Test func refusalReachesAClientThatIsStillSending() throws {
        try withServer { server in
            let client = try server.connect(sending: wire("POST /", "Content-Length: 9000000"))
            try client.send([UInt8](repeating: 0, count: 9_000_000))
            #expect(try client.readResponse().text == "the body is over the limit of 8 MiB")
            #expect(try client.isClosedByServer())
        }
    }

    @Test func refusesBadContentCodings() throws {
        try withServer(with: [\.bodyBytes], setTo: 4096) { server in
            let curl = server.curl()
            let packed = try #require(Gzip.compress([UInt8](repeating: 0, count: 1 << 20), level: 9))
            let tooLarge = try curl.post("/", .raw(packed), headers: ["Content-Encoding: gzip"])
            #expect(tooLarge.text == "the inflated body is over the limit of 4 KiB")
            #expect(try curl.post("/", .text("plain"), headers: ["Content-Encoding: gzip"]).status == 400)
            let unknown = try curl.post("/", .text("plain"), headers: ["Content-Encoding: br"])
            #expect(unknown.status == 415)
            #expect(unknown.headers["accept-encoding"] == "gzip")
        }
    }

    @Test func refusesATruncatedRequest() throws {
        try withServer { server in
            let client = try server.connect(sending: wire("POST /", "Content-Length: 5", body: "he"))
            client.finishSending()
            #expect(try client.readResponse().status == 400)
        }
    }

    @Test func slowHeadersTimeOut() throws {
        try withServer(with: [\.headTime], setTo: .milliseconds(50)) { server in
            let silent = try server.connect()
            #expect(try silent.isClosedByServer())
            // On a busy machine the limit can pass before the first byte is sent, and then nothing is said.
            let answered = eventually {
                (try? server.connect(sending: "GET / HT").readResponse())?.text
                    == "the request's headers did not arrive within the limit of 50 ms"
            }
            #expect(answered)
        }
    }

    @Test func slowBodiesSlowReadersAndIdlersTimeOut() throws {
        let brief = Duration.milliseconds(50)
        try withServer(with: [\.bodyTime, \.responseTime, \.idleTime, \.lingerTime], setTo: brief) {
            let slowReader = try $0.connect(sending: String(repeating: wire("GET /large"), count: 8))
            let slowSender = try $0.connect(sending: wire("POST /", "Content-Length: 5", body: "he"))
            let idler = try $0.connect(sending: wire("GET /"))
            #expect(try slowSender.readResponse().status == 408)
            #expect(try idler.readResponse().status == 200)
            #expect(try idler.isClosedByServer())
            let server = $0.server
            #expect(eventually { server.openConnections == 0 && server.heldBytes == 0 })
            withExtendedLifetime((slowReader, slowSender)) {}
        }
    }

    @Test func limitsConnections() throws {
        try withServer(with: [\.connections], setTo: 1) { server in
            let first = try server.connect(sending: wire("GET /"))
            #expect(try first.readResponse().status == 200)
            let refusal = try server.curl().get("/")
            #expect(refusal.text == "the server is at its limit of 1 open connections")
            #expect(refusal.headers["retry-after"] == "1")
            first.finishSending()
            #expect(eventually { server.server.openConnections == 0 })
            #expect(try server.curl().get("/").status == 200)
        }
    }

    @Test func aStreamHoldsItsHeadUntilItEnds() throws {
        try withServer(with: [\.heldBytes], setTo: 30_000) { server in
            let request = wire("GET /stream?" + String(repeating: "a", count: 20_000))
            let first = try server.connect(sending: request)
            #expect(try first.readText(through: "\r\n\r\n").hasPrefix("HTTP/1.1 200"))
            #expect(eventually { server.server.heldBytes == request.utf8.count })
            #expect(try server.connect(sending: request).readResponse().headers["code"] == "memory-full")
            first.finishSending()
            #expect(eventually { server.server.heldBytes == 0 })
        }
    }

    @Test func limitsMemoryHeldAtOnce() throws {
        try withServer(with: [\.heldBytes], setTo: 300_000) { server in
            let body = [UInt8](repeating: 0, count: 200_000)
            let first = try server.connect(sending: wire("POST /parked", "Content-Length: \(body.count)"))
            try first.send(body)
            let responder = try #require(server.nextParked())
            #expect(try server.curl().post("/", .raw(body)).headers["code"] == "memory-full")
            #expect(try server.curl().get("/large").status == 503)
            #expect(try server.curl().get("/").status == 200)
            responder.send(Response(.ok, text: "first"))
            responder.send(Response(.ok, text: "ignored"))
            #expect(try first.readResponse().text == "first")
            #expect(try server.curl().post("/", .raw(body)).status == 200)
        }
    }
}

import HTTPServer
import Locking
import LoopbackClient

func bytes(_ text: String) -> [UInt8] { Array(text.utf8) }

/// A request with a `Host`, the given header lines, and no framing but what those lines say.
func wire(_ line: String, _ headers: String..., body: String = "") -> String {
    (["\(line) HTTP/1.1", "Host: test"] + headers + ["", body]).joined(separator: "\r\n")
}

/// A live server on a free loopback port, for as long as a test holds it.
final class TestServer: Sendable {
    struct Routes: RequestHandler {
        static let large = Response(
            .ok, body: Array(repeatElement(bytes("0123456789abcde\n"), count: 64).joined()) * 8192)

        let pool: WorkerPool
        let parked = Locked<[Responder]>([])

        func reply(to request: Request) -> Reply {
            let echo = Response(.ok, headers: ["Query": request.head.query.text], body: request.body)
            switch request.head.path.text {
            case "/large": return .now(Self.large)
            case "/medium": return .now(Response(.ok, body: Array(Self.large.body.prefix(16_000))))
            case "/unchanged": return .now(Response(.notModified, body: [1]))
            case "/stream": return .stream(Response(streamWithHeaders: [:]), heartbeat: []) { _ in }
            case "/dropped": return .later { _ in }
            case "/parked": return .later { responder in parked.withLock { $0.append(responder) } }
            case "/gzip":
                let body = Gzip.compress(request.body, level: 1) ?? []
                return .now(Response(.ok, headers: ["Content-Encoding": "gzip"], body: body))
            case "/form":
                let parts = request.head[.contentType].flatMap(MediaType.init).flatMap {
                    try? MultipartForm.parts(of: request.body, type: $0)
                }
                let lines = (parts ?? []).map { "\($0.name)|\($0.fileName ?? "-")|\($0.content.text)" }
                return .now(Response(.ok, text: lines.joined(separator: "\n")))
            case "/pooled":
                return .later { responder in pool.submit({ responder.send(echo) }, orRefuse: responder.refuse) }
            default: return .now(echo)
            }
        }

        func bodyLimit(for head: RequestHead) -> Int? { head.path.equals("/small") ? 4 : nil }

        func response(for refusal: Refusal, to head: RequestHead?) -> Response {
            Response(
                refusal.status, headers: ["Code": refusal.code, "Path": head?.path.text ?? "unknown"],
                body: bytes(refusal.message))
        }
    }

    let server: Server
    let routes: Routes

    init(host: String = "127.0.0.1", adjust: (inout ServerLimits) -> Void = { _ in }) throws {
        var limits = ServerLimits()
        (limits.headTime, limits.lingerTime) = (.seconds(60), .seconds(60))
        adjust(&limits)
        routes = Routes(pool: try WorkerPool(workers: 2))
        server = try Server(host: host, port: 0, limits: limits, loops: 2, pool: routes.pool, handler: routes)
    }

    deinit {
        server.shutDown(within: .zero)
        routes.pool.shutDown()
    }

    func curl() -> CurlClient { CurlClient(port: server.port) }

    func connect(sending text: String = "") throws -> RawClient {
        let client = try RawClient(port: server.port)
        try client.send(text)
        return client
    }

    /// Waits for a request to `/parked`.
    func nextParked() -> Responder? {
        _ = eventually { routes.parked.withLock { !$0.isEmpty } }
        return routes.parked.withLock { $0.popLast() }
    }
}

/// Keeps the server alive to the end of the test, whenever it was last mentioned.
func withServer<Limit>(
    with limits: [WritableKeyPath<ServerLimits, Limit>], setTo value: Limit, test: (TestServer) throws -> Void
) throws {
    let server = try TestServer { for limit in limits { $0[keyPath: limit] = value } }
    try withExtendedLifetime(server) { try test(server) }
}

func withServer(test: (TestServer) throws -> Void) throws {
    try withServer(with: [], setTo: 0, test: test)
}

func * (pattern: [UInt8], count: Int) -> [UInt8] {
    (0..<count).reduce(into: []) { result, _ in result += pattern }
}

import Documents
import FramewrightKit
import HTTPServer
import Hosting
import LoopbackClient
import Service
import SourceText

/// The real service on a free loopback port, and a libcurl client of it.
struct LiveService {
    let curl: CurlClient
    let port: UInt16
    let pool: WorkerPool

    static func run(
        limits: Limits = Limits(), serverLimits: ServerLimits = ServerLimits(), cacheBytes: Int = 16 << 20,
        test: (LiveService) throws -> Void
    ) throws {
        let pool = try WorkerPool(workers: 1, queuePerWorker: 1, waitLimit: .seconds(60))
        defer { pool.shutDown() }
        var options = Service.Options()
        options.cacheBytes = cacheBytes
        let service = Service(
            pipeline: Pipeline(limits: limits), pool: pool, mounts: try Mounts(limits: limits), options: options)
        let server = try Server(port: 0, limits: serverLimits, loops: 1, pool: pool, handler: service)
        defer { server.shutDown(within: .zero) }
        try test(LiveService(curl: CurlClient(port: server.port), port: server.port, pool: pool))
    }

    func frames(_ body: CurlClient.Body, query: String = "", headers: [String] = []) throws -> ClientResponse {
        try curl.post("/v1/frames?\(query)", body, headers: headers, compressed: true)
    }
}

extension ClientResponse {
    var json: JSONValue? { try? JSONValue.parse(SourceFile(name: "answer", text: text), nesting: 1024) }
    var rootWidth: Double? { json?["root"]?["frame"]?["width"]?.number }
    var isHit: Bool? { ["framewright; hit": true, "framewright; fwd=miss": false][headers["cache-status"] ?? ""] }
}

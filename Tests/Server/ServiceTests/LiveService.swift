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
    let background: WorkerPool
    let server: Server

    static func run(
        limits: Limits = Limits(), serverLimits: ServerLimits = ServerLimits(), cacheBytes: Int = 16 << 20,
        mounts: [String: String] = [:],
        test: (LiveService) throws -> Void
    ) throws {
        let pool = try WorkerPool(workers: 1, queuePerWorker: 1, waitLimit: .seconds(60))
        defer { pool.shutDown() }
        let background = try WorkerPool(workers: 2, queuePerWorker: 1, waitLimit: .seconds(60), yieldingTo: pool)
        defer { background.shutDown() }
        var options = Service.Options()
        options.cacheBytes = cacheBytes
        let service = Service(
            pipeline: Pipeline(limits: limits, checkBytes: cacheBytes), pool: pool, background: background,
            mounts: try Mounts(mounts, limits: limits), options: options)
        let server = try Server(port: 0, limits: serverLimits, loops: 1, pool: pool, handler: service)
        defer { server.shutDown(within: .zero) }
        try test(
            LiveService(
                curl: CurlClient(port: server.port), port: server.port, pool: pool, background: background,
                server: server))
    }

    /// The value of a sample in `/metrics`, by its name without `framewright_`.
    func metric(_ name: String) throws -> Int? {
        let lines = try curl.get("/metrics").text.split(separator: "\n")
        return lines.first { $0.hasPrefix("framewright_\(name) ") }?.split(separator: " ").last.flatMap { Int($0) }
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

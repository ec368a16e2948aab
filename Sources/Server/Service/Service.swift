import CServiceFiles
import FramewrightKit
import HTTPServer
import SourceText

/// Framewright's routes. Probes and cache hits are answered on the I/O loop, and everything else on a worker.
package final class Service: RequestHandler {
    /// The largest body that the I/O loop takes the time to look up.
    private static let largestBodyOnLoop = 64 << 10
    private static let healthy = Response(.ok, text: "ok\n").addingHeader("Cache-Control", "no-store")
    private static let description: Answer = {
        var count = 0
        let start = fw_openapi_yaml(&count)
        return Answer(Array(UnsafeBufferPointer(start: start, count: count)), as: "application/yaml")
    }()

    private let pipeline: Pipeline
    private let pool: WorkerPool
    private let responses: ResponseCache
    private let shortcuts: RequestIndex
    /// Has been given what every answer depends on.
    private let hasher: ContentHasher

    /// - Parameter cacheBytes: For responses and the requests that lead to them. With 0 none is kept.
    package init(pipeline: Pipeline, pool: WorkerPool, cacheBytes: Int) {
        self.pipeline = pipeline
        self.pool = pool
        responses = ResponseCache(capacity: cacheBytes - cacheBytes / 8)
        shortcuts = RequestIndex(capacity: cacheBytes / 8)
        var hasher = ContentHasher()
        hasher.add("\(pipeline.fingerprint) \(Gzip.zlibVersion) \(Representation.gzipLevel)")
        self.hasher = hasher
    }

    package func reply(to request: Request) -> Reply {
        let head = request.head
        let isSmall = request.body.count <= Self.largestBodyOnLoop
        if isSmall, let key = shortcuts.key(for: request), let known = responses.representation(for: key) {
            return .now(known.response(to: head, isHit: true))
        }
        guard let endpoint = Endpoint(path: head.path) else { return .now(Response(.notFound(head.path), to: head)) }
        guard endpoint.allows(head.method) else {
            let problem = Problem.wrongMethod(head.methodName, allowed: endpoint.allowedMethods)
            return .now(Response(problem, to: head).addingHeader("Allow", endpoint.allowedMethods))
        }
        if endpoint == .health { return .now(Self.healthy) }
        return .later { [self] responder in
            pool.submit {
                self.serve(request, at: endpoint, remembering: isSmall, to: responder)
            } orRefuse: {
                responder.refuse($0)
            }
        }
    }

    package func bodyLimit(for head: RequestHead) -> Int? {
        // Most bodies are small, and their type need not be parsed here.
        guard head[.contentLength]?.count ?? .max > 6 else { return nil }
        return head.hasArchive ? pipeline.limits.archiveBytes : nil
    }

    package func response(for refusal: Refusal, to head: RequestHead?) -> Response {
        Response(Problem(refusal), to: head)
    }

    private func serve(_ request: Request, at endpoint: Endpoint, remembering: Bool, to responder: Responder) {
        let head = request.head
        var hasher = hasher
        var fields: Fields?
        if case .route(let route) = endpoint {
            do { fields = try Fields(request, for: route, limits: pipeline.limits) } catch {
                return responder.send(Response(error, to: head))
            }
        }
        if let fields { hasher.add(fields) } else { hasher.add(bytes: Self.description.body) }

        let key = ResponseKey(content: hasher.finalize(), isGzipped: Negotiation.prefersGzip(head[.acceptEncoding]))
        if remembering { shortcuts.remember(request, as: key) }
        responses.obtain(key) { () throws(Problem) in
            try fields.map(pipeline.answer) ?? Self.description
        } then: { outcome, isHit in
            switch outcome {
            case .success(let representation): responder.send(representation.response(to: head, isHit: isHit))
            case .failure(let problem): responder.send(Response(problem, to: head))
            }
        }
    }
}

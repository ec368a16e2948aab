import CLinux
import Documents
import FramewrightKit
import HTTPServer
import Hosting
import Locking
import OpenAPIFile
import SourceText

/// Framewright's routes. Probes and cache hits are answered on the I/O loop, and everything else on a worker.
///
/// Long work, such as the check of a project, has workers of its own, so that no short request waits behind it.
package final class Service: RequestHandler {
    package struct Options: Sendable {
        /// For responses and the requests that lead to them. With 0 none is kept.
        package var cacheBytes: Int = 128 << 20
        /// For hosted answers. This lets a CDN keep them, and makes it ask each time whether they still stand.
        package var cacheControl = "no-cache"
        package var access = AccessPolicy()
        package var log = Log()

        package init() {}
    }

    /// The largest body that the I/O loop takes the time to look up.
    private static let largestBodyOnLoop = 64 << 10
    private static let healthy = Response(.ok, text: "ok\n").addingHeader("Cache-Control", "no-store")
    private static let description: Answer = {
        var count = 0
        let start = fw_openapi_yaml(&count)
        return Answer(Array(UnsafeBufferPointer(start: start, count: count)), as: "application/yaml")
    }()

    private let limits: Limits
    private let pool: WorkerPool
    private let background: WorkerPool
    private let mounts: Mounts
    private let access: AccessPolicy
    private let log: Log
    private let answering: Answering
    private let shortcuts: RequestIndex
    private let watchers: Watchers
    private let metrics = Metrics()
    private let isDraining = Locked(false)

    /// - Parameter background: For long work.
    package init(pipeline: Pipeline, pool: WorkerPool, background: WorkerPool, mounts: Mounts, options: Options) {
        self.background = background
        (limits, self.pool, self.mounts, access, log) = (pipeline.limits, pool, mounts, options.access, options.log)
        answering = Answering(
            pipeline: pipeline, cacheBytes: options.cacheBytes - options.cacheBytes / 8,
            hostedCacheControl: options.cacheControl)
        shortcuts = RequestIndex(capacity: options.cacheBytes / 8)
        watchers = Watchers(mounts: mounts, pool: pool, answering: answering)
    }

    /// Makes `/readyz` fail, so that a load balancer sends no more. Requests are still served.
    package func beginDraining() { isDraining.withLock { $0 = true } }

    package func interception(of head: RequestHead) -> Response? { access.interception(of: head) }

    package func reply(to request: Request) -> Reply {
        let head = request.head
        let isConditionalPost = head.method == .post && head.hasPreconditions
        if request.body.count <= Self.largestBodyOnLoop, !isConditionalPost,
            let destination = shortcuts.destination(of: request),
            let known = answering.responses.representation(for: destination.key)
        {
            head.tag = destination.endpoint
            metrics.countLookup(isHit: true)
            return .now(known.response(to: head, isHit: true))
        }
        guard let endpoint = Endpoint(path: head.path) else { return .now(Response(.notFound(head.path), to: head)) }
        guard endpoint.allows(head) else {
            let problem = Problem.wrongMethod(head.methodName, allowed: endpoint.allowedMethods)
            return .now(Response(problem, to: head).addingHeader("Allow", endpoint.allowedMethods))
        }
        switch endpoint {
        case .readiness where isDraining.withLock({ $0 }): return .now(response(for: .shuttingDown, to: head))
        case .health, .readiness: return .now(Self.untagged(Self.healthy, to: head))
        case .metrics:
            let figures = metrics.response(
                pool: pool, background: background, answering: answering, watchers: watchers.count)
            return .now(Self.untagged(figures, to: head))
        case .playground: return .now(Playground.response(to: head))
        case .watch: return watchers.reply(to: request)
        case .openAPI, .route, .hosted, .layouts, .mounts:
            return .later { [self] responder in
                let pool = isLong(request, at: endpoint) ? background : pool
                submit(to: pool, for: responder) {
                    do throws(Problem) { try self.serve(request, at: endpoint, on: pool, to: responder) } catch {
                        responder.send(Response(error, to: head))
                    }
                }
            }
        }
    }

    /// Whether it takes long even to gather what the request is about.
    private func isLong(_ request: Request, at endpoint: Endpoint) -> Bool {
        switch endpoint {
        case .route(let route): request.hasArchive && (route == .check || request.body.count > Self.largestBodyOnLoop)
        case .hosted(.check): (try? Location(request.head))?.isNamedLikeLayout == false
        default: false
        }
    }

    private func submit(to pool: WorkerPool, for responder: Responder, _ work: @escaping @Sendable () -> Void) {
        pool.submit {
            if responder.isAwaited { work() }
        } orRefuse: {
            responder.refuse($0)
        }
    }

    package func isWorthStopping(_ head: RequestHead) -> Bool {
        head.hasArchive || [.route(.check), .hosted(.check)].contains(Endpoint(path: head.path))
    }

    package func bodyLimit(for head: RequestHead) -> Int? {
        // Most bodies are far under either limit, and their type need not be parsed here.
        guard head[.contentLength]?.count ?? .max > 6 || head.has(.contentEncoding) else { return nil }
        guard head.hasArchive else { return nil }
        // The server would inflate such a body whole.
        return head.has(.contentEncoding) && !head.hasEncodedTar ? limits.archiveBytes : limits.archiveBodyBytes
    }

    package func inflatesOwnBody(of head: RequestHead) -> Bool { head.hasEncodedTar }

    package func response(for refusal: Refusal, to head: RequestHead?) -> Response {
        Response(Problem(refusal), to: head)
    }

    package func willSend(_ response: inout Response, to head: RequestHead?, after elapsed: Duration) {
        let endpoint = head.flatMap { $0.tag ?? Endpoint(path: $0.path)?.index }
        metrics.count(endpoint, status: response.status, elapsed: elapsed)
        access.addCrossOriginHeaders(to: &response, for: head)
        log.record(&response, to: head, after: elapsed)
    }

    private func serve(_ request: Request, at endpoint: Endpoint, on pool: WorkerPool, to responder: Responder)
        throws(Problem)
    {
        func read(_ mount: String?, _ prepare: @escaping @Sendable (Project) throws(Problem) -> PendingAnswer)
            throws(Problem)
        {
            if let mount { try mounts.require(mount) }
            mounts.read(mount, on: pool, prepare) { [self] pending, validity in
                switch pending {
                case .success(let pending): answer(request, with: pending, validity: validity, on: pool, to: responder)
                case .failure(let problem): responder.send(Response(problem, to: request.head))
                }
            }
        }
        let (pipeline, limits) = (answering.pipeline, limits)
        if case .route = endpoint, request.head.method == .post,
            request.head.failedPrecondition(tag: nil, exists: false) != nil
        {
            throw .preconditionFailed
        }
        // Fields are parsed anew after each wait for an origin. They can weigh many times their body, which is all that
        // the server counts as held.
        switch endpoint {
        case .route(let route) where request.hasArchive:
            let fields = try Fields(request, for: route, limits: limits)
            let project = Project(try ArchiveTree(request.body, limits: limits), limits: limits)
            answer(
                request, with: try PendingAnswer(fields, inArchive: project, pipeline: pipeline, for: responder),
                on: pool, to: responder)
        case .route(let route) where mounts.hasOrigins && fw_find(request.body, request.body.count, "http", 4) >= 0:
            try read(nil) { project throws(Problem) in
                var fields = try Fields(request, for: route, limits: limits)
                try project.addImports(to: &fields)
                return try PendingAnswer(fields)
            }
        case .route(let route):
            answer(
                request, with: try PendingAnswer(Fields(request, for: route, limits: limits)), on: pool, to: responder)
        case .hosted(let route):
            let location = try Location(request.head)
            try read(location.mount) { [self] project throws(Problem) in
                let fields = try Fields(hosted: request, for: route, limits: limits)
                let pending = try PendingAnswer(fields, at: location, in: project, pipeline: pipeline, for: responder)
                try checkPreconditions(ofPost: request.head, to: route, at: location, in: project, for: responder)
                return pending
            }
        case .layouts:
            let location = try Location(request.head)
            try read(location.mount) { project throws(Problem) in try PendingAnswer(reading: location, in: project) }
        case .mounts:
            let list: JSONValue = ["mounts": .array(mounts.names.map(JSONValue.string))]
            answer(
                request, with: PendingAnswer(giving: Answer(list.bytes, as: "application/json")), on: pool,
                to: responder)
        default:
            answer(request, with: PendingAnswer(giving: Self.description), on: pool, to: responder)
        }
    }

    /// The preconditions of a POST are about what a GET of the same target would give.
    private func checkPreconditions(
        ofPost head: RequestHead, to route: Route, at location: Location, in project: Project, for responder: Responder
    ) throws(Problem) {
        guard head.method == .post, head.hasPreconditions else { return }
        var fields = Fields(for: route, limits: limits)
        try fields.read(hostedQueryOf: head)
        let pending = try PendingAnswer(fields, at: location, in: project, pipeline: answering.pipeline, for: responder)
        let key = answering.key(for: pending, isGzipped: Negotiation.prefersGzip(head[.acceptEncoding]), isHosted: true)
        if head.failedPrecondition(tag: key.tag) != nil { throw .preconditionFailed }
    }

    /// A response that has no entity tag, unless the request's preconditions ask for one.
    private static func untagged(_ response: Response, to head: RequestHead) -> Response {
        guard head.hasPreconditions, let status = head.failedPrecondition(tag: nil) else { return response }
        return status == .notModified
            ? Response(.notModified, headers: ["Cache-Control": "no-store"]) : Response(.preconditionFailed, to: head)
    }

    private func answer(
        _ request: Request, with pending: PendingAnswer, validity: Validity? = nil, on pool: WorkerPool,
        to responder: Responder
    ) {
        let head = request.head
        let key = answering.key(
            for: pending, isGzipped: Negotiation.prefersGzip(head[.acceptEncoding]),
            isHosted: validity != nil && head.method != .post)
        if request.body.count <= Self.largestBodyOnLoop { shortcuts.remember(request, as: key, while: validity) }
        let client = ResponseCache.Client { [metrics] outcome, isHit in
            metrics.countLookup(isHit: isHit)
            switch outcome {
            case .success(let representation): responder.send(representation.response(to: head, isHit: isHit))
            case .failure(let problem): responder.send(Response(problem, to: head))
            }
        } isWaiting: {
            responder.isAwaited
        }
        guard pending.isLong, pool !== background, answering.responses.representation(for: key) == nil else {
            return answering.answer(pending, as: key, on: pool, for: client)
        }
        submit(to: background, for: responder) { [self] in
            answering.answer(pending, as: key, on: background, for: client)
        }
    }
}

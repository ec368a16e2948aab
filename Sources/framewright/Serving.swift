import Dispatch
import FramewrightKit
import Glibc
import HTTPServer
import Service

/// `framewright serve`: runs until SIGTERM or SIGINT, and then finishes the requests in flight.
struct Serving {
    private static let defaultCacheBytes = 256 << 20

    let arguments: Arguments

    func run() throws(Problem) -> ExitStatus {
        let host = arguments.values(of: .host).last ?? "127.0.0.1"
        let port = UInt16(try arguments.count(.port, in: 0...65_535) ?? 8080)
        let drainTime = try arguments.duration(.drainTime) ?? .seconds(25)
        let limits = try serverLimits()
        // Responses and the results of checks get half of the bound. Without them, templates and text keep their usual share.
        let cacheBytes = try arguments.bytes(.cacheSize, atLeast: 0) ?? Self.defaultCacheBytes
        let checkBytes = cacheBytes / 16 * 3
        let pipeline = try arguments.pipeline(
            cacheBytes: (cacheBytes > 0 ? cacheBytes : Self.defaultCacheBytes) / 2, checkBytes: checkBytes)
        let workers = try arguments.count(.workers, in: 1...1024) ?? WorkerPool.coreCount
        let queue = try arguments.count(.maxQueue, in: 0...1_000_000) ?? 64
        let wait = try arguments.duration(.queueTime) ?? .seconds(10)

        let drainDelay = try arguments.seconds(.drainDelay) ?? 0
        let log = Log(recordsAccess: try arguments.isSet(.accessLog)) { _ = Console.send($0, to: STDERR_FILENO) }
        // Origins' files come out of the responses' half.
        let hasOrigins = arguments.values(of: .mount).contains { $0.contains("://") }
        let originBytes = hasOrigins ? (cacheBytes > 0 ? cacheBytes : Self.defaultCacheBytes) / 8 : 0
        let mounts = try arguments.mounts(limits: pipeline.limits, cacheBytes: originBytes, log: log)
        var options = Service.Options()
        options.cacheBytes = max(0, cacheBytes / 2 - checkBytes - originBytes)
        options.cacheControl = arguments.values(of: .cacheControl).last ?? options.cacheControl
        (options.access, options.log) = (try arguments.accessPolicy(listeningOn: host), log)

        let termination = TerminationSignal()
        let (service, server): (Service, Server)
        do {
            let pool = try WorkerPool(
                workers: workers, queuePerWorker: queue, waitLimit: wait, stackBytes: pipeline.limits.stackBytes)
            let background = try WorkerPool(
                workers: workers, queuePerWorker: queue, waitLimit: wait, stackBytes: pipeline.limits.stackBytes,
                yieldingTo: pool)
            service = Service(pipeline: pipeline, pool: pool, background: background, mounts: mounts, options: options)
            server = try Server(host: host, port: port, limits: limits, pool: pool, handler: service)
        } catch {
            throw .failure(error.description)
        }
        let shownHost = host.contains(":") && !host.hasPrefix("[") ? "[\(host)]" : host
        // A closed standard output is no reason not to serve.
        _ = try? Console.print("framewright \(Pipeline.version) is listening on http://\(shownHost):\(server.port)\n")
        termination.wait()
        log.write(.info, "draining")
        service.beginDraining()
        _ = DispatchSemaphore(value: 0).wait(timeout: .now() + drainDelay)
        server.shutDown(within: drainTime)
        log.write(.info, "stopped")
        log.flush()
        return .success
    }

    private func serverLimits() throws(Problem) -> ServerLimits {
        var limits = ServerLimits()
        limits.headBytes = try arguments.bytes(.maxHead) ?? limits.headBytes
        limits.bodyBytes = try arguments.count(.maxBody, in: 1...1024).map { $0 << 20 } ?? limits.bodyBytes
        limits.heldBytes = try arguments.bytes(.maxHeld) ?? limits.heldBytes
        limits.connections = try arguments.count(.maxConnections) ?? limits.connections
        limits.headTime = try arguments.duration(.headTime) ?? limits.headTime
        limits.bodyTime = try arguments.duration(.bodyTime) ?? limits.bodyTime
        limits.responseTime = try arguments.duration(.responseTime) ?? limits.responseTime
        limits.idleTime = try arguments.duration(.idleTime) ?? limits.idleTime
        return limits
    }
}

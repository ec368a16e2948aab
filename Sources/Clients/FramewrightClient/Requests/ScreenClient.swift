import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Asks a Framewright server for frames, and keeps the last good ones for when it has none to give.
public struct ScreenClient: Sendable {
    /// A frame tree, and where it came from.
    public struct Screen: Sendable {
        public enum Origin: Sendable {
            case server
            /// The cache, once the server had said that it still stands.
            case confirmedCache
            /// The cache, since the server is away or the layout is broken.
            case staleCache(because: any Error)
        }

        public let tree: FrameTree
        public let origin: Origin
    }

    public enum Update: Sendable {
        case frames(FrameTree)
        /// An edit is broken, or the request is refused. The last frames are still the ones to show.
        case problem(Problem)
        /// The connection has failed, and will be tried again.
        case disconnected(any Error)
    }

    private let server: URL
    private let token: String?
    private let cache: DiskCache?
    private let session: URLSession

    /// - Parameters:
    ///   - token: What the server's `--token-file` holds.
    ///   - cacheFolder: Where to keep answers; `nil` keeps none.
    public init(
        server: URL, token: String? = nil, cacheFolder: URL? = nil, cacheBytes: Int = 32 << 20,
        session: URLSession = .shared
    ) {
        self.server = server
        self.token = token
        self.session = session
        cache = cacheFolder.map { DiskCache(folder: $0, capacity: cacheBytes) }
    }

    /// The last good frames for a request, without asking the server. Show them while `frames(for:)` is under way.
    public func cachedFrames(for request: ScreenRequest) -> FrameTree? {
        try? cache?.entry(for: cacheKey(of: request)).map { try FrameTree(json: $0.body) }
    }

    /// The current frames or, if the server is away or the layout is broken, the last good ones.
    /// - Throws: A `Problem` or a `URLError`, if there are no frames to show.
    public func frames(for request: ScreenRequest) async throws -> Screen {
        let key: String = try cacheKey(of: request)
        let entry: DiskCache.Entry? = cache?.entry(for: key)
        let known: FrameTree? = entry.flatMap { try? FrameTree(json: $0.body) }
        var message: URLRequest = try self.message(for: request, route: "frames")
        if known != nil { message.setValue(entry?.tag, forHTTPHeaderField: "If-None-Match") }
        do {
            let (body, response) = try await session.data(for: message)
            let head: HTTPURLResponse? = response as? HTTPURLResponse
            if head?.statusCode == 304, let known { return Screen(tree: known, origin: .confirmedCache) }
            guard head?.statusCode == 200 else { throw Problem.of(body, status: head?.statusCode ?? 0) }
            let tree: FrameTree = try FrameTree(json: body)
            cache?.store(DiskCache.Entry(request: key, tag: head?.value(forHTTPHeaderField: "ETag"), body: body))
            return Screen(tree: tree, origin: .server)
        } catch let problem as Problem where problem.withdrawsScreen {
            cache?.remove(key)
            throw problem
        } catch {
            guard let known, !Task.isCancelled else { throw error }
            return Screen(tree: known, origin: .staleCache(because: error))
        }
    }

    /// The frames now and after each edit, until the task that reads them is cancelled or the server refuses the request.
    public func watch(_ request: ScreenRequest) -> AsyncStream<Update> {
        AsyncStream { continuation in
            let task: Task<Void, Never> = Task {
                await follow(request) { continuation.yield($0) }
                continuation.finish()
            }
            continuation.onTermination = { _ in task.cancel() }
        }
    }

    private func follow(_ request: ScreenRequest, deliver: (Update) -> Void) async {
        let (shortestPause, longestPause): (UInt64, UInt64) = (250_000_000, 10_000_000_000)
        var pause: UInt64 = shortestPause
        while !Task.isCancelled {
            do {
                let message: URLRequest = try message(for: request, route: "watch")
                for try await (name, data) in EventStream.events(of: message, configuration: session.configuration) {
                    pause = shortestPause
                    if name == "problem" { deliver(.problem(.of(data, status: 422))) }
                    guard name == "frames" else { continue }
                    let tree: FrameTree = try FrameTree(json: data)
                    cache?.store(DiskCache.Entry(request: try cacheKey(of: request), tag: nil, body: data))
                    deliver(.frames(tree))
                }
            } catch let problem as Problem where problem.withdrawsScreen {
                return deliver(.problem(problem))
            } catch {
                deliver(.disconnected(error))
            }
            try? await Task.sleep(nanoseconds: pause)
            pause = min(pause * 2, longestPause)
        }
    }

    private func cacheKey(of request: ScreenRequest) throws -> String {
        "\(try request.url(on: server, route: "frames")) \(request.languages)"
    }

    private func message(for request: ScreenRequest, route: String) throws -> URLRequest {
        // The session's own cache would hide a 304, and keep a second copy.
        var message: URLRequest = URLRequest(
            url: try request.url(on: server, route: route), cachePolicy: .reloadIgnoringLocalCacheData)
        message.setValue(request.languages.prefix(8).joined(separator: ", "), forHTTPHeaderField: "Accept-Language")
        message.setValue(token.map { "Bearer \($0)" }, forHTTPHeaderField: "Authorization")
        return message
    }
}

extension Problem {
    /// Whether the request is wrong, or the screen is gone or not this user's to see. An earlier copy is then no answer.
    fileprivate var withdrawsScreen: Bool { [400, 401, 403, 404, 410].contains(status) }
}

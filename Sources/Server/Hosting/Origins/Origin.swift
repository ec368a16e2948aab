import FramewrightKit
import Locking
import SourceText

/// A mounted URL, and a cache of the files under it. However many wait for a file, it is fetched once.
final class Origin: Sendable {
    typealias Delivery = @Sendable (Result<StoredFile, Problem>) -> Void

    private static let mostRedirects = 5
    /// A fetch holds no worker, so the pool's queue does not bound what a slow origin piles up.
    private static let mostUnderWay = 1024

    let name: String
    let base: WebAddress
    private let fetcher: Fetcher
    private let options: Mounts.Options
    private let stored: BoundedCache<String, StoredFile?>
    private let waiting = Locked<[String: [Delivery]]>([:])

    init(name: String, url: String, fetcher: Fetcher, options: Mounts.Options, cacheBytes: Int) throws(Problem) {
        guard let base = WebAddress(url), !base.hasQuery, !url.contains("#") else {
            throw .badRequest(.wrongCall, "the mount \(quoted(name)) needs a valid URL, with no query or fragment")
        }
        self.name = name
        self.base = base
        self.fetcher = fetcher
        self.options = options
        stored = BoundedCache(capacity: cacheBytes)
    }

    /// A file that may be used without waiting.
    func usable(_ path: String) -> StoredFile? {
        guard let file = stored.item(for: path) ?? nil else { return nil }
        if .now < file.expiry(isOptional: Project.isOptional(path)) { return file }
        guard file.servesWhileRevalidating else { return nil }
        fetch(path, then: nil)
        return file
    }

    /// A stale file that may be used when the origin has failed.
    func fallback(for path: String) -> StoredFile? {
        (stored.item(for: path) ?? nil).flatMap { $0.servesAfterError(isOptional: Project.isOptional(path)) ? $0 : nil }
    }

    func fetch(_ path: String, then deliver: Delivery?) {
        let (isFirst, isRefused) = waiting.withLock { waiting in
            if waiting[path] == nil, waiting.count >= Self.mostUnderWay { return (false, true) }
            defer { waiting[path, default: []] += deliver.map { [$0] } ?? [] }
            return (waiting[path] == nil, false)
        }
        if isRefused {
            deliver?(fallback(for: path).map { .success($0) } ?? .failure(.originBusy(name, limit: Self.mostUnderWay)))
        }
        guard isFirst else { return }
        let (old, start) = (stored.item(for: path) ?? nil, ContinuousClock.now)
        let headers = (options.originHeaders[name] ?? []) + (old?.conditions ?? [])
        follow(base.url(of: path), for: path, headers: headers, start: start, redirects: 0) { [self] answer in
            let outcome = settle(answer, for: path, replacing: old, requested: start)
            for deliver in waiting.withLock({ $0.removeValue(forKey: path) }) ?? [] { deliver(outcome) }
        }
    }

    private func settle(
        _ answer: Result<Fetcher.Fetched, Problem>, for path: String, replacing old: StoredFile?,
        requested: ContinuousClock.Instant
    ) -> Result<StoredFile, Problem> {
        let isOptional = Project.isOptional(path)
        do throws(Problem) {
            let fetched = try answer.get()
            // A bucket that may not be listed says 403 of a file that it does not have.
            let isAnswer = [200, 404, 410].contains(fetched.status) || fetched.status == 403 && isOptional
            let confirmed = fetched.status == 304 ? old?.confirmed(by: fetched, requested: requested) : nil
            guard let file = isAnswer ? StoredFile(fetched, requested: requested) : confirmed else {
                let problem = Problem.badGateway(name, "answered \(fetched.status) for \(quoted(path))")
                if fetched.status >= 500 { throw problem }
                return .failure(problem)
            }
            let cost = 1024 + path.utf8.count + file.body.capacity + file.headers.values.joined().count
            stored.insert(nil, for: path, cost: 256 + path.utf8.count)
            if file.mayBeStored { stored.insert(file, for: path, cost: cost) }
            return .success(file)
        } catch {
            guard let old = fallback(for: path) else { return .failure(error) }
            if old.status == 200 { options.warn("\(error.detail); a stale copy is served") }
            return .success(old)
        }
    }

    private func follow(
        _ url: String, for path: String, headers: [String], start: ContinuousClock.Instant, redirects: Int,
        then deliver: @escaping @Sendable (Result<Fetcher.Fetched, Problem>) -> Void
    ) {
        let limit = options.fileLimit.bytes(for: path)
        fetcher.fetch(url, headers: headers, byteLimit: limit, within: start + options.fetchTime - .now) {
            [self] result in
            guard case .success(let fetched) = result, [301, 302, 303, 307, 308].contains(fetched.status) else {
                return deliver(result.mapError { problem(for: $0, at: path) })
            }
            guard let next = fetched.headers["location"].flatMap({ WebAddress($0, from: url) }),
                next.path(under: base) != nil
            else { return deliver(.failure(.badGateway(name, "redirected \(quoted(path)) out of the mount"))) }
            guard redirects < Self.mostRedirects else {
                let fault = "redirected \(quoted(path)) more than the limit of \(Self.mostRedirects) times"
                return deliver(.failure(.badGateway(name, fault)))
            }
            follow(next.text, for: path, headers: headers, start: start, redirects: redirects + 1, then: deliver)
        }
    }

    private func problem(for failure: Fetcher.Failure, at path: String) -> Problem {
        switch failure {
        case .timeout: .gatewayTimeout(name, limit: options.fetchTime)
        case .tooLarge:
            .badGateway(
                name, "sent \(quoted(path)) over the limit of \(byteCountText(options.fileLimit.bytes(for: path)))")
        case .broken(let reason): .badGateway(name, "failed to send \(quoted(path)): \(reason)")
        }
    }
}

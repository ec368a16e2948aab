import Dispatch
import FramewrightKit
import Locking
import SourceText

/// The remote files of one request. It never waits: what is not at hand is noted as wanted, and absent meanwhile.
final class RemoteFiles: Sendable {
    /// The files of one mount's origin, which cannot be listed.
    private struct Tree: FileTree {
        let remote: RemoteFiles
        let origin: Origin?

        func entries(in folder: String) -> [TreeEntry]? { nil }

        func contents(of path: String) throws(Problem) -> [UInt8]? {
            guard let origin, let location = Location(reading: path, in: origin.name) else { return nil }
            return try remote.contents(at: location, of: origin)
        }
    }

    private struct State {
        /// Once read, a file stays the same for the whole request.
        var known: [Location: Result<StoredFile, Problem>] = [:]
        var wanted: Set<Location> = []
        var fetches = 0
        var expiry: ContinuousClock.Instant?
        var whenFetched: (@Sendable () -> Void)?
    }

    private static let timers = DispatchQueue(label: "hosting.deadlines")

    private let mounts: Mounts
    private let start = ContinuousClock.now
    private let state = Locked(State())

    init(mounts: Mounts) { self.mounts = mounts }

    var isIncomplete: Bool { state.withLock { !$0.wanted.isEmpty } }

    /// When the first of the files that were read goes stale.
    var expiry: ContinuousClock.Instant? { state.withLock { $0.expiry } }

    /// The project of a URL's mount. With no such mount, it has no files.
    func project(of mount: String?) -> Project {
        Project(mounting: Tree(remote: self, origin: mount.flatMap { mounts.origins[$0] }), limits: mounts.limits)
    }

    /// The file at a URL, if it lies under a mount that publishes it.
    @Sendable
    func publishedContents(at url: String) throws(Problem) -> [UInt8]? {
        guard let location = locate(url) else { return nil }
        return try project(of: location.mount).contents(ofFileNamed: location.path)
    }

    private func contents(at location: Location, of origin: Origin) throws(Problem) -> [UInt8]? {
        try state.withLock { state throws(Problem) in
            guard let outcome = state.known[location] ?? origin.usable(location.path).map(Result.success) else {
                try want(location, &state)
                return nil
            }
            state.known[location] = outcome
            let expiry = (try? outcome.get())?.expiry(isOptional: Project.isOptional(location.path)) ?? start
            state.expiry = min(state.expiry ?? expiry, expiry)
            let file = try outcome.get()
            return file.status == 200 ? file.body : nil
        }
    }

    /// Fetches all that is wanted at once, and calls back when it has come or the request's time is up.
    func fetchWanted(then resume: @escaping @Sendable () -> Void) {
        let wanted = state.withLock { state in
            state.whenFetched = resume
            return state.wanted
        }
        let limit = mounts.options.fetchTime
        Self.timers.asyncAfter(deadline: .now() + max(0, (start + limit - .now) / .seconds(1))) { [weak self] in
            for location in wanted {
                let stale = self?.mounts.origins[location.mount]?.fallback(for: location.path)
                self?.receive(
                    stale.map { .success($0) } ?? .failure(.gatewayTimeout(location.mount, limit: limit)), location)
            }
        }
        for location in wanted { mounts.origins[location.mount]?.fetch(location.path) { self.receive($0, location) } }
    }

    private func receive(_ outcome: Result<StoredFile, Problem>, _ location: Location) {
        state.withLock { state -> (@Sendable () -> Void)? in
            guard state.wanted.remove(location) != nil else { return nil }
            state.known[location] = outcome
            return state.wanted.isEmpty ? state.whenFetched.take() : nil
        }?()
    }

    private func want(_ location: Location, _ state: inout State) throws(Problem) {
        guard !state.wanted.contains(location) else { return }
        guard state.fetches < mounts.options.fetches else {
            state.expiry = start
            throw Problem([
                .limitExceeded("the layout needs too many fetches", limit: "\(mounts.options.fetches)", at: nil)
            ])
        }
        state.fetches += 1
        state.wanted.insert(location)
    }

    private func locate(_ url: String) -> Location? {
        guard let address = WebAddress(url), !address.hasQuery else { return nil }
        let candidates = mounts.origins.values.compactMap { origin in
            address.path(under: origin.base).flatMap { try? Location(mount: origin.name, path: $0) }
        }
        return candidates.min { ($0.path.utf8.count, $0.mount) < ($1.path.utf8.count, $1.mount) }
    }
}

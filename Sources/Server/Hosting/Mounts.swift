import FramewrightKit
import HTTPServer
import SourceText

/// The folders and origins that a server hosts. They are its only way to a file or a host.
package final class Mounts: Sendable {
    package struct Options: Sendable {
        package var fileLimit = FileLimit(8 << 20, resourceBytes: Limits().archiveBytes)
        /// How many files one request may ask origins for, and how long all that may take.
        package var fetches: Int = 100
        package var fetchTime: Duration = .seconds(10)
        /// For the files of all origins together.
        package var cacheBytes: Int = 32 << 20
        /// How often watched URLs, and folders that are polled, are looked at.
        package var pollInterval: Duration = .seconds(2)
        package var pollsFolders = false
        /// Header lines for each mount's origin, by the mount's name.
        package var originHeaders: [String: [String]] = [:]
        /// A file of the certificate authorities to trust, in place of the system's.
        package var authorityFile: String?
        /// Is told of faults that no request sees.
        package var warn: @Sendable (String) -> Void = { _ in }

        package init() {}
    }

    package let options: Options
    let limits: Limits
    private let folders: [String: Folder]
    let origins: [String: Origin]

    /// - Parameter targets: Each mount's name, and its folder or URL.
    package init(_ targets: [String: String] = [:], limits: Limits, options: Options = Options()) throws(Problem) {
        self.options = options
        self.limits = limits
        let remote = targets.filter(\.value.isURL)
        let fetcher = remote.isEmpty ? nil : Fetcher(options: options)
        var (folders, origins) = ([String: Folder](), [String: Origin]())
        for (name, target) in targets {
            if let fetcher, target.isURL {
                origins[name] = try Origin(
                    name: name, url: target, fetcher: fetcher, options: options,
                    cacheBytes: options.cacheBytes / remote.count)
            } else {
                folders[name] = try Folder(name: name, root: target, limits: limits, options: options)
            }
        }
        (self.folders, self.origins) = (folders, origins)
    }

    package var names: [String] { (Array(folders.keys) + origins.keys).sorted() }
    package var hasOrigins: Bool { !origins.isEmpty }

    package func require(_ name: String) throws(Problem) {
        guard folders[name] == nil, origins[name] == nil else { return }
        let nearest = nearestName(to: name, among: names)
        throw .notHosted("there is no mount \(quoted(name))" + (nearest.map { "; did you mean '\($0)'?" } ?? ""))
    }

    /// Sets what is called soon after a file that was read from a folder has changed.
    package func whenChanged(_ action: @escaping @Sendable () -> Void) {
        for folder in folders.values { folder.whenChanged(action) }
    }

    /// Runs `work` on a mount's project, and delivers what it gives and how long that holds. Call it on a worker.
    ///
    /// If `work` asks for remote files that are not at hand, it is told that they do not exist, and its result is
    /// dropped. They are fetched together while no worker waits, and it is run again.
    /// - Parameter mount: `nil` for a project that has no files but the URLs that lie under a mount.
    package func read<Output: Sendable>(
        _ mount: String?, on pool: WorkerPool, _ work: @escaping @Sendable (Project) throws(Problem) -> Output,
        then deliver: @escaping @Sendable (Result<Output, Problem>, Validity) -> Void
    ) {
        attempt(RemoteFiles(mounts: self), mount, pool, work, deliver)
    }

    private func attempt<Output: Sendable>(
        _ remote: RemoteFiles, _ mount: String?, _ pool: WorkerPool,
        _ work: @escaping @Sendable (Project) throws(Problem) -> Output,
        _ deliver: @escaping @Sendable (Result<Output, Problem>, Validity) -> Void
    ) {
        let folder = mount.flatMap { folders[$0] }
        let project = (folder?.current() ?? remote.project(of: mount)).readingURLs(with: remote.publishedContents)
        let (result, provenance) = Provenance.tracing { () throws(Problem) in try work(project) }
        guard remote.isIncomplete else {
            if case .failure(let problem) = result, problem.isTemporary { return deliver(result, .expired) }
            return deliver(result, Validity(folder: folder, provenance: provenance, expiry: remote.expiry))
        }
        remote.fetchWanted { [self] in
            pool.submit {
                self.attempt(remote, mount, pool, work, deliver)
            } orRefuse: {
                deliver(.failure(Problem($0)), .expired)
            }
        }
    }
}

/// Tells, quickly enough for an I/O loop, whether the files that something was made from still stand.
package struct Validity: Sendable {
    let folder: Folder?
    /// Of what was read from the folder.
    let provenance: Provenance?
    let expiry: ContinuousClock.Instant?

    package static var expired: Validity { Validity(folder: nil, provenance: nil, expiry: .now) }

    /// - Parameter moment: Changes that were made after it may be missed.
    package func isCurrent(asOf moment: Moment) -> Bool {
        folder?.hasHeardOfChanges(before: moment) != false && !hasFolderChanged && expiry.map { .now < $0 } ?? true
    }

    /// Whether something that was read from the folder is known to have changed. Unlike `isCurrent`, this does not ask the kernel.
    package var hasFolderChanged: Bool { provenance?.holds == false }
}

extension Problem {
    package init(_ refusal: Refusal) {
        self.init(
            status: refusal.status.code, title: refusal.status.reason, code: refusal.code, detail: refusal.message)
    }
}

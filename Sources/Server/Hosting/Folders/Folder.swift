import Dispatch
import FoundationEssentials
import FramewrightKit
import Glibc
import HTTPServer
import Locking
import SourceText

/// A mounted folder. All requests share one `Project` of it, which forgets what a change concerns.
final class Folder: Sendable {
    private struct State {
        /// Every event from before this moment has been read.
        var quietUntil = Moment.now
        var snapshot: (tree: WatchedTree, project: Project)?
        var whenChanged: @Sendable () -> Void = {}
        var isAnnouncing = false
        var hasWarned = false
        var sources: [any DispatchSourceProtocol] = []
    }

    /// An editor saves in several steps, and watchers should hear only of the last.
    private static let settlingTime = DispatchTimeInterval.milliseconds(25)

    private let name: String
    private let tree: FolderTree
    private let limits: Limits
    private let options: Mounts.Options
    private let inotify: Inotify?
    private let queue = DispatchQueue(label: "hosting.folder")
    private let state = Locked(State())

    init(name: String, root: String, limits: Limits, options: Mounts.Options) throws(Problem) {
        self.name = name
        tree = FolderTree(root: URL(filePath: root).absoluteURL.path, fileLimit: options.fileLimit)
        guard (try? tree.entries(in: "")) != nil else {
            throw .badRequest(.wrongCall, "the mount \(quoted(name)) is neither a readable folder nor an HTTP URL")
        }
        self.limits = limits
        self.options = options
        inotify = Inotify()
        state.withLock { $0.sources = startSources() }
    }

    deinit { state.withLock { for source in $0.sources { source.cancel() } } }

    func whenChanged(_ action: @escaping @Sendable () -> Void) { state.withLock { $0.whenChanged = action } }

    /// The project, which has heard of every change that was made before this call.
    func current() -> Project {
        state.withLock { state in
            readEvents(&state)
            if state.snapshot?.tree.isOverfull == true { dropSnapshot(&state) }
            let snapshot = state.snapshot ?? makeSnapshot()
            state.snapshot = snapshot
            return snapshot.project
        }
    }

    /// Whether every change from before a moment has outdated what it concerns.
    ///
    /// A write's event is queued before the write returns, so whoever asks after a change is never told yes too soon.
    /// The kernel is asked once for all the requests that had come by then.
    func hasHeardOfChanges(before moment: Moment) -> Bool {
        state.withLock { state in
            guard state.quietUntil <= moment else { return true }
            let now = Moment.now
            if inotify?.hasEvents == true { return false }
            state.quietUntil = now
            return true
        }
    }

    private func makeSnapshot() -> (tree: WatchedTree, project: Project) {
        let watched = WatchedTree(tree, inotify: inotify)
        return (watched, Project(mounting: watched, limits: limits))
    }

    private func startSources() -> [any DispatchSourceProtocol] {
        let timer = DispatchSource.repeating(every: options.pollInterval, on: queue) { [weak self] in self?.poll() }
        guard let descriptor = inotify?.descriptor else { return [timer] }
        let events = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        events.setEventHandler { [weak self] in self?.state.withLock { self?.readEvents(&$0) } }
        events.setCancelHandler { close(descriptor) }
        events.activate()
        return [timer, events]
    }

    private func readEvents(_ state: inout State) {
        guard let events = inotify?.takeEvents(), state.snapshot?.tree.apply(events) == true else { return }
        announce(&state)
    }

    private func poll() {
        guard let tree = state.withLock({ $0.snapshot?.tree }), options.pollsFolders || tree.hasBlindSpot else {
            return
        }
        let hasChanged = tree.poll()
        state.withLock { state in
            if hasChanged { announce(&state) }
            guard !options.pollsFolders, !state.hasWarned else { return }
            state.hasWarned = true
            options.warn("inotify is at its limit, so the mount \(quoted(name)) is polled")
        }
    }

    private func dropSnapshot(_ state: inout State) {
        state.snapshot?.tree.retire()
        // Freeing a large project is slow, and I/O loops wait for this lock.
        queue.async { [old = state.snapshot.take()] in withExtendedLifetime(old) {} }
        announce(&state)
    }

    private func announce(_ state: inout State) {
        guard !state.isAnnouncing else { return }
        state.isAnnouncing = true
        queue.asyncAfter(deadline: .now() + Self.settlingTime) { [weak self] in
            self?.state.withLock { state in
                state.isAnnouncing = false
                return state.whenChanged
            }()
        }
    }
}

extension DispatchSource {
    /// A timer that runs until it is cancelled or released.
    package static func repeating(
        every interval: Duration, on queue: DispatchQueue, _ action: @escaping @Sendable () -> Void
    ) -> any DispatchSourceTimer {
        let (timer, seconds) = (makeTimerSource(queue: queue), interval / .seconds(1))
        timer.schedule(deadline: .now() + seconds, repeating: seconds)
        timer.setEventHandler(handler: action)
        timer.activate()
        return timer
    }
}

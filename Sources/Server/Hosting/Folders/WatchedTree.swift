import FramewrightKit
import Glibc
import Locking

/// A folder that notes what is read from it, before it is read, so that no change can slip in between.
final class WatchedTree: FileTree {
    /// What changes whenever a file or a folder does.
    private struct Stamp: Equatable {
        private var figures: [Int] = []

        init(of path: String) {
            var status = stat()
            guard stat(path, &status) == 0 else { return }
            figures = [
                Int(truncatingIfNeeded: status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec,
            ]
        }
    }

    private struct Interests {
        var watches: [String: Int32] = [:]
        var names: [Int32: Set<String>] = [:]
        var listed: Set<Int32> = []
        var stamps: [String: Stamp] = [:]
        var hasBlindSpot = false
        /// Roughly what these notes, and the project's, weigh.
        var bytes = 0
    }

    private let tree: FolderTree
    private let inotify: Inotify?
    private let interests = Locked(Interests())

    init(_ tree: FolderTree, inotify: Inotify?) {
        self.tree = tree
        self.inotify = inotify
        // A release is often published by pointing a link above the folder somewhere else.
        for path in tree.root.pathsFromTop.dropFirst() {
            var status = stat()
            let isLink = lstat("/" + path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
            guard isLink || "/" + path == tree.root else { continue }
            interests.withLock { _ = watch("/" + path.parentPath, for: path.fileName, in: &$0) }
        }
    }

    func contents(of path: String) throws(Problem) -> [UInt8]? {
        note(path, isListed: false)
        return try tree.contents(of: path)
    }

    func entries(in folder: String) -> [TreeEntry]? {
        note(folder, isListed: true)
        return tree.entries(in: folder)
    }

    /// Whether the kernel would not watch some folder, as when the user's limit of watches is reached.
    var hasBlindSpot: Bool { inotify == nil || interests.withLock { $0.hasBlindSpot } }

    /// Requests for files that do not exist would otherwise add notes without end.
    var isOverfull: Bool { interests.withLock { $0.bytes > 64 << 20 } }

    /// Whether any of the events concerns what has been read.
    func isTouched(by events: [Inotify.Event]) -> Bool {
        interests.withLock { interests in
            events.contains { event in
                if event.meansLostEvents { return true }
                guard let names = interests.names[event.watch] else { return false }
                // Kubernetes swaps the link `..data`, through which all of a volume's files are reached.
                return event.name.isEmpty || event.name == "..data" || names.contains(event.name)
                    || event.changesListing && interests.listed.contains(event.watch) && !event.name.isHiddenPath
            }
        }
    }

    /// Looks at everything that has been read again.
    func hasChangedOnDisk() -> Bool {
        interests.withLock { $0.stamps }.contains { Stamp(of: $0.key) != $0.value }
    }

    private func note(_ path: String, isListed: Bool) {
        let full = "\(tree.root)/\(path)"
        interests.withLock { interests in
            if isListed, let watch = watch(full, for: "", in: &interests) { interests.listed.insert(watch) }
            guard interests.stamps[full] == nil else { return }
            interests.stamps[full] = Stamp(of: full)
            interests.bytes += 512 + 4 * full.utf8.count
            watchWay(to: path, from: tree.root, in: &interests)
            guard let top = tree.realPath(of: ""), let real = tree.realPath(of: path), real != full else { return }
            watchWay(
                to: real.pathNames.dropFirst(top.pathNames.count).joined(separator: "/"), from: top, in: &interests)
        }
    }

    private func watchWay(to path: String, from top: String, in interests: inout Interests) {
        var folder = top
        for name in path.pathNames {
            guard watch(folder, for: String(name), in: &interests) != nil else { return }
            folder += "/\(name)"
        }
    }

    @discardableResult
    private func watch(_ folder: String, for name: String, in interests: inout Interests) -> Int32? {
        guard let watch = interests.watches[folder] ?? inotify?.watch(folder) else {
            if errno == ENOSPC || errno == ENOMEM { interests.hasBlindSpot = true }
            return nil
        }
        interests.watches[folder] = watch
        interests.names[watch, default: []].insert(name)
        return watch
    }
}

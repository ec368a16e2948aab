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
        /// The mount's real path, from the top of the disk.
        var top: String?
        var names: [Int32: Set<String>] = [:]
        var listed: Set<Int32> = []
        var stamps: [String: Stamp] = [:]
        var hasBlindSpot = false
        /// Roughly what these notes, and the project's, weigh.
        var bytes = 0
    }

    /// As many as Linux follows.
    private static let mostLinks = 40

    private let tree: FolderTree
    private let inotify: Inotify?
    private let interests = Locked(Interests())

    init(_ tree: FolderTree, inotify: Inotify?) {
        self.tree = tree
        self.inotify = inotify
        interests.withLock { $0.top = watchWay(to: tree.root, from: "", in: &$0) }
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
                // Kubernetes swaps the link `..data`, through which even a file that is only listed is reached.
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
            if interests.stamps[full] == nil {
                interests.stamps[full] = Stamp(of: full)
                interests.bytes += 512 + 4 * full.utf8.count
                if let top = interests.top { _ = watchWay(to: path, from: top, in: &interests) }
            }
            guard isListed, let real = tree.realPath(of: path) else { return }
            if let watch = watch(real, for: "", writes: false, in: &interests) { interests.listed.insert(watch) }
        }
    }

    /// Follows a path as the kernel does, and watches every name on the way, since a release is often published by
    /// pointing one link somewhere else. Gives the real path, or `nil` if nothing is there.
    private func watchWay(to path: String, from start: String, in interests: inout Interests) -> String? {
        var (folder, names, links) = (start, Array(path.pathNames.reversed()), 0)
        while let name = names.popLast() {
            guard let next = folder.following(String(name)) else { continue }
            let isRoot = names.isEmpty && interests.top == nil
            _ = watch("/" + folder, for: String(name), writes: names.isEmpty && !isRoot, in: &interests)
            var target = [UInt8](repeating: 0, count: Int(PATH_MAX))
            let count = readlink("/" + next, &target, target.count)
            if count < 0 {
                guard errno == EINVAL else { return nil }
                folder = next
            } else {
                links += 1
                guard links <= Self.mostLinks else { return nil }
                names += String(decoding: target[..<count], as: UTF8.self).pathNames.reversed()
                if target.first == UInt8(ascii: "/") { folder = "" }
            }
        }
        return folder
    }

    private func watch(_ folder: String, for name: String, writes: Bool, in interests: inout Interests) -> Int32? {
        guard let watch = inotify?.watch(folder, writes: writes) else {
            if errno == ENOSPC || errno == ENOMEM { interests.hasBlindSpot = true }
            return nil
        }
        interests.names[watch, default: []].insert(name)
        return watch
    }
}

import FramewrightKit
import Glibc
import Locking

/// A folder that notes what is read from it, before it is read, so that no change can slip in between.
///
/// Each note has a provenance, which the reader is given, and which a change to that file or listing outdates.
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

    private enum Subject: Hashable {
        /// The way from the top of the disk to the mount, on which all else depends.
        case mount
        case file(String)
        case listing(String)
    }

    private struct Notes {
        /// The mount's real path, from the top of the disk.
        var top: String?
        var subjects: [Subject: (provenance: Provenance, path: String, stamp: Stamp)] = [:]
        /// For each watched folder, the subjects that are reached through each name in it.
        var names: [Int32: [String: Set<Subject>]] = [:]
        /// For each watched folder, the subjects that are its listing.
        var listings: [Int32: Set<Subject>] = [:]
        var hasBlindSpot = false
        var isRetired = false
        /// Roughly what these notes, and the project's memos of the same paths, weigh.
        var bytes = 0
    }

    /// As many as Linux follows.
    private static let mostLinks = 40

    private let tree: FolderTree
    private let inotify: Inotify?
    private let notes = Locked(Notes())

    init(_ tree: FolderTree, inotify: Inotify?) {
        self.tree = tree
        self.inotify = inotify
        notes.withLock { startOver(&$0) }
    }

    func contents(of path: String) throws(Problem) -> [UInt8]? {
        note(.file(path), at: path)
        return try tree.contents(of: path)
    }

    func glance(at path: String) throws(Problem) -> Glance? {
        note(.file(path), at: path)
        return try tree.glance(at: path)
    }

    func target(of path: String) throws(Problem) -> String? {
        note(.file(path), at: path)
        return try tree.target(of: path)
    }

    func entries(in folder: String) throws(Problem) -> [TreeEntry]? {
        note(.listing(folder), at: folder)
        let entries = try tree.entries(in: folder)
        // What a link is listed as depends on where it leads.
        for entry in entries ?? [] where entry.kind != .file && entry.kind != .folder {
            let path = folder.appendingPath(entry.name)
            note(.file(path), at: path)
        }
        return entries
    }

    /// Whether the kernel would not watch some folder, as when the user's limit of watches is reached.
    var hasBlindSpot: Bool { inotify == nil || notes.withLock { $0.hasBlindSpot } }

    /// Requests for files that do not exist would otherwise add notes without end.
    var isOverfull: Bool { notes.withLock { $0.bytes > 128 << 20 } }

    /// Outdates what the events concern, and says whether they concerned anything.
    func apply(_ events: [Inotify.Event]) -> Bool {
        notes.withLock { notes in
            var changed: Set<Subject> = []
            for event in events {
                let isWatched = notes.names[event.watch] != nil || notes.listings[event.watch] != nil
                // Kubernetes swaps the link `..data`, through which even a file that is only listed is reached.
                if event.meansLostEvents || isWatched && event.name == "..data" { changed.insert(.mount) }
                if event.name.isEmpty {
                    changed.formUnion((notes.names.removeValue(forKey: event.watch) ?? [:]).values.joined())
                } else {
                    changed.formUnion(notes.names[event.watch]?.removeValue(forKey: event.name) ?? [])
                }
                if event.name.isEmpty || event.changesListing && !event.name.isHiddenPath {
                    changed.formUnion(notes.listings.removeValue(forKey: event.watch) ?? [])
                }
            }
            return outdate(changed, in: &notes)
        }
    }

    /// Looks at everything that has been read again, outdates what has changed, and says whether anything had.
    func poll() -> Bool {
        let changed = notes.withLock { $0.subjects }.filter { Stamp(of: $0.value.path) != $0.value.stamp }
        return notes.withLock { outdate(Set(changed.keys), in: &$0) }
    }

    /// Outdates all that has been read, and all that requests under way will yet read, since nobody will watch it.
    func retire() {
        notes.withLock { notes in
            for note in notes.subjects.values { note.provenance.outdate() }
            notes.isRetired = true
        }
    }

    private func outdate(_ subjects: Set<Subject>, in notes: inout Notes) -> Bool {
        guard !subjects.contains(.mount) else {
            startOver(&notes)
            return true
        }
        let outdated = subjects.compactMap { notes.subjects.removeValue(forKey: $0) }
        for note in outdated { note.provenance.outdate() }
        return !outdated.isEmpty
    }

    private func startOver(_ notes: inout Notes) {
        for note in notes.subjects.values { note.provenance.outdate() }
        notes = Notes(bytes: notes.bytes)
        notes.top = watchWay(to: tree.root, from: "", for: .mount, in: &notes)
    }

    private func note(_ subject: Subject, at path: String) {
        notes.withLock { notes in
            if let known = notes.subjects[subject] { return known.provenance }
            let (provenance, full) = (Provenance(), "\(tree.root)/\(path)")
            notes.subjects[subject] = (provenance, full, Stamp(of: full))
            if notes.isRetired { provenance.outdate() }
            notes.bytes += 1024 + 8 * full.utf8.count
            let real = notes.top.flatMap { watchWay(to: path, from: $0, for: subject, in: &notes) }
            if case .listing = subject, let real, let watch = watch("/" + real, writes: false, in: &notes) {
                notes.listings[watch, default: []].insert(subject)
            }
            return provenance
        }.use()
    }

    /// Follows a path as the kernel does, and watches every name on the way, since a release is often published by
    /// pointing one link somewhere else. Gives the real path, or `nil` if nothing is there.
    private func watchWay(to path: String, from start: String, for subject: Subject, in notes: inout Notes) -> String? {
        var (folder, names, links) = (start, Array(path.pathNames.reversed()), 0)
        while let name = names.popLast() {
            guard let next = folder.following(String(name)) else { continue }
            if let watch = watch("/" + folder, writes: names.isEmpty && subject != .mount, in: &notes) {
                notes.names[watch, default: [:]][String(name), default: []].insert(subject)
            }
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

    private func watch(_ folder: String, writes: Bool, in notes: inout Notes) -> Int32? {
        let watch = inotify?.watch(folder, writes: writes)
        if watch == nil, errno == ENOSPC || errno == ENOMEM { notes.hasBlindSpot = true }
        return watch
    }
}

import AppSyntax
import Glibc
import Locking
import SourceText
import Templates

/// The files of a tar archive, plain or gzipped.
///
/// One pass keeps the files that any project reads, and as much code as there is room for. It takes a glance at images, and streams past the rest. If
/// one of the rest is asked for after all, as a state file is that the settings name, another pass fetches it.
package final class ArchiveTree: FileTree {
    private struct Member {
        let size: Int
        let fileExtension: String
        var bytes: [UInt8]?
        var glance: Glance?
        /// Whether it has been counted against the limits.
        var isRead = false
    }

    /// What is known of the members, and what has been spent on them.
    private struct Store {
        let limits: Limits
        var members: [Member] = []
        var readBytes = 0
        var readFiles = 0
        var passes = 1

        mutating func countAsRead(_ index: Int) throws(Problem) {
            guard !members[index].isRead else { return }
            guard members[index].size <= limits.archiveBytes - readBytes else {
                throw .archiveTooLarge("has too much that must be read", limit: byteCountText(limits.archiveBytes))
            }
            guard readFiles < limits.archiveFiles else {
                throw .archiveTooLarge("has too many files that must be read", limit: "\(limits.archiveFiles)")
            }
            members[index].isRead = true
            readBytes += members[index].size
            readFiles += 1
        }
    }

    /// Each pass inflates the whole archive again.
    private static let mostPasses: Int = 8

    private let packed: [UInt8]
    private let directory: ArchiveDirectory
    private let store: Locked<Store>

    package init(_ packed: [UInt8], limits: Limits) throws(Problem) {
        var (directory, store, glancedBytes) = (ArchiveDirectory(), Store(limits: limits), 0)
        var roomForCode = limits.archiveBytes / 2
        try Self.pass(over: packed, limits: limits) { index, member, reader throws(Problem) in
            let path = try Self.path(of: member, limits: limits)
            store.members.append(Member(size: member.size, fileExtension: path?.fileExtension ?? ""))
            if let path { Self.add(member, number: index, at: path, to: &directory) }
            guard max(index, directory.count) < limits.archiveMembers, directory.pathBytes <= limits.archiveBytes * 2
            else {
                throw .archiveTooLarge("has too many files, or too long names", limit: "\(limits.archiveMembers) files")
            }
            guard let path, case .file = member.kind else { return }
            let role = FileRole(of: path)
            guard !path.pathNames.dropLast(role == .xcodeProject ? 2 : 1).contains(where: BuildFolder.isCertain) else {
                return
            }
            if role == .image || role == .layout && Dialect(fileName: path)?.frontend.otherFiles != nil {
                var seen = 0
                store.members[index].glance = try Glance(at: path) { count throws(Problem) in
                    seen = min(count, member.size)
                    return try reader.start(count)
                }
                glancedBytes += seen
                guard glancedBytes <= limits.archiveBodyBytes else {
                    throw .archiveTooLarge(
                        "has too many images to measure", limit: byteCountText(limits.archiveBodyBytes))
                }
            }
            let isRuledOut = store.members[index].glance.map { if case .inconclusive = $0 { false } else { true } }
            if isRuledOut == true || [.other, .objectiveC, .stylesheet].contains(role) {
                // Code counts against the limits only once it is asked for. To keep it now spares a second pass.
                guard CodeLanguage(fileName: path) != nil, member.size <= roomForCode else { return }
                roomForCode -= member.size
            } else {
                try store.countAsRead(index)
            }
            store.members[index].bytes = try reader.start(member.size)
        }
        self.packed = packed
        self.directory = directory
        self.store = Locked(store)
    }

    package func entries(in folder: String) -> [TreeEntry]? { directory.entries(in: folder) }

    package func target(of path: String) -> String? { directory.resolve(path)?.path }

    package func contents(of path: String) throws(Problem) -> [UInt8]? {
        guard case .file(let index)? = directory.resolve(path)?.node else { return nil }
        return try store.withLock { store throws(Problem) in
            try store.countAsRead(index)
            if store.members[index].bytes == nil { try fetch(index, into: &store) }
            return store.members[index].bytes
        }
    }

    package func glance(at path: String) throws(Problem) -> Glance? {
        guard case .file(let index)? = directory.resolve(path)?.node else { return nil }
        let member = store.withLock { $0.members[index] }
        if let glance = member.glance, member.fileExtension == path.fileExtension { return glance }
        return try contents(of: path).map { bytes in Glance(at: path) { Array(bytes.prefix($0)) } }
    }

    package func prepare(toRead paths: [String]) throws(Problem) -> Bool {
        let indexes = paths.compactMap {
            if case .file(let index)? = directory.resolve($0)?.node { index } else { nil }
        }
        return try store.withLock { store throws(Problem) in
            let unread = Set(indexes.filter { !store.members[$0].isRead })
            // A little room is left for the files that settings name, without which nothing could be checked.
            let (bytes, limits) = (unread.reduce(store.readBytes) { $0 + store.members[$1].size }, store.limits)
            guard bytes <= limits.archiveBytes / 16 * 15,
                store.readFiles + unread.count <= limits.archiveFiles / 16 * 15
            else { return false }
            for index in unread { try store.countAsRead(index) }
            if case let absent = unread.filter({ store.members[$0].bytes == nil }), !absent.isEmpty {
                try read(absent, into: &store)
            }
            return true
        }
    }

    /// Reads a member that the first pass left. Others are likely to be asked for next, so it takes as many along as
    /// a quarter of the limit allows: first those with the same extension, and of those the smallest.
    private func fetch(_ wanted: Int, into store: inout Store) throws(Problem) {
        for index in store.members.indices where !store.members[index].isRead { store.members[index].bytes = nil }
        let members = store.members
        func rank(_ index: Int) -> (Int, Int) {
            (members[index].fileExtension == members[wanted].fileExtension ? 0 : 1, members[index].size)
        }
        var (chosen, room): (Set<Int>, Int) = ([wanted], store.limits.archiveBytes / 4)
        for index in members.indices.filter({ !members[$0].isRead }).sorted(by: { rank($0) < rank($1) }) {
            guard members[index].size <= room else { continue }
            room -= members[index].size
            chosen.insert(index)
        }
        try read(chosen, into: &store)
    }

    private func read(_ chosen: Set<Int>, into store: inout Store) throws(Problem) {
        guard store.passes < Self.mostPasses else {
            throw .archiveTooLarge("must be read too many times", limit: "\(Self.mostPasses) passes")
        }
        store.passes += 1
        try Self.pass(over: packed, limits: store.limits) { index, member, reader throws(Problem) in
            guard chosen.contains(index), case .file = member.kind else { return }
            store.members[index].bytes = try reader.start(member.size)
        }
    }

    private static func pass(
        over packed: [UInt8], limits: Limits, visit: (Int, TarReader.Member, TarReader) throws(Problem) -> Void
    ) throws(Problem) {
        try packed.withUnsafeBufferPointer { packed throws(Problem) in
            let reader = try TarReader(packed, limits: limits)
            var index = 0
            while let member = try reader.next() {
                try visit(index, member, reader)
                index += 1
            }
        }
    }

    /// Where a member lies in the project; `nil` if it is hidden, or has no place there.
    private static func path(of member: TarReader.Member, limits: Limits) throws(Problem) -> String? {
        let name = member.name
        if name.utf8.count < PATH_MAX, name.offsetOfTooManyMarks == nil, let path = "".following(name),
            path.pathNames.count <= limits.nesting
        {
            return path.isEmpty || path.isHiddenFromProjects ? nil : path
        }
        // To leave a layout out without a word would let its check pass.
        guard FileRole(of: String(decoding: name.utf8.suffix(16), as: UTF8.self)) == .layout else { return nil }
        let shown = quoted(String(decoding: name.utf8.prefix(60), as: UTF8.self))
        throw .badRequest(.invalidArchive, "the archive's path \(shown) leads out of it, or is too long or too deep")
    }

    private static func add(
        _ member: TarReader.Member, number: Int, at path: String, to directory: inout ArchiveDirectory
    ) {
        switch member.kind {
        case .file: directory.add(.file(member: number), at: path)
        case .link(let text): directory.add(.link(text.utf8.count < PATH_MAX ? text : ""), at: path)
        case .hardLink(let other):
            if other.utf8.count < PATH_MAX, case .file(let original)? = directory.resolve(other)?.node {
                directory.add(.file(member: original), at: path)
            } else {
                directory.add(.link(""), at: path)
            }
        case .folder, .special: break
        }
    }
}

import CArchive
import Glibc
import SourceText
import SourceTools

/// The regular files of a tar archive, in memory.
package struct ArchiveTree: FileTree {
    private var files: [String: [UInt8]] = [:]
    private var folders: [String: Set<TreeEntry>] = ["": []]

    package init(_ packed: [UInt8], limits: Limits) throws(Problem) {
        let result = packed.withUnsafeBytes { packed in
            Result { () throws(Problem) in
                let archive = archive_read_new()
                defer { archive_read_free(archive) }
                archive_read_support_format_tar(archive)
                guard archive_read_open_memory(archive, packed.baseAddress, packed.count) == ARCHIVE_OK else {
                    throw .unreadable(archive)
                }
                try unpack(archive, limits: limits)
            }
        }
        try result.get()
    }

    package func contents(of path: String) -> [UInt8]? { files[path] }
    package func entries(in folder: String) -> [TreeEntry]? { folders[folder].map(Array.init) }

    private mutating func unpack(_ archive: OpaquePointer?, limits: Limits) throws(Problem) {
        var (bytesLeft, filesLeft) = (limits.archiveBytes, limits.archiveFiles)
        var entry: OpaquePointer?
        while case let status = archive_read_next_header(archive, &entry), status != ARCHIVE_EOF {
            // A name that is not ASCII gives a warning, and its bytes as they are.
            guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { throw .unreadable(archive) }
            let (size, kind) = (Int(clamping: archive_entry_size(entry)), archive_entry_filetype(entry))
            // A sparse file is larger than its part of the archive.
            guard (0...bytesLeft).contains(size) else { throw .archiveTooLarge(limits) }
            bytesLeft -= size
            if kind != S_IFDIR { filesLeft -= 1 }
            guard filesLeft >= 0, folders.count <= limits.archiveFiles * 2 else {
                throw .tooLarge("has too many files", limit: "\(limits.archiveFiles)")
            }
            guard kind == S_IFREG, archive_entry_hardlink(entry) == nil,
                let name = archive_entry_pathname(entry), strlen(name) < PATH_MAX,
                case let text = String(cString: name), text.offsetOfTooManyMarks == nil, let path = "".following(text),
                !path.isEmpty, path.pathNames.count <= limits.nesting,
                !(path.fileName == LayoutFinder.ignoreFileName ? path.parentPath : path).isHiddenPath
            else { continue }
            var bytes = [UInt8](repeating: 0, count: size)
            guard size == 0 || archive_read_data(archive, &bytes, size) == size else { throw .unreadable(archive) }
            add(bytes, at: path)
        }
    }

    private mutating func add(_ bytes: [UInt8], at path: String) {
        files[path] = bytes
        var child = TreeEntry(name: path.fileName, isFolder: false)
        var folder = path.parentPath
        while folders[folder, default: []].insert(child).inserted, !folder.isEmpty {
            (child, folder) = (TreeEntry(name: folder.fileName, isFolder: true), folder.parentPath)
        }
    }
}

extension Problem {
    fileprivate static func unreadable(_ archive: OpaquePointer?) -> Problem {
        let reason = archive_error_string(archive).map { String(cString: $0) } ?? "it is cut short"
        return .badRequest(
            "invalid-archive",
            "the body cannot be read as a tar archive (\(reason)); one gzipped source needs 'Content-Encoding: gzip'")
    }

    package static func archiveTooLarge(_ limits: Limits) -> Problem {
        .tooLarge("unpacks to too much", limit: byteCountText(limits.archiveBytes))
    }

    fileprivate static func tooLarge(_ fault: String, limit: String) -> Problem {
        Problem(
            status: 413, title: "Content Too Large", code: "limit-exceeded",
            detail: "the archive \(fault): the limit is \(limit)")
    }
}

import CArchive

enum TarWriter {
    private static let regularFile: UInt32 = 0o100000

    /// The same files always give the same bytes, since none has a time or an owner.
    static func archive(of files: [(name: String, bytes: [UInt8])]) throws(Problem) -> [UInt8] {
        // Beside its content, a file takes a header, padding, and perhaps a record for a long name.
        let room: Int = files.reduce(32768) { $0 + $1.bytes.count + $1.name.utf8.count + 4096 }
        var bytes: [UInt8] = Array(repeating: 0, count: room)
        let used: UnsafeMutablePointer<Int> = .allocate(capacity: 1)
        defer { used.deallocate() }
        let isWritten: Bool = bytes.withUnsafeMutableBytes { buffer in
            let archive = archive_write_new()
            defer { archive_write_free(archive) }
            return archive_write_set_format_pax_restricted(archive) == ARCHIVE_OK
                && archive_write_open_memory(archive, buffer.baseAddress, buffer.count, used) == ARCHIVE_OK
                && files.allSatisfy { write($0.bytes, named: $0.name, to: archive) }
                && archive_write_close(archive) == ARCHIVE_OK
        }
        guard isWritten else {
            throw Problem(
                status: 500, title: "Internal Server Error", code: "internal-error", detail: "cannot write the archive")
        }
        return Array(bytes.prefix(used.pointee))
    }

    private static func write(_ bytes: [UInt8], named name: String, to archive: OpaquePointer?) -> Bool {
        let entry = archive_entry_new()
        defer { archive_entry_free(entry) }
        archive_entry_set_pathname(entry, name)
        archive_entry_set_filetype(entry, regularFile)
        archive_entry_set_perm(entry, 0o644)
        archive_entry_set_size(entry, la_int64_t(bytes.count))
        return archive_write_header(archive, entry) == ARCHIVE_OK
            && archive_write_data(archive, bytes, bytes.count) == bytes.count
    }
}

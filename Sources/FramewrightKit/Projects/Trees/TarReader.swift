import CArchive
import Glibc
import SourceText

/// Reads a tar archive, plain or gzipped, from start to end. Only the file that is being read is ever in memory.
final class TarReader {
    struct Member {
        enum Kind {
            case file, folder
            /// A symbolic link, with its text.
            case link(String)
            /// A second name for the file at a path.
            case hardLink(String)
            case special
        }

        let name: String
        let kind: Kind
        let size: Int
    }

    /// An archive ends with blocks of zeros.
    private static let blockBytes: Int64 = 512

    private let archive = archive_read_new()
    private let stream: InflatingStream
    private let limits: Limits
    /// A sparse file is larger than its part of the archive, so the sizes that members declare are counted too.
    private var declaredBytes = 0
    private var memberSize = 0
    private var memberStart: [UInt8] = []

    /// - Parameter packed: Must stay valid as long as the reader.
    init(_ packed: UnsafeBufferPointer<UInt8>, limits: Limits) throws(Problem) {
        self.limits = limits
        // libarchive could inflate too, but it would undo any number of layers, and without a limit.
        stream = InflatingStream(packed, limit: limits.archiveStreamBytes)
        archive_read_support_format_tar(archive)
        let status = archive_read_open(
            archive, Unmanaged.passUnretained(stream).toOpaque(), nil,
            { _, stream, start in
                let piece = stream.flatMap { Unmanaged<InflatingStream>.fromOpaque($0).takeUnretainedValue().next() }
                start?.pointee = UnsafeRawPointer(piece?.baseAddress)
                return piece?.count ?? -1
            }, nil)
        guard status == ARCHIVE_OK else { throw failure }
    }

    deinit { archive_read_free(archive) }

    /// Moves on to the next member; `nil` at the end of the archive.
    func next() throws(Problem) -> Member? {
        var entry: OpaquePointer?
        let status = archive_read_next_header(archive, &entry)
        if status == ARCHIVE_EOF {
            try checkEnd()
            return nil
        }
        // A name that is not ASCII gives a warning, and its bytes as they are.
        guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { throw failure }
        memberSize = Int(clamping: archive_entry_size(entry))
        memberStart = []
        guard (0...limits.archiveStreamBytes - declaredBytes).contains(memberSize) else { throw tooLarge }
        declaredBytes += memberSize
        let name = archive_entry_pathname(entry).map { String(cString: $0) } ?? ""
        return Member(name: name, kind: Self.kind(of: entry), size: memberSize)
    }

    /// The first bytes of the current member, up to a count.
    func start(_ count: Int) throws(Problem) -> [UInt8] {
        let (had, wanted) = (memberStart.count, min(count, memberSize))
        guard wanted > had else { return wanted == had ? memberStart : Array(memberStart[..<wanted]) }
        memberStart += repeatElement(0, count: wanted - had)
        let added = memberStart.withUnsafeMutableBytes {
            archive_read_data(archive, $0.baseAddress?.advanced(by: had), wanted - had)
        }
        guard added == wanted - had else { throw failure }
        return memberStart
    }

    private static func kind(of entry: OpaquePointer?) -> Member.Kind {
        if let target = archive_entry_hardlink(entry) { return .hardLink(String(cString: target)) }
        switch archive_entry_filetype(entry) {
        case S_IFREG: return .file
        case S_IFDIR: return .folder
        case S_IFLNK: return .link(archive_entry_symlink(entry).map { String(cString: $0) } ?? "")
        default: return .special
        }
    }

    /// libarchive takes an archive that stops between two members as whole, and stops before gzip's checksum.
    private func checkEnd() throws(Problem) {
        guard archive_filter_bytes(archive, 0) - archive_read_header_position(archive) >= Self.blockBytes else {
            throw .invalidArchive("it is cut short")
        }
        while let piece = stream.next() {
            if piece.isEmpty { return }
        }
        throw failure
    }

    private var tooLarge: Problem {
        .archiveTooLarge("unpacks to too much", limit: byteCountText(limits.archiveStreamBytes))
    }

    private var failure: Problem {
        switch stream.fault {
        case .tooLong: tooLarge
        case .noMemory:
            Problem(status: 503, title: "Service Unavailable", code: "memory-full", detail: "zlib has no memory")
        case .invalid(let reason): .badRequest(.invalidGzip, "the body cannot be read as gzip: \(reason)")
        case nil: .invalidArchive(archive_error_string(archive).map { String(cString: $0) } ?? "it is cut short")
        }
    }
}

extension Problem {
    static func invalidArchive(_ reason: String) -> Problem {
        .badRequest(
            .invalidArchive,
            "the body cannot be read as a tar archive (\(reason)); one gzipped source needs 'Content-Encoding: gzip'")
    }

    static func archiveTooLarge(_ fault: String, limit: String) -> Problem {
        Problem(
            status: 413, title: "Content Too Large", code: "limit-exceeded",
            detail: "the archive \(fault): the limit is \(limit)")
    }
}

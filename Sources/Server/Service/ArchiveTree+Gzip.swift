import FramewrightKit
import HTTPServer
import SourceText

extension ArchiveTree {
    /// A tar archive spends this much on a file's header, its long name and its padding.
    private static let overheadPerFile = 2 << 10

    /// Reads an archive that may be gzipped. libarchive would undo any number of layers, and without a limit.
    init(unpacking body: [UInt8], limits: Limits) throws(Problem) {
        let limit = limits.archiveBytes + Self.overheadPerFile * min(limits.archiveFiles + 8, 1 << 30)
        let tar: [UInt8]
        do throws(Refusal) {
            tar = Gzip.isCompressed(body) ? try Gzip.decompress(body, limit: limit) : body
        } catch {
            throw error.status == .contentTooLarge ? .archiveTooLarge(limits) : Problem(error)
        }
        try self.init(tar, limits: limits)
    }
}

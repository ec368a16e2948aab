import FoundationEssentials
import FramewrightKit
import Glibc

/// New contents for a file. They are written beside it and then renamed, so that a reader sees the old text or the new.
/// A link stays a link. `Data`'s atomic write would lose the file's permissions.
struct FileReplacement {
    private let path: String
    private let file: URL
    private let temporary: String

    /// Writes all the new contents before it replaces the first file, so that a full disk or a locked file changes none.
    static func replaceAll(_ changes: [(path: String, bytes: [UInt8])]) throws(Problem) {
        let replacements = changes.map { FileReplacement(of: $0.path) }
        defer { for replacement in replacements { unlink(replacement.temporary) } }
        for (replacement, change) in zip(replacements, changes) { try replacement.prepare(change.bytes) }
        for replacement in replacements {
            guard rename(replacement.temporary, replacement.file.path) == 0 else { throw replacement.failure }
        }
    }

    private init(of path: String) {
        self.path = path
        file = URL(filePath: path).absoluteURL.resolvingSymlinksInPath()
        temporary = file.deletingLastPathComponent().appending(path: ".framewright-\(UUID())").path
    }

    private var failure: Problem { .failure("cannot replace '\(path)': \(Console.reason(for: errno))") }

    private func prepare(_ bytes: [UInt8]) throws(Problem) {
        var status = stat()
        guard stat(file.path, &status) == 0, access(file.path, W_OK) == 0 else { throw failure }
        guard status.st_mode & S_IFMT == S_IFREG else { throw .failure("cannot replace '\(path)': it is not a file") }
        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw failure }
        defer { close(descriptor) }
        // Only root may keep another user's ownership, and only root needs to.
        _ = fchown(descriptor, status.st_uid, status.st_gid)
        guard Console.send(bytes, to: descriptor), fchmod(descriptor, status.st_mode & 0o7777) == 0,
            fsync(descriptor) == 0
        else { throw failure }
    }
}

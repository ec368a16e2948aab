import FoundationEssentials
import FramewrightKit
import Glibc

extension FileJob {
    /// Formats or renames in each file. One with a fault is reported and left as it was, and the rest go on.
    func rewrite(_ route: Route) throws(Problem) -> ExitStatus {
        let (common, onlyChecks) = (try fields(for: route), try arguments.isSet(.check))
        if route == .rename, [Flag(.from), Flag(.to)].contains(where: { arguments.values(of: $0).last ?? "" == "" }) {
            throw .wrongCall("'rename' needs --from and --to")
        }
        var status = ExitStatus.success
        for path in try layoutFiles() {
            do throws(Problem) {
                let saved = try Self.contents(of: path)
                let rewritten = try rewritten(saved, at: path, by: common)
                if path == Self.standardInput, !onlyChecks { return try Console.print(bytes: rewritten) }
                guard rewritten != saved else { continue }
                if onlyChecks { status = .fault } else { try Self.replace(path, with: rewritten) }
                try Console.print(path + "\n")
            } catch {
                Console.report(error)
                status = .fault
            }
        }
        return status
    }

    private func rewritten(_ saved: [UInt8], at path: String, by common: Fields) throws(Problem) -> [UInt8] {
        func apply(_ request: Fields) throws(Problem) -> [UInt8] {
            var request = request
            try request.addSource(saved, at: path)
            return Array(try pipeline.rewrite(request).utf8)
        }
        let result = try apply(common)
        // Renaming leaves alone a file that does not have the name, rather than only formatting it.
        guard common.route == .rename, result == (try apply(fields(for: .format))) else { return result }
        return saved
    }

    /// Writes beside the file and then renames, so that a reader sees the old text or the new. A link stays a link.
    /// `Data`'s atomic write would lose the file's permissions.
    private static func replace(_ path: String, with bytes: [UInt8]) throws(Problem) {
        var failure: Problem { .failure("cannot replace '\(path)': \(Console.reason(for: errno))") }
        let file = URL(filePath: path).absoluteURL.resolvingSymlinksInPath()
        var status = stat()
        guard stat(file.path, &status) == 0, access(file.path, W_OK) == 0 else { throw failure }
        guard status.st_mode & S_IFMT == S_IFREG else { throw .failure("cannot replace '\(path)': it is not a file") }

        let temporary = file.deletingLastPathComponent().appending(path: ".framewright-\(UUID())").path
        let descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw failure }
        defer {
            close(descriptor)
            unlink(temporary)
        }
        // Only root may keep another user's ownership, and only root needs to.
        _ = fchown(descriptor, status.st_uid, status.st_gid)
        guard Console.send(bytes, to: descriptor), fchmod(descriptor, status.st_mode & 0o7777) == 0,
            fsync(descriptor) == 0, rename(temporary, file.path) == 0
        else { throw failure }
    }
}

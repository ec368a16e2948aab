import Glibc
import SourceText
import SourceTools

/// A folder on disk. Links are followed while they stay inside it.
package struct FolderTree: FileTree {
    /// The whole disk, as a command sees it.
    static let disk = FolderTree(root: "/", fileLimit: FileLimit(Fields.largestFile), showsHiddenFiles: true)

    package let root: String
    private let fileLimit: FileLimit
    private let showsHiddenFiles: Bool

    package init(root: String, fileLimit: FileLimit, showsHiddenFiles: Bool = false) {
        self.root = root
        self.fileLimit = fileLimit
        self.showsHiddenFiles = showsHiddenFiles
    }

    package func contents(of path: String) throws(Problem) -> [UInt8]? {
        guard let file = try openFile(at: path) else { return nil }
        let limit = fileLimit.bytes(for: path)
        guard file.size <= limit else {
            throw Problem([.limitExceeded("\(quoted(path)) is too large", limit: byteCountText(limit), at: nil)])
        }
        return try file.start(limit)
    }

    package func glance(at path: String) throws(Problem) -> Glance? {
        guard let file = try openFile(at: path) else { return nil }
        return try Glance(at: path, start: file.start)
    }

    package func entries(in folder: String) throws(Problem) -> [TreeEntry]? {
        guard let real = try realPath(of: folder) else { return nil }
        guard let stream = opendir(real) else { return try Self.absence(of: folder) }
        defer { closedir(stream) }
        var entries: [TreeEntry] = []
        while true {
            errno = 0
            guard let entry = readdir(stream) else { return errno == 0 ? entries : try Self.absence(of: folder) }
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            guard name != ".", name != ".." else { continue }
            let kind: TreeEntry.Kind? =
                switch Int(entry.pointee.d_type) {
                case Int(DT_REG): .file
                case Int(DT_DIR): .folder
                default: try kind(of: folder.appendingPath(name))
                }
            if let kind { entries.append(TreeEntry(name: name, kind: kind)) }
        }
    }

    package func target(of path: String) throws(Problem) -> String? { try resolve(path)?.inTree }

    /// The path on disk with every link followed; `nil` if nothing is there, or it is hidden or outside.
    package func realPath(of path: String) throws(Problem) -> String? { try resolve(path)?.onDisk }

    static func resolved(_ path: String) -> String? {
        guard let real = realpath(path, nil) else { return nil }
        defer { free(real) }
        return String(cString: real)
    }

    private func resolve(_ path: String) throws(Problem) -> (onDisk: String, inTree: String)? {
        guard !path.isURL, !path.utf8.contains(0) else { return nil }
        guard let top = Self.resolved(root)?.pathNames, let real = Self.resolved("\(root)/\(path)") else {
            return try Self.absence(of: path)
        }
        guard real.pathNames.starts(with: top) else { return nil }
        // Kubernetes keeps a volume's files in a folder such as `..2026_01_01`, and links to them.
        let target = real.pathNames.dropFirst(top.count).filter { !$0.hasPrefix("..") }.joined(separator: "/")
        let isHidden = [path, target].contains(where: \.isHiddenFromProjects)
        return isHidden && !showsHiddenFiles ? nil : (real, target)
    }

    /// What a link, or an entry of a file system that does not say, stands for; `nil` for a pipe or a device.
    private func kind(of path: String) throws(Problem) -> TreeEntry.Kind? {
        guard let place = try Problem.unlessFaulty({ () throws(Problem) in try resolve(path) }) else {
            return .deadLink
        }
        var status = stat()
        guard stat(place.onDisk, &status) == 0 else { return try Self.absence(of: path) }
        if status.st_mode & S_IFMT == S_IFREG { return .file }
        guard status.st_mode & S_IFMT == S_IFDIR else { return nil }
        let isInPlace = try place.inTree == target(of: path.parentPath)?.appendingPath(path.fileName)
        return isInPlace ? .folder : .folderLink(place.inTree)
    }

    private func openFile(at path: String) throws(Problem) -> OpenFile? {
        guard let real = try realPath(of: path) else { return nil }
        // Without O_NONBLOCK, opening a named pipe would wait for its writer.
        let descriptor = open(real, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
        guard descriptor >= 0 else { return try Self.absence(of: path) }
        return try OpenFile(descriptor, at: path)
    }

    /// Gives `nil` if the system call that has just failed found nothing at the path, and otherwise throws.
    private static func absence<Found>(of path: String) throws(Problem) -> Found? {
        if let problem = Problem.reading(path, failedWith: errno) { throw problem }
        return nil
    }
}

/// A regular file, which is closed when this is released.
private final class OpenFile {
    private let descriptor: Int32
    private let path: String
    let size: Int

    init?(_ descriptor: Int32, at path: String) throws(Problem) {
        var status = stat()
        let result = fstat(descriptor, &status)
        (self.descriptor, self.path, size) = (descriptor, path, status.st_size)
        if result != 0, let problem = Problem.reading(path, failedWith: errno) { throw problem }
        guard status.st_mode & S_IFMT == S_IFREG else { return nil }
    }

    deinit { close(descriptor) }

    /// The first bytes, up to a count.
    func start(_ count: Int) throws(Problem) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: min(count, size))
        var filled = 0
        while filled < bytes.count {
            let added = bytes.withUnsafeMutableBytes {
                pread(descriptor, $0.baseAddress?.advanced(by: filled), $0.count - filled, filled)
            }
            if added < 0, let problem = Problem.reading(path, failedWith: errno) { throw problem }
            guard added > 0 else { break }
            filled += added
        }
        bytes.removeLast(bytes.count - filled)
        return bytes
    }
}

extension String {
    /// Whether a mount or an archive hides this path. Of the hidden files, only a `.layout-ignore` is read.
    package var isHiddenFromProjects: Bool {
        (fileName == LayoutFinder.ignoreFileName ? parentPath : self).isHiddenPath
    }
}

import Glibc
import SourceText
import SourceTools

/// A folder on disk. Links are followed while they stay inside it.
package struct FolderTree: FileTree {
    /// The whole disk, as a command sees it.
    static let disk = FolderTree(root: "/", fileBytes: Fields.largestFile, showsHiddenFiles: true)

    package let root: String
    private let fileBytes: Int
    private let showsHiddenFiles: Bool

    /// - Parameter fileBytes: The size of the largest file that is read.
    package init(root: String, fileBytes: Int, showsHiddenFiles: Bool = false) {
        self.root = root
        self.fileBytes = fileBytes
        self.showsHiddenFiles = showsHiddenFiles
    }

    package func contents(of path: String) throws(Problem) -> [UInt8]? {
        guard !path.isURL, let real = realPath(of: path) else { return nil }
        // Without O_NONBLOCK, opening a named pipe would wait for its writer.
        let descriptor = open(real, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
        defer { if descriptor >= 0 { close(descriptor) } }
        var status = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else {
            if errno == ENOENT { return nil }
            let reason = String(cString: strerror(errno))
            throw Problem([.error("unreadable-file", "cannot read \(quoted(path)): \(reason)", at: nil)])
        }
        guard status.st_mode & S_IFMT == S_IFREG else { return nil }
        guard status.st_size <= fileBytes else {
            throw Problem([.limitExceeded("\(quoted(path)) is too large", limit: byteCountText(fileBytes), at: nil)])
        }
        return try Fields.contents(ofDescriptor: descriptor, named: path)
    }

    package func entries(in folder: String) -> [TreeEntry]? {
        guard let real = realPath(of: folder), let stream = opendir(real) else { return nil }
        defer { closedir(stream) }
        var entries: [TreeEntry] = []
        while let entry = readdir(stream) {
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            guard name != ".", name != ".." else { continue }
            switch Int(entry.pointee.d_type) {
            case Int(DT_REG): entries.append(TreeEntry(name: name, isFolder: false))
            case Int(DT_DIR): entries.append(TreeEntry(name: name, isFolder: true))
            default: entries += examine(name, in: folder, whoseRealPathIs: real).map { [$0] } ?? []
            }
        }
        return entries
    }

    /// The path on disk with every link followed; `nil` if nothing is there, or it is hidden or outside.
    package func realPath(of path: String) -> String? {
        guard !path.utf8.contains(0), let top = Self.resolved(root)?.pathNames,
            let real = Self.resolved("\(root)/\(path)"), real.pathNames.starts(with: top)
        else { return nil }
        if showsHiddenFiles { return real }
        let target = real.pathNames.dropFirst(top.count).filter { !Self.isVolumeVersion($0) }.joined(separator: "/")
        let isHidden = [path, target].contains {
            ($0.fileName == LayoutFinder.ignoreFileName ? $0.parentPath : $0).isHiddenPath
        }
        return isHidden ? nil : real
    }

    /// A link to a folder is left out, since the folder is listed under its own name, unless that name is hidden.
    private func examine(_ name: String, in folder: String, whoseRealPathIs realFolder: String) -> TreeEntry? {
        var status = stat()
        guard let real = realPath(of: folder.appendingPath(name)), stat(real, &status) == 0 else { return nil }
        if status.st_mode & S_IFMT == S_IFREG { return TreeEntry(name: name, isFolder: false) }
        let parent = real.parentPath.pathNames
        let isInPlace = (parent.last.map(Self.isVolumeVersion) == true ? parent.dropLast() : parent[...])
            .elementsEqual(realFolder.pathNames)
        let isListed = status.st_mode & S_IFMT == S_IFDIR && isInPlace && real.fileName == name
        return isListed ? TreeEntry(name: name, isFolder: true) : nil
    }

    /// Kubernetes keeps a volume's files in a folder such as `..2026_01_01`, and links to them.
    private static func isVolumeVersion(_ name: Substring) -> Bool { name.hasPrefix("..") }

    static func resolved(_ path: String) -> String? {
        guard let real = realpath(path, nil) else { return nil }
        defer { free(real) }
        return String(cString: real)
    }
}

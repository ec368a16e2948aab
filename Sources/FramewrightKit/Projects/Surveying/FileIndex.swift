import SourceText

/// All that lies under a folder, less what is hidden and what is inside build folders.
struct FileIndex: Sendable {
    /// Sorted by path.
    private(set) var files: [(path: String, role: FileRole)] = []
    private(set) var buildFolders: [String] = []
    private(set) var unreadableFolders: [String] = []
    /// The links that were not followed, each with the folder that it leads to, if it leads to one.
    private(set) var links: [(path: String, target: String?)] = []

    /// - Parameter judgesByName: Whether a folder named `Build` is a build folder whatever it holds.
    init(of top: String, in tree: ProjectFiles, judgesByName: Bool) throws(Problem) {
        var folders = [top]
        while let folder = folders.popLast() {
            guard let entries = try Problem.unlessFaulty({ () throws(Problem) in try tree.entries(in: folder) }) else {
                unreadableFolders.append(folder)
                continue
            }
            if folder != top, BuildFolder.isPossible(folder.fileName),
                judgesByName || BuildFolder.holdsProducts(entries)
            {
                buildFolders.append(folder)
                continue
            }
            for entry in entries where !entry.name.isHiddenPath {
                let path = folder.appendingPath(entry.name)
                switch entry.kind {
                case .file: files.append((path, FileRole(of: path)))
                case .folder where BuildFolder.isCertain(entry.name): buildFolders.append(path)
                case .folder: folders.append(path)
                case .folderLink(let target): links.append((path, target))
                case .deadLink: links.append((path, nil))
                }
            }
        }
        files.sort { $0.path < $1.path }
    }
}

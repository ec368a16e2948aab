import SourceText

/// What a check needs to know of a whole project, beside the layout at hand.
final class ProjectOutline: Sendable {
    /// The locales that the project has any strings for.
    let locales: Set<String>
    /// The names of the files that may be layouts, which is what stored findings and baselines name.
    let files: Set<String>
    /// The name of the folder that holds all of the project; `nil` if there is nothing but a lone file.
    let top: String?
    let hash: ContentHash
    /// Around a lone file nothing is searched, so the disk is asked about each name.
    let isOnDisk: (@Sendable (String) -> Bool)?

    init(files project: ProjectFiles, search: FileSearch, locales: Set<String>) throws(Problem) {
        let paths = try search.allFiles().map(\.path)
        self.locales = locales
        files = Set(paths.filter { Dialect(fileName: $0) != nil }.map(project.name(of:)))
        // The paths are sorted, so what the first and the last share, all do.
        let shared = zip(paths.first?.parentPath.pathNames ?? [], paths.last?.parentPath.pathNames ?? [])
        top = paths.isEmpty ? nil : project.name(of: shared.prefix { $0 == $1 }.map(\.0).joined(separator: "/"))
        if search.folder == nil {
            isOnDisk = { FolderTree.resolved($0) != nil }
        } else {
            isOnDisk = nil
        }
        var hasher = ContentHasher()
        for list in [locales.sorted(), files.sorted(), [top ?? ""]] { hasher.add(list.joined(separator: "\0")) }
        hash = hasher.finalize()
    }
}

import SourceText

/// Finds the files that no path leads to: strings, assets, fonts, and imports that go by their bare names.
final class FileSearch: Sendable {
    /// The folder that is searched; `nil` around a lone file.
    let folder: String?
    private let files: ProjectFiles
    /// In a mount, what these list is never found, and any folder named `Build` is passed over.
    private let ignoreLists: IgnoreLists?
    private let indexes = FileMemo<String, FileIndex>()
    private let found = FileMemo<Bool, [(path: String, role: FileRole)]>()
    private let namesakes = FileMemo<Bool, [String: [String]]>()

    init(folder: String?, files: ProjectFiles, hiding ignoreLists: IgnoreLists?) {
        self.folder = folder
        self.files = files
        self.ignoreLists = ignoreLists
    }

    func index(of folder: String) throws(Problem) -> FileIndex {
        try indexes.value(for: folder) { () throws(Problem) in
            try FileIndex(of: folder, in: files, judgesByName: ignoreLists != nil)
        }
    }

    /// Every file, sorted by path. There is none in a tree that cannot be listed.
    func allFiles() throws(Problem) -> [(path: String, role: FileRole)] {
        try found.value(for: true) { () throws(Problem) in
            guard let folder else { return [] }
            let all = try index(of: folder).files
            guard let ignoreLists else { return all }
            var found: [(path: String, role: FileRole)] = []
            for file in all where try ignoreLists.listedPart(of: file.path) == nil { found.append(file) }
            return found
        }
    }

    /// The paths of the files of a name, in whatever folder, and whatever the letter case of its extension.
    func paths(named name: String) throws(Problem) -> [String] {
        func key(_ path: String) -> String { "\(path.fileName.withoutFileExtension).\(path.fileExtension)" }
        return try namesakes.value(for: true) { () throws(Problem) in
            Dictionary(grouping: try allFiles().map(\.path), by: key)
        }[key(name)] ?? []
    }
}

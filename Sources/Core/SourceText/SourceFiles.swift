/// The files that a source may refer to, by name. A name is only a key: nothing here touches a disk.
package struct SourceFiles: Sendable {
    private let files: [String: SourceFile]
    private let namesByFileName: [String: [String]]

    package init(_ files: some Sequence<SourceFile> = [SourceFile]()) {
        self.files = Dictionary(files.map { (Self.normalized($0.name), $0) }) { $1 }
        namesByFileName = Dictionary(grouping: self.files.keys.sorted(), by: \.fileName)
    }

    package var names: [String] { Array(files.keys) }

    /// The file at a path from another file's folder. An app's bundle is flat, so a bare name that is unique also does.
    package func file(at path: String, relativeTo referrer: String = "") -> SourceFile? {
        let folder = path.hasPrefix("/") || path.contains("://") ? "" : referrer.parentPath
        if let file = files[Self.normalized(folder.appendingPath(path))] { return file }
        let namesakes = names(endingLike: path)
        return namesakes.count == 1 ? files[namesakes[0]] : nil
    }

    /// The files that have the same name as a path, in whatever folder.
    package func names(endingLike path: String) -> [String] {
        namesByFileName[path.fileName] ?? []
    }

    private static func normalized(_ path: String) -> String {
        var components: [String] = []
        for component in path.pathNames where component != "." {
            if component == "..", components.last.map({ $0 != ".." }) == true {
                components.removeLast()
            } else {
                components.append(String(component))
            }
        }
        return components.joined(separator: "/")
    }
}

import SourceText
import SourceTools

extension Project {
    private static let buildFolders = ["build", "Build", "Pods", "Carthage", "DerivedData", "node_modules"]
    private static let buildProducts = [".build", ".app", ".framework", ".xcframework", ".xcodeproj", ".xcarchive"]

    /// The names of the iOS layouts of every dialect in a folder, at any depth and sorted; `nil` if it is no folder.
    ///
    /// Hidden files, build folders and what a `.layout-ignore` lists are passed over.
    package func layouts(in folderName: String = "") throws(Problem) -> [String]? {
        guard let folder = path(of: folderName), entries(in: folder) != nil else { return nil }
        var (listed, ignoredFolders): (Set<String>, [String: Bool]) = ([], [:])
        func isIgnored(_ path: String) throws(Problem) -> Bool {
            guard !path.isEmpty else { return false }
            let above = path.parentPath
            if ignoredFolders[above] == nil {
                let steps = above.pathNames
                listed.formUnion(try ignoredPaths(in: above).filter { $0.pathNames.starts(with: steps) })
                let verdict = try isIgnored(above)
                ignoredFolders[above] = verdict
            }
            // A folder that is asked for by name is listed even if it is ignored.
            return ignoredFolders[above] == true || path.utf8.count > folder.utf8.count && listed.contains(path)
        }
        var names: [String] = []
        for path in try files(in: folder) {
            guard let dialect = Dialect(fileName: path), try !isIgnored(path) else { continue }
            if holdsLayout(path, in: dialect) { names.append(name(of: path)) }
        }
        return names
    }

    /// The paths of the files that are searched for translations, assets and fonts.
    func searchedFiles() throws(Problem) -> [String] {
        try searchedFolder.map(files) ?? []
    }

    /// Those of them that have a file name, in whatever folder, and whatever the letter case of its extension.
    func searchedFiles(named name: String) throws(Problem) -> [String] {
        func key(_ path: String) -> String { "\(path.fileName.withoutFileExtension).\(path.fileExtension)" }
        return try memos.namesakes.value(for: "") { () throws(Problem) in
            Dictionary(grouping: try searchedFiles(), by: key)
        }[key(name)] ?? []
    }

    private func files(in top: String) throws(Problem) -> [String] {
        try memos.index.value(for: top) {
            var (folders, files) = ([top], [String]())
            while let folder = folders.popLast() {
                for entry in entries(in: folder) ?? [] where !entry.name.isHiddenPath {
                    if !entry.isFolder {
                        files.append(folder.appendingPath(entry.name))
                    } else if !Self.buildFolders.contains(entry.name),
                        !Self.buildProducts.contains(where: entry.name.hasSuffix)
                    {
                        folders.append(folder.appendingPath(entry.name))
                    }
                }
            }
            return files.sorted()
        }
    }

    private func ignoredPaths(in folder: String) throws(Problem) -> Set<String> {
        let text = try source(at: folder.appendingPath(LayoutFinder.ignoreFileName))?.text ?? ""
        return Set(LayoutFinder.ignoredPaths(listedIn: text).compactMap(folder.following))
    }

    /// A file that cannot be read is listed, so that laying it out says what is wrong.
    private func holdsLayout(_ path: String, in dialect: Dialect) -> Bool {
        guard let bytes = try? contents(of: path) else { return dialect != .lima }
        let file = SourceFile.skimming(bytes, name: path)
        let start = file.bytes[file.contentStart...].prefix(1024)
        switch dialect {
        case .layout: return SourceTools.isLayout(file)
        case .htll: return true
        // An app's own Swift starts with a keyword or an attribute, and a layout with the class of its root.
        case .lima: return start.starts(with: "LM".utf8) || start.starts(with: "UI".utf8)
        case .xib:
            let isForOtherSystem = ["MacOSX", "watchKit", "AppleTV"].contains {
                start.firstRange(of: "targetRuntime=\"\($0)".utf8) != nil
            }
            return !isForOtherSystem && !start.starts(with: "<archive".utf8)
        }
    }
}

import FoundationEssentials
import SourceText

/// Finds the Layout XML files of a project.
package enum LayoutFinder {
    package static let ignoreFileName = ".layout-ignore"
    private static let buildProducts = [".build", ".app", ".framework", ".xcodeproj", ".xcassets"]

    private static let dependencyFolders = ["Pods", "Carthage", "node_modules", "DerivedData"]

    /// The files that are named, and the layouts in the folders that are named: sorted, and each once.
    ///
    /// A search passes over other XML, links, hidden files, build products, and what a `.layout-ignore` lists,
    /// whether that file is in the folder, below it or above it.
    /// - Parameter skipsDependencies: Whether it also passes over the folders that hold other people's packages.
    package static func layoutFiles(in paths: [String], skipsDependencies: Bool = false) throws(Diagnostic) -> [String]
    {
        var found: [String: String] = [:]
        for path in paths {
            var isFolder = false
            guard FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) else {
                throw .error(.unknownFile, "there is no file or folder \(quoted(path))", at: nil)
            }
            let start = Place(shown: path, real: URL(filePath: path).absoluteURL.resolvingSymlinksInPath())
            for file in isFolder ? try search(start, skipping: skipsDependencies ? dependencyFolders : []) : [start]
            where found[file.real.path] == nil {
                found[file.real.path] = file.shown
            }
        }
        return found.values.sorted(by: precedesByCodePoint)
    }

    /// A path as the user would write it, and without links.
    private struct Place {
        let shown: String
        let real: URL

        func appending(_ name: String) -> Place {
            Place(shown: shown + (shown.hasSuffix("/") ? "" : "/") + name, real: real.appending(component: name))
        }
    }

    private static func search(_ start: Place, skipping skipped: [String]) throws(Diagnostic) -> [Place] {
        var ignored: Set<String> = []
        var ancestor = start.real
        for _ in start.real.pathComponents.dropFirst() {
            ancestor.deleteLastPathComponent()
            ignored.formUnion(try ignoredPaths(in: ancestor))
        }
        var (folders, files): ([Place], [Place]) = ([start], [])
        while let folder = folders.popLast() {
            ignored.formUnion(try ignoredPaths(in: folder.real))
            let names = try reading(folder.shown) { try FileManager.default.contentsOfDirectory(atPath: folder.shown) }
            for name in names where !name.hasPrefix(".") && !skipped.contains(name) {
                let entry = folder.appending(name)
                guard !ignored.contains(entry.real.path) else { continue }
                switch fileType(at: entry.real) {
                case .typeDirectory? where name != "build" && !buildProducts.contains(where: name.hasSuffix):
                    folders.append(entry)
                case .typeRegular? where name.lowercased().hasSuffix(".xml"):
                    if try holdsLayout(entry) { files.append(entry) }
                default: break
                }
            }
        }
        return files
    }

    private static func fileType(at url: URL) -> FileAttributeType? {
        (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
    }

    private static func holdsLayout(_ file: Place) throws(Diagnostic) -> Bool {
        let data = try reading(file.shown) { try Data(contentsOf: file.real) }
        return SourceTools.isLayout(.skimming(data, name: file.shown))
    }

    private static func ignoredPaths(in folder: URL) throws(Diagnostic) -> [String] {
        let file = folder.appending(component: ignoreFileName)
        guard fileType(at: file.resolvingSymlinksInPath()) == .typeRegular else { return [] }
        let text = try SourceFile.decoding(try reading(file.path) { try Data(contentsOf: file) }, name: file.path).text
        return ignoredPaths(listedIn: text).map { folder.appending(path: $0).standardizedFileURL.path }
    }

    /// The paths in the text of a `.layout-ignore`, each from that file's folder.
    package static func ignoredPaths(listedIn text: String) -> [String] {
        text.split(whereSeparator: \.isNewline).map { String($0.prefix { $0 != "#" }.drop { $0 == "/" }).trimmed }
            .filter { !$0.isEmpty }
    }

    private static func reading<Result>(_ path: String, _ read: () throws -> Result) throws(Diagnostic) -> Result {
        guard let result = try? read() else { throw .error(.unreadableFile, "cannot read \(quoted(path))", at: nil) }
        return result
    }
}

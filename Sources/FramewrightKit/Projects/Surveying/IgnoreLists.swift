import SourceText
import SourceTools

/// A project's `.layout-ignore` files. Each lists files and folders under its own folder.
final class IgnoreLists: Sendable {
    private let files: ProjectFiles
    private let lists = FileMemo<String, Set<String>>()
    private let presences = FileMemo<String, Bool>()

    init(files: ProjectFiles) { self.files = files }

    /// The path itself or the highest folder above it, if that is listed. Letter case is no matter, as on a Mac's disk.
    /// - Parameter top: A folder that is taken not to be listed, like those above it, because it was asked for by name.
    func listedPart(of path: String, below top: String = "") throws(Problem) -> String? {
        guard try hasLists(downTo: path.parentPath) else { return nil }
        let (steps, depth) = (path.pathsFromTop, top.pathNames.count)
        var above: [Set<String>] = []
        for (index, step) in steps.enumerated() {
            if index > depth, !above.isEmpty, case let key = step.lowercased(),
                above.contains(where: { $0.contains(key) })
            {
                return step
            }
            if index < steps.count - 1, case let list = try list(in: step), !list.isEmpty { above.append(list) }
        }
        return nil
    }

    /// Most projects have no list, and every one of their files is asked about.
    private func hasLists(downTo folder: String) throws(Problem) -> Bool {
        try presences.value(for: folder) { () throws(Problem) in
            for step in folder.pathsFromTop where try !list(in: step).isEmpty { return true }
            return false
        }
    }

    private func list(in folder: String) throws(Problem) -> Set<String> {
        try lists.value(for: folder) { () throws(Problem) in
            let text = try files.skimmedSource(at: folder.appendingPath(LayoutFinder.ignoreFileName))?.text ?? ""
            return Set(LayoutFinder.ignoredPaths(listedIn: text).compactMap { folder.following($0)?.lowercased() })
        }
    }
}

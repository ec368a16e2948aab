import AppSyntax
import Checks
import SourceText
import Vocabularies

/// Finds the code that goes into a project's app. After a change, only the files that changed are read again.
final class CodeStore: Sendable {
    private let files: ProjectFiles
    private let search: FileSearch
    private let ignoreLists: IgnoreLists
    private let whole = FileMemo<Bool, ProjectCode?>()
    private let parts = FileMemo<String, ProjectCode.File?>()

    init(files: ProjectFiles, search: FileSearch, ignoreLists: IgnoreLists) {
        self.files = files
        self.search = search
        self.ignoreLists = ignoreLists
    }

    /// `nil` if the project has no code.
    func current() throws(Problem) -> ProjectCode? {
        try whole.value(for: true) { () throws(Problem) in
            let (paths, top) = (try paths(), files.name(of: search.folder ?? ""))
            guard !paths.allSatisfy(ProjectCode.isNib) else { return nil }
            guard try files.prepare(toRead: paths) else {
                let message =
                    "its code is more than may be read from an archive, \(byteCountText(files.limits.archiveBytes)) or \(files.limits.archiveFiles) files in all"
                return ProjectCode(
                    [],
                    unopened: [SkippedFile(file: top.isEmpty ? "." : top, reason: .unreadableCode, message: message)])
            }
            var (read, unopened): ([ProjectCode.File], [SkippedFile]) = ([], [])
            for path in paths {
                if let file = try file(at: path) {
                    read.append(file)
                } else if !ProjectCode.isNib(path) {
                    unopened.append(
                        SkippedFile(
                            file: files.name(of: path), reason: .unreadableCode,
                            message: "the file cannot be opened, or is too large"))
                }
            }
            return ProjectCode(read, unopened: unopened)
        }
    }

    private func paths() throws(Problem) -> [String] {
        let top = search.folder ?? ""
        let depth = top.pathNames.count
        var paths: [String] = []
        for (path, _) in try search.allFiles() where CodeLanguage(fileName: path) != nil || ProjectCode.isNib(path) {
            // Tests put texts in views that no user sees.
            let isTest = path.pathNames.dropFirst(depth).dropLast().contains { $0.hasSuffix("Tests") }
            if !isTest, !PackageSources.contains(fileNamed: path),
                try ignoreLists.listedPart(of: path, below: top) == nil
            {
                paths.append(path)
            }
        }
        return paths
    }

    /// A comment in an old encoding is no reason to lose a file, so a fault in decoding is passed over.
    private func file(at path: String) throws(Problem) -> ProjectCode.File? {
        try parts.value(for: path) { () throws(Problem) in
            try Problem.unlessFaulty { () throws(Problem) in try files.skimmedSource(at: path) }.map(
                ProjectCode.File.init)
        }
    }
}

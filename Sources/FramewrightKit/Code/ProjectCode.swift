import AppScenes
import AppSyntax
import Checks
import Locking
import SourceText
import Templates

/// The Swift and Objective-C of a project or a request. It is parsed and indexed when a scene first needs it.
final class ProjectCode: Sendable {
    /// One file, which outlasts a change to the others.
    final class File: Sendable {
        let source: SourceFile
        let hash: ContentHash
        private let parsed = Locked<SyntaxTree?>(nil)

        init(_ source: SourceFile) {
            self.source = source
            hash = ContentHash(of: source.bytes)
        }

        var tree: SyntaxTree {
            parsed.withLock { known in
                let tree = known ?? SyntaxTree(source)
                known = tree
                return tree
            }
        }
    }

    let hash: ContentHash
    private let files: [File]
    private let unopened: [SkippedFile]
    private let indexed = Locked<AppCode?>(nil)

    /// - Parameter unopened: The files that are code and could not be had.
    init(_ files: [File], unopened: [SkippedFile] = []) {
        self.files = files
        self.unopened = unopened
        var hasher = ContentHasher()
        for file in files {
            hasher.add(file.source.name)
            hasher.add(file.hash)
        }
        for file in unopened { hasher.add("\(file.file)\0\(file.message)") }
        hash = hasher.finalize()
    }

    /// A project's code with that of a request, which replaces files of the same name; `nil` if neither has any.
    static func joining(_ project: ProjectCode?, _ uploads: [SourceFile]) -> ProjectCode? {
        let own = uploads.filter { CodeLanguage(fileName: $0.name) != nil }
        guard !own.isEmpty else { return project }
        let names = Set(own.map(\.name))
        return ProjectCode(
            own.map(File.init) + (project?.files ?? []).filter { !names.contains($0.source.name) },
            unopened: project?.unopened ?? [])
    }

    var code: AppCode {
        indexed.withLock { known in
            let code = known ?? AppCode(files.map(\.tree))
            known = code
            return code
        }
    }

    /// The files of which some declaration cannot be read.
    var skipped: [SkippedFile] {
        unopened + files.compactMap(\.tree.fault?.position).map { SkippedFile(unparsed: CodeLine($0)) }
    }
}

extension SkippedFile {
    /// The message quotes nothing, since a mount must not give its code away.
    init(unparsed place: CodeLine) {
        self.init(
            file: place.file, reason: .unreadableCode,
            message: "line \(place.line) cannot be parsed, so what it does to screens is not known")
    }
}

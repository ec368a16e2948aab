import AppScenes
import AppSyntax
import Checks
import InterfaceBuilder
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
    /// The XIBs, which code may load.
    private let nibs: [File]
    private let unopened: [SkippedFile]
    private let indexed = Locked<AppCode?>(nil)

    /// - Parameter unopened: The files that are code and could not be had.
    init(_ files: [File], unopened: [SkippedFile] = []) {
        self.files = files.filter { !Self.isNib($0.source.name) }
        nibs = files.filter { Self.isNib($0.source.name) }
        self.unopened = unopened
        var hasher = ContentHasher()
        for file in files {
            hasher.add(file.source.name)
            hasher.add(file.hash)
        }
        for file in unopened { hasher.add("\(file.file)\0\(file.message)") }
        hash = hasher.finalize()
    }

    static func isNib(_ name: String) -> Bool { name.fileExtension == "xib" }

    /// A project's code with that of a request, which replaces files of the same name; `nil` if neither has any.
    static func joining(_ project: ProjectCode?, _ uploads: [SourceFile]) -> ProjectCode? {
        let known = project.map { $0.files + $0.nibs } ?? []
        // A file that the project has already is no reason to index all its code again.
        let own = uploads.filter { upload in
            (CodeLanguage(fileName: upload.name) != nil || isNib(upload.name))
                && !known.contains { $0.source.name == upload.name && $0.source.bytes == upload.bytes }
        }
        guard own.contains(where: { project != nil || !isNib($0.name) }) else { return project }
        let names = Set(own.map(\.name))
        return ProjectCode(
            own.map(File.init) + known.filter { !names.contains($0.source.name) },
            unopened: project?.unopened ?? [])
    }

    var code: AppCode {
        indexed.withLock { known in
            let code =
                known
                ?? AppCode(files.map(\.tree)) { [nibs] name, user, budget in
                    func closeness(_ nib: SourceFile) -> Int {
                        zip(nib.name.utf8, user.name.utf8).prefix { $0 == $1 }.count
                    }
                    let named = nibs.lazy.map(\.source).filter { $0.name.fileName.withoutFileExtension == name }
                    guard let nib = named.max(by: { closeness($0) < closeness($1) }),
                        let scenes = try? InterfaceBuilderFrontend().scenes(in: nib, budget: budget)
                    else { return nil }
                    return (nib, scenes)
                }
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

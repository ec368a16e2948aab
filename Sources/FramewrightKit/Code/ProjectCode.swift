import AppEvaluation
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

    private static let mostAnswers: Int = 100_000

    let hash: ContentHash
    /// Of the code without the XIBs.
    let sourcesHash: ContentHash
    private let files: [File]
    /// The XIBs, which code may load by their names without the extension.
    private let nibs: [String: [File]]
    private let byName: [String: File]
    private let unopened: [SkippedFile]
    private let indexed = Locked<AppCode?>(nil)
    private let answers = Locked<[CodeQuestion: ContentHash]>([:])

    /// - Parameter unopened: The files that are code and could not be had.
    init(_ files: [File], unopened: [SkippedFile] = []) {
        let nibs = files.filter { Self.isNib($0.source.name) }
        self.files = files.filter { !Self.isNib($0.source.name) }
        self.nibs = Dictionary(grouping: nibs, by: \.source.name.fileName.withoutFileExtension)
        byName = Dictionary(files.map { ($0.source.name, $0) }) { first, _ in first }
        self.unopened = unopened
        var hasher = ContentHasher()
        hasher.add(self.files)
        sourcesHash = hasher.finalize()
        hasher.add(nibs)
        for file in unopened { hasher.add("\(file.file)\0\(file.message)") }
        hash = hasher.finalize()
    }

    static func isNib(_ name: String) -> Bool { name.fileExtension == "xib" }

    /// A project's code with that of a request, which replaces files of the same name; `nil` if neither has any.
    static func joining(_ project: ProjectCode?, _ uploads: [SourceFile]) -> ProjectCode? {
        // A file that the project has already is no reason to index all its code again.
        let own = uploads.filter { upload in
            (CodeLanguage(fileName: upload.name) != nil || isNib(upload.name))
                && project?.byName[upload.name]?.source.bytes != upload.bytes
        }
        guard own.contains(where: { project != nil || !isNib($0.name) }) else { return project }
        let known = project.map { $0.files + $0.nibs.sorted { $0.key < $1.key }.flatMap(\.value) } ?? []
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
                    let named = nibs[name]?.map(\.source)
                    guard
                        let nib = named?.max(by: {
                            $0.name.sharedLength(with: user.name) < $1.name.sharedLength(with: user.name)
                        }),
                        let scenes = try? InterfaceBuilderFrontend().scenes(in: nib, budget: budget)
                    else { return nil }
                    return (nib, scenes)
                }
            known = code
            return code
        }
    }

    /// The hash of the answer to a question. A result that asked it holds in any version of the code that gives the same.
    func hash(ofAnswerTo question: CodeQuestion) -> ContentHash {
        var hasher = ContentHasher()
        if case .resource(let name) = question {
            hasher.add(nibs[name] ?? [])
            return hasher.finalize()
        }
        if let known = answers.withLock({ $0[question] }) { return known }
        let answer = code.answer(to: question)
        hasher.add(list: answer.facts)
        hasher.add(answer.files.compactMap { byName[$0.name] })
        let hash = hasher.finalize()
        answers.withLock { answers in
            // A mount's code outlives requests, and these may name any class.
            if answers.count >= Self.mostAnswers { answers = [:] }
            answers[question] = hash
        }
        return hash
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

extension ContentHasher {
    fileprivate mutating func add(_ files: [ProjectCode.File]) {
        add(String(files.count))
        for file in files {
            add(file.source.name)
            add(file.hash)
        }
    }
}

import Locking
import SourceText

/// An app's files, as requests see them: its layouts, and for each the fields that lay it out.
///
/// A project remembers what it has found out, so it stands for one moment. After a change, make another.
/// Any number of threads may share one.
package final class Project: Sendable {
    struct Memos {
        let index = Memo<String, [String]>()
        let namesakes = Memo<String, [String: [String]]>()
        let sources = Memo<String, SourceFile?>()
        let layoutImports = Memo<String, [String]>()
        let sheetImports = Memo<String, [String]>()
        let settings = Memo<String, Settings?>()
        let translations = Memo<[String], Translations>()
        let resources = Memo<String, ProjectResources>()
    }

    let limits: Limits
    /// The folder that is searched for translations, assets, fonts and bare file names.
    let searchedFolder: String?
    let memos: Memos
    private let tree: any FileTree
    /// Where imports that are URLs come from. They are not remembered, since they change by a clock of their own.
    private let web: (any FileTree)?
    /// Requests and diagnostics call a file by its name: its path from this folder, or else from the top.
    private let workingFolder: String
    private let hasAbsoluteNames: Bool

    package convenience init(_ tree: any FileTree, limits: Limits) {
        self.init(tree, searchedFolder: "", workingFolder: "", hasAbsoluteNames: false, limits: limits)
    }

    /// The project around a file or a folder that a user has named. Names are then paths as that user would write them.
    ///
    /// It reaches up to the highest folder that has a `framewright.json`. Around a lone file nothing is searched.
    package convenience init(onDiskAt name: String, limits: Limits) {
        let workingFolder = FolderTree.resolved(".").flatMap("".following) ?? ""
        let path = workingFolder.following(name) ?? ""
        let top = path.pathsFromTop.first { FolderTree.disk.realPath(of: $0.appendingPath(Settings.fileName)) != nil }
        self.init(
            FolderTree.disk, searchedFolder: top ?? (FolderTree.disk.entries(in: path) == nil ? nil : path),
            workingFolder: workingFolder, hasAbsoluteNames: name.hasPrefix("/"), limits: limits)
    }

    private init(
        _ tree: any FileTree, searchedFolder: String?, workingFolder: String, hasAbsoluteNames: Bool, limits: Limits,
        web: (any FileTree)? = nil, memos: Memos = Memos()
    ) {
        self.tree = tree
        self.searchedFolder = searchedFolder
        self.workingFolder = workingFolder
        self.hasAbsoluteNames = hasAbsoluteNames
        self.limits = limits
        self.web = web
        self.memos = memos
    }

    /// The same project, with all that it has found out, and a way to the imports that are URLs.
    package func readingURLs(from web: any FileTree) -> Project {
        Project(
            tree, searchedFolder: searchedFolder, workingFolder: workingFolder, hasAbsoluteNames: hasAbsoluteNames,
            limits: limits, web: web, memos: memos)
    }

    /// Whether a file is one that is looked for in case it is there, and not because something names it.
    package static func isOptional(_ path: String) -> Bool {
        path.fileName == Settings.fileName || stringsExtensions.contains(path.fileExtension)
    }

    /// The bytes of a file, as they are saved.
    package func contents(ofFileNamed name: String) throws(Problem) -> [UInt8]? {
        guard let path = path(of: name) else { return nil }
        return try contents(of: path)
    }

    func contents(of path: String) throws(Problem) -> [UInt8]? {
        try (path.isURL ? web ?? tree : tree).contents(of: path)
    }

    func entries(in folder: String) -> [TreeEntry]? { tree.entries(in: folder) }

    func source(at path: String) throws(Problem) -> SourceFile? {
        func read() throws(Problem) -> SourceFile? {
            guard let bytes = try contents(of: path) else { return nil }
            return try Problem.catching { () throws(Diagnostic) in try SourceFile.decoding(bytes, name: name(of: path))
            }
        }
        return try path.isURL ? read() : memos.sources.value(for: path, read)
    }

    func path(of name: String) -> String? {
        name.isURL ? name : workingFolder.following(name)
    }

    func name(of path: String) -> String {
        guard !path.isURL else { return path }
        guard !hasAbsoluteNames else { return "/" + path }
        let (here, there) = (workingFolder.pathNames, path.pathNames)
        let shared = zip(here, there).prefix { $0 == $1 }.count
        return (here.dropFirst(shared).map { _ in ".." } + there.dropFirst(shared)).joined(separator: "/")
    }
}

/// Results that are worked out once each. A thread that wants one meanwhile waits for it.
final class Memo<Key: Hashable & Sendable, Item: Sendable>: Sendable {
    private let slots = Locked<[Key: Locked<Result<Item, Problem>?>]>([:])

    func known(for key: Key) -> Item? { try? slots.withLock { $0[key] }?.withLock { $0 }?.get() }

    func value(for key: Key, _ make: () throws(Problem) -> Item) throws(Problem) -> Item {
        let slot = slots.withLock { slots in
            let slot = slots[key] ?? Locked(nil)
            slots[key] = slot
            return slot
        }
        return try slot.withLock { known in
            let result = known ?? Result(catching: make)
            known = result
            return result
        }.get()
    }
}

import Documents
import SourceText
import Stylesheets

/// Gathers the files that a source and a stylesheet take in.
final class Imports: Sendable {
    /// Enough namesakes for a message to say that a name is ambiguous.
    private static let mostNamesakes: Int = 5

    private let files: ProjectFiles
    private let search: FileSearch
    /// Finding a file's references means parsing, which a request that differs only in its state should not wait for.
    private let layoutReferences = FileMemo<String, (file: SourceFile?, names: [String])>()
    private let sheetReferences = FileMemo<String, (file: SourceFile?, names: [String])>()

    init(files: ProjectFiles, search: FileSearch) {
        self.files = files
        self.search = search
    }

    /// Adds the files that the source, its rows, its classes and the stylesheet refer to.
    /// What is not there is left for compiling to report.
    /// - Parameter project: Reads each file, if an answer may show it.
    func add(to fields: inout Fields, from project: Project) throws(Problem) {
        let limits = files.limits
        if let stylesheet = fields.stylesheet {
            try add(importsOf: stylesheet, besides: [], to: &fields, from: project, memo: sheetReferences) {
                Stylesheet.imports(of: $0, budget: Budget(limits))
            }
        }
        guard let source = fields.source ?? (try? fields.entryFile()) else { return }
        let classFiles = (fields[.views]?.object ?? [:]).values.compactMap { $0["xml"]?.string }.sorted()
        // A template without an extension is a reuse identifier.
        let rowFiles = RowData.templates(in: try RowData.sections(in: fields)).filter { $0.contains(".") }
        try add(importsOf: source, besides: classFiles + rowFiles, to: &fields, from: project, memo: layoutReferences) {
            Dialect(of: $0) == .xib
                ? [] : (try? XMLTree.parse($0, budget: Budget(limits)).root).map(Self.references) ?? []
        }
    }

    /// The file at a path from another file. An app's bundle is flat, so failing that, a few files of the same name.
    func locate(_ reference: String, from referrer: String, in project: Project) throws(Problem) -> [String] {
        guard let path = Self.target(of: reference, from: referrer) else { return [] }
        if try project.source(at: path) != nil { return [path] }
        guard !path.isURL else { return [] }
        var found: [String] = []
        for other in try search.paths(named: reference.fileName) where found.count < Self.mostNamesakes {
            if other.fileName == reference.fileName, try project.mayShow(other) { found.append(other) }
        }
        return found
    }

    private func add(
        importsOf entry: SourceFile, besides others: [String], to fields: inout Fields, from project: Project,
        memo: FileMemo<String, (file: SourceFile?, names: [String])>, parse: (SourceFile) -> [String]
    ) throws(Problem) {
        func references(of file: SourceFile, at path: String) throws(Problem) -> [String] {
            guard files.isOwn(file, at: path) else { return parse(file) }
            let known = try memo.value(for: path) { () throws(Problem) in
                let saved = try files.source(at: path)
                return (saved, saved.map(parse) ?? [])
            }
            // The file may have been saved again since this request read it.
            return known.file === file ? known.names : parse(file)
        }
        var given: [String: SourceFile] = [:]
        for file in fields.files.values { given[files.path(of: file.name) ?? file.name] = file }
        var pending = [(file: entry, references: others)]
        var seen: Set = [files.path(of: entry.name)]
        while let (file, extra) = pending.popLast() {
            let referrer = files.path(of: file.name) ?? ""
            for reference in Set(try extra + references(of: file, at: referrer)).sorted() {
                var paths = [Self.target(of: reference, from: referrer) ?? ""]
                if given[paths[0]] == nil { paths = try locate(reference, from: referrer, in: project) }
                for path in paths where seen.insert(path).inserted {
                    if given[path] == nil { given[path] = try project.source(at: path) }
                    guard let imported = given[path] else { continue }
                    fields.add(imported)
                    pending.append((imported, []))
                }
            }
        }
    }

    private static func target(of reference: String, from referrer: String) -> String? {
        if reference.isURL { return reference }
        guard referrer.isURL else { return referrer.parentPath.following(reference) }
        let names = referrer.pathNames
        return names.dropFirst(2).dropLast().joined(separator: "/").following(reference).map {
            "\(names.prefix(2).joined(separator: "//"))/\($0)"
        }
    }

    private static func references(in tag: XMLTag) -> [String] {
        tag.attributes.filter { $0.name == "xml" || $0.name == "template" }.map(\.value)
            + tag.children.flatMap(references)
    }
}

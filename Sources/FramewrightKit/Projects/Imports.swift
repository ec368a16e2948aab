import Documents
import SourceText
import Stylesheets
import Templates

/// Gathers the files that a source and a stylesheet take in.
final class Imports: Sendable {
    /// How a file is read for its references. Those that it refers to are read in the same way.
    private enum Language: Hashable {
        case stylesheet
        case layout(Dialect)
    }

    private struct Reading: Hashable {
        let path: String
        let language: Language
    }

    /// Enough namesakes for a message to say that a name is ambiguous.
    private static let mostNamesakes: Int = 5

    private let files: ProjectFiles
    private let search: FileSearch
    /// Finding a file's references means parsing, which a request that differs only in its state should not wait for.
    private let knownReferences = FileMemo<Reading, (file: SourceFile?, names: [String])>()

    init(files: ProjectFiles, search: FileSearch) {
        self.files = files
        self.search = search
    }

    /// Adds the files that the source, its rows, its classes and the stylesheet refer to.
    /// What is not there is left for compiling to report.
    /// - Parameter project: Reads each file, if an answer may show it.
    func add(to fields: inout Fields, from project: Project) throws(Problem) {
        if let stylesheet = fields.stylesheet {
            let imports = try references(in: stylesheet, as: .stylesheet)
            try add(imports, madeBy: stylesheet, as: .stylesheet, to: &fields, from: project)
        }
        guard let source = fields.source ?? (try? fields.entryFile()) else { return }
        let classFiles = (fields[.views]?.object ?? [:]).values.compactMap { $0["xml"]?.string }
        // A template without an extension is a reuse identifier.
        let rowFiles = RowData.templates(in: try RowData.sections(in: fields)).filter { $0.contains(".") }
        let language = Language.layout(fields.dialect(of: source))
        try add(references(in: source, as: language), madeBy: source, as: language, to: &fields, from: project)
        try add(classFiles + rowFiles, madeBy: source, as: .layout(.layoutXML), to: &fields, from: project)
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

    private func references(in file: SourceFile, as language: Language) throws(Problem) -> [String] {
        func parse(_ file: SourceFile) -> [String] {
            switch language {
            case .stylesheet: Stylesheet.imports(of: file, budget: Budget(files.limits))
            case .layout(let dialect): dialect.frontend.references(in: file, budget: Budget(files.limits))
            }
        }
        let path = files.path(of: file.name) ?? ""
        guard files.isOwn(file, at: path) else { return parse(file) }
        let known = try knownReferences.value(for: Reading(path: path, language: language)) { () throws(Problem) in
            let saved = try files.source(at: path)
            return (saved, saved.map(parse) ?? [])
        }
        // The file may have been saved again since this request read it.
        return known.file === file ? known.names : parse(file)
    }

    /// Adds the files that some references lead to, and all that those refer to.
    private func add(
        _ names: [String], madeBy entry: SourceFile, as language: Language, to fields: inout Fields,
        from project: Project
    ) throws(Problem) {
        guard !names.isEmpty else { return }
        var given: [String: SourceFile] = [:]
        for file in fields.files.values { given[files.path(of: file.name) ?? file.name] = file }
        var pending = [(file: entry, references: names)]
        var seen: Set = [files.path(of: entry.name)]
        while let (file, names) = pending.popLast() {
            let referrer = files.path(of: file.name) ?? ""
            for reference in Set(names).sorted() {
                var paths = [Self.target(of: reference, from: referrer) ?? ""]
                if given[paths[0]] == nil { paths = try locate(reference, from: referrer, in: project) }
                for path in paths where seen.insert(path).inserted {
                    if given[path] == nil { given[path] = try project.source(at: path) }
                    guard let imported = given[path] else { continue }
                    fields.add(imported)
                    pending.append((imported, try references(in: imported, as: language)))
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
}

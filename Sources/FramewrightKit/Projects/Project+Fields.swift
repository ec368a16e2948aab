import Documents
import SourceText
import Stylesheets

extension Project {
    /// The request that lays one file out: the project's defaults, `request` over them, and all that they refer to.
    package func fields(for name: String, request: Fields) throws(Problem) -> Fields {
        guard let path = path(of: name), let file = try source(at: path) else {
            throw Problem(
                status: 404, title: "Not Found", code: "unknown-file", detail: "there is no file \(quoted(name))")
        }
        var request = request
        request.setSubject(file)
        return try completing(request)
    }

    /// The same for the file that a request's `entry` names, by its path or by a file name that is unique.
    package func fields(forEntryOf request: Fields) throws(Problem) -> Fields {
        guard let entry = request[.entry]?.string else {
            throw .badRequest("missing-source", "a project needs 'entry', the path of one of its files")
        }
        let found = try locate(entry, from: "")
        guard found.count == 1 else {
            let advice =
                found.isEmpty ? "is not in the project" : "could be \(found.map(quoted).joined(separator: " or "))"
            throw Field.entry.invalid(
                "is \(quoted(entry)), which \(advice)",
                suggestion: found.isEmpty ? nearestName(to: entry, among: try searchedFiles()) : nil)
        }
        return try fields(for: name(of: found[0]), request: request)
    }

    /// The same for a request that has its source, under the name that it has in the project.
    package func completing(_ request: Fields) throws(Problem) -> Fields {
        let subject = request.route.subject == .stylesheet ? request.stylesheet : request.source
        guard let subject, let path = path(of: subject.name) else { return request }
        var fields = try defaults(for: path, on: request.route)
        fields.overlay(request)
        try addImports(to: &fields)
        let isXIB = fields.dialect(of: subject) == .xib
        // Where each look-up is a fetch, translations are looked for only if the request may use one.
        let isListed = try !searchedFiles().isEmpty
        if isXIB || isListed || fields.mentionsStrings {
            fields.translations = try translations(for: path, isXIB: isXIB, locale: fields[.locale]?.string)
        }
        fields.resources = try memos.resources.value(for: "") { () throws(Problem) in try ProjectResources(self) }
        return fields
    }

    /// Adds the files that the source, its rows, its classes and the stylesheet refer to.
    /// What is not there is left for compiling to report.
    package func addImports(to fields: inout Fields) throws(Problem) {
        if let stylesheet = fields.stylesheet {
            try addImports(of: stylesheet, besides: [], to: &fields, memo: memos.sheetImports) {
                Stylesheet.imports(of: $0, budget: Budget(limits))
            }
        }
        guard let source = fields.source ?? (try? fields.entryFile()) else { return }
        let classFiles = (fields[.views]?.object ?? [:]).values.compactMap { $0["xml"]?.string }.sorted()
        // A template without an extension is a reuse identifier.
        let rowFiles = RowData.templates(in: try RowData.sections(in: fields)).filter { $0.contains(".") }
        try addImports(of: source, besides: classFiles + rowFiles, to: &fields, memo: memos.layoutImports) {
            Dialect(of: $0) == .xib ? [] : (try? XMLTree.parse($0, budget: Budget(limits)).root).map(Self.imports) ?? []
        }
    }

    private func addImports(
        of entry: SourceFile, besides others: [String], to fields: inout Fields, memo: Memo<String, [String]>,
        imports: (SourceFile) -> [String]
    ) throws(Problem) {
        var given: [String: SourceFile] = [:]
        for file in fields.files.values { given[path(of: file.name) ?? file.name] = file }
        var pending = [(file: entry, references: others)]
        var seen: Set = [path(of: entry.name)]
        while let (file, references) = pending.popLast() {
            let referrer = path(of: file.name) ?? ""
            // Finding them means parsing, which a request that differs only in its state should not wait for.
            let isOwn = memos.sources.known(for: referrer).flatMap(\.self) === file
            let named = isOwn ? try memo.value(for: referrer) { imports(file) } : imports(file)
            for reference in Set(references + named).sorted() {
                var paths = [Self.target(of: reference, from: referrer) ?? ""]
                if given[paths[0]] == nil { paths = try locate(reference, from: referrer) }
                for path in paths where seen.insert(path).inserted {
                    if given[path] == nil { given[path] = try source(at: path) }
                    guard let imported = given[path] else { continue }
                    fields.add(imported)
                    pending.append((imported, []))
                }
            }
        }
    }

    /// The file at a path from another file. An app's bundle is flat, so failing that, a few files of the same name.
    private func locate(_ reference: String, from referrer: String) throws(Problem) -> [String] {
        guard let path = Self.target(of: reference, from: referrer) else { return [] }
        if try source(at: path) != nil { return [path] }
        let name = reference.fileName
        return path.isURL ? [] : Array(try searchedFiles(named: name).lazy.filter { $0.fileName == name }.prefix(5))
    }

    private static func target(of reference: String, from referrer: String) -> String? {
        if reference.isURL { return reference }
        guard referrer.isURL else { return referrer.parentPath.following(reference) }
        let names = referrer.pathNames
        return names.dropFirst(2).dropLast().joined(separator: "/").following(reference).map {
            "\(names.prefix(2).joined(separator: "//"))/\($0)"
        }
    }

    private static func imports(of tag: XMLTag) -> [String] {
        tag.attributes.filter { $0.name == "xml" || $0.name == "template" }.map(\.value) + tag.children.flatMap(imports)
    }
}

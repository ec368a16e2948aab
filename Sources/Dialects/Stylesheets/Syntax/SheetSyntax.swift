import SourceText

/// A stylesheet as it is written, with no name resolved yet.
struct SheetSyntax {
    var imports: [(path: String, position: SourcePosition)] = []
    /// By their names in camel case. The last definition wins.
    var variables: [String: ValueSyntax] = [:]
    var blocks: [BlockSyntax] = []
}

struct SelectorSyntax {
    /// A class, a trait, or both.
    let names: [String]
    let hasWhere: Bool
    let position: SourcePosition

    var text: String { (names + (hasWhere ? ["__where"] : [])).joined(separator: ":") }
}

struct BlockSyntax {
    let selector: SelectorSyntax
    var includes: [SelectorSyntax] = []
    var declarations: [(name: String, value: ValueSyntax, isImportant: Bool, position: SourcePosition)] = []
}

struct ValueSyntax {
    enum Kind {
        case number(Double, unit: String)
        case string(String)
        case hash(String)
        case word(String)
        case variable(String)
        case call(String, [ValueSyntax])
        /// Values between commas.
        case list([ValueSyntax])
    }

    let kind: Kind
    let position: SourcePosition
}

extension SheetSyntax {
    /// A file after all that it imports, each of which is read once.
    init(importing entry: SourceFile, from files: SourceFiles, budget: Budget) throws(Diagnostic) {
        var (path, finished): ([String], Set<String>) = ([], [])
        var whole = SheetSyntax()
        func read(_ file: SourceFile) throws(Diagnostic) {
            let sheet = try Parser.sheet(in: file, budget: budget)
            path.append(file.name)
            for (name, position) in sheet.imports {
                guard let imported = files.file(at: name, relativeTo: file.name) else {
                    throw .error(
                        .missingFile, "the import \(quoted(name)) is not in 'files'",
                        suggestion: nearestName(to: name, among: files.names), at: position)
                }
                if let start = path.firstIndex(of: imported.name) {
                    let cycle = (path[start...] + [imported.name]).joined(separator: " → ")
                    throw .error(.cycle, "stylesheets import each other: \(cycle)", at: position)
                }
                try budget.checkNesting(path.count, of: "imports", at: position)
                if !finished.contains(imported.name) { try read(imported) }
            }
            finished.insert(path.removeLast())
            whole.variables.merge(sheet.variables) { $1 }
            whole.blocks += sheet.blocks
        }
        try read(entry)
        self = whole
    }
}

import ConstraintSyntax
import Documents
import LayoutEngine
import SourceText
import Stylesheets
import Templates

extension Pipeline {
    /// The fields that a template depends on, beside the sources.
    private static let templateFields: [Field] = [
        .entry, .dialect, .scene, .views, .functions, .legacyLayout, .unknown, .removeConstraints,
    ]

    /// The compiled sources, from the cache if they are there.
    func program(for sources: Sources, rowFiles: [String], fields: Fields, budget: Budget) throws(Problem) -> Program {
        var hasher = ContentHasher()
        hasher.add(Self.templateFields, of: fields)
        hasher.add(fields.wantsTemplateAsBuilt ? "as built" : "as drawn")
        for name in rowFiles { hasher.add(name) }
        hasher.add(fields.resources?.fontsHash)
        let key = hasher.finalize()
        if let known = programs.item(for: key) { return try known.get() }

        // Positions keep their files alive.
        let sourceBytes = fields.files.values.reduce(sources.entry.bytes.count) { $0 + $1.bytes.count }
        let declarationBytes = [Field.views, .functions].reduce((fields.constraints?.bytes.count ?? 0) * 32) {
            $0 + (fields[$1]?.bytes.count ?? 0) * 32
        }
        let overhead = 4096 + sourceBytes + (fields.stylesheet?.bytes.count ?? 0) * 8 + declarationBytes
        do {
            let program = try compile(sources, rowFiles: rowFiles, fields: fields, budget: budget)
            programs.insert(
                .success(program), for: key, cost: overhead + program.byteCost + (fields.resources?.fontBytes ?? 0))
            return program
        } catch {
            if !error.isForTime {
                programs.insert(.failure(error), for: key, cost: overhead + error.diagnostics.count * 512)
            }
            throw error
        }
    }

    func catalog(of fields: Fields) throws(Problem) -> Catalog {
        try Problem.catching { () throws(Diagnostic) in
            try Catalog.standard.adding(views: fields[.views]?.object ?? [:])
        }
    }

    private func compile(_ sources: Sources, rowFiles: [String], fields: Fields, budget: Budget) throws(Problem)
        -> Program
    {
        let compilation = Compilation(catalog: try catalog(of: fields), options: try .init(fields), budget: budget)
        var rootPosition: SourcePosition? = sources.entry.position(0)
        do throws(Diagnostic) {
            if case (var root?, var rows) = try sources.drafts(rowFiles: rowFiles, compilation: compilation) {
                rootPosition = root.position ?? rootPosition
                try ConstraintReader.read(
                    root: &root, rows: &rows, removing: fields[.removeConstraints]?.array?.compactMap(\.string) ?? [],
                    adding: fields.constraints,
                    compilation: compilation)
                if let file = fields.stylesheet {
                    try Stylesheet(file, files: fields.stylesheetFiles, compilation: compilation)
                        .apply(to: &root, rows: &rows, hasFrameAttributes: sources.dialect == .layout)
                }
                let template = try TemplateBuilder.template(root: root, rowFiles: rows, compilation: compilation)
                return try Program(template, typesetter: typesetter(for: fields), budget: budget)
            }
        } catch {
            throw Problem(error.located(at: rootPosition), in: compilation)
        }
        throw Problem(compilation.diagnostics.inSourceOrder, missing: compilation.missing)
    }
}

extension Problem {
    /// What stopped the work goes in first, so that a full list still has it.
    init(_ fault: Diagnostic, in compilation: Compilation) {
        let diagnostics = DiagnosticList([fault] + compilation.diagnostics.inSourceOrder)
        self.init(diagnostics.inSourceOrder, missing: compilation.missing)
    }
}

extension Fields {
    /// Findings are about the app that ships. Frames are those that Xcode shows.
    fileprivate var wantsTemplateAsBuilt: Bool { route == .check || self[.findings] == true }
}

extension TemplateOptions {
    init(_ fields: Fields) throws(Problem) {
        self.init()
        legacyLayout = fields[.legacyLayout]?.boolean
        assumesUnknown = fields[.unknown] == "assume"
        isAsBuilt = fields.wantsTemplateAsBuilt
        functions = try fields.object(.functions).table { function throws(Problem) in
            let function = try function.record(of: ["parameters", "body"])
            return FunctionDeclaration(
                parameters: try function["parameters"]?.list { name throws(Problem) in try name.string() } ?? [],
                body: try function.required("body").string())
        }
    }
}

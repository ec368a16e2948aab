import Checks
import Documents
import Expressions
import FrameJSON
import InterfaceBuilder
import LayoutEngine
import Previews
import Screens
import SourceText
import Templates

/// The check of one file: each of its scenes, in each environment of the matrix.
struct LayoutCheck: Sendable {
    /// The most pictures that one scene adds to an HTML report.
    private static let pictureLimit = 8

    /// One scene, compiled, with what has been found in it so far.
    private struct Subject {
        let scene: InterfaceFile.Scene?
        let program: Result<Program, Problem>
        var inspector: Inspector
        let drawn: DrawnScene?
        var pictureCount = 0
    }

    private(set) var subjects: [Report.Subject] = []
    private(set) var setups: Set<Setup> = []
    private(set) var warnings = DiagnosticList()
    private(set) var ranOutOfTime = false
    /// Frame trees as JSON, for a baseline.
    private(set) var recorded: [(key: String, tree: [UInt8])] = []
    private var recordedBytes = 0

    init(unreadable file: String, faults: [Diagnostic], budget: Budget) throws(Problem) {
        var inspector = Inspector(file: file, scene: nil, ignoring: [])
        let inspection = Inspection(screen: nil, diagnostics: faults, budget: budget)
        try Problem.catching { () throws(Diagnostic) in _ = try inspector.inspect(inspection, in: nil) }
        subjects = [Report.Subject(file: file, scene: nil, findings: inspector.findings)]
    }

    /// - Parameter isImported: Whether another layout takes this one in, and so checks it with its parameters.
    init(_ fields: Fields, pipeline: Pipeline, deadline: Deadline, isImported: () throws(Problem) -> Bool = { false })
        throws(Problem)
    {
        let entry = try fields.entryFile()
        let (file, isXIB) = (entry.name, fields.dialect(of: entry) == .xib)
        // A XIB's own text is in no table.
        let translations = Set(fields.translatedLocales + (isXIB ? ["en"] : [])).sorted()
        let matrix = try Matrix(fields, translations: translations, limits: pipeline.limits)
        var open = try Self.subjects(of: fields, pipeline: pipeline, deadline: deadline)
        let faults = (try? open.first?.program.get())?.template.diagnostics ?? []
        if faults.contains(where: { $0.code == "missing-parameter" }), try isImported() { return }
        var hasMetBaseline = false
        for locale in matrix.locales {
            let request = try fields.localized(locale)
            // Reading strings and data takes far longer than a layout, and only these two settings change what is read.
            var values: [[String?]: Environment] = [:]
            for (setup, own) in matrix.screens(for: request, locale: locale) {
                let screen = Environment(screenOf: own)
                // A bundle gives such a file to one kind of device only.
                guard !file.contains(screen.idiom == .pad ? "~iphone" : "~ipad") else { continue }
                let key = [screen.idiom.rawValue, own[.fonts] == nil ? nil : setup.textSize]
                var environment = values[key] ?? screen
                if values[key] == nil {
                    warnings.add(
                        contentsOf: try pipeline.addValues(of: own, to: &environment, budget: Budget(pipeline.limits)))
                }
                values[key] = environment
                environment.takeScreen(of: screen)
                setups.insert(setup)

                let tree = fields[.baseline].flatMap {
                    $0["viewport"]?["width"]?.number == screen.width && !hasMetBaseline ? $0 : nil
                }
                hasMetBaseline = hasMetBaseline || tree != nil
                for index in open.indices {
                    let key = [file, open[index].scene?.id, setup.description].compactMap { $0 }.joined(separator: " ")
                    let earlier = (tree ?? fields[.baseline]?["screens"]?[key])?["root"]
                    try inspect(
                        &open[index], in: environment, as: (setup, key), against: earlier, fields, pipeline, deadline)
                }
            }
        }
        if let viewport = fields[.baseline]?["viewport"], !hasMetBaseline {
            throw Field.baseline.invalid(
                "is for a width of \(viewport["width"]?.summary ?? "nothing"), which no device of the check has")
        }
        for subject in open {
            subjects.append(
                Report.Subject(file: file, scene: subject.scene?.name, findings: subject.inspector.findings))
            for rule in subject.inspector.overflowingRules.sorted() {
                let message =
                    "\(quoted(file)) has more findings of '\(rule)' than the \(Inspector.capacity) that are listed"
                warnings.add(.warning("too-many-findings", message, at: nil))
            }
        }
    }

    private static func subjects(of fields: Fields, pipeline: Pipeline, deadline: Deadline) throws(Problem) -> [Subject]
    {
        var sources = try Sources(fields)
        var scenes: [InterfaceFile.Scene?] = [nil]
        if sources.dialect == .xib, let file = try? InterfaceFile(sources.entry, budget: deadline.budget()) {
            sources.interfaceFile = file
            let wanted = fields[.scene]?.string
            let chosen = file.scenes.filter { wanted == nil || $0.id == wanted || $0.name == wanted }
            if !chosen.isEmpty || wanted == nil { scenes = chosen }
        }
        let ignored = try fields.ignoredRules()
        let rowFiles = RowData.templates(in: try RowData.sections(in: fields)).filter(sources.hasFile)
        return try scenes.map { scene throws(Problem) in
            var own = fields
            if let scene {
                own.override([.scene: .string(scene.id)])
                sources.scene = scene.id
            }
            let program = Result { () throws(Problem) in
                try pipeline.program(for: sources, rowFiles: rowFiles, fields: own, budget: deadline.budget())
            }
            if case .failure(let problem) = program, problem.status != 422 { throw problem }
            try deadline.check()
            let drawn = scene.flatMap { scene in
                (try? program.get()).map { DrawnScene(scene, program: $0, budget: deadline.budget()) }
            }
            let inspector = Inspector(file: sources.entry.name, scene: scene?.id, ignoring: ignored)
            return Subject(scene: scene, program: program, inspector: inspector, drawn: drawn)
        }
    }

    private mutating func inspect(
        _ subject: inout Subject, in environment: Environment, as place: (setup: Setup, key: String),
        against baseline: JSONValue?,
        _ fields: Fields, _ pipeline: Pipeline, _ deadline: Deadline
    ) throws(Problem) {
        let budget = deadline.budget()
        var (tree, diagnostics): (FrameTree?, [Diagnostic]) = (nil, [])
        switch subject.program {
        case .failure(let problem): diagnostics = problem.diagnostics
        case .success(let program):
            let includesText = fields[.format] != "baseline"
            let outcome =
                subject.drawn?.layOut(in: environment, includesText: includesText, budget: budget)
                ?? program.layOut(in: environment, includesText: includesText, budget: budget)
            (tree, diagnostics) = (outcome.tree, outcome.diagnostics)
        }
        try deadline.check()
        warnings.add(contentsOf: diagnostics.filter { $0.severity == .warning && !Rules.cover($0) })
        if diagnostics.contains(where: { $0.code == Budget.timeLimitCode }) { ranOutOfTime = true }

        if fields[.format] == "baseline" {
            guard let tree else { throw Problem(diagnostics) }
            return try record(tree, as: place.key, limits: pipeline.limits)
        }
        let screen = tree.map(Screen.init)
        var inspection = Inspection(screen: screen, diagnostics: diagnostics, budget: budget)
        subject.drawn?.inform(&inspection, of: environment)
        inspection.baseline = baseline.map { ($0, fields[.tolerance]?.number ?? 0.5) }
        var pictureCount = subject.pictureCount
        let wantsPictures = fields[.format] == "html" && pictureCount < Self.pictureLimit
        do {
            try subject.inspector.inspect(inspection, in: place.setup) { faulty in
                guard wantsPictures, let screen else { return nil }
                pictureCount += 1
                var hasher = ContentHasher()
                hasher.add(place.key)
                return Painter.picture(
                    of: screen, highlights: faulty.map(Highlight.init), typesetter: pipeline.typesetter
                )
                .svg(idPrefix: "p\(hasher.finalize().hex.prefix(8))")
            }
            subject.pictureCount = pictureCount
        } catch {
            throw Problem([error])
        }
    }

    private mutating func record(_ tree: FrameTree, as key: String, limits: Limits) throws(Problem) {
        let bytes = try Problem.catching { () throws(Diagnostic) in
            try FrameJSON.bytes(
                of: tree, diagnostics: [], missing: MissingDeclarations(), include: .frames, explains: false,
                byteLimit: limits.responseBytes)
        }
        recorded.append((key, bytes))
        recordedBytes += bytes.count
        try limits.checkResponse(bytes: recordedBytes)
    }
}

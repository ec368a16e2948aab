import Checks
import FrameJSON
import LayoutEngine
import Previews
import Screens
import SourceText
import Templates

/// The check of one layout, or of one scene of a file that has several: its program, and what has been found so far.
struct SceneCheck {
    /// The most pictures that one scene adds to an HTML report.
    private static let pictureLimit = 8

    let scene: SceneOutline?
    private(set) var inspector: Inspector
    private(set) var frames = Baseline.Recorder()
    private(set) var wasLaidOut = false

    private let file: String
    private let program: Result<Program, Problem>
    private let drawn: DrawnScene?
    private let values: AppValues
    private let format: ReportFormat
    private var pictureCount = 0

    init(
        _ program: Result<Program, Problem>, file: String, scene: SceneOutline?, values: AppValues,
        ignoring ignored: Set<String>, format: ReportFormat, budget: Budget
    ) throws(Problem) {
        (self.program, self.file, self.scene, self.values, self.format) = (program, file, scene, values, format)
        let compiled = try? program.get()
        drawn = scene.flatMap { scene in compiled.map { DrawnScene(scene, program: $0, budget: budget) } }
        let texts = try Problem.catching { () throws(Diagnostic) in
            guard let template = compiled?.template else { return TextInventory() }
            return try TextInventory(of: template, file: file, knowing: values.knowledge, budget: budget)
        }
        inspector = Inspector(file: file, scene: scene?.id, ignoring: ignored, texts: texts)
    }

    /// Whether the layout has parameters that only a layout which takes it in can set.
    var lacksParameters: Bool {
        (try? program.get())?.template.diagnostics.contains { $0.kind == .missingParameter } ?? false
    }

    /// Lays the scene out in one environment and runs the rules. Gives all that laying it out reported.
    /// - Parameter environment: A failure is a fault in the locale's strings.
    mutating func check(
        in environment: Result<Environment, Problem>, as setup: Setup, against earlierFrames: Inspection.EarlierFrames?,
        budget: Budget
    ) throws(Problem) -> [Diagnostic] {
        var (tree, diagnostics): (FrameTree?, [Diagnostic]) = (nil, [])
        switch (program, environment) {
        case (.failure(let problem), _), (_, .failure(let problem)): diagnostics = problem.diagnostics
        case (.success(let program), .success(let environment)):
            let includesText = format != .baseline
            let outcome =
                drawn?.layOut(in: environment, includesText: includesText, budget: budget)
                ?? program.layOut(in: environment, includesText: includesText, budget: budget)
            (tree, diagnostics) = (outcome.tree, outcome.diagnostics)
        }
        wasLaidOut = wasLaidOut || tree != nil
        if format == .baseline {
            guard let tree else { throw Problem(diagnostics) }
            try record(tree, as: setup, limits: budget.limits)
            return diagnostics
        }
        var inspection = Inspection(
            screen: tree.map(Screen.init), diagnostics: diagnostics,
            strings: (try? environment.get())?.strings ?? .init(), typesetter: values.typesetter, budget: budget)
        drawn?.inform(&inspection)
        inspection.earlierFrames = earlierFrames
        try inspect(inspection, in: setup)
        return diagnostics
    }

    private mutating func inspect(_ inspection: Inspection, in setup: Setup) throws(Problem) {
        let screen = format == .html && pictureCount < Self.pictureLimit ? inspection.screen : nil
        let (name, typesetter) = ("\(file) \(scene?.id ?? "") \(setup.description)", values.typesetter)
        var hasDrawn = false
        do {
            try inspector.inspect(inspection, in: setup) { faulty in
                guard let screen else { return nil }
                hasDrawn = true
                return Painter.picture(of: screen, highlights: faulty.map(Highlight.init), typesetter: typesetter)
                    .svg(idPrefix: "p\(ContentHash(of: Array(name.utf8)).hex.prefix(8))")
            }
        } catch {
            throw Problem([error])
        }
        if hasDrawn { pictureCount += 1 }
    }

    private mutating func record(_ tree: FrameTree, as setup: Setup, limits: Limits) throws(Problem) {
        let bytes = try Problem.catching { () throws(Diagnostic) in
            try FrameJSON.bytes(
                of: tree, diagnostics: [], missing: MissingDeclarations(), include: .frames, explains: false,
                byteLimit: limits.responseBytes)
        }
        frames.add(bytes, file: file, scene: scene?.id, setup: setup)
        try limits.checkResponse(bytes: frames.byteCount)
    }
}

extension AppValues {
    var knowledge: TextInventory.Knowledge {
        var samples = Set(state.keys)
        for section in data.values.joined() {
            for row in section.rows + [section.header, section.footer].compactMap(\.self) {
                samples.formUnion(row.state.keys)
            }
        }
        let constantNames = Set(constants.keys)
        // `user.name` is read from an object `user`, or from a member that has the whole of that name.
        func has(_ name: String, among names: Set<String>) -> Bool {
            names.contains(name) || names.contains(String(name.prefix { $0 != "." }))
        }
        return TextInventory.Knowledge(
            hasString: strings.contains,
            isConstant: { name in
                let isResource = name.hasPrefix("UIColor.") || name.hasPrefix("UIFont.")
                return (isResource || has(name, among: constantNames)) && !has(name, among: samples)
            },
            hasSample: { has($0, among: samples) })
    }
}

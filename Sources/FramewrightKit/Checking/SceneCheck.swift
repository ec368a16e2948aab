import AppTexts
import Checks
import Expressions
import FrameJSON
import LayoutEngine
import Screens
import SourceText
import Templates

/// The check of one layout, or of one scene of a file that has several: its programs, and what has been found so far.
struct SceneCheck {
    typealias Compile = (Circumstances) throws(Problem) -> Result<Program, Problem>

    let scene: SceneOutline?
    private(set) var inspector: Inspector
    private(set) var frames = Baseline.Recorder()
    /// The locales in which at least one text was laid out with its translation.
    private(set) var translatedLocales: Set<String> = []
    /// There is none if the source cannot be compiled.
    private(set) var variants: [SceneVariant] = []

    private let file: String
    private let compile: Compile
    private let values: AppValues
    private let ignored: Set<String>
    private let format: ReportFormat
    private var faults: [Diagnostic] = []
    /// `nil` unless the report has pictures.
    private var illustrator: SceneIllustrator?
    /// The rounds of the last environment, which serve the next one if its locale and its kind of device are the same.
    private var lastRounds: (variant: SceneVariant, locale: String, idiom: Idiom, rounds: [SceneVariant.Round])?

    /// - Parameter first: The circumstances of the first environment.
    init(
        file: String, scene: SceneOutline?, values: AppValues, ignoring ignored: Set<String>, format: ReportFormat,
        first: Circumstances, budget: Budget, compile: @escaping Compile
    ) throws(Problem) {
        (self.file, self.scene, self.values, self.ignored, self.format) = (file, scene, values, ignored, format)
        self.compile = compile
        inspector = Inspector(file: file, scene: scene?.id)
        if format == .html { illustrator = SceneIllustrator(file: file, scene: scene?.id, values: values) }
        _ = try variant(for: first, budget: budget)
    }

    var wasLaidOut: Bool { variants.contains(where: \.wasLaidOut) }
    var texts: [ListedText] { variants.flatMap { $0.texts.listed(inScene: scene?.id) } }

    /// Whether the layout has parameters that only a layout which takes it in can set.
    var lacksParameters: Bool {
        variants.first?.program.template.diagnostics.contains { $0.kind == .missingParameter } ?? false
    }

    /// `nil` if the source has faults, which are then in `faults`.
    private mutating func variant(for circumstances: Circumstances, budget: Budget) throws(Problem) -> SceneVariant? {
        if let known = variants.first(where: { $0.program.template.codeReading?.holds(in: circumstances) != false }) {
            return known
        }
        guard faults.isEmpty else { return nil }
        switch try compile(circumstances) {
        case .success(let program):
            do throws(Problem) {
                variants.append(
                    try SceneVariant(
                        program, file: file, scene: scene, values: values, ignoring: ignored, budget: budget))
                return variants.last
            } catch {
                // One scene that has used up its time is a finding, and no reason to leave the others unchecked.
                guard error.isForTime else { throw error }
                faults = error.diagnostics
                return nil
            }
        case .failure(let problem):
            faults = problem.diagnostics
            return nil
        }
    }

    /// Lays the scene out in one environment, with each trial of its texts, and runs the rules. Gives what laying it out reported.
    /// - Parameters:
    ///   - environment: A failure is a fault in the locale's strings.
    ///   - triesSamples: Samples are the same in every locale, so one is enough for them.
    ///   - inSourceLanguage: The same environment in the source language, for pictures; `nil` if this is it.
    mutating func check(
        in environment: Result<Environment, Problem>, as setup: Setup, against earlierFrames: Inspection.EarlierFrames?,
        triesSamples: Bool, inSourceLanguage: @escaping () -> Environment?, budget: Budget
    ) throws(Problem) -> [Diagnostic] {
        guard case .success(let environment) = environment,
            let variant = try variant(for: environment.circumstances, budget: budget)
        else {
            if case .failure(let problem) = environment, faults.isEmpty {
                return try fail(with: problem.diagnostics, in: setup, budget: budget)
            }
            return try fail(with: faults, in: setup, budget: budget)
        }
        let renderer = values.renderer(for: file, in: environment)
        if format == .baseline {
            let outcome = variant.layOutAsServed(in: environment, by: renderer, budget: budget)
            guard let tree = outcome.tree else { throw Problem(outcome.diagnostics) }
            try record(tree, as: setup, limits: budget.limits)
            return outcome.diagnostics
        }
        var rounds = rounds(of: variant, by: renderer, in: environment, triesSamples: triesSamples)
        if earlierFrames != nil {
            rounds.append(variant.round(showing: variant.trials.asServed(by: renderer), by: .baseline, in: environment))
        }
        var diagnostics: [Diagnostic] = []
        for (place, round) in rounds.enumerated() {
            let selection = round.selection
            let outcome = try variant.inspect(
                round, in: environment, against: selection == .baseline ? earlierFrames : nil, budget: budget)
            if outcome.sightings.hasTranslation { translatedLocales.insert(setup.locale) }
            if let illustrator, let screen = outcome.screen {
                inspector.record(outcome.sightings, in: setup) { isExtra in
                    guard illustrator.takesPicture(isExtra: isExtra) else { return nil }
                    if selection == .baseline {
                        return illustrator.screens(screen, with: outcome.sightings, beside: earlierFrames)
                    }
                    return illustrator.screens(
                        screen, with: outcome.sightings, of: variant, in: setup, round: place,
                        beside: inSourceLanguage(), budget: budget)
                }
            } else {
                inspector.record(outcome.sightings, in: setup)
            }
            diagnostics += outcome.diagnostics
        }
        return diagnostics
    }

    private mutating func rounds(
        of variant: SceneVariant, by renderer: TextRenderer, in environment: Environment, triesSamples: Bool
    ) -> [SceneVariant.Round] {
        if let last = lastRounds, last.variant === variant, last.locale == environment.locale,
            last.idiom == environment.idiom
        {
            return last.rounds
        }
        var trials: [(trial: TextTrial?, selection: RuleSelection)] = [(nil, .allButBaseline)]
        if variant.program.template.codeReading != nil {
            let known = variant.trials.ofKnownTexts(by: renderer, drawn: environment.strings, width: values.width)
            trials = known.enumerated().map {
                ($1, $0 == 0 || !$1.revealed.isEmpty ? .allButBaseline : .dependingOnTexts)
            }
            if triesSamples { trials += variant.trials.ofSamples(by: renderer).map { ($0, .dependingOnTexts) } }
        }
        let rounds = trials.map { variant.round(showing: $0, by: $1, in: environment) }
        lastRounds = (variant, environment.locale, environment.idiom, rounds)
        return rounds
    }

    private mutating func fail(with diagnostics: [Diagnostic], in setup: Setup, budget: Budget) throws(Problem)
        -> [Diagnostic]
    {
        guard format != .baseline else { throw Problem(diagnostics) }
        inspector.record(
            try Sightings(ofFaults: diagnostics, ignoring: ignored, typesetter: values.typesetter, budget: budget),
            in: setup)
        return diagnostics
    }

    /// The scene as its users would first see it; `nil` if it has faults.
    mutating func screen(in environment: Environment, budget: Budget) throws(Problem) -> Screen? {
        guard let variant = try variant(for: environment.circumstances, budget: budget) else { return nil }
        let trial: TextTrial = variant.trials.asServed(by: values.renderer(for: file, in: environment))
        return variant.screen(in: environment, showing: trial, budget: budget)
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

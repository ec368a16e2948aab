import AppTexts
import Checks
import LayoutEngine
import Locking
import Resources
import Screens
import SourceText
import Templates

/// One compiled form of a scene, and what the rules have made of it. A scene has several if its code asks about the device.
final class SceneVariant {
    /// One layout that each environment gets, and the rules that inspect it.
    struct Round {
        let trial: TextTrial?
        let selection: RuleSelection
        /// As in a `Look`.
        fileprivate let texts: Int
    }

    /// What has come of one layout.
    struct Outcome {
        let sightings: Sightings
        /// `nil` if it failed, or if an earlier environment gave the same screen.
        var screen: Screen?
        var diagnostics: [Diagnostic] = []
    }

    let program: Program
    let trials: TextTrials
    private(set) var texts: TextInventory
    private(set) var wasLaidOut = false

    private let drawn: DrawnScene?
    private let undrawn: Screen?
    private let values: AppValues
    private let ignored: Set<String>
    /// The keys that the template reads; `nil` if the locale bears on it in other ways too.
    private let drawnKeys: [String]?
    private var seen: [Look: Sightings] = [:]
    private var seenTexts: [Look.Texts: Int] = [:]

    init(
        _ program: Program, file: String, scene: SceneOutline?, values: AppValues, ignoring ignored: Set<String>,
        budget: Budget
    ) throws(Problem) {
        let template = program.template
        (self.program, self.values, self.ignored) = (program, values, ignored)
        trials = TextTrials(of: template)
        drawn = scene.flatMap { $0.isDrawn ? DrawnScene($0, program: program, budget: budget) : nil }
        undrawn = scene?.isDrawn == false ? Screen(undrawn: program, budget: budget) : nil
        texts = try Problem.catching { () throws(Diagnostic) in
            try TextInventory(of: template, file: file, knowing: values.knowledge(for: file), budget: budget)
        }
        let isPlain = template.semantics.isFinishedByCode && template.inputs.allSatisfy { $0.argumentCount == nil }
        drawnKeys =
            isPlain
            ? template.inputs.filter { $0.name.hasPrefix("strings.") }.map {
                String($0.name.trimmingPrefix("strings."))
            } : nil
    }

    /// The frames that a baseline records.
    func layOutAsServed(in environment: Environment, by renderer: TextRenderer, budget: Budget) -> LayoutOutcome {
        layOut(
            in: environment, showing: trials.asServed(by: renderer), includesText: false, growsWithText: false,
            budget: budget)
    }

    /// The scene at the size at which it is checked; `nil` if it has faults.
    func screen(in environment: Environment, showing trial: TextTrial?, budget: Budget) -> Screen? {
        layOut(in: environment, showing: trial, budget: budget).tree.map(Screen.init)
    }

    private func layOut(
        in environment: Environment, showing trial: TextTrial? = nil, includesText: Bool = true,
        growsWithText: Bool = true, budget: Budget
    ) -> LayoutOutcome {
        var environment = environment
        if let trial { environment.show(trial) }
        let outcome =
            drawn?.layOut(in: environment, includesText: includesText, growsWithText: growsWithText, budget: budget)
            ?? program.layOut(in: environment, includesText: includesText, budget: budget)
        wasLaidOut = wasLaidOut || outcome.tree != nil
        return outcome
    }

    /// A round for every environment of this one's locale and kind of device.
    func round(showing trial: TextTrial?, by selection: RuleSelection, in environment: Environment) -> Round {
        let texts = Look.Texts(of: environment, trial: trial, keys: drawnKeys)
        if let known = seenTexts[texts] { return Round(trial: trial, selection: selection, texts: known) }
        defer { seenTexts[texts] = seenTexts.count }
        return Round(trial: trial, selection: selection, texts: seenTexts.count)
    }

    /// Lays the scene out and runs the round's rules, unless another environment has already given the same screen.
    func inspect(
        _ round: Round, in environment: Environment, against earlierFrames: Inspection.EarlierFrames?, budget: Budget
    ) throws(Problem) -> Outcome {
        let (trial, selection) = (round.trial, round.selection)
        let anySize = Look(
            display: Look.Display(of: drawn?.held(environment) ?? environment), texts: round.texts, selection: selection
        )
        var look = anySize
        look.textSize = environment.textSize
        if earlierFrames == nil, let known = seen[anySize] ?? seen[look] { return Outcome(sightings: known) }
        var environment = environment
        // The request's own fonts have been scaled already.
        let readsTextSize = Locked(!environment.fonts.isEmpty)
        environment.textSizeUse = readsTextSize
        if let trial { environment.show(trial) }
        let outcome = layOut(in: environment, growsWithText: selection != .baseline, budget: budget)
        var inspection = Inspection(
            screen: outcome.tree.map(Screen.init), diagnostics: outcome.diagnostics, strings: environment.strings,
            typesetter: values.typesetter, budget: budget)
        inspection.design = undrawn
        if outcome.tree?.usesRecalledSizes == true, selection != .baseline {
            var distrustful = environment
            distrustful.distrustsRecalledSizes = true
            inspection.withoutRecalledSizes = { [self, distrustful] in
                layOut(in: distrustful, budget: budget)
            }
        }
        (inspection.earlierFrames, inspection.trial, inspection.selection) = (earlierFrames, trial, selection)
        drawn?.inform(&inspection, about: environment)
        let sightings = try Problem.catching { () throws(Diagnostic) in
            try Sightings(of: inspection, texts: &texts, ignoring: ignored)
        }
        if earlierFrames == nil, outcome.tree != nil {
            seen[readsTextSize.withLock { $0 } ? look : anySize] = sightings
        }
        return Outcome(sightings: sightings, screen: inspection.screen, diagnostics: outcome.diagnostics)
    }
}

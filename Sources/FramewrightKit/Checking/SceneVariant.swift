import AppTexts
import Checks
import LayoutEngine
import Resources
import Screens
import SourceText
import Templates

/// One compiled form of a scene, and what the rules have made of it. A scene has several if its code asks about the device.
final class SceneVariant {
    /// All that tells one screen of a drawn scene from another. Most locales change none of it.
    private struct Look: Hashable {
        let setup: Setup
        let isRightToLeft: Bool
        let trial: TextTrial?
        let selection: RuleSelection
        /// The texts of the scene's own table, and for each whether it is a translation.
        let drawnTexts: [String?]
        let translations: [Bool]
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
        var environment = environment
        environment.show(trials.asServed(by: renderer))
        return layOut(in: environment, includesText: false, growsWithText: false, budget: budget)
    }

    /// The scene at the size at which it is checked; `nil` if it has faults.
    func screen(in environment: Environment, showing trial: TextTrial?, budget: Budget) -> Screen? {
        var environment: Environment = environment
        if let trial, program.template.codeReading != nil { environment.show(trial) }
        return layOut(in: environment, includesText: true, growsWithText: true, budget: budget).tree.map(Screen.init)
    }

    private func layOut(in environment: Environment, includesText: Bool, growsWithText: Bool, budget: Budget)
        -> LayoutOutcome
    {
        let outcome =
            drawn?.layOut(in: environment, includesText: includesText, growsWithText: growsWithText, budget: budget)
            ?? program.layOut(in: environment, includesText: includesText, budget: budget)
        wasLaidOut = wasLaidOut || outcome.tree != nil
        return outcome
    }

    /// Lays the scene out and runs some of the rules, unless another locale has already given the same screen.
    /// - Parameter setup: `nil` outside a matrix.
    func inspect(
        in environment: Environment, as setup: Setup?, showing trial: TextTrial?, by selection: RuleSelection,
        against earlierFrames: Inspection.EarlierFrames?, budget: Budget
    ) throws(Problem) -> Outcome {
        let look: Look? =
            earlierFrames != nil
            ? nil : setup.flatMap { self.look(of: environment, as: $0, trial: trial, selection: selection) }
        if let known = look.flatMap({ seen[$0] }) { return Outcome(sightings: known) }
        var environment = environment
        if let trial { environment.show(trial) }
        let outcome = layOut(in: environment, includesText: true, growsWithText: selection != .baseline, budget: budget)
        var inspection = Inspection(
            screen: outcome.tree.map(Screen.init), diagnostics: outcome.diagnostics, strings: environment.strings,
            typesetter: values.typesetter, budget: budget)
        inspection.design = undrawn
        if outcome.tree?.usesRecalledSizes == true, selection != .baseline {
            var distrustful = environment
            distrustful.distrustsRecalledSizes = true
            inspection.withoutRecalledSizes = { [self, distrustful] in
                layOut(in: distrustful, includesText: true, growsWithText: true, budget: budget)
            }
        }
        (inspection.earlierFrames, inspection.trial, inspection.selection) = (earlierFrames, trial, selection)
        drawn?.inform(&inspection, about: environment)
        let sightings = try Problem.catching { () throws(Diagnostic) in
            try Sightings(of: inspection, texts: &texts, ignoring: ignored)
        }
        if let look, outcome.tree != nil { seen[look] = sightings }
        return Outcome(sightings: sightings, screen: inspection.screen, diagnostics: outcome.diagnostics)
    }

    private func look(of environment: Environment, as setup: Setup, trial: TextTrial?, selection: RuleSelection)
        -> Look?
    {
        guard let drawnKeys, environment.locale != Environment.longTextLocale else { return nil }
        return Look(
            setup: setup.inAnyLocale, isRightToLeft: environment.isRightToLeft, trial: trial, selection: selection,
            drawnTexts: drawnKeys.map(environment.strings.text),
            translations: drawnKeys.map(environment.strings.translates))
    }
}

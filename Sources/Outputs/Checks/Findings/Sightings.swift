import Screens
import SourceText
import Templates

/// What the rules make of one screen. It holds for every environment that gives the same screen.
package struct Sightings {
    /// An observation that counts, with all that a finding needs of the screen.
    struct Sighting {
        let rule: String
        let severity: Diagnostic.Severity
        let observation: Observation
        /// The template's nodes, so that the rows of a list are one finding.
        let node: Int?
        let otherNode: Int?
        /// Whether ids tell its views apart. Code may build other views on another device, which shifts the nodes.
        let goesByID: Bool
        let id: String?
        let otherID: String?
        let position: SourcePosition?
        let shown: ShownText?
    }

    private(set) var all: [Sighting] = []
    /// Whether some text on the screen is a translation.
    package let hasTranslation: Bool

    /// The views at fault.
    package var faulty: [(view: Int, isError: Bool)] {
        all.compactMap { sighting in sighting.observation.view.map { ($0, sighting.severity == .error) } }
    }

    /// Runs the rules, and marks the texts that the screen shows as seen.
    /// - Parameter ignored: Each is `rule` or `rule:id`.
    package init(of inspection: Inspection, texts: inout TextInventory, ignoring ignored: Set<String>)
        throws(Diagnostic)
    {
        hasTranslation = texts.note(inspection)
        let screen = inspection.screen
        // A frame that has changed has changed, whatever sample text the screen shows.
        let trial = inspection.selection == .baseline ? nil : inspection.trial
        let judge = trial.flatMap { trial in screen.map { CodeJudge(screen: $0, trial: trial) } }
        lazy var roomier: Inspection? = inspection.roomier.map { layOut in
            var other = inspection
            other.screen = layOut()
            return other
        }
        var recalledSizes = RecalledSizeJudge(inspection)
        for rule in Rules.all where !ignored.contains(rule.name) && inspection.selection.includes(rule) {
            var lasting: Set<Int>?
            for var observation in try rule.inspect(inspection, texts: texts) {
                try inspection.budget.spend(steps: 64)
                guard !Self.isIgnored(observation, by: rule, on: screen, ignored: ignored) else { continue }
                switch judge?.verdict(on: observation, by: rule) {
                case .dismissed: continue
                case .doubted(let reason): observation.doubt(because: reason)
                case .stands, nil: break
                }
                if observation.axis != nil, let view = observation.view, let roomier {
                    // Both screens come from one template, and have the same views.
                    if lasting == nil { lasting = Set(try rule.inspect(roomier, texts: texts).compactMap(\.view)) }
                    if lasting?.contains(view) == false {
                        if inspection.trial?.sampleLength ?? .short != .short, observation.axis == .vertical {
                            continue
                        }
                        observation.isDoubtful = true
                        observation.message += ", unless its cell or container grows"
                    }
                }
                if try recalledSizes.doubts(observation, by: rule, texts: texts) {
                    observation.doubt(because: "the room that its bar or its cell gives it is not known for sure")
                }
                let nodes = [observation.view, observation.other].map { view in
                    view.flatMap { screen?.tree.nodes[$0].source }
                }
                let (node, other) = (
                    nodes[0].flatMap { screen?.tree.template.nodes[$0] },
                    nodes[1].flatMap { screen?.tree.template.nodes[$0] }
                )
                all.append(
                    Sighting(
                        rule: rule.name, severity: observation.isDoubtful ? .warning : rule.severity,
                        observation: observation,
                        node: nodes[0], otherNode: nodes[1], goesByID: node?.facts.code != nil && node?.id != nil,
                        id: node?.id, otherID: other?.id,
                        position: observation.position ?? node?.position,
                        shown: observation.view.flatMap { texts.shown(observation.part, of: $0, in: inspection) }))
            }
        }
    }

    private static func isIgnored(
        _ observation: Observation, by rule: any Rule, on screen: Screen?, ignored: Set<String>
    ) -> Bool {
        guard let screen else { return false }
        return [observation.view, observation.other].contains { view in
            guard let view else { return false }
            if let id = screen.node(view).id, ignored.contains("\(rule.name):\(id)") { return true }
            let listed = screen.property("checkIgnore", of: view)?.text.split { $0 == "," || $0 == " " }
            return listed?.contains(rule.name[...]) ?? false
        }
    }
}

/// What a view shows on one screen.
struct ShownText: Sendable {
    let text: String
    let key: String?
    /// The line of the app's code that has set it.
    var source: CodeLine?
}

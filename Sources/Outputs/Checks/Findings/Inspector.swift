import Screens
import SourceText

/// Gathers the findings of one layout or scene over its environments, so that each appears once.
package struct Inspector {
    /// The most errors, and the most warnings, of one rule that one layout lists.
    private static let capacity = 200

    /// What makes two observations the same finding.
    private struct Identity: Hashable {
        let rule: String
        /// The template's nodes, so that the rows of a list are one finding.
        var node: Int?
        var other: Int?
        /// For a fault that is in no view, its words and its place.
        var message: String?
        var position: SourcePosition?
    }

    package private(set) var findings: [Finding] = []
    package private(set) var texts: TextInventory

    private let file: String
    private let scene: String?
    /// Each is `rule` or `rule:id`.
    private let ignored: Set<String>
    private var indexes: [Identity: Int] = [:]
    private var counts: [[String]: Int] = [:]

    package init(file: String, scene: String?, ignoring ignored: Set<String>, texts: TextInventory = TextInventory()) {
        self.file = file
        self.scene = scene
        self.ignored = ignored
        self.texts = texts
    }

    /// Runs every rule, and gives the views at fault.
    /// - Parameters:
    ///   - setup: `nil` outside a matrix.
    ///   - draw: Makes an SVG picture of the screen with those views, where a new finding needs one.
    @discardableResult
    package mutating func inspect(
        _ inspection: Inspection, in setup: Setup?, draw: (([(view: Int, isError: Bool)]) -> String?)? = nil
    ) throws(Diagnostic) -> [(view: Int, isError: Bool)] {
        texts.note(inspection, in: setup?.locale)
        var faulty: [(view: Int, isError: Bool)] = []
        let firstNew = findings.count
        for rule in Rules.all where !ignored.contains(rule.name) {
            for observation in try rule.inspect(inspection, texts: texts) {
                try inspection.budget.spend(steps: 64)
                guard !isIgnored(observation, by: rule, on: inspection.screen) else { continue }
                let severity = observation.isDoubtful ? .warning : rule.severity
                add(observation, by: rule.name, as: severity, of: inspection, in: setup)
                if let view = observation.view { faulty.append((view, severity == .error)) }
            }
        }
        if findings.count > firstNew, let setup, let svg = draw?(faulty) {
            let picture = Illustration(svg: svg, setup: setup)
            for index in firstNew..<findings.count { findings[index].picture = picture }
        }
        return faulty
    }

    private func isIgnored(_ observation: Observation, by rule: any Rule, on screen: Screen?) -> Bool {
        guard let screen else { return false }
        return [observation.view, observation.other].contains { view in
            guard let view else { return false }
            if rule.needsRealFrames, screen.node(view).facts.hasOnlySavedFrame { return true }
            if let id = screen.node(view).id, ignored.contains("\(rule.name):\(id)") { return true }
            let listed = screen.property("checkIgnore", of: view)?.text.split { $0 == "," || $0 == " " }
            return listed?.contains(rule.name[...]) ?? false
        }
    }

    private mutating func add(
        _ observation: Observation, by rule: String, as severity: Diagnostic.Severity, of inspection: Inspection,
        in setup: Setup?
    ) {
        var observation = observation
        var identity = Self.identity(of: observation, by: rule, on: inspection.screen)
        if indexes[identity] == nil {
            // Errors are counted apart, so that doubtful findings cannot crowd out the one that fails the check.
            let count = counts[[rule, severity.rawValue], default: 0]
            counts[[rule, severity.rawValue]] = count + 1
            if count >= Self.capacity {
                let message = "the layout has more such \(severity.rawValue)s than the \(Self.capacity) that are listed"
                observation = Observation(view: nil, message: message, leavesUnchecked: true)
                identity = Identity(rule: rule, message: message)
            }
        }
        let shown = observation.view.flatMap { texts.shown(observation.part, of: $0, in: inspection) }
        let occurrence = Finding.Occurrence(
            setup: setup, severity: severity, message: observation.message, amount: observation.amount,
            text: shown?.text, key: shown?.key)
        if let index = indexes[identity] {
            findings[index].add(occurrence)
            if observation.leavesUnchecked { findings[index].leavesUnchecked = true }
            return
        }
        let node = observation.view.flatMap { inspection.screen?.node($0) }
        let position = observation.position ?? node?.position
        var finding = Finding(
            rule: rule, file: position?.file.name ?? file, position: position, id: node?.id,
            otherID: observation.other.flatMap { inspection.screen?.node($0).id }, scene: scene, first: occurrence)
        finding.leavesUnchecked = observation.leavesUnchecked
        indexes[identity] = findings.count
        findings.append(finding)
    }

    private static func identity(of observation: Observation, by rule: String, on screen: Screen?) -> Identity {
        Identity(
            rule: rule, node: observation.view.flatMap { screen?.tree.nodes[$0].source },
            other: observation.other.flatMap { screen?.tree.nodes[$0].source },
            message: observation.view == nil ? observation.message : nil, position: observation.position)
    }
}

import Screens
import SourceText

/// Gathers the findings of one layout or scene over its environments, so that each appears once.
package struct Inspector {
    /// The most findings of one rule that one layout lists.
    package static let capacity = 200

    private struct Key: Hashable {
        let rule: String
        /// The template's nodes, so that the rows of a list are one finding; for a fault in a source, its words.
        let node: Int?
        let other: Int?
        let message: String?
        let position: SourcePosition?
    }

    package private(set) var findings: [Finding] = []
    /// The rules that found more than is listed.
    package private(set) var overflowingRules: Set<String> = []

    private let file: String
    private let scene: String?
    /// Each is `rule` or `rule:id`.
    private let ignored: Set<String>
    private var indexes: [Key: Int] = [:]
    private var counts: [String: Int] = [:]

    package init(file: String, scene: String?, ignoring ignored: Set<String>) {
        self.file = file
        self.scene = scene
        self.ignored = ignored
    }

    /// Runs every rule, and gives the views at fault.
    /// - Parameters:
    ///   - setup: `nil` outside a matrix.
    ///   - draw: Makes an SVG picture of the screen with those views, where a new finding needs one.
    @discardableResult
    package mutating func inspect(
        _ inspection: Inspection, in setup: Setup?, draw: (([(view: Int, isError: Bool)]) -> String?)? = nil
    ) throws(Diagnostic) -> [(view: Int, isError: Bool)] {
        var faulty: [(view: Int, isError: Bool)] = []
        let firstNew = findings.count
        for rule in Rules.all where !ignored.contains(rule.name) {
            for observation in try rule.inspect(inspection) {
                try inspection.budget.spend(steps: 64)
                guard !isIgnored(observation, by: rule.name, on: inspection.screen) else { continue }
                let severity = observation.isDoubtful ? .warning : rule.severity
                add(observation, by: rule.name, as: severity, on: inspection.screen, in: setup)
                if let view = observation.view { faulty.append((view, severity == .error)) }
            }
        }
        if findings.count > firstNew, let setup, let svg = draw?(faulty) {
            let picture = Illustration(svg: svg, setup: setup)
            for index in firstNew..<findings.count { findings[index].picture = picture }
        }
        return faulty
    }

    private func isIgnored(_ observation: Observation, by rule: String, on screen: Screen?) -> Bool {
        guard let screen else { return false }
        return [observation.view, observation.other].contains { view in
            guard let view else { return false }
            if screen.node(view).facts.hasOnlySavedFrame, ["truncated-text", "out-of-bounds", "overlap"].contains(rule)
            {
                return true
            }
            if let id = screen.node(view).id, ignored.contains("\(rule):\(id)") { return true }
            return screen.property("checkIgnore", of: view)?.text.split { $0 == "," || $0 == " " }.contains(rule[...])
                ?? false
        }
    }

    private mutating func add(
        _ observation: Observation, by rule: String, as severity: Diagnostic.Severity, on screen: Screen?,
        in setup: Setup?
    ) {
        let key = Key(
            rule: rule, node: observation.view.flatMap { screen?.tree.nodes[$0].source },
            other: observation.other.flatMap { screen?.tree.nodes[$0].source },
            message: observation.view == nil ? observation.message : nil, position: observation.position)
        if let index = indexes[key] {
            if let setup, findings[index].environments.last != setup { findings[index].environments.append(setup) }
            let isWorse =
                severity == findings[index].severity ? observation.amount > findings[index].amount : severity == .error
            guard isWorse else { return }
            (findings[index].severity, findings[index].amount) = (severity, observation.amount)
            findings[index].message = observation.message
            return
        }
        // Errors are counted apart, so that doubtful findings cannot crowd out the one that fails the check.
        let tally = "\(rule) \(severity.rawValue)"
        guard counts[tally, default: 0] < Self.capacity else {
            overflowingRules.insert(rule)
            return
        }
        counts[tally, default: 0] += 1
        let node = observation.view.flatMap { screen?.node($0) }
        let position = observation.position ?? node?.position
        indexes[key] = findings.count
        findings.append(
            Finding(
                rule: rule, severity: severity, message: observation.message, file: position?.file.name ?? file,
                position: position, id: node?.id, scene: scene, environments: setup.map { [$0] } ?? [],
                amount: observation.amount))
    }
}

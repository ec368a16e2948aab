import SourceText

/// One fault of one view, with every environment that has it.
package struct Finding: Sendable {
    /// The fault as it is in one environment.
    struct Occurrence: Sendable {
        /// `nil` for a file that could not be read, and so was in no environment.
        let setup: Setup?
        let severity: Diagnostic.Severity
        let message: String
        /// How bad it is, in the rule's own unit.
        let amount: Double
        let shown: ShownText?

        func isWorse(than other: Occurrence) -> Bool {
            severity == other.severity ? amount > other.amount : severity == .error
        }
    }

    let rule: String
    /// The file that has the view, or else the layout's.
    let file: String
    let position: SourcePosition?
    let id: String?
    /// The id of the second view of a fault that is about two, such as an overlap.
    let otherID: String?
    let scene: String?
    private(set) var environments: [Setup]
    private(set) var worst: Occurrence
    /// Findings are accepted locale by locale, so each locale keeps its own worst case.
    private(set) var worstInEachLocale: [Occurrence]
    /// Whether it says that something was not checked. Such a finding cannot be accepted, since it hides others.
    var leavesUnchecked = false
    /// Whether an earlier run recorded it, so that it does not fail the check.
    var isAccepted = false
    /// The first is of the first environment in which it is this severe. An error may have more, of other locales.
    var pictures: [Illustration] = []

    init(
        rule: String, file: String, position: SourcePosition?, id: String?, otherID: String?, scene: String?,
        first: Occurrence
    ) {
        (self.rule, self.file, self.position) = (rule, file, position)
        (self.id, self.otherID, self.scene) = (id, otherID, scene)
        environments = first.setup.map { [$0] } ?? []
        worst = first
        worstInEachLocale = [first]
    }

    var severity: Diagnostic.Severity { worst.severity }
    var message: String { worst.message }

    /// Occurrences must come grouped by locale, which is the order in which a check lays them out.
    mutating func add(_ occurrence: Occurrence) {
        if let setup = occurrence.setup, environments.last != setup { environments.append(setup) }
        if occurrence.isWorse(than: worst) { worst = occurrence }
        let last = worstInEachLocale.count - 1
        if worstInEachLocale[last].setup?.locale != occurrence.setup?.locale {
            worstInEachLocale.append(occurrence)
        } else if occurrence.isWorse(than: worstInEachLocale[last]) {
            worstInEachLocale[last] = occurrence
        }
    }

    /// Keeps only these of its locales' worst cases, so that it speaks of what is new. With none, it is accepted.
    mutating func narrow(to occurrences: [Occurrence]) {
        guard let worst = occurrences.max(by: { $1.isWorse(than: $0) }) else {
            isAccepted = true
            return
        }
        let locales = Set(occurrences.map(\.setup?.locale))
        (self.worst, worstInEachLocale) = (worst, occurrences)
        environments.removeAll { !locales.contains($0.locale) }
        pictures.removeAll { !locales.contains($0.setup.locale) }
    }

    /// The environments, starting with the one that the message describes.
    var environmentsFromWorst: [Setup] { (worst.setup.map { [$0] } ?? []) + environments.filter { $0 != worst.setup } }

    /// The message, with where it holds.
    var sentence: String {
        guard !environments.isEmpty else { return message }
        let listed = environmentsFromWorst.prefix(4).map(\.description).joined(separator: "; ")
        let more = environments.count > 4 ? "; and \(environments.count - 4) more" : ""
        let origin = [
            scene.map { "scene \($0)" },
            worst.shown?.key.flatMap { key in worst.shown?.source.map { _ in "key \(quoted(key))" } },
            worst.shown?.source.map { "set at \($0.file):\($0.line)" },
        ]
        return "\(message) (\(origin.compactMap { $0.map { "\($0), " } }.joined())on \(listed)\(more))"
    }

    var diagnostic: Diagnostic { Diagnostic(severity, named: rule, message: sentence, at: position) }
}

extension Finding {
    /// What is wrong with one view, in whichever scene it is seen.
    package struct Fault: Hashable {
        fileprivate let rule: String
        fileprivate let id: String
        fileprivate let position: SourcePosition?
        fileprivate let severity: Diagnostic.Severity
        fileprivate let message: String
        fileprivate let environments: [Setup]
    }

    /// `nil` for a finding that is about no view with an id.
    package var fault: Fault? {
        id.map {
            Fault(
                rule: rule, id: $0, position: position, severity: severity, message: worst.message,
                environments: environments)
        }
    }
}

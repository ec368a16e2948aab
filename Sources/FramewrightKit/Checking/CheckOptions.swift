import Checks
import Documents
import SourceText

/// What a request asks of a check, beside the layout and its environments.
struct CheckOptions: Sendable {
    let failOn: FailureLevel
    /// Each is `rule` or `rule:id`.
    let ignored: Set<String>
    let accepted: StoredRecord<AcceptedFindings>?
    let baseline: StoredRecord<Baseline>?
    /// How far a frame may be from the baseline's, in points.
    let tolerance: Double
    /// The percentage of texts that must be translated or literal.
    let leastCoverage: Double

    /// - Parameter format: That of the whole report. A record is made afresh, whatever an earlier one says.
    init(_ fields: Fields, format: ReportFormat) throws(Problem) {
        failOn = fields.choice(.failOn) ?? .error
        ignored = try Self.ignoredRules(in: fields)
        accepted = format.isRecord || format == .texts ? nil : fields.accepted
        baseline = format == .baseline || format == .texts ? nil : fields.baseline
        tolerance = fields[.tolerance]?.number ?? 0.5
        leastCoverage = format.isRecord ? 0 : fields[.minCoverage]?.number ?? 0
    }

    static func ignoredRules(in fields: Fields) throws(Problem) -> Set<String> {
        let (entries, rules) = (fields[.ignore]?.array?.compactMap(\.string) ?? [], Rules.all.map(\.name))
        for rule in entries.map({ String($0.prefix { $0 != ":" }) }) where !rules.contains(rule) {
            throw Field.ignore.invalid(
                "names \(quoted(rule)), which is no rule", suggestion: nearestName(to: rule, among: rules))
        }
        return Set(entries)
    }
}

import Screens
import SourceText

/// Tells whether an error rests on a size that is only recalled: it does if it goes away when all such sizes give way.
struct RecalledSizeJudge {
    /// What makes an observation the same on both screens, which have the same views.
    private struct Place: Hashable {
        let view: Int?
        let position: SourcePosition?
    }

    private let inspection: Inspection
    /// Laid out only when there is an error to judge.
    private lazy var other: Inspection? = inspection.withoutRecalledSizes.map { layOut in
        var other = inspection
        let outcome = layOut()
        (other.screen, other.diagnostics) = (outcome.tree.map(Screen.init), outcome.diagnostics)
        return other
    }
    /// By the name of the rule.
    private var lastingErrors: [String: Set<Place>] = [:]

    init(_ inspection: Inspection) { self.inspection = inspection }

    mutating func doubts(_ observation: Observation, by rule: any Rule, texts: TextInventory) throws(Diagnostic) -> Bool
    {
        guard rule.severity == .error, !observation.isDoubtful, let other, other.screen != nil else { return false }
        if lastingErrors[rule.name] == nil {
            let errors = try rule.inspect(other, texts: texts).filter { !$0.isDoubtful }
            lastingErrors[rule.name] = Set(errors.map { Place(view: $0.view, position: $0.position) })
        }
        return lastingErrors[rule.name]?.contains(Place(view: observation.view, position: observation.position))
            == false
    }
}

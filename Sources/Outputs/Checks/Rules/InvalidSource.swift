import SourceText

struct InvalidSource: Rule {
    let name = "invalid-source"
    let severity = Diagnostic.Severity.error
    let summary = "The source cannot be laid out, a string is missing, or required constraints conflict."

    func inspect(_ inspection: Inspection, texts: TextInventory) -> [Observation] {
        // A XIB is laid out in spite of a conflict, which its app may well settle in code.
        inspection.diagnostics.filter { $0.severity == .error || $0.kind == .unsatisfiableLayout }.map {
            Observation(
                view: nil, message: $0.message, isDoubtful: $0.severity == .warning, position: $0.position,
                leavesUnchecked: inspection.screen == nil)
        }
    }
}

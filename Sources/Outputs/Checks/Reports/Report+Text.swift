import SourceText

extension Report {
    /// The findings that count, as a compiler prints them, then the summary.
    func text(isColored: Bool) -> String {
        let lines = findings.filter { !$0.isAccepted }.map { finding in
            let text =
                finding.position == nil
                ? "\(quoted(finding.file)): \(finding.diagnostic)" : finding.diagnostic.description
            guard isColored else { return text }
            let label = "\(finding.severity.rawValue):"
            return text.replacing(
                label, with: "\u{1B}[1;\(finding.severity == .error ? 31 : 33)m\(label)\u{1B}[0m", maxReplacements: 1)
        }
        let notes =
            diagnostics.isEmpty
            ? []
            : [
                "note: \(diagnostics.count) more warnings, such as for fonts that are approximated, are in the JSON report"
            ]
        return (lines + notes + [summary]).joined(separator: "\n") + "\n"
    }
}

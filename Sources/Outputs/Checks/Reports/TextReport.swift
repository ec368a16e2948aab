import SourceText

enum TextReport {
    /// The findings that count, as a compiler prints them, then what was left out, the summary and the coverage.
    static func text(of report: Report, isColored: Bool) -> String {
        func colored(_ text: String, _ severity: Diagnostic.Severity) -> String {
            guard isColored else { return text }
            let label = "\(severity.rawValue):"
            return text.replacing(
                label, with: "\u{1B}[1;\(severity == .error ? 31 : 33)m\(label)\u{1B}[0m", maxReplacements: 1)
        }
        var lines = report.findings.filter { !$0.isAccepted }.map { colored(text(of: $0), $0.severity) }
        lines += report.coverage.skipped.map {
            "\($0.file): note: skipped: \($0.message) [\($0.reason.rawValue)]".printable
        }
        lines += report.coverage.explanations.map { "note: \($0)".printable }
        if !report.warnings.isEmpty {
            let count = counted(report.warnings.count, "more warning")
            lines.append("note: the JSON report has \(count), such as for fonts that are approximated")
        }
        lines += report.faults.map { colored($0.description, .error) }
        return (lines + [report.summary, "coverage: \(report.coverage.summary)"]).joined(separator: "\n") + "\n"
    }

    static func text(of finding: Finding) -> String {
        (finding.position == nil ? "\(finding.file.printable): " : "") + finding.diagnostic.description
    }
}

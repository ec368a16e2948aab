import Documents
import SourceText

package enum ReportFormat: String, CaseIterable, Sendable {
    case json, text, sarif, junit, html
    /// The texts of every screen, in place of the findings.
    case texts
    /// The findings, to be kept and given to later runs as `accepted`.
    case accepted
    /// The frames of every screen, to be kept and given to later runs as `baseline`.
    case baseline

    package var mediaType: String {
        switch self {
        case .json, .texts, .accepted, .baseline: "application/json"
        case .text: "text/plain; charset=utf-8"
        case .sarif: "application/sarif+json"
        case .junit: "application/xml; charset=utf-8"
        case .html: "text/html; charset=utf-8"
        }
    }

    /// Whether it is a file to keep, which says nothing of how the check went.
    package var isRecord: Bool { self == .accepted || self == .baseline }
}

/// How severe a finding must be to fail a check.
package enum FailureLevel: String, CaseIterable, Sendable {
    case error, warning, never
}

/// What a check has found.
package struct Report: Sendable {
    /// One layout, or one scene of a storyboard.
    package struct Subject: Sendable {
        package let file: String
        let scene: (id: String, name: String)?
        package var findings: [Finding]
        let failOn: FailureLevel

        package init(file: String, scene: (id: String, name: String)?, findings: [Finding], failOn: FailureLevel) {
            self.file = file
            self.scene = scene
            self.findings = findings.sorted {
                ($0.file, $0.position?.offset ?? 0, $0.rule) < ($1.file, $1.position?.offset ?? 0, $1.rule)
            }
            self.failOn = failOn
        }

        var name: String { scene.map { "\(file), scene \($0.name)" } ?? file }

        func fails(_ finding: Finding) -> Bool {
            !finding.isAccepted && (failOn == .warning || failOn == .error && finding.severity == .error)
        }

        var hasFailed: Bool { findings.contains(where: fails) }
    }

    let subjects: [Subject]
    let environmentCount: Int
    let coverage: Coverage
    /// Why the check fails whatever it found: it laid out nothing, or covered too little.
    let faults: [Diagnostic]
    /// Warnings that are no findings, such as for a font that is approximated.
    let warnings: [Diagnostic]
    let frames: Baseline.Recorder
    let version: String

    package init(
        subjects: [Subject], environmentCount: Int, coverage: Coverage, faults: [Diagnostic], warnings: [Diagnostic],
        frames: Baseline.Recorder, version: String
    ) {
        (self.subjects, self.environmentCount, self.coverage) = (subjects, environmentCount, coverage)
        (self.faults, self.warnings, self.frames, self.version) = (faults, warnings, frames, version)
    }

    var hasFailed: Bool { !faults.isEmpty || subjects.contains(where: \.hasFailed) }

    /// Findings fail only the formats that show them.
    package func hasFailed(as format: ReportFormat) -> Bool {
        format.isRecord || format == .texts ? !faults.isEmpty : hasFailed
    }

    /// Its own faults, after the faults of the sources that led to them.
    package var reasonsForFailure: [Diagnostic] {
        DiagnosticList(findings.filter(\.leavesUnchecked).map(\.diagnostic)).inSourceOrder + faults
    }

    /// The errors come first, and each kind in the order of the files.
    var findings: [Finding] {
        let all = subjects.flatMap(\.findings)
        return all.filter { $0.severity == .error } + all.filter { $0.severity != .error }
    }

    func count(_ severity: Diagnostic.Severity) -> Int { findings.count { $0.severity == severity && !$0.isAccepted } }

    var summary: String {
        let accepted = findings.count(where: \.isAccepted)
        return "\(counted(count(.error), "error")), \(counted(count(.warning), "warning"))"
            + (accepted > 0 ? " and \(accepted) accepted" : "")
            + " in \(counted(subjects.count, "layout")) and \(counted(environmentCount, "environment"))"
    }

    /// - Parameter isColored: Whether text is for a terminal.
    package func bytes(as format: ReportFormat, isColored: Bool = false) -> [UInt8] {
        var writer = JSONWriter()
        switch format {
        case .json: writer.value(JSONReport.findings(of: self))
        case .texts: writer.value(JSONReport.texts(of: self))
        case .sarif: writer.value(SARIFReport.log(of: self))
        case .text: return Array(TextReport.text(of: self, isColored: isColored).utf8)
        case .junit: return Array(JUnitReport.xml(of: self).utf8)
        case .html: return Array(HTMLReport.page(of: self).utf8)
        case .accepted: return AcceptedFindings.bytes(of: findings)
        case .baseline: return frames.bytes
        }
        return writer.bytes
    }
}

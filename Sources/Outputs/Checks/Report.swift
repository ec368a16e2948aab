import Documents
import SourceText

package enum ReportFormat: String, CaseIterable, Sendable {
    case json, text, sarif, junit, html

    package var mediaType: String {
        switch self {
        case .json: "application/json"
        case .text: "text/plain; charset=utf-8"
        case .sarif: "application/sarif+json"
        case .junit: "application/xml; charset=utf-8"
        case .html: "text/html; charset=utf-8"
        }
    }
}

/// How severe a finding must be to fail a check.
package enum FailureLevel: String, CaseIterable, Sendable {
    case error, warning, never
}

/// What a check has found.
package struct Report: Sendable {
    /// One layout, or one scene of a storyboard.
    package struct Subject: Sendable {
        let file: String
        let scene: String?
        var findings: [Finding]

        package init(file: String, scene: String?, findings: [Finding]) {
            self.file = file
            self.scene = scene
            self.findings = findings.sorted {
                ($0.file, $0.position?.offset ?? 0, $0.rule) < ($1.file, $1.position?.offset ?? 0, $1.rule)
            }
        }

        var name: String { scene.map { "\(file), scene \($0)" } ?? file }
    }

    private(set) var subjects: [Subject]
    let environmentCount: Int
    /// Warnings that are no findings, such as for a font that is approximated.
    let diagnostics: [Diagnostic]
    let failOn: FailureLevel
    let version: String

    /// - Parameter accepted: An earlier report, whose findings do not fail this one.
    package init(
        subjects: [Subject], environmentCount: Int, diagnostics: [Diagnostic], failOn: FailureLevel,
        accepted: JSONValue?,
        version: String
    ) {
        self.subjects = subjects
        self.environmentCount = environmentCount
        self.diagnostics = diagnostics
        self.failOn = failOn
        self.version = version
        // Each earlier finding covers one: views without an id would otherwise excuse every new one like them.
        var allowances: [[String?]: Int] = [:]
        for earlier in accepted?["findings"]?.array ?? [] {
            allowances[["file", "id", "rule"].map { earlier[$0]?.string }, default: 0] += 1
        }
        for subject in subjects.indices {
            for (index, finding) in subjects[subject].findings.enumerated() {
                let key = [finding.file, finding.id, finding.rule]
                guard let left = allowances[key], left > 0 else { continue }
                if finding.id == nil { allowances[key] = left - 1 }
                self.subjects[subject].findings[index].isAccepted = true
            }
        }
    }

    package var hasFailed: Bool { findings.contains(where: fails) }

    var findings: [Finding] { subjects.flatMap(\.findings) }

    func fails(_ finding: Finding) -> Bool {
        !finding.isAccepted && (failOn == .warning || failOn == .error && finding.severity == .error)
    }

    func count(_ severity: Diagnostic.Severity) -> Int { findings.count { $0.severity == severity && !$0.isAccepted } }

    var summary: String {
        func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
        let accepted = findings.count(where: \.isAccepted)
        return "\(counted(count(.error), "error")), \(counted(count(.warning), "warning"))"
            + (accepted > 0 ? " and \(accepted) accepted" : "")
            + " in \(counted(subjects.count, "layout")) and \(counted(environmentCount, "environment"))"
    }

    /// - Parameter isColored: Whether text is for a terminal.
    package func bytes(as format: ReportFormat, isColored: Bool = false) -> [UInt8] {
        var writer = JSONWriter()
        switch format {
        case .json: writer.value(json)
        case .sarif: writer.value(sarif)
        case .text: return Array(text(isColored: isColored).utf8)
        case .junit: return Array(junit.utf8)
        case .html: return Array(html.utf8)
        }
        return writer.bytes
    }
}

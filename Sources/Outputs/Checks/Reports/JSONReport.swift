import Documents
import FrameJSON
import SourceText

enum JSONReport {
    static func findings(of report: Report) -> JSONValue {
        let counts = [
            "environments": report.environmentCount, "layouts": report.subjects.count, "errors": report.count(.error),
            "warnings": report.count(.warning), "accepted": report.findings.count(where: \.isAccepted),
        ]
        var lines = LineTable()
        return [
            "findings": .array(report.findings.map { json(of: $0, lines: &lines) }),
            "summary": .object(counts.mapValues { .number(Double($0)) }), "coverage": report.coverage.json,
            "diagnostics": .array((report.faults + report.warnings).map(\.json)),
        ]
    }

    static func texts(of report: Report) -> JSONValue {
        var lines = LineTable()
        return [
            "texts": .array(report.coverage.texts.map { $0.json(lines: &lines) }), "coverage": report.coverage.json,
            "diagnostics": .array(report.faults.map(\.json)),
        ]
    }

    private static func json(of finding: Finding, lines: inout LineTable) -> JSONValue {
        let texts = [
            "rule": finding.rule, "severity": finding.severity.rawValue, "message": finding.message,
            "file": finding.file, "id": finding.id, "with": finding.otherID, "scene": finding.scene,
            "text": finding.worst.shown?.text, "key": finding.worst.shown?.key,
        ]
        var members = texts.compactMapValues { $0.map(JSONValue.string) }
        members["environments"] = .array(finding.environments.map(\.json))
        members["source"] = finding.worst.shown?.source?.json
        members["worst"] = finding.worst.setup?.json
        if let place = finding.position.map({ lines[$0] }) {
            (members["line"], members["column"]) = (.number(Double(place.line)), .number(Double(place.column)))
        }
        if finding.isAccepted { members["accepted"] = true }
        return .object(members)
    }
}

import Documents
import SourceText

/// SARIF 2.1.0.
enum SARIFReport {
    static func log(of report: Report) -> JSONValue {
        let rules: [JSONValue] = Rules.all.map { rule in
            let summary: JSONValue = ["text": .string(rule.summary)]
            return [
                "id": .string(rule.name), "shortDescription": summary, "fullDescription": summary, "help": summary,
                "defaultConfiguration": ["level": .string(rule.severity.rawValue)],
            ]
        }
        var lines = LineTable()
        // GitHub does not read `suppressions`, and would raise an alert for each accepted finding.
        let results = report.findings.filter { !$0.isAccepted }.map { result(for: $0, lines: &lines) }
        let run: JSONValue = [
            "tool": ["driver": ["name": "Framewright", "version": .string(report.version), "rules": .array(rules)]],
            "columnKind": "unicodeCodePoints", "results": .array(results), "invocations": [invocation(of: report)],
            "properties": ["coverage": report.coverage.json],
        ]
        return ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]]
    }

    private static func invocation(of report: Report) -> JSONValue {
        var notes: [JSONValue] = report.faults.map { ["level": "error", "message": message($0.message)] }
        notes += report.coverage.skipped.map {
            [
                "level": "note", "message": message("skipped: \($0.message)"),
                "locations": [["physicalLocation": ["artifactLocation": artifact($0.file)]]],
            ]
        }
        notes += (report.coverage.explanations + ["coverage: \(report.coverage.summary)"]).map {
            ["level": "note", "message": message($0)]
        }
        return ["executionSuccessful": .boolean(report.faults.isEmpty), "toolExecutionNotifications": .array(notes)]
    }

    private static func result(for finding: Finding, lines: inout LineTable) -> JSONValue {
        // GitHub places an alert by its line, so a fault of a whole file stands on the first.
        let (line, column) = finding.position.map { lines[$0] } ?? (1, 1)
        let place: JSONValue = [
            "artifactLocation": artifact(finding.file),
            "region": ["startLine": .number(Double(line)), "startColumn": .number(Double(column))],
        ]
        return [
            "ruleId": .string(finding.rule), "level": .string(finding.severity.rawValue),
            "message": message(finding.sentence), "locations": [["physicalLocation": place]],
        ]
    }

    /// In a message, square brackets make a link and braces a placeholder.
    private static func message(_ text: String) -> JSONValue {
        let escapes = [("\\", "\\\\"), ("[", "\\["), ("]", "\\]"), ("{", "{{"), ("}", "}}")]
        return ["text": .string(escapes.reduce(text) { $0.replacing($1.0, with: $1.1) })]
    }

    private static func artifact(_ file: String) -> JSONValue {
        let uri = file.utf8.map { byte in
            let isPlain = byte.isLetter || byte.isDigit || "/-._~".utf8.contains(byte)
            return isPlain
                ? String(Unicode.Scalar(byte)) : "%" + (byte < 16 ? "0" : "") + String(byte, radix: 16, uppercase: true)
        }
        return ["uri": .string(uri.joined())]
    }
}

import Documents
import FrameJSON

extension Report {
    var json: JSONValue {
        let counts = [
            "environments": environmentCount, "layouts": subjects.count, "errors": count(.error),
            "warnings": count(.warning),
            "accepted": findings.count(where: \.isAccepted),
        ]
        return [
            "findings": .array(findings.map(\.json)), "summary": .object(counts.mapValues { .number(Double($0)) }),
            "diagnostics": .array(diagnostics.map(\.json)),
        ]
    }
}

extension Finding {
    fileprivate var json: JSONValue {
        var members: [String: JSONValue] = [
            "rule": .string(rule), "severity": .string(severity.rawValue), "message": .string(message),
            "file": .string(file),
            "environments": .array(environments.map(\.json)),
        ]
        members["line"] = position.map { .number(Double($0.line)) }
        members["column"] = position.map { .number(Double($0.column)) }
        members["id"] = id.map(JSONValue.string)
        members["scene"] = scene.map(JSONValue.string)
        if isAccepted { members["accepted"] = true }
        return .object(members)
    }
}

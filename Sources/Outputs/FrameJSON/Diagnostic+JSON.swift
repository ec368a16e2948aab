import Documents
import SourceText

extension Diagnostic {
    /// The diagnostic as a frame tree or a problem lists it.
    package var json: JSONValue {
        var members: [String: JSONValue] = [
            "severity": .string(severity.rawValue), "code": .string(code), "message": .string(message),
        ]
        members["suggestion"] = suggestion.map(JSONValue.string)
        members["file"] = file.map(JSONValue.string)
        members["line"] = line.map { .number(Double($0)) }
        members["column"] = column.map { .number(Double($0)) }
        return .object(members)
    }
}

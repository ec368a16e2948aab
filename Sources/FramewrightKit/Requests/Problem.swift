import Documents
import FrameJSON
import SourceText
import Templates

/// Why a request has no answer (RFC 9457).
package struct Problem: Error, Sendable {
    package let status: Int
    package let title: String
    /// A stable name for the kind of problem, such as `unknown-field`.
    package let code: String
    package let detail: String
    package internal(set) var diagnostics: [Diagnostic] = []
    private(set) var missing = MissingDeclarations()

    package init(status: Int, title: String, code: String, detail: String) {
        self.status = status
        self.title = title
        self.code = code
        self.detail = detail
    }

    /// Faults in sources.
    package init(_ diagnostics: [Diagnostic], missing: MissingDeclarations = MissingDeclarations()) {
        let errors = diagnostics.filter { $0.severity == .error }
        let others = errors.count > 1 ? " (and \(errors.count - 1) more)" : ""
        let detail = (errors.first?.message ?? "the source cannot be laid out") + others
        self.init(status: 422, title: "Unprocessable Content", code: "invalid-source", detail: detail)
        self.diagnostics = diagnostics
        self.missing = missing
    }

    package static func badRequest(_ kind: DiagnosticCode, _ detail: String, suggestion: String? = nil) -> Problem {
        let detail = Diagnostic.error(kind, detail, suggestion: suggestion, at: nil).message
        return Problem(status: 400, title: "Bad Request", code: kind.rawValue, detail: detail)
    }

    /// Runs a step whose diagnostic is the whole problem.
    package static func catching<Output>(_ step: () throws(Diagnostic) -> Output) throws(Problem) -> Output {
        do { return try step() } catch { throw Problem([error]) }
    }

    /// Whether time ran out, which another try may not see.
    var isForTime: Bool { diagnostics.contains { $0.kind == .timeLimitExceeded } }

    package var json: JSONValue {
        var members: [String: JSONValue] = [
            "type": "about:blank", "title": .string(title), "status": .number(Double(status)), "code": .string(code),
            "detail": .string(detail),
        ]
        if !diagnostics.isEmpty { members["diagnostics"] = .array(diagnostics.map(\.json)) }
        if !missing.isEmpty { members["missing"] = missing.json }
        return .object(members)
    }

    /// The diagnostics; for a problem that is in no source, one that says what it is.
    var faults: [Diagnostic] {
        diagnostics.isEmpty ? [Diagnostic(.error, named: code, message: detail, at: nil)] : diagnostics
    }

    /// The problem as a compiler prints it.
    package var text: String {
        var lines = faults.map(\.description)
        if !missing.isEmpty {
            let fragment = String(decoding: missing.json.bytes, as: UTF8.self)
            lines.append("note: set 'unknown' to 'assume', or declare what is missing: \(fragment)")
        }
        return lines.joined(separator: "\n") + "\n"
    }
}

/// A fault or a warning, and where in a source it is.
public struct Diagnostic: Error, Sendable, Hashable {
    public enum Severity: String, Sendable {
        case error
        case warning
    }

    public package(set) var severity: Severity
    /// A stable name for the kind of fault, such as `unknown-property`.
    public let code: String
    /// The code, for the compiler to check.
    package let kind: DiagnosticCode
    /// A sentence that names the offender, and the nearest valid name if there is one.
    public let message: String
    /// The nearest valid name.
    public let suggestion: String?
    package var position: SourcePosition?

    /// The name of the file; `nil` for a fault in a request's other fields.
    public var file: String? { position?.file.name }
    /// The line, from 1.
    public var line: Int? { position?.line }
    /// The column, from 1, in Unicode scalars.
    public var column: Int? { position?.column }

    package init(
        _ severity: Severity, kind: DiagnosticCode, message: String, suggestion: String? = nil,
        at position: SourcePosition?
    ) {
        self.severity = severity
        self.kind = kind
        code = kind.rawValue
        self.message = suggestion.map { "\(message); did you mean \(quoted($0))?" } ?? message
        self.suggestion = suggestion
        self.position = position
    }

    /// A check's finding or a request's problem, so that it can be printed as a diagnostic under its own name.
    package init(_ severity: Severity, named name: String, message: String, at position: SourcePosition?) {
        self.severity = severity
        kind = DiagnosticCode(rawValue: name) ?? .other
        code = name
        self.message = message
        suggestion = nil
        self.position = position
    }

    package static func error(
        _ kind: DiagnosticCode, _ message: String, suggestion: String? = nil, at position: SourcePosition?
    ) -> Diagnostic {
        Diagnostic(.error, kind: kind, message: message, suggestion: suggestion, at: position)
    }

    package static func warning(
        _ kind: DiagnosticCode, _ message: String, suggestion: String? = nil, at position: SourcePosition?
    ) -> Diagnostic {
        Diagnostic(.warning, kind: kind, message: message, suggestion: suggestion, at: position)
    }

    /// This diagnostic, at `position` if it has no position of its own.
    package func located(at position: SourcePosition?) -> Diagnostic {
        var located = self
        located.position = self.position ?? position
        return located
    }
}

/// A user's text in quotes, for a message. A long one is cut, so that a message stays a sentence.
package func quoted(_ text: some StringProtocol) -> String {
    let start = text.unicodeScalars.prefix(81)
    return start.count > 80 ? "'\(String(String.UnicodeScalarView(start.dropLast())))…'" : "'\(text)'"
}

/// A fault or a warning, and where in a source it is.
public struct Diagnostic: Error, Sendable, Hashable {
    public enum Severity: String, Sendable {
        case error
        case warning
    }

    public package(set) var severity: Severity
    /// A stable name for the kind of fault, such as `unknown-property`.
    public let code: String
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
        _ severity: Severity, code: String, message: String, suggestion: String? = nil, at position: SourcePosition?
    ) {
        self.severity = severity
        self.code = code
        self.message = suggestion.map { "\(message); did you mean \(quoted($0))?" } ?? message
        self.suggestion = suggestion
        self.position = position
    }

    package static func error(
        _ code: String, _ message: String, suggestion: String? = nil, at position: SourcePosition?
    ) -> Diagnostic {
        Diagnostic(.error, code: code, message: message, suggestion: suggestion, at: position)
    }

    package static func warning(
        _ code: String, _ message: String, suggestion: String? = nil, at position: SourcePosition?
    ) -> Diagnostic {
        Diagnostic(.warning, code: code, message: message, suggestion: suggestion, at: position)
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

/// The diagnostics of one job, each kept once and bounded in number.
package struct DiagnosticList: Sendable {
    /// How many diagnostics an answer lists.
    package static let capacity = 100

    private var errors: [Diagnostic] = []
    private var warnings: [Diagnostic] = []
    private var seen: Set<Diagnostic> = []

    package init(_ diagnostics: [Diagnostic] = []) {
        add(contentsOf: diagnostics)
    }

    package var hasErrors: Bool { !errors.isEmpty }

    /// Whether another diagnostic would be kept. Ask before work that only words one, such as a search for a name.
    package func hasRoom(for severity: Diagnostic.Severity) -> Bool {
        (severity == .error ? errors : warnings).count < Self.capacity
    }

    package mutating func add(_ diagnostic: Diagnostic) {
        guard hasRoom(for: diagnostic.severity), seen.insert(diagnostic).inserted else { return }
        if diagnostic.severity == .error { errors.append(diagnostic) } else { warnings.append(diagnostic) }
    }

    package mutating func add(contentsOf diagnostics: [Diagnostic]) {
        for diagnostic in diagnostics { add(diagnostic) }
    }

    /// The diagnostics by file and position. Warnings never crowd an error out.
    package var inSourceOrder: [Diagnostic] {
        (errors + warnings).prefix(Self.capacity).sorted { left, right in
            (left.file ?? "", left.position?.offset ?? 0) < (right.file ?? "", right.position?.offset ?? 0)
        }
    }
}

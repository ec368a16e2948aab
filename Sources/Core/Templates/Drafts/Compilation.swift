import Expressions
import SourceText

/// What the stages of one compile share: its settings, its budget, and what they have found.
package final class Compilation {
    package let catalog: Catalog
    package let options: TemplateOptions
    package let budget: Budget
    package var diagnostics = DiagnosticList()
    package var missing = MissingDeclarations()
    /// The `conditions` that a stylesheet asks about, and where it first does.
    package var flags: [String: SourcePosition] = [:]
    package var semantics = Semantics()
    package var design: Template.Design?
    package var bars: SceneBars?
    package var codeReading: CodeReading?

    package init(catalog: Catalog = .standard, options: TemplateOptions = TemplateOptions(), budget: Budget) {
        self.catalog = catalog
        self.options = options
        self.budget = budget
    }

    package func report(_ diagnostic: Diagnostic) {
        diagnostics.add(diagnostic)
    }

    /// Notes a class that the catalogue lacks, and the one that it is taken for.
    package func reportUnknownClass(_ name: String, takenFor base: ViewClass, at position: SourcePosition?) {
        missing.declareClass(name, extending: base.name)
        guard diagnostics.hasRoom(for: options.unknownSeverity) else { return }
        let nearest = nearestName(to: name, among: catalog.classNames)
        let advice =
            options.assumesUnknown ? ", taken for a \(base.name)" : nearest == nil ? " (declare it in 'views')" : ""
        report(
            Diagnostic(
                options.unknownSeverity, kind: .unknownClass, message: "unknown view class \(quoted(name))\(advice)",
                suggestion: nearest, at: position))
    }
}

extension Diagnostic {
    /// A fault in the value of an attribute.
    package static func fault(
        _ fault: ValueFault, in attribute: String, severity: Severity = .error, at position: SourcePosition?
    ) -> Diagnostic {
        Diagnostic(
            severity, kind: fault.kind, message: "in \(quoted(attribute)): \(fault.message)",
            suggestion: fault.suggestion, at: position)
    }
}

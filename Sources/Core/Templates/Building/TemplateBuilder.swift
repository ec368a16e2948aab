import SourceText

/// Turns a tree of drafts into a template, in two passes. The first lists the views and what each states, so that
/// the second can resolve any name in any attribute or constraint.
package enum TemplateBuilder {
    /// - Parameter rowFiles: Row templates that are files of their own, by file name.
    /// - Throws: Only for a limit. Other faults are in the template's diagnostics.
    package static func template(
        root: ViewDraft, rowFiles: [String: ViewDraft] = [:], compilation: Compilation
    ) throws(Diagnostic) -> Template {
        let terms = TermBuilder(budget: compilation.budget)
        var bindings: [Template.Binding] = []
        let (nodes, shapes) = try NodeListing.tables(
            of: root, rowFiles: rowFiles, bindings: &bindings, terms: terms, compilation: compilation)

        var attributes = AttributeLowering(nodes: nodes, shapes: shapes, terms: terms, compilation: compilation)
        var constraints = ConstraintResolver(nodes: nodes, shapes: shapes, terms: terms, compilation: compilation)
        var units: [Template.Unit] = []
        for unit in nodes.units {
            for node in unit { try attributes.lower(&bindings, of: node) }
            try constraints.install(in: unit)
            units.append(Template.Unit(nodes: unit, inputs: terms.endUnit()))
            attributes.endUnit()
        }
        return Template(
            nodes: nodes, shapes: shapes, terms: terms, constraints: constraints, bindings: bindings, units: units,
            hasOptionalBindings: attributes.hasOptionalBindings, compilation: compilation)
    }
}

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
        var units = nodes.units.map { Template.Unit(nodes: $0, inputs: 0..<0) }
        var blocks: [Int: Block] = [:]
        for family in nodes.unitsByInputs {
            for unit in family {
                blocks[unit] = try attributes.block(ofUnit: unit, bindings: bindings)
                for node in nodes.units[unit] { try attributes.lower(&bindings, of: node) }
                try constraints.install(in: nodes.units[unit])
                attributes.endUnit()
            }
            units[family[0]] = Template.Unit(nodes: nodes.units[family[0]], inputs: terms.endUnit())
        }
        return Template(
            nodes: nodes, shapes: shapes, terms: terms, constraints: constraints, bindings: bindings, units: units,
            blocks: blocks,
            hasOptionalBindings: attributes.hasOptionalBindings, compilation: compilation)
    }
}

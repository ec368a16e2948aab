import SourceText
import Templates

/// A stylesheet in Reflektor's language, with its imports, variables and includes resolved.
package struct Stylesheet {
    let variables: [(name: String, value: StyleValue, position: SourcePosition)]
    /// By rising rank, and then in source order.
    let rules: [Rule]
    let compilation: Compilation

    /// - Throws: For a fault that stops the reading. Others are reported to the compilation.
    package init(_ file: SourceFile, files: SourceFiles, compilation: Compilation) throws(Diagnostic) {
        let syntax = try SheetSyntax(importing: file, from: files, budget: compilation.budget)
        var values = ValueResolver(variables: syntax.variables, compilation: compilation)
        variables = try values.variables()
        rules = try RuleResolver.rules(of: syntax.blocks, values: &values)
        self.compilation = compilation
    }

    /// The paths that a file imports; none if it cannot be read.
    package static func imports(of file: SourceFile, budget: Budget) -> [String] {
        (try? Parser.sheet(in: file, budget: budget))?.imports.map(\.path) ?? []
    }

    /// Gives views the attributes and constraints of the rules that match them.
    /// - Parameter hasFrameAttributes: Whether the root's language places views by attributes, as row files do.
    package func apply(to root: inout ViewDraft, rows: inout [String: ViewDraft], hasFrameAttributes: Bool)
        throws(Diagnostic)
    {
        let index = RuleIndex(rules, catalog: compilation.catalog)
        try Cascade.style(&root, by: index, hasFrameAttributes: hasFrameAttributes, compilation: compilation)
        for (name, var row) in rows.sorted(by: { $0.key < $1.key }) {
            try Cascade.style(&row, by: index, hasFrameAttributes: true, compilation: compilation)
            rows[name] = row
        }
    }
}

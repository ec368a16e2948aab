import SourceText
import Templates

/// A stylesheet in Reflektor's language, with its imports, variables and includes resolved.
package struct Stylesheet {
    /// The word that a stylesheet must hold to read a localized string.
    package static let wordForStrings: String = "locale"

    let variables: [(name: String, value: StyleValue, position: SourcePosition)]
    /// By rising rank, and then in source order.
    let rules: [Rule]
    let compilation: Compilation

    /// - Parameter files: What it may import.
    /// - Throws: For a fault that stops the reading. Others are reported to the compilation.
    package init(_ file: SourceFile, files: [SourceFile], compilation: Compilation) throws(Diagnostic) {
        // It is among the files itself, so that an import of it is seen to be a cycle.
        let syntax = try SheetSyntax(importing: file, from: SourceFiles([file] + files), budget: compilation.budget)
        var values = ValueResolver(variables: syntax.variables, compilation: compilation)
        variables = try values.variables()
        rules = try RuleResolver.rules(of: syntax.blocks, values: &values)
        self.compilation = compilation
    }

    /// The paths that a file imports; none if it cannot be read.
    package static func imports(of file: SourceFile, budget: Budget) -> [String] {
        (try? Parser.sheet(in: file, budget: budget))?.imports.map(\.path) ?? []
    }
}

import AppSyntax
import SourceText
import Templates

/// The Swift that declares a Lima layout. It is run as a script, by the evaluator that also reads apps.
package struct LimaFrontend: Frontend {
    package let name: String = "lima"
    package let fileExtensions: [String] = ["swift"]
    package let wordsForStrings: [String] = ["NSLocalizedString", "strings"]
    package let otherFiles: FileKind? = .code

    package init() {}

    /// Swift can start with nearly anything.
    package func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence { .possible }

    package func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation)
        throws(Diagnostic) -> DraftOutcome
    {
        try LimaScript(source, compilation: compilation).draft().map(DraftOutcome.root) ?? .noView
    }

    package func rulesOutFile(starting start: SourceFile) -> Bool {
        switch ScriptOpening(of: start) {
        case .blank: false
        case .call(let name, _): !Self.isView(name)
        case .other: true
        }
    }

    package func recognize(_ file: SourceFile, budget: Budget) -> Recognition {
        // An app's own Swift never starts with a view.
        guard case .call(let name, let isAlone) = ScriptOpening(of: file), Self.isView(name) else {
            return Recognition(.code)
        }
        return Recognition(isAlone ? .layout : .doubtful)
    }

    private static func isView(_ name: String) -> Bool {
        name.hasPrefix("LM") || Catalog.standard.viewClass(named: name) != nil
    }
}

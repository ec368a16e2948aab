import SourceText
import Templates

/// The Swift that declares a Lima layout.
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
        try LimaReader.draft(of: source, compilation: compilation).map(DraftOutcome.root) ?? .noView
    }

    package func rulesOutFile(starting start: SourceFile) -> Bool { LimaOutline(of: start) == .code }

    package func recognize(_ file: SourceFile, budget: Budget) -> Recognition {
        switch LimaOutline(of: file) {
        case .layout: Recognition(.layout)
        case .layoutAndCode: Recognition(.doubtful)
        case .code, .blank: Recognition(.code)
        }
    }
}

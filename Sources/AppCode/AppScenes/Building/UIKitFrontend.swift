import AppSyntax
import SourceText
import Templates

/// A view, cell or controller class that builds its views in Swift or Objective-C.
///
/// What such a file means depends on the rest of its app. So its scenes come from `ClassFile`, which has that code, and
/// its views from `AppCodePass`, which runs it.
package struct UIKitFrontend: Frontend {
    package let name: String = "uikit"
    package let fileExtensions: [String] = ["swift", "m", "mm"]
    package let needsAppCode: Bool = true
    package let otherFiles: FileKind? = .code

    package init() {}

    /// A class that declares its views with Lima is the dialect `lima`'s, unless a request says otherwise.
    package func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence {
        guard start.first != UInt8(ascii: "<"), start.first != UInt8(ascii: "(") else { return .ruledOut }
        if start.holds("@implementation") { return .likely }
        return start.holds("class") && start.holds("ubview") && !start.holds("Lima") && !start.holds("LM")
            ? .likely : .ruledOut
    }

    /// This is asked only where no app's code is read.
    package func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation)
        throws(Diagnostic) -> DraftOutcome
    {
        throw .error(
            .unsupportedDialect, "the dialect 'uikit' is code already, and no code is generated from it",
            at: source.position(0))
    }

    package func recognize(_ file: SourceFile, budget: Budget) -> Recognition { Recognition(.code) }
}

extension SourceFile {
    /// The file under a name that tells its language, which that of a request's `source` does not.
    package var asAppCode: SourceFile {
        guard CodeLanguage(fileName: name) == nil else { return self }
        return SourceFile(name: name + (bytes[...].holds("@implementation") ? ".mm" : ".swift"), text: text)
    }

    /// Whether this is the file, or its copy among an app's code.
    func isCode(of entry: SourceFile) -> Bool {
        name == entry.name || CodeLanguage(fileName: entry.name) == nil && name.withoutFileExtension == entry.name
    }
}

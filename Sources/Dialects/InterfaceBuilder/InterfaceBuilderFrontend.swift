import Documents
import SourceText
import Templates

/// XIBs and storyboards.
package struct InterfaceBuilderFrontend: Frontend {
    package let name: String = "xib"
    package let fileExtensions: [String] = ["xib", "storyboard"]
    package let stringsTable: StringsTableLocation = .besideFile
    package let needsAppCode: Bool = true

    package init() {}

    package func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence {
        start.starts(with: "<document".utf8) ? .certain : .ruledOut
    }

    package func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation)
        throws(Diagnostic) -> DraftOutcome
    {
        try InterfaceFile(source, budget: compilation.budget).draft(ofScene: scene, compilation: compilation)
    }

    package func scenes(in source: SourceFile, budget: Budget) throws(Diagnostic) -> (any SceneFile)? {
        try InterfaceFile(source, budget: budget)
    }

    /// A broken file counts as a layout, so that it is reported.
    package func recognize(_ file: SourceFile, budget: Budget) -> Recognition {
        guard let root = try? XMLTree.parse(file, budget: budget).root else { return Recognition(.layout) }
        if root.name == "archive" {
            return Recognition(
                .outdated(reason: "it is in the format of Xcode 4; open it in a later Xcode, and save it again"))
        }
        guard let platform = root.otherPlatform else { return Recognition(.layout) }
        return Recognition(.otherPlatform(reason: "it is for \(platform.name ?? "another platform than iOS")"))
    }
}

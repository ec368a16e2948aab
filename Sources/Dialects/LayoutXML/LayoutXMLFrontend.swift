import Documents
import SourceText
import Templates

/// Layout XML.
package struct LayoutXMLFrontend: Frontend {
    package let name: String = "layout"
    package let fileExtensions: [String] = ["xml"]
    package let wordsForStrings: [String] = ["strings"]
    package let placesViewsByAttributes: Bool = true
    package let otherFiles: FileKind? = .foreign

    package init() {}

    /// A source of nothing but comments is most likely XML too.
    package func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence {
        start.isEmpty || start.first == UInt8(ascii: "<") ? .likely : .ruledOut
    }

    package func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation)
        throws(Diagnostic) -> DraftOutcome
    {
        var reader = LayoutReader(files: files, compilation: compilation)
        return try reader.draft(of: source).map(DraftOutcome.root) ?? .faulty
    }

    package func references(in source: SourceFile, budget: Budget) -> [String] {
        (try? XMLTree.parse(source, budget: budget).root).map(references(in:)) ?? []
    }

    private func references(in tag: XMLTag) -> [String] {
        tag.attributes.filter { $0.name == "xml" || $0.name == "template" }.map(\.value)
            + tag.children.flatMap(references(in:))
    }

    package func rulesOutFile(starting start: SourceFile) -> Bool { XMLOutline(of: start).isOfAnotherKind }

    /// A broken file counts if it shows a view, so that it is reported. One with no extension has to be sound.
    package func recognize(_ file: SourceFile, budget: Budget) -> Recognition {
        let outline = XMLOutline(of: file)
        guard let tree = try? XMLTree.parse(file, budget: budget) else {
            guard !file.name.fileExtension.isEmpty else { return Recognition(.foreign) }
            if outline.showsView { return Recognition(.layout) }
            return Recognition(outline.isOfAnotherKind ? .foreign : .doubtful, unlessDeclared: outline.firstName)
        }
        guard tree.root.name.first?.isUppercase == true else { return Recognition(.foreign) }
        if outline.startsWithView || Likeness(of: tree) == .layout { return Recognition(.layout) }
        return Recognition(.foreign, unlessDeclared: tree.root.name)
    }
}

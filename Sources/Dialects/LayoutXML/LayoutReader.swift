import Documents
import SourceText
import Templates

/// Reads Layout XML into drafts, with `xml=` and `template=` expanded.
package struct LayoutReader {
    let compilation: Compilation
    let files: SourceFiles
    /// Each file is read once, however often it is imported.
    var documents: [String: Element?] = [:]
    /// The files being expanded, outermost first.
    var importPath: [String] = []
    var viewCount = 0
    /// Whether an import has failed. What it would have declared is then unknown, so every use would be a false fault.
    var hasFailedImport = false

    package init(files: SourceFiles, compilation: Compilation) {
        self.files = files
        self.compilation = compilation
    }

    /// The view that a file describes; `nil` if the file has a fault that leaves nothing to lay out.
    /// - Throws: Only for a limit. Other faults go to the compilation.
    package mutating func draft(of file: SourceFile) throws(Diagnostic) -> ViewDraft? {
        guard let root = try document(file) else { return nil }
        // This tree is expanded with no copy. Only a cycle or a row could ask for it again, and then reads the file anew.
        documents[file.name] = nil
        importPath = [file.name]
        try expand(root, depth: 1)
        var drafts: [ViewDraft] = []
        try appendDraft(of: root, to: &drafts, inside: nil, depth: 1)
        return hasFailedImport ? nil : drafts.popLast()
    }

    mutating func document(_ file: SourceFile) throws(Diagnostic) -> Element? {
        if let known = documents[file.name] { return known }
        var root: Element?
        do {
            root = Element(root: try XMLTree.parse(file, budget: compilation.budget).root, compilation: compilation)
        } catch {
            guard error.kind == .malformedXML else { throw error }
            compilation.report(error)
        }
        documents[file.name] = .some(root)
        return root
    }
}

import SourceText
import Templates

/// Gives views the attributes and constraints of the rules of a stylesheet that match them.
package struct StylesheetPass: DraftPass {
    private let stylesheet: SourceFile
    private let files: [SourceFile]
    private let hasFrameAttributes: Bool

    /// - Parameters:
    ///   - files: What the stylesheet may import.
    ///   - hasFrameAttributes: Whether the root's language places views by attributes, as that of row files does.
    package init(_ stylesheet: SourceFile, files: [SourceFile], hasFrameAttributes: Bool) {
        self.stylesheet = stylesheet
        self.files = files
        self.hasFrameAttributes = hasFrameAttributes
    }

    package func apply(to drafts: inout Drafts, compilation: Compilation) throws(Diagnostic) {
        let rules = try Stylesheet(stylesheet, files: files, compilation: compilation).rules
        let index = RuleIndex(rules, catalog: compilation.catalog)
        try Cascade.style(&drafts.root, by: index, hasFrameAttributes: hasFrameAttributes, compilation: compilation)
        for (path, var row) in drafts.rows.sorted(by: { $0.key < $1.key }) {
            try Cascade.style(&row, by: index, hasFrameAttributes: true, compilation: compilation)
            drafts.rows[path] = row
        }
    }
}

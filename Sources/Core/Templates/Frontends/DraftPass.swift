import SourceText

/// A step between reading and building, which changes the drafts of any language.
package protocol DraftPass {
    /// Faults that do not stop the pass go to the compilation.
    /// - Throws: A limit, or a fault that stops it.
    func apply(to drafts: inout Drafts, compilation: Compilation) throws(Diagnostic)
}

/// All the trees of views that one template is built from.
package struct Drafts {
    package var root: ViewDraft
    /// The row templates that are files of their own, by path. They are Layout XML, whatever the root's language.
    package var rows: [String: ViewDraft]

    package init(root: ViewDraft, rows: [String: ViewDraft] = [:]) {
        self.root = root
        self.rows = rows
    }
}

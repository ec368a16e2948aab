import SourceText

/// What is done to a source beside putting it in the standard format.
enum RewriteOptions: Sendable {
    case formatOnly
    /// `others` are the layouts that came with the source, which may take it in or be taken in by it.
    case rename(from: String, to: String, others: [SourceFile])

    init(_ fields: Fields, for file: SourceFile) throws(Problem) {
        guard fields.route == .rename else {
            self = .formatOnly
            return
        }
        guard let old = fields[.from]?.string, let new = fields[.to]?.string, !old.isEmpty, !new.isEmpty else {
            throw .badRequest(.missingField, "renaming needs the names 'from' and 'to'")
        }
        let others = fields.sortedFiles.filter { $0.name != file.name && $0.name.fileExtension == "xml" }
        self = .rename(from: old, to: new, others: others)
    }
}

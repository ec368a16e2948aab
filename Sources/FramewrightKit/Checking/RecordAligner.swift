import Checks
import Locking
import SourceText

/// Works out, once for each `accepted` or `baseline`, how its file names lead to the files of a check.
final class RecordAligner: Sendable {
    private let present: Set<String>
    private let tops: [String]
    private let outlines: [ProjectOutline]
    private let known = Locked<[ContentHash: Result<PathAlignment, Problem>]>([:])

    /// - Parameter files: The layouts that are checked, and the files that they take in.
    init(files: Set<String>, outlines: [ProjectOutline]) {
        self.outlines = outlines
        present = outlines.reduce(files) { $0.union($1.files) }
        let hasLoneFiles = outlines.isEmpty || outlines.contains { $0.top == nil }
        tops = outlines.compactMap(\.top) + (hasLoneFiles ? files.map(\.parentPath) : [])
    }

    /// - Throws: If the record names files and none is in the project, since it could then never fail a check.
    func alignment<Content>(of record: StoredRecord<Content>, budget: Budget) throws(Problem) -> PathAlignment {
        try known.withLock { known in
            let result = known[record.hash] ?? Result { () throws(Problem) in try align(record, budget: budget) }
            known[record.hash] = result
            return result
        }.get()
    }

    private func align<Content>(_ record: StoredRecord<Content>, budget: Budget) throws(Problem) -> PathAlignment {
        let recorded = record.content.files
        guard let example = recorded.min() else { return .identity }
        // Beside a lone file lies the rest of its project, unlisted. A name that leads to a file there means that file.
        let isOnDisk = outlines.lazy.compactMap(\.isOnDisk).first
        let beside = recorded.filter { !$0.hasPrefix("/") && isOnDisk?($0) == true }
        let alignment = try Problem.catching { () throws(Diagnostic) in
            try PathAlignment(
                recorded: recorded, present: present.union(beside), tops: tops, home: record.name, budget: budget)
        }
        if let alignment { return alignment }
        if let isOnDisk, recorded.contains(where: isOnDisk) { return .identity }
        let field = Content.field.rawValue
        let subject = record.name == field ? "'\(field)'" : "the \(field) file \(quoted(record.name))"
        let message =
            "\(subject) names no file of this project, only others such as \(quoted(example)); "
            + "record it again with the format '\(field)'"
        throw Problem([.error(.unmatchedRecord, message, at: nil)])
    }
}

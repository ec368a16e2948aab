import HTLL
import InterfaceBuilder
import LayoutXML
import Lima
import SourceText
import Templates

/// The files of a request, and the one place that knows which reader each language has.
struct Sources {
    let entry: SourceFile
    private let files: SourceFiles
    let dialect: Dialect
    private let isDialectStated: Bool
    var scene: String?
    /// The entry, if it has been read as a XIB already.
    var interfaceFile: InterfaceFile?

    init(_ fields: Fields) throws(Problem) {
        entry = try fields.entryFile()
        let others = fields.files.values.sorted { $0.name < $1.name }
        files = SourceFiles(others + (entry.name == Fields.unnamedSource ? [] : [entry]))
        scene = fields[.scene]?.string
        isDialectStated = fields[.dialect] != nil
        dialect = fields.dialect(of: entry)
    }

    /// Whether a row's template names one of the files.
    func hasFile(at path: String) -> Bool { files.file(at: path, relativeTo: entry.name) != nil }

    /// The root, which is `nil` after a fault that leaves nothing to lay out, and the rows that are files.
    func drafts(rowFiles: [String], compilation: Compilation) throws(Diagnostic) -> (ViewDraft?, [String: ViewDraft]) {
        var reader = LayoutReader(files: files, compilation: compilation)
        let root: ViewDraft?
        switch dialect {
        case .layout: root = try reader.draft(of: entry)
        case .xib:
            let file =
                if let interfaceFile { interfaceFile } else { try InterfaceFile(entry, budget: compilation.budget) }
            root = try InterfaceReader.draft(of: file, scene: scene, compilation: compilation)
        case .htll: root = try HTLLReader.draft(of: entry, compilation: compilation)
        case .lima:
            root = try LimaReader.draft(of: entry, compilation: compilation)
            if root == nil { compilation.report(refusal("but it makes no view")) }
        }
        var rows: [String: ViewDraft] = [:]
        for path in rowFiles {
            guard let file = files.file(at: path, relativeTo: entry.name) else { continue }
            guard let row = try reader.draft(of: file) else { return (nil, [:]) }
            rows[path] = row
        }
        return (root, rows)
    }

    /// The entry, for the tools that read only Layout XML.
    func layoutXML() throws(Problem) -> SourceFile {
        guard dialect == .layout else { throw Problem([refusal("but this tool reads only Layout XML")]) }
        return entry
    }

    private func refusal(_ reason: String) -> Diagnostic {
        let start = entry.contentStart
        let advice =
            if entry.bytes[start...].first == UInt8(ascii: "{") {
                "a JSON request needs 'Content-Type: application/json'"
            } else if entry.bytes.suffix(4).elementsEqual(".xml".utf8) {
                "it looks like a file's name, which curl needs an '@' before"
            } else {
                "Layout XML starts with '<'"
            }
        let message =
            isDialectStated
            ? "the dialect is '\(dialect)', \(reason)"
            : "the source was taken for the dialect '\(dialect)', \(reason)" + (dialect == .xib ? "" : "; \(advice)")
        return .error("unsupported-dialect", message, at: entry.position(start))
    }
}

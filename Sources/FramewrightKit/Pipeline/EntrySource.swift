import SourceText
import Templates

/// The file that a request is about, and the language that it is read in.
struct EntrySource: Sendable, Hashable {
    private let source: Fingerprinted<SourceFile>
    let dialect: Dialect
    private let isDialectStated: Bool

    init(_ fields: Fields) throws(Problem) {
        let file = try fields.entryFile()
        source = Fingerprinted(file, contentHash: file === fields.source ? fields.sourceHash : nil)
        dialect = fields.dialect(of: file)
        isDialectStated = fields[.dialect] != nil
    }

    var file: SourceFile { source.value }
    var frontend: any Frontend { dialect.frontend }

    /// The file, for the tools that read only Layout XML.
    func layoutXML() throws(Problem) -> SourceFile {
        guard dialect == .layoutXML else { throw Problem([refusal("but this tool reads only Layout XML")]) }
        return file
    }

    /// Whatever no other language claims is taken for Swift, and that includes two slips with curl: JSON that is sent as
    /// text, and a file's name in place of the file. A fault in their "Swift" would hide the cause.
    var isSlip: Bool {
        guard !isDialectStated else { return false }
        let start = file.bytes[file.contentStart...].lazy.filter { $0 > UInt8(ascii: " ") }.prefix(2)
        return start.elementsEqual(#"{""#.utf8)
            || file.bytes.suffix(4).elementsEqual(".xml".utf8) && !file.bytes.contains(where: "<(\n".utf8.contains)
    }

    /// The fault of a source that is of no use in its language. Where we guessed at that, it says what may be wrong.
    func refusal(_ reason: String) -> Diagnostic {
        let start = file.contentStart
        let first = file.bytes[start...].first
        let advice =
            if first == UInt8(ascii: "{") {
                "; a JSON request needs 'Content-Type: application/json'"
            } else if file.bytes.suffix(4).elementsEqual(".xml".utf8) {
                "; it looks like a file's name, which curl needs an '@' before"
            } else {
                first == UInt8(ascii: "<") ? "" : "; Layout XML starts with '<'"
            }
        let message =
            isDialectStated
            ? "the dialect is '\(dialect.rawValue)', \(reason)"
            : "the source was taken for the dialect '\(dialect.rawValue)', \(reason)\(advice)"
        return .error(.unsupportedDialect, message, at: file.position(start))
    }
}

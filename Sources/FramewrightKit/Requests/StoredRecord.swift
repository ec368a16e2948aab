import Checks
import Documents
import SourceText

/// What an earlier run wrote for a later one to be held against.
protocol RecordContent: Sendable {
    static var field: Field { get }
    /// How a message describes a good one.
    static var expectation: String { get }
    /// The files that it names.
    var files: Set<String> { get }

    init()
    init?(_ json: JSONValue)
}

extension AcceptedFindings: RecordContent {
    static var field: Field { .accepted }
    static var expectation: String { "what the format 'accepted' wrote, or a JSON report, with its 'findings'" }
}

extension Baseline: RecordContent {
    static var field: Field { .baseline }
    static var expectation: String { "what the format 'baseline' wrote, or a frame tree" }
}

/// An `accepted` or a `baseline`. It may be large, so it is decoded and hashed once, and all layouts share it.
final class StoredRecord<Content: RecordContent>: Sendable {
    /// The name of its file, or of its field if it came without one.
    let name: String
    let content: Content
    let hash: ContentHash

    convenience init(_ json: JSONValue) throws(Problem) {
        try self.init(json, name: Content.field.rawValue, bytes: json.bytes)
    }

    convenience init(_ file: SourceFile, nesting: Int) throws(Problem) {
        // A shell empties the file before it starts the run that records it anew.
        let isBlank = file.bytes.allSatisfy(\.isBlank)
        let json = isBlank ? nil : try Content.field.value(fromText: file, nesting: nesting)
        try self.init(json, name: file.name, bytes: file.bytes)
    }

    private init(_ json: JSONValue?, name: String, bytes: [UInt8]) throws(Problem) {
        guard let content = json.map(Content.init) ?? Content() else {
            throw Content.field.invalid("must be \(Content.expectation)")
        }
        var hasher = ContentHasher()
        hasher.add(name)
        hasher.add(ContentHash(of: bytes))
        (self.name, self.content, hash) = (name, content, hasher.finalize())
    }
}

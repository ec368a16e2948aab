import Documents
import FramewrightKit
import HTTPServer
import Hosting
import SourceText

/// Work whose inputs have all been gathered, so that its answer can be looked up before it is made.
struct Job: Sendable {
    /// Has been given everything that the answer depends on.
    private(set) var hasher: ContentHasher
    let perform: @Sendable (Pipeline) throws(Problem) -> Answer

    init(_ fields: Fields) {
        hasher = ContentHasher()
        hasher.add(fields)
        perform = { pipeline throws(Problem) in try pipeline.answer(fields) }
    }

    init(giving answer: Answer) {
        hasher = ContentHasher()
        hasher.add(answer.mediaType)
        hasher.add(bytes: answer.body)
        perform = { _ in answer }
    }

    /// A request whose body is a project.
    init(_ fields: Fields, archive: [UInt8], limits: Limits) throws(Problem) {
        let project = Project(try ArchiveTree(archive, limits: limits), limits: limits)
        guard fields.route == .check, !fields.hasEntry else {
            self.init(try project.fields(forEntryOf: fields))
            return
        }
        var hasher = ContentHasher()
        hasher.add(fields)
        hasher.add(bytes: archive)
        self.init(hasher: hasher) { pipeline throws(Problem) in try pipeline.answer(project.fields(forEntryOf: fields))
        }
    }

    /// A hosted file as it is, or the list of a folder's layouts.
    init(reading location: Location, in project: Project) throws(Problem) {
        if let bytes = try project.contents(ofFileNamed: location.path) {
            self.init(giving: Answer(bytes, as: Self.mediaType(of: location.path, bytes: bytes)))
        } else if let paths = try project.layouts(in: location.path) {
            let list: JSONValue = ["mount": .string(location.mount), "layouts": .array(paths.map(JSONValue.string))]
            self.init(giving: Answer(list.bytes, as: "application/json"))
        } else if location.path.isEmpty {
            throw .notHosted("the mount \(quoted(location.mount)) cannot be listed; only a folder on disk can")
        } else {
            throw .notHosted("there is no file \(quoted(location.path))")
        }
    }

    private init(hasher: ContentHasher, perform: @escaping @Sendable (Pipeline) throws(Problem) -> Answer) {
        self.hasher = hasher
        self.perform = perform
    }

    private static func mediaType(of path: String, bytes: [UInt8]) -> String {
        switch path.lowercased().split(separator: ".").last {
        case "xml", "xib", "storyboard": "application/xml"
        case "json", "xcstrings": "application/json"
        default:
            String(validating: bytes, as: UTF8.self) == nil ? "application/octet-stream" : "text/plain; charset=utf-8"
        }
    }
}

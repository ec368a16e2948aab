import Documents
import FramewrightKit
import HTTPServer
import Hosting
import SourceText

/// Work whose inputs have all been gathered, so that its answer can be looked up before it is made.
struct PendingAnswer: Sendable {
    /// Of everything that the answer depends on, beside the server itself.
    let hash: ContentHash
    let perform: @Sendable (Pipeline, Crew) throws(Problem) -> Answer
    /// Whether the work would keep a worker from short requests for too long.
    private(set) var isLong: Bool = false
    /// Whether `Accept-Language` may have had a say.
    private(set) var variesByLanguage: Bool = false

    init(_ request: Fields) throws(Problem) {
        let fields = try request.choosingLocale()
        variesByLanguage = fields.followsAcceptedLanguages || fields.route == .batch
        var hasher = ContentHasher()
        hasher.add(fields)
        // A batch's variants choose their locales only when they are laid out.
        if fields.route == .batch { hasher.add(fields.acceptedLanguages.joined(separator: ",")) }
        hash = hasher.finalize()
        isLong = fields.isLongCheck
        perform = { pipeline, crew throws(Problem) in try pipeline.answer(fields, with: crew) }
    }

    init(giving answer: Answer) {
        var hasher = ContentHasher()
        hasher.add(answer.mediaType)
        hasher.add(bytes: answer.body)
        hash = hasher.finalize()
        perform = { _, _ in answer }
    }

    /// A request about an archive's `entry`, or the check or the code of all its layouts.
    init(_ fields: Fields, inArchive project: Project, pipeline: Pipeline, for client: Responder) throws(Problem) {
        if fields.route == .check, !fields.hasEntry {
            try self.init(checking: project.survey(), in: project, fields, pipeline: pipeline, for: client)
        } else if fields.route == .code, !fields.hasEntry {
            try self.init(ProjectConversion(of: project.survey()?.layouts ?? [], in: project, request: fields))
        } else {
            try self.init(project.fields(forEntryOf: fields))
        }
    }

    /// A request about a hosted layout, or the check of all in a hosted folder.
    init(_ fields: Fields, at location: Location, in project: Project, pipeline: Pipeline, for client: Responder)
        throws(Problem)
    {
        if fields.route == .check, let survey = try project.survey(of: location.path) {
            try self.init(checking: survey, in: project, fields, pipeline: pipeline, for: client)
        } else {
            try self.init(project.fields(for: location.file, request: fields))
        }
    }

    private init(_ conversion: ProjectConversion) {
        hash = conversion.hash
        isLong = true
        perform = { pipeline, _ throws(Problem) in try conversion.archive(using: pipeline) }
    }

    private init(
        checking survey: Survey?, in project: Project, _ fields: Fields, pipeline: Pipeline, for client: Responder
    ) throws(Problem) {
        let check = try ProjectCheck(
            layouts: survey?.layouts.map { ($0, project) } ?? [], skipped: survey?.skipped ?? [], request: fields,
            pipeline: pipeline)
        hash = try check.gather { client.isAwaited }
        isLong = true
        variesByLanguage = fields.hasAutomaticLocale
        perform = { _, crew throws(Problem) in
            check.work(with: crew)
            return try check.answer()
        }
    }

    /// A hosted file as it is, or the list of a folder's layouts.
    init(reading location: Location, in project: Project) throws(Problem) {
        if let bytes = try project.contents(ofFileNamed: location.path) {
            self.init(giving: Answer(bytes, as: Self.mediaType(of: location.path, bytes: bytes)))
        } else if let paths = try project.survey(of: location.path)?.layouts {
            let list: JSONValue = ["mount": .string(location.mount), "layouts": .array(paths.map(JSONValue.string))]
            self.init(giving: Answer(list.bytes, as: "application/json"))
        } else if location.path.isEmpty {
            throw .notHosted("the mount \(quoted(location.mount)) cannot be listed; only a folder on disk can")
        } else {
            throw .notHosted("there is no file \(quoted(location.path))")
        }
    }

    private static func mediaType(of path: String, bytes: [UInt8]) -> String {
        switch path.lowercased().split(separator: ".").last {
        case "xml", "xib", "storyboard": "application/xml"
        case "json", "xcstrings": "application/json"
        case "png": "image/png"
        case "jpg", "jpeg": "image/jpeg"
        case "svg": "image/svg+xml"
        default:
            String(validating: bytes, as: UTF8.self) == nil ? "application/octet-stream" : "text/plain; charset=utf-8"
        }
    }
}

import Documents

/// A library layout's sources, and what `Layout.set(_:to:)` has said of them.
///
/// They are decoded when they change, so that asking for frames decodes nothing.
struct LayoutDeclaration: Sendable {
    /// A failure waits until frames are asked for, since a later field may mend it.
    let decoded: Result<(CompileInputs, AppValues), Problem>
    let screen: ScreenSettings
    let options: FramesOptions

    private let pipeline: Pipeline
    /// Where the source is on disk, beside the files that it may refer to.
    private let path: String?
    private let fields: Fields

    init(xml: String, files: [String: String], pipeline: Pipeline) throws(Problem) {
        var fields = Fields(for: .frames, limits: pipeline.limits)
        try fields.set(.source, to: .string(xml))
        try fields.set(.files, to: .object(files.mapValues(JSONValue.string)))
        self.init(fields, path: nil, pipeline: pipeline)
    }

    init(path: String, pipeline: Pipeline) throws(Problem) {
        var fields = Fields(for: .frames, limits: pipeline.limits)
        try fields.add(.source, contentsOf: path)
        try Project(onDiskAt: path, limits: pipeline.limits).addImports(to: &fields)
        self.init(fields, path: path, pipeline: pipeline)
    }

    private init(_ fields: Fields, path: String?, pipeline: Pipeline) {
        self.fields = fields
        self.path = path
        self.pipeline = pipeline
        screen = ScreenSettings(fields)
        options = FramesOptions(fields)
        decoded = Result { () throws(Problem) in
            let values = try AppValues(fields, pipeline: pipeline)
            return (try CompileInputs(fields, data: values.data), values)
        }
    }

    mutating func set(_ field: Field, to value: JSONValue) throws(Problem) {
        var changed = fields
        try changed.set(field, to: value)
        // Classes and rows may name files of their own.
        if let path, field == .views || field == .data {
            try Project(onDiskAt: path, limits: pipeline.limits).addImports(to: &changed)
        }
        self = LayoutDeclaration(changed, path: path, pipeline: pipeline)
    }
}

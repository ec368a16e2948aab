/// What a request asks of a picture, beside the layout and its screen.
struct PreviewOptions: Sendable {
    enum Format: String, CaseIterable {
        case svg, png
    }

    let format: Format
    /// Whether the views that a check finds at fault are outlined.
    let showsFindings: Bool
    /// The findings that are not outlined. Each is `rule` or `rule:id`.
    let ignored: Set<String>

    init(_ fields: Fields) throws(Problem) {
        format = fields.choice(.format) ?? .svg
        showsFindings = fields.flag(.findings)
        ignored = try CheckOptions.ignoredRules(in: fields)
    }
}

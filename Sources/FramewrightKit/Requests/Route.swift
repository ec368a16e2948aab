import Checks

/// A job that Framewright does: `/v1/frames` on the wire, and `framewright frames` in a shell.
package enum Route: String, CaseIterable, Sendable {
    case frames, batch, code, check, preview, styles, format, rename, strings, catalog

    /// Whether a request may hold the field. Every route that reads a source takes all that describe a layout, so
    /// that one request can be sent to each.
    package func takes(_ field: Field) -> Bool {
        switch field {
        case .variants: self == .batch
        case .target, .style, .name, .part: self == .code
        case .from, .to: self == .rename
        case .format: !formats.isEmpty
        case .devices, .orientations, .locales, .textSizes, .iosVersions, .localizations: self == .check
        case .failOn, .accepted, .baseline, .tolerance, .minCoverage: self == .check
        case .ignore: self == .check || self == .preview
        case .findings: self == .preview
        case .views: true
        default: self != .catalog
        }
    }

    /// What `format` may be. The first is the default.
    package var formats: [String] {
        switch self {
        case .catalog: CatalogFormat.allCases.map(\.rawValue)
        case .check: ReportFormat.allCases.map(\.rawValue)
        case .preview: PreviewOptions.Format.allCases.map(\.rawValue)
        default: []
        }
    }

    /// The field that a raw body or a command's operand is.
    package var subject: Field { self == .styles ? .stylesheet : .source }

    package var fields: [Field] { Field.allCases.filter(takes) }
}

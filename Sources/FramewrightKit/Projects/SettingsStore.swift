import Documents
import SourceText

/// A project's settings, and the fields that they give each layout.
///
/// However many layouts a value applies to, it is decoded once, and they all share it.
final class SettingsStore: Sendable {
    /// The fields that one `framewright.json` gives to all layouts, or to one.
    private struct Layer: Hashable {
        let folder: String
        let layout: String?
        let route: Route
    }

    /// A file that is the value of a field.
    private struct NamedFile: Hashable {
        let path: String
        let field: Field
        let route: Route
    }

    private let files: ProjectFiles
    private let settings = FileMemo<String, Settings?>()
    private let layers = FileMemo<Layer, Fields>()
    private let namedFiles = FileMemo<NamedFile, Fields?>()

    init(files: ProjectFiles) { self.files = files }

    /// What the folders from the top down to a file say of it. The nearer one wins.
    func defaults(for path: String, on route: Route) throws(Problem) -> Fields {
        var fields = Fields(for: route, limits: files.limits)
        for folder in path.pathsFromTop.dropLast() {
            guard let found = try settings(in: folder) else { continue }
            fields.overlay(try layer(Layer(folder: folder, layout: nil, route: route)))
            guard found.byLayout[path] != nil else { continue }
            fields.overlay(try layer(Layer(folder: folder, layout: path, route: route)))
        }
        return fields
    }

    /// What a folder's settings make a mount publish. Broken ones grant nothing.
    func grants(in folder: String) throws(Problem) -> Settings.Grants {
        try Problem.unlessFaulty { () throws(Problem) in try settings(in: folder) }?.grants ?? Settings.Grants()
    }

    private func settings(in folder: String) throws(Problem) -> Settings? {
        try settings.value(for: folder) { () throws(Problem) in
            guard let file = try files.source(at: folder.appendingPath(Settings.fileName)) else { return nil }
            return try Settings(file, in: folder, nesting: files.limits.nesting)
        }
    }

    private func layer(_ key: Layer) throws(Problem) -> Fields {
        try layers.value(for: key) { () throws(Problem) in
            var layer = Fields(for: key.route, limits: files.limits)
            guard let settings = try settings(in: key.folder) else { return layer }
            let members = key.layout.map { settings.byLayout[$0] ?? [:] } ?? settings.common
            for (name, value) in members.sorted(by: { $0.key < $1.key }) {
                do throws(Problem) {
                    layer.overlay(try fields(setting: name, to: value, in: key))
                } catch {
                    throw error.status == 400 ? settings.fault(error.detail, at: name) : error
                }
            }
            return layer
        }
    }

    /// As on the command line, a field that is usually kept in a file is given by that file's path.
    private func fields(setting name: String, to value: JSONValue, in layer: Layer) throws(Problem) -> Fields {
        var fields = Fields(for: layer.route, limits: files.limits)
        let field = if let known = Field(rawValue: name) { known } else { try Field(named: name, on: layer.route) }
        guard ![.source, .entry, .files].contains(field) else { throw field.invalid("cannot have a default") }
        guard layer.route.takes(field) else { return fields }
        guard field.kind.isFile, let reference = value.string else {
            try fields.set(field, to: value)
            return try fields.sharedAsDefault(of: field)
        }
        guard let path = layer.folder.following(reference),
            let named = try self.fields(from: NamedFile(path: path, field: field, route: layer.route))
        else { throw field.invalid("names the file \(quoted(reference)), which is not there") }
        return named
    }

    private func fields(from file: NamedFile) throws(Problem) -> Fields? {
        try namedFiles.value(for: file) { () throws(Problem) in
            guard let bytes = try files.contents(of: file.path) else { return nil }
            return try fields(setting: file.field, toFile: bytes, at: file.path, on: file.route)
        }
    }

    /// A request that has nothing but one of the project's files, as a field's value.
    func fields(setting field: Field, toFile bytes: [UInt8], at path: String, on route: Route) throws(Problem) -> Fields
    {
        var fields = Fields(for: route, limits: files.limits)
        do throws(Problem) {
            try fields.add(field, bytes: bytes, fileName: files.name(of: path))
            return try fields.sharedAsDefault(of: field)
        } catch {
            // The client did not send this file, so the fault is the file's and not the request's.
            guard error.status == 400 else { throw error }
            guard error.diagnostics.isEmpty else { throw Problem(error.diagnostics) }
            let start = SourceFile.skimming(bytes, name: files.name(of: path)).position(0)
            throw Problem([.error(.invalidSettings, error.detail, at: start)])
        }
    }
}

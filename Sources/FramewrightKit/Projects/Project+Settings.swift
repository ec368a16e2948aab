import Documents
import SourceText

/// A `framewright.json`: default fields for the layouts in its folder and below, and under `layouts`, for single files.
struct Settings: Sendable {
    static let fileName = "framewright.json"

    let file: SourceFile
    let common: [String: JSONValue]
    /// By the layout's path in the tree.
    private(set) var byLayout: [String: [String: JSONValue]] = [:]

    init(_ file: SourceFile, in folder: String, nesting: Int) throws(Problem) {
        self.file = file
        let json = try Problem.catching { () throws(Diagnostic) in try JSONValue.parse(file, nesting: nesting) }
        guard var members = json.object else { throw file.settingsFault("this must be an object of fields") }
        let layouts = members.removeValue(forKey: "layouts") ?? [:]
        common = members
        guard let layouts = layouts.object, layouts.values.allSatisfy({ $0.object != nil }) else {
            throw file.settingsFault("'layouts' must be an object from each file's path to its fields", at: "layouts")
        }
        for (name, fields) in layouts { byLayout[folder.following(name) ?? name] = fields.object }
    }
}

extension Project {
    /// What the folders from the top down to a file say of it. The nearer one wins.
    func defaults(for path: String, on route: Route) throws(Problem) -> Fields {
        var fields = Fields(for: route, limits: limits)
        for folder in path.pathsFromTop.dropLast() {
            let found = try memos.settings.value(for: folder) { () throws(Problem) in
                guard let file = try source(at: folder.appendingPath(Settings.fileName)) else { return nil }
                return try Settings(file, in: folder, nesting: limits.nesting)
            }
            guard let found else { continue }
            for members in [found.common, found.byLayout[path] ?? [:]] {
                var layer = Fields(for: route, limits: limits)
                for (name, value) in members.sorted(by: { $0.key < $1.key }) {
                    do { try set(name, to: value, in: &layer, folder: folder) } catch {
                        throw error.diagnostics.isEmpty ? found.file.settingsFault(error.detail, at: name) : error
                    }
                }
                fields.overlay(layer)
            }
        }
        return fields
    }

    /// As on the command line, a field that is usually kept in a file is given by that file's path.
    private func set(_ name: String, to value: JSONValue, in fields: inout Fields, folder: String) throws(Problem) {
        let field = if let known = Field(rawValue: name) { known } else { try Field(named: name, on: fields.route) }
        guard ![.source, .entry, .files].contains(field) else { throw field.invalid("cannot have a default") }
        guard fields.route.takes(field) else { return }
        guard field.kind.isFile, let reference = value.string else { return try fields.set(field, to: value) }
        guard let path = folder.following(reference), let bytes = try contents(of: path) else {
            throw field.invalid("names the file \(quoted(reference)), which is not there")
        }
        try fields.add(field, bytes: bytes, fileName: self.name(of: path))
    }
}

extension SourceFile {
    /// A fault in settings, placed at the first mention of a member.
    fileprivate func settingsFault(_ message: String, at member: String = "") -> Problem {
        let offset = bytes.firstRange(of: "\"\(member)\"".utf8)?.lowerBound ?? 0
        return Problem([.error("invalid-settings", message, at: position(offset))])
    }
}

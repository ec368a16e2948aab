import Documents
import SourceText

/// A `framewright.json`: default fields for the layouts in its folder and below, and under `layouts`, for single files.
struct Settings: Sendable {
    /// The paths that settings make a mount publish.
    struct Grants {
        /// The files that fields name.
        var named: Set<String> = []
        /// The files and folders under `publish`.
        var listed: Set<String> = []

        mutating func add(_ other: Grants) {
            named.formUnion(other.named)
            listed.formUnion(other.listed)
        }
    }

    static let fileName = "framewright.json"

    let common: [String: JSONValue]
    /// By the layout's path in the tree.
    private(set) var byLayout: [String: [String: JSONValue]] = [:]
    private(set) var grants = Grants()
    private let file: SourceFile

    init(_ file: SourceFile, in folder: String, nesting: Int) throws(Problem) {
        self.file = file
        let json = try Problem.catching { () throws(Diagnostic) in try JSONValue.parse(file, nesting: nesting) }
        var members = json.object ?? [:]
        let (layouts, publish) = (members.removeValue(forKey: "layouts"), members.removeValue(forKey: "publish"))
        common = members
        guard json.object != nil else { throw fault("this must be an object of fields") }
        guard let layouts = (layouts ?? [:]).object, layouts.values.allSatisfy({ $0.object != nil }) else {
            throw fault("'layouts' must be an object from each file's path to its fields", at: "layouts")
        }
        for (name, fields) in layouts { byLayout[folder.following(name) ?? name] = fields.object }
        guard let entries = (publish ?? []).array,
            case let listed = entries.compactMap({ $0.string.flatMap(folder.following) }),
            listed.count == entries.count, !entries.contains("")
        else { throw fault("'publish' must be a list of the paths of files or folders in the project", at: "publish") }
        grants.listed = Set(listed)
        let references = byLayout.values.flatMap(Self.references) + Self.references(among: common)
        grants.named = Set(references.compactMap(folder.following)).union(byLayout.keys)
    }

    /// A fault in these settings, placed at the first mention of a member.
    func fault(_ message: String, at member: String = "") -> Problem {
        let offset = file.bytes.firstRange(of: "\"\(member)\"".utf8)?.lowerBound ?? 0
        return Problem([.error(.invalidSettings, message, at: file.position(offset))])
    }

    private static func references(among members: [String: JSONValue]) -> [String] {
        let classFiles = (members[Field.views.rawValue]?.object ?? [:]).values.compactMap { $0["xml"]?.string }
        return classFiles + members.compactMap { Field(rawValue: $0.key)?.kind.isFile == true ? $0.value.string : nil }
    }
}

import Locking
import SourceText

/// The files that requests name as their `state`. A mount may hold any number, so only the latest stay decoded.
final class StateFiles: Sendable {
    private struct Key: Hashable {
        let path: String
        let route: Route
    }

    private static let capacity: Int = 64 << 20
    /// About how many bytes of memory each byte of JSON becomes.
    private static let growth: Int = 8

    private let settings: SettingsStore
    private let decoded: BoundedCache<Key, (fields: Fields, provenance: Provenance?)> = BoundedCache(capacity: capacity)

    init(settings: SettingsStore) { self.settings = settings }

    /// A request that has nothing but the file as its state.
    /// - Parameter project: Reads the file, if it is published.
    func fields(from name: String, on route: Route, in project: Project) throws(Problem) -> Fields {
        let missing = Problem(
            status: 404, title: "Not Found", code: "unknown-file",
            detail: "'state' names \(quoted(name)), which is no file that the mount publishes")
        guard !name.isURL, !name.isHiddenPath, !name.utf8.contains(where: { $0 < 0x20 || $0 == UInt8(ascii: "\\") }),
            let path = "".following(name), !path.isEmpty
        else { throw missing }
        let key = Key(path: path, route: route)
        if let known = decoded.item(for: key), known.provenance?.holds != false {
            known.provenance?.use()
            return known.fields
        }
        var byteCount = 0
        let (result, provenance) = Provenance.tracing { () throws(Problem) in
            guard let bytes = try project.contents(ofFileNamed: path) else { throw missing }
            byteCount = bytes.count
            return try settings.fields(setting: .state, toFile: bytes, at: path, on: route)
        }
        provenance?.use()
        let fields = try result.get()
        decoded.insert((fields, provenance), for: key, cost: 1024 + byteCount * Self.growth)
        return fields
    }
}

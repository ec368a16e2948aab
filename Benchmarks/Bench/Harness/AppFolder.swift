import FoundationEssentials
import TestSupport

/// An app's checkout.
struct AppFolder {
    enum Kind: CaseIterable {
        case layout, strings, code

        fileprivate var extensions: [String] {
            switch self {
            case .layout: [".xib", ".storyboard"]
            case .strings: [".strings", ".stringsdict", ".xcstrings"]
            case .code: [".swift", ".m", ".mm", ".h"]
            }
        }
    }

    let url: URL
    /// A copy is removed with this.
    private let scratch: ScratchFolder?

    init(at url: URL, in scratch: ScratchFolder? = nil) { (self.url, self.scratch) = (url, scratch) }

    var name: String { url.lastPathComponent }

    /// Each folder in the one that `BENCH_APPS` names; none if it is not set.
    static func all() throws -> [AppFolder] {
        guard let top = ProcessInfo.processInfo.environment["BENCH_APPS"] else { return [] }
        return try FileManager.default.contentsOfDirectory(atPath: top).sorted().map {
            AppFolder(at: URL(filePath: top).appending(path: $0))
        }
    }

    /// The paths from its top, sorted.
    func files(of kind: Kind) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: url.path).filter { path in
            !path.hasPrefix(".") && kind.extensions.contains(where: path.hasSuffix)
                && FileManager.default.contents(atPath: url.appending(path: path).path) != nil
        }.sorted()
    }

    /// A copy that may be edited.
    func copy() throws -> AppFolder {
        let scratch = try ScratchFolder()
        let copy = AppFolder(at: scratch.url.appending(path: name), in: scratch)
        _ = try ChildProcess { _ in ["cp", "-R", url.path + "/.", copy.url.path] }.finish()
        return copy
    }

    /// All of it as a tar archive, which is not compressed.
    func archive() throws -> [UInt8] {
        let scratch = try ScratchFolder()
        let path = scratch.path(of: "app.tar")
        _ = try ChildProcess { _ in ["tar", "cf", path, "--exclude=.git", "-C", url.path, "."] }.finish()
        return try withExtendedLifetime(scratch) { Array(try Data(contentsOf: URL(filePath: path))) }
    }
}

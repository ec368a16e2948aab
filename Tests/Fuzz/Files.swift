@testable import FramewrightKit

/// A project in memory, without the checksums that would make nearly any mutation of an archive unreadable.
struct Files: FileTree {
    private var files: [String: [UInt8]] = [:]

    /// - Parameter input: Paths and contents in turn, with NUL between them all.
    init(_ input: [UInt8]) {
        let pieces = input.split(separator: 0, omittingEmptySubsequences: false)
        for index in stride(from: 1, to: pieces.count, by: 2) {
            guard let path = "".following(String(decoding: pieces[index - 1], as: UTF8.self)) else { continue }
            files[path] = Array(pieces[index])
        }
    }

    func contents(of path: String) -> [UInt8]? { files[path] }

    func entries(in folder: String) -> [TreeEntry]? {
        let above = folder.pathNames
        let below = files.keys.map(\.pathNames).filter { $0.count > above.count && $0.starts(with: above) }
        let entries = Set(
            below.map { TreeEntry(name: String($0[above.count]), kind: $0.count > above.count + 1 ? .folder : .file) })
        return entries.isEmpty ? nil : Array(entries)
    }
}

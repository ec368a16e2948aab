import FoundationEssentials

/// A temporary folder of files, which is removed when the test lets go of it.
package final class ScratchFolder: Sendable {
    package let url = FileManager.default.temporaryDirectory.appending(path: "framewright-\(UUID())")

    /// - Parameter files: Each file's path in the folder, and its text.
    package init(_ files: [String: String] = [:]) throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        for (name, text) in files { try write(Array(text.utf8), to: name) }
    }

    deinit { try? FileManager.default.removeItem(at: url) }

    package func write(_ bytes: [UInt8], to name: String) throws {
        let file = url.appending(path: name)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(bytes).write(to: file)
    }

    package func path(of name: String) -> String { url.appending(path: name).path }

    package func text(of name: String) throws -> String {
        try String(contentsOf: url.appending(path: name), encoding: .utf8)
    }
}

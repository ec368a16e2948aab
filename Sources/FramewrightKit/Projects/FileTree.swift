/// Files by path: a folder on disk, an archive in memory, or a remote origin.
///
/// A path has `/` between its names, none at either end, and no `.` or `..`. The top folder is the empty path.
package protocol FileTree: Sendable {
    /// `nil` if there is no such file. An import that is a URL is asked for as it was written.
    func contents(of path: String) throws(Problem) -> [UInt8]?

    /// What a folder holds, in any order; `nil` if there is no such folder, or the tree cannot be listed.
    func entries(in folder: String) -> [TreeEntry]?
}

package struct TreeEntry: Hashable, Sendable {
    package let name: String
    package let isFolder: Bool
}

extension String {
    package var pathNames: [Substring] {
        // By bytes, since a combining mark would hide the slash before it from a search by characters.
        utf8.split(separator: UInt8(ascii: "/")).map(Substring.init)
    }

    package var parentPath: String { pathNames.dropLast().joined(separator: "/") }
    package var fileName: String { String(pathNames.last ?? "") }
    package var isURL: Bool { hasPrefix("http://") || hasPrefix("https://") }

    /// Whether any name in the path starts with a dot.
    package var isHiddenPath: Bool { pathNames.contains { $0.utf8.first == UInt8(ascii: ".") } }

    /// The top folder, and each one from there down to this path.
    package var pathsFromTop: [String] {
        pathNames.reduce(into: [""]) { $0.append(($0.last ?? "").appendingPath($1)) }
    }

    package func appendingPath(_ name: some StringProtocol) -> String { isEmpty ? String(name) : "\(self)/\(name)" }

    /// Where a relative path leads from this folder; `nil` if that is above the top.
    package func following(_ relative: String) -> String? {
        var names = relative.hasPrefix("/") ? [] : pathNames
        for name in relative.pathNames where name != "." {
            if name != ".." { names.append(name) } else if names.popLast() == nil { return nil }
        }
        return names.joined(separator: "/")
    }
}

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

import Glibc
import SourceText

/// Files by path: a folder on disk, an archive in memory, or a remote origin.
///
/// A path has `/` between its names, none at either end, and no `.` or `..`. The top folder is the empty path.
package protocol FileTree: Sendable {
    /// `nil` if there is no such file.
    func contents(of path: String) throws(Problem) -> [UInt8]?

    /// What a folder holds, in any order; `nil` if there is no such folder, or the tree cannot be listed.
    func entries(in folder: String) throws(Problem) -> [TreeEntry]?

    /// What the start of a file tells; `nil` if there is no such file.
    func glance(at path: String) throws(Problem) -> Glance?

    /// The path with every link on its way followed; `nil` if the tree knows that nothing is there.
    func target(of path: String) throws(Problem) -> String?

    /// Says that many files are about to be read, for a tree that gets them more cheaply together.
    /// - Returns: `false` if they are more than the tree's limits allow.
    func prepare(toRead paths: [String]) throws(Problem) -> Bool
}

extension FileTree {
    package func glance(at path: String) throws(Problem) -> Glance? {
        try contents(of: path).map { bytes in Glance(at: path) { Array(bytes.prefix($0)) } }
    }

    package func target(of path: String) throws(Problem) -> String? { path }

    package func prepare(toRead paths: [String]) throws(Problem) -> Bool { true }
}

package struct TreeEntry: Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        /// A file, or a link to one of the tree's.
        case file
        case folder
        /// A link to the folder at this path of the tree.
        case folderLink(String)
        /// A link to nothing, or to something that is hidden or outside the tree.
        case deadLink
    }

    package let name: String
    package let kind: Kind
}

extension Problem {
    /// Whether the machine is at fault and not a file, so that another try may succeed.
    package var isTemporary: Bool { status >= 500 }

    /// Gives `nil` in place of a fault of the file that `read` reads. Any other problem, such as a lack of descriptors
    /// or an archive's limit, says nothing about that file, and is passed on.
    static func unlessFaulty<Output>(_ read: () throws(Problem) -> Output?) throws(Problem) -> Output? {
        do { return try read() } catch {
            if error.status == 422 { return nil }
            throw error
        }
    }

    /// What a failed system call means for a path; `nil` if it means that nothing is there.
    static func reading(_ path: String, failedWith code: Int32) -> Problem? {
        let message = "cannot read \(quoted(path.isEmpty ? "." : path)): \(String(cString: strerror(code)))"
        switch code {
        case ENOENT, ENOTDIR, ELOOP, ENAMETOOLONG, ENXIO: return nil
        case EACCES, EPERM: return Problem([.error(.unreadableFile, message, at: nil)])
        default: return Problem(status: 503, title: "Service Unavailable", code: "read-failed", detail: message)
        }
    }
}

import FramewrightKit
import Glibc
import SourceText

/// A file or a folder in a mount. It cannot name anything outside the mount, or anything hidden.
package struct Location: Hashable, Sendable {
    package let mount: String
    package let path: String

    /// - Parameter path: With its percent-encoding undone.
    package init(mount: String, path: String) throws(Problem) {
        guard Self.isSafe(path) else { throw .notHosted("\(quoted(path)) is not a path that a mount serves") }
        self.mount = mount
        self.path = path.pathNames.joined(separator: "/")
    }

    /// A file that a project reads for itself. It may be a `.layout-ignore`, which no request can name.
    init?(reading path: String, in mount: String) {
        guard !path.isEmpty, !path.isHiddenFromProjects, Self.isPlain(path) else { return nil }
        self.mount = mount
        self.path = path
    }

    /// The path, for a route that needs a file.
    package var file: String {
        get throws(Problem) {
            guard path.isEmpty else { return path }
            throw .notHosted("the path of a layout must follow the mount \(quoted(mount))")
        }
    }

    /// Whether the path ends as that of a layout does. If not, it is most likely a folder's.
    package var isNamedLikeLayout: Bool { Project.isNamedLikeLayout(path) }

    /// `..` starts with a dot, as a hidden name does.
    static func isSafe(_ path: String) -> Bool { isPlain(path) && !path.isHiddenPath }

    /// Some origins take a backslash for a slash.
    static func isPlain(_ path: String) -> Bool {
        path.utf8.count < PATH_MAX && !path.utf8.contains { $0 < UInt8(ascii: " ") || $0 == UInt8(ascii: "\\") }
    }
}

extension Problem {
    package static func notHosted(_ detail: String) -> Problem {
        Problem(status: 404, title: "Not Found", code: "unknown-file", detail: detail)
    }

    static func badGateway(_ mount: String, _ fault: String) -> Problem {
        Problem(
            status: 502, title: "Bad Gateway", code: "origin-failed",
            detail: "the origin of the mount \(quoted(mount)) \(fault)")
    }

    static func originBusy(_ mount: String, limit: Int) -> Problem {
        Problem(
            status: 503, title: "Service Unavailable", code: "origin-busy",
            detail: "the mount \(quoted(mount)) is at its limit of \(limit) fetches under way")
    }

    static func gatewayTimeout(_ mount: String, limit: Duration) -> Problem {
        Problem(
            status: 504, title: "Gateway Timeout", code: "origin-timeout",
            detail: "the origin of the mount \(quoted(mount)) did not answer within the limit of \(limit)")
    }
}

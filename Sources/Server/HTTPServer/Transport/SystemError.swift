import Glibc

/// Something that the operating system would not do, such as listening on a port that is in use.
package struct SystemError: Error, CustomStringConvertible {
    package let description: String

    init(_ action: String, reason: String) {
        description = "cannot \(action): \(reason)"
    }

    init(_ action: String, code: Int32 = errno) {
        self.init(action, reason: String(cString: strerror(code)))
    }
}

import Glibc

/// A listening socket on a free loopback port, which is free again once this is released.
package final class LoopbackListener: Sendable {
    package let port: UInt16
    private let descriptor: Int32

    package init() throws {
        let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, length) == 0 && getsockname(descriptor, $0, &length) == 0
            }
        }
        (self.descriptor, port) = (descriptor, address.sin_port.bigEndian)
        guard isBound, listen(descriptor, 64) == 0 else { throw ClientError("there is no free port") }
    }

    deinit {
        stop()
        close(descriptor)
    }

    /// Waits for a connection; `nil` after `stop`.
    package func accept() -> sending RawClient? {
        let accepted = Glibc.accept(descriptor, nil, nil)
        return accepted < 0 ? nil : RawClient(descriptor: accepted)
    }

    package func stop() { shutdown(descriptor, Int32(SHUT_RDWR)) }
}

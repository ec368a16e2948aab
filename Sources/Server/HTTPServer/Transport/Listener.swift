import Glibc

/// A listening socket, closed when it is released.
final class Listener {
    let descriptor: Int32

    init(host: String, port: UInt16) throws(SystemError) {
        let name = host.hasPrefix("[") && host.hasSuffix("]") ? String(host.dropFirst().dropLast()) : host
        let action = "listen on \(name.contains(":") ? "[\(name)]" : name):\(port)"
        var hints = addrinfo()
        hints.ai_flags = AI_PASSIVE | AI_NUMERICSERV
        hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
        var list: UnsafeMutablePointer<addrinfo>?
        let failure = getaddrinfo(name, String(port), &hints, &list)
        guard failure == 0, let first = list?.pointee else {
            throw SystemError(action, reason: String(cString: gai_strerror(failure)))
        }
        defer { freeaddrinfo(list) }
        // Of a name's addresses, such as localhost's, every client can reach the IPv4 one.
        let address = sequence(first: first) { $0.ai_next?.pointee }.first { $0.ai_family == AF_INET } ?? first

        let type = SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue
        descriptor = socket(address.ai_family, Int32(type), 0)
        guard descriptor >= 0 else { throw SystemError(action) }
        set(SO_REUSEADDR, at: SOL_SOCKET, to: 1)
        set(TCP_NODELAY, at: Int32(IPPROTO_TCP), to: 1)  // Accepted sockets inherit it.
        if address.ai_family == AF_INET6 { set(IPV6_V6ONLY, at: Int32(IPPROTO_IPV6), to: 0) }
        guard bind(descriptor, address.ai_addr, address.ai_addrlen) == 0, listen(descriptor, SOMAXCONN) == 0 else {
            throw SystemError(action)
        }
    }

    deinit { close(descriptor) }

    var port: UInt16 {
        // The port is in the same place in both families' addresses, and this one is large enough for either.
        var address = sockaddr_in6()
        var size = socklen_t(MemoryLayout.size(ofValue: address))
        withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { _ = getsockname(descriptor, $0, &size) }
        }
        return UInt16(bigEndian: address.sin6_port)
    }

    private func set(_ option: Int32, at level: Int32, to value: Int32) {
        var value = value
        setsockopt(descriptor, level, option, &value, socklen_t(MemoryLayout<Int32>.size))
    }
}

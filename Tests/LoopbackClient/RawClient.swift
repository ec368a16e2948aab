import Glibc

/// One blocking connection to 127.0.0.1, for the bytes and the timing that libcurl would not produce.
package final class RawClient {
    private let descriptor: Int32
    private var received: [UInt8] = []

    package init(port: UInt16) throws {
        descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var patience = timeval(tv_sec: 60, tv_usec: 0)
        for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
            setsockopt(descriptor, SOL_SOCKET, option, &patience, socklen_t(MemoryLayout<timeval>.size))
        }
        var enabled: Int32 = 1
        setsockopt(descriptor, Int32(IPPROTO_TCP), TCP_NODELAY, &enabled, socklen_t(MemoryLayout<Int32>.size))
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = port.bigEndian
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        let result = withUnsafeBytes(of: address) {
            connect(descriptor, $0.baseAddress?.assumingMemoryBound(to: sockaddr.self), socklen_t($0.count))
        }
        guard result == 0 else { throw Self.failure("connect") }
    }

    init(descriptor: Int32) {
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    package func send(_ text: String) throws { try send(Array(text.utf8)) }

    package func send(_ bytes: [UInt8]) throws {
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Glibc.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
            guard count >= 0 || errno == EINTR else { throw Self.failure("send") }
            rest = rest.dropFirst(max(0, count))
        }
    }

    /// Half-closes the connection: the server sees the end of input, and can still answer.
    package func finishSending() { shutdown(descriptor, Int32(SHUT_WR)) }

    /// Makes releasing this client reset the connection instead of closing it.
    package func resetOnClose() {
        var reset = linger(l_onoff: 1, l_linger: 0)
        setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &reset, socklen_t(MemoryLayout<linger>.size))
    }

    /// Reads the next response, which may be an interim one.
    package func readResponse(toHead: Bool = false) throws -> ClientResponse {
        var response = try ClientResponse(head: Array(readText(through: "\r\n\r\n").utf8))
        if !toHead { response.body = try take(response.headers["content-length"].flatMap { Int($0) } ?? 0) }
        return response
    }

    /// Reads up to and including the next place where `ending` stands.
    package func readText(through ending: String) throws -> String {
        let (count, last) = (ending.utf8.count, ending.utf8.last)
        var end = count
        while true {
            try fill(to: end)
            if received[end - 1] == last, received[(end - count)..<end].elementsEqual(ending.utf8) { break }
            end += 1
        }
        return String(decoding: try take(end), as: UTF8.self)
    }

    /// Waits for the server's next move, and says whether that is an orderly close with nothing more to read.
    package func isClosedByServer() throws -> Bool { try received.isEmpty && !receive() }

    private func take(_ count: Int) throws -> [UInt8] {
        try fill(to: count)
        defer { received.removeFirst(count) }
        return Array(received[..<count])
    }

    private func fill(to count: Int) throws {
        while received.count < count {
            guard try receive() else { throw ClientError("the server closed the connection inside a response") }
        }
    }

    private func receive() throws -> Bool {
        var buffer = [UInt8](repeating: 0, count: 64 << 10)
        var count = 0
        repeat { count = recv(descriptor, &buffer, buffer.count, 0) } while count < 0 && errno == EINTR
        guard count >= 0 else { throw Self.failure("recv") }
        received += buffer[..<count]
        return count > 0
    }

    private static func failure(_ call: String) -> ClientError {
        ClientError("\(call): \(String(cString: strerror(errno)))")
    }
}

/// Polls for something that another thread brings about, and says whether it happened within a minute.
package func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
    for _ in 0..<30_000 {
        if try condition() { return true }
        usleep(2000)
    }
    return false
}

import Glibc

/// Output that a socket has not taken yet, in two pieces so that a shared body need not be copied.
struct UnsentBytes {
    private var first: ArraySlice<UInt8>
    private var second: ArraySlice<UInt8>
    /// What is kept alive until the last byte has gone.
    private(set) var heldBytes: Int

    init(first: ArraySlice<UInt8> = [], second: ArraySlice<UInt8> = []) {
        self.first = first
        self.second = second
        heldBytes = first.count + second.count
    }

    var isEmpty: Bool { heldBytes == 0 }

    /// Sends as much as the socket takes. Returns false if it is broken.
    mutating func send(to socket: Int32) -> Bool {
        let result = first.withUnsafeBytes { first in
            second.withUnsafeBytes { second in
                var pieces = [first, second].map {
                    iovec(iov_base: UnsafeMutableRawPointer(mutating: $0.baseAddress), iov_len: $0.count)
                }
                return pieces.withUnsafeMutableBufferPointer { pieces in
                    var message = msghdr()
                    message.msg_iov = pieces.baseAddress
                    message.msg_iovlen = pieces.count
                    return Self.progress(sendmsg(socket, &message, Int32(MSG_NOSIGNAL)))
                }
            }
        }
        guard let sent = result else { return false }
        second = second.dropFirst(max(0, sent - first.count))
        first = first.dropFirst(sent)
        if first.isEmpty, second.isEmpty { self = Self() }
        return true
    }

    /// How many bytes a call on a non-blocking socket moved, or nil if the socket is broken.
    static func progress(_ result: Int) -> Int? {
        result >= 0 ? result : (errno == EAGAIN || errno == EINTR ? 0 : nil)
    }
}

import CLinux
import Glibc

/// Accepts connections and deals them out to the loops in turn.
struct Acceptor {
    /// How many connections over the limit may be open while they are told so. Others wait in the kernel's backlog.
    private static var mostRefusing: Int { 256 }

    let listener: Listener
    let mailboxes: [Mailbox]
    let connections: Allowance
    var turn = 0

    /// Accepts up to `limit` connections. Returns false if descriptors have run out, and accepting should pause.
    mutating func accept(upTo limit: Int) -> Bool {
        for _ in 0..<limit {
            guard connections.available > -Self.mostRefusing else { return false }
            let socket = fw_accept(listener.descriptor)
            guard socket >= 0 else {
                switch errno {
                case EAGAIN: return true
                case EMFILE, ENFILE, ENOBUFS, ENOMEM: return false
                default: continue  // That one connection failed before it was accepted.
                }
            }
            let isOverLimit = connections.available <= 0
            connections.add(1)
            mailboxes[turn].post(.accepted(socket: socket, isOverLimit: isOverLimit))
            turn = (turn + 1) % mailboxes.count
        }
        return true
    }
}

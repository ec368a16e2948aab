import CLinux
import Glibc
import Locking

/// The one way for another thread to reach a loop.
final class Mailbox: Sendable {
    enum Letter: Sendable {
        case accepted(socket: Int32, isOverLimit: Bool)
        case finished(Connection, Responder.Outcome)
        case streamed(Connection)
        case drain(until: Moment)
    }

    /// Readable while there are letters.
    let descriptor: Int32
    /// Nil once the loop has ended.
    private let letters = Locked<[Letter]?>([])

    init() throws(SystemError) {
        descriptor = eventfd(0, Int32(EFD_NONBLOCK | EFD_CLOEXEC))
        guard descriptor >= 0 else { throw SystemError("make an event descriptor") }
    }

    deinit { Glibc.close(descriptor) }

    func post(_ letter: Letter) {
        let isFirst = letters.withLock { letters in
            letters?.append(letter)
            return letters?.count == 1
        }
        if isFirst { eventfd_write(descriptor, 1) }
    }

    func collect() -> [Letter] {
        var count: eventfd_t = 0
        eventfd_read(descriptor, &count)
        return letters.withLock { letters in
            defer { letters = [] }
            return letters ?? []
        }
    }

    /// Drops all letters, now and later.
    func close() {
        _ = letters.withLock { $0.take() }
    }
}

import CLinux
import Glibc

/// A level-triggered epoll instance.
final class Poller {
    enum Interest {
        /// Only errors and hang-ups.
        case nothing
        /// Those, and the end of what the other side sends.
        case endOfInput
        case reading, writing
    }

    private let descriptor: Int32
    private let events = UnsafeMutablePointer<epoll_event>.allocate(capacity: 256)

    init() throws(SystemError) {
        descriptor = epoll_create1(Int32(EPOLL_CLOEXEC))
        guard descriptor >= 0 else { throw SystemError("make an epoll instance") }
    }

    deinit {
        close(descriptor)
        events.deallocate()
    }

    /// Starts watching for input.
    func watch(_ watched: Int32) throws(SystemError) {
        guard control(EPOLL_CTL_ADD, watched, .reading) else { throw SystemError("watch a descriptor") }
    }

    func change(_ watched: Int32, to interest: Interest) {
        _ = control(EPOLL_CTL_MOD, watched, interest)
    }

    /// Closing is not enough while a child process that is being started still shares the descriptor.
    func forget(_ watched: Int32) {
        _ = control(EPOLL_CTL_DEL, watched, .nothing)
    }

    /// Waits, and returns how many descriptors are ready.
    func wait(milliseconds: Int32) -> Int {
        max(0, Int(epoll_wait(descriptor, events, 256, milliseconds)))
    }

    func readyDescriptor(at index: Int) -> Int32 { events[index].data.fd }

    private func control(_ operation: Int32, _ watched: Int32, _ interest: Interest) -> Bool {
        let mask: UInt32 =
            switch interest {
            case .nothing: 0
            case .endOfInput: EPOLLRDHUP.rawValue
            case .reading: EPOLLIN.rawValue
            case .writing: EPOLLOUT.rawValue
            }
        var event = epoll_event(events: mask, data: epoll_data_t(fd: watched))
        return epoll_ctl(descriptor, operation, watched, &event) == 0
    }
}
